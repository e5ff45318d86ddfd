// The host's answers about navigation and sight. Without a callback the ground is open and all is seen. An answer that
// is not finite counts as a refusal.
#pragma once

#include "mind.hpp"

namespace riposte::runtime {

struct Path {
  Vector corner;  // the next
  int64_t length;
};

std::optional<Vector> project_to_navigation(const Mind& mind, Vector place);
std::optional<Path> find_path(const Mind& mind, Vector to);
// Where a straight walk is stopped.
std::optional<Vector> cast_ray(const Mind& mind, Vector to);
bool can_see_from(const Mind& mind, Vector from, const Mind& target);
bool may_target(const Mind& mind, const Mind& target);
// Always so where the target is no player.
bool is_on_screen(const Mind& mind, const Mind& target);
// How many of `points` the host has filled.
uint32_t host_candidates(const Mind& mind, const Mind& target, std::span<Vector, format::max_samples> points);

}  // namespace riposte::runtime
