#pragma once

#include "../state/world.hpp"

namespace riposte::runtime {

// Whether bytes, of any alignment and at least as long as the world's state can be, hold a state that it could play.
// It uses the world's grid for its tallies, so the caller must rebuild that.
bool is_valid_snapshot(const World& world, const std::byte* snapshot);

}  // namespace riposte::runtime
