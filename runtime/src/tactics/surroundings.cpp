#include "surroundings.hpp"

namespace riposte::runtime {

std::optional<Vector> project_to_navigation(const Mind& mind, Vector place) {
  place = inside_world(place);
  if (mind.scene.project == nullptr) return place;
  riposte_vector point = to_public(place);
  return mind.scene.project(mind.scene.context, mind.agent.id, &point) != 0 ? read_vector(point) : std::nullopt;
}

std::optional<Path> find_path(const Mind& mind, Vector to) {
  const int64_t straight = mind.distance_to(to);
  if (mind.scene.find_path == nullptr) return Path{.corner = to, .length = straight};
  const riposte_vector from = to_public(mind.position());
  const riposte_vector end = to_public(to);
  riposte_vector next = end;
  double centimetres = 0;
  if (mind.scene.find_path(mind.scene.context, mind.agent.id, &from, &end, &next, &centimetres) == 0)
    return std::nullopt;
  const std::optional<Vector> corner = read_vector(next);
  if (!corner || !is_modest(centimetres)) return std::nullopt;
  return Path{.corner = *corner, .length = (std::max)(to_fixed(centimetres, format::centimetre), straight)};
}

std::optional<Vector> cast_ray(const Mind& mind, Vector to) {
  if (mind.scene.raycast == nullptr) return std::nullopt;
  const riposte_vector from = to_public(mind.position());
  const riposte_vector end = to_public(to);
  riposte_vector hit = from;
  if (mind.scene.raycast(mind.scene.context, mind.agent.id, &from, &end, &hit) == 0) return std::nullopt;
  return read_vector(hit).value_or(mind.position());
}

bool can_see_from(const Mind& mind, Vector from, const Mind& target) {
  if (mind.scene.can_see == nullptr) return true;
  const riposte_vector place = to_public(from);
  const riposte_vector other = to_public(target.position());
  return mind.scene.can_see(mind.scene.context, mind.agent.id, &place, target.agent.id, &other) != 0;
}

bool may_target(const Mind& mind, const Mind& target) {
  return mind.scene.may_target == nullptr ||
         mind.scene.may_target(mind.scene.context, mind.agent.id, target.agent.id) != 0;
}

bool is_on_screen(const Mind& mind, const Mind& target) {
  if (mind.scene.is_on_screen == nullptr || !target.has_option(RIPOSTE_AGENT_PLAYER)) return true;
  const riposte_vector place = to_public(mind.position());
  return mind.scene.is_on_screen(mind.scene.context, mind.agent.id, &place, target.agent.id) != 0;
}

uint32_t host_candidates(const Mind& mind, const Mind& target, std::span<Vector, format::max_samples> points) {
  if (mind.scene.candidates == nullptr) return 0;
  std::array<riposte_vector, format::max_samples> given{};
  const uint32_t count =
      mind.scene.candidates(mind.scene.context, mind.agent.id, target.agent.id, given.data(), format::max_samples);
  uint32_t kept = 0;
  for (const riposte_vector& each : std::span(given).first((std::min)(count, format::max_samples))) {
    if (const auto point = read_vector(each)) points[kept++] = *point;
  }
  return kept;
}

}  // namespace riposte::runtime
