#include "reach.hpp"

namespace riposte::runtime {
namespace {

// Whether a level line of this length from the origin passes through a circle.
bool line_meets_circle(int64_t yaw, int64_t reach, Vector centre, int64_t radius) {
  const Vector direction = direction_at(yaw);
  const int64_t along = std::clamp(dot(centre, direction) / unit_length, int64_t{0}, reach);
  return length(centre - direction.scaled(along, unit_length)) <= radius;
}

int64_t top_of(const Capsule& capsule) { return capsule.bottom.z + capsule.rise + capsule.radius; }

}  // namespace

Capsule capsule_of(const Actor& actor, Vector origin) {
  const Body& body = actor.state.body;
  const int64_t radius = radius_of(actor);
  const int64_t height = body.height != 0 ? body.height : actor.archetype().height;
  return {.bottom = actor.position() - origin + Vector{0, 0, radius},
          .rise = (std::max)(height - (2 * radius), int64_t{0}),
          .radius = radius};
}

Vector centre_of(const Actor& actor) {
  const Capsule capsule = capsule_of(actor, {});
  return capsule.bottom + Vector{0, 0, capsule.rise / 2};
}

int64_t height_gap(const Actor& from, const Actor& to) {
  if (from.position().z == to.position().z) return 0;
  return (std::max)(
      {to.position().z - top_of(capsule_of(from, {})), from.position().z - top_of(capsule_of(to, {})), int64_t{0}});
}

int64_t distance_to_surface(const Actor& from, const Actor& to) {
  const int64_t level = (std::max)(level_distance(from, to) - radius_of(to), int64_t{0});
  const int64_t height = height_gap(from, to);
  return height == 0 ? level : length({level, 0, height});
}

std::optional<int64_t> touch_by_reach(const Actor& attacker, const Actor& victim, int64_t reach, int64_t arc,
                                      bool is_ranged) {
  const int64_t distance = distance_to_surface(attacker, victim);
  if (distance > reach || (!is_ranged && height_gap(attacker, victim) > 0)) return std::nullopt;
  const Vector offset = level_offset(attacker, victim);
  const int64_t yaw = attacker.state.body.yaw;
  const bool is_in_arc = is_within_arc(offset, yaw, arc) ||
                         line_meets_circle(yaw - (arc / 2), reach, offset, radius_of(victim)) ||
                         line_meets_circle(yaw + (arc / 2), reach, offset, radius_of(victim));
  return is_in_arc ? std::optional(distance) : std::nullopt;
}

}  // namespace riposte::runtime
