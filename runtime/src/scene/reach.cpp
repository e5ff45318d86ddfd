#include "reach.hpp"

namespace riposte::runtime {

int64_t radius_of(const Actor& actor) {
  return actor.state.body.radius != 0 ? actor.state.body.radius : actor.archetype().radius;
}

RIPOSTE_NOINLINE Vector level_offset(const Actor& from, const Actor& to) {
  return (to.position() - from.position()).flat();
}

Capsule capsule_of(const Actor& actor, const Vector& origin) {
  return upright_capsule(actor.position() - origin, radius_of(actor), height_of(actor));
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

Vector motion_of(const Actor& actor, int64_t max) {
  const Trail* trail = actor.trail();
  const Vector moved = trail == nullptr ? Vector{} : actor.state.body.position - trail->start;
  return is_within_box(moved, max / 2) || length(moved) <= max ? moved
                                                               : direction_of(moved, {}).scaled(max, unit_length);
}

RIPOSTE_COLD int32_t overshoot_of(const Actor& attacker, const Actor& victim) {
  const Vector facing = direction_at(attacker.state.seen.yaw);
  const int64_t closing =
      dot(motion_of(attacker, format::max_length) - motion_of(victim, format::max_length), facing) / unit_length;
  if (closing <= radius_of(attacker)) return 0;
  const int64_t ahead = dot(victim.state.seen.position - attacker.state.seen.position, facing) / unit_length;
  if (ahead + closing <= 0) return 0;
  return saturated(std::clamp<int64_t>(radius_of(attacker) + radius_of(victim) - ahead, 0, closing));
}

RIPOSTE_NOINLINE Vector before_overshoot(Vector offset, const Actor& attacker, int32_t overshoot) {
  return overshoot == 0 ? offset : offset + direction_at(attacker.state.seen.yaw).scaled(overshoot, unit_length);
}

}  // namespace riposte::runtime
