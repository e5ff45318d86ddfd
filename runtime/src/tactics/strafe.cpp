#include "strafe.hpp"

#include "surroundings.hpp"
#include "walking.hpp"

namespace riposte::runtime {
namespace {

bool is_in_ring(const Mind& target, Vector place, const format::Strafe& rules) {
  const int64_t radius = target.distance_to(place);
  // Fixed point can miss a ring with no width by a hair.
  const int64_t hair = 2 + (rules.outer_radius >> 18U);
  return radius >= rules.inner_radius - hair && radius <= rules.outer_radius + hair;
}

int64_t bearing_of(const Mind& mind, const Mind& target, Vector place) {
  const Vector offset = (place - target.position()).flat();
  return offset == Vector{} ? mind.actor.state.body.yaw + (full_turn / 2) : heading(offset.x, offset.y);
}

Vector clamped_to_ring(const Mind& target, int64_t bearing, int64_t radius, const format::Strafe& rules) {
  const int64_t least = int64_t{rules.inner_radius} + rules.margin;
  const int64_t most = int64_t{rules.outer_radius} - rules.margin;
  radius = least <= most ? std::clamp(radius, least, most) : (int64_t{rules.inner_radius} + rules.outer_radius) / 2;
  return inside_world(target.position() + direction_at(bearing).scaled(radius, unit_length));
}

Placement repaired(const Mind& mind, const Mind& target, Vector raw, const format::Strafe& rules) {
  const auto will_do = [&](Vector place) { return is_in_ring(target, place, rules) && find_path(mind, place); };
  if (will_do(raw)) return {.raw = raw, .destination = raw, .holds = false};
  if (const std::optional<Vector> hit = cast_ray(mind, raw)) {
    const int64_t kept = (std::max)(mind.distance_to(*hit) - rules.pull_back, int64_t{0});
    const Vector place =
        inside_world(mind.position() + direction_of((*hit - mind.position()).flat(), {}).scaled(kept, unit_length));
    if (kept > 0 && will_do(place)) return {.raw = raw, .destination = place, .holds = false};
  }
  return {.raw = raw, .destination = mind.position(), .holds = true};
}

uint32_t forced_or_drawn(const Mind& mind, uint32_t what, format::Spread spread) {
  const std::optional<uint32_t> forced = mind.forced(what);
  return forced ? *forced : mind.dice().within(spread);
}

// It runs to the ring, and strafes within it.
uint32_t pace_of(const Mind& mind, const Mind& target, const format::Strafe& rules) {
  return mind.distance_to(target.position()) > rules.outer_radius ? format::scale_unit : rules.speed;
}

void pause_strafe(Mind& mind, const format::Strafe& rules) {
  mind.agent.footwork.gait = Gait::pausing;
  mind.agent.footwork.until = mind.now() + mind.dice().within(rules.wait);
}

void set_placement(Mind& mind, const Placement& placement, const format::Strafe& rules) {
  mind.agent.footwork.raw = placement.raw;
  mind.agent.footwork.destination = placement.destination;
  if (placement.holds) pause_strafe(mind, rules);
}

void begin_strafe_step(Mind& mind, const Mind& target, const format::Strafe& rules) {
  Footwork& footwork = mind.agent.footwork;
  const Placement placement = draw_strafe_step(mind, target);
  // A body that something holds up must not stall the series.
  const uint32_t ticks = ticks_to_walk(mind, placement.destination, 0, rules.speed).value_or(0);
  footwork.until = mind.now() + (2 * ticks) + 1;
  footwork.gait = Gait::walking;
  set_placement(mind, placement, rules);
}

void walk_strafe_step(Mind& mind, const Mind& target, const format::Strafe& rules) {
  const Footwork& footwork = mind.agent.footwork;
  if (!is_in_ring(target, footwork.destination, rules)) {
    const Vector raw = clamped_to_ring(target, bearing_of(mind, target, footwork.destination),
                                       target.distance_to(footwork.destination), rules);
    set_placement(mind, repaired(mind, target, raw, rules), rules);
  }
  if (footwork.gait != Gait::walking) return;
  if (has_arrived(mind, footwork.destination) || has_come(footwork.until, mind.now())) return pause_strafe(mind, rules);
  walk_to(mind, footwork.destination, 0, pace_of(mind, target, rules));
}

}  // namespace

Placement draw_strafe_step(const Mind& mind, const Mind& target) {
  const format::Strafe rules = mind.tactics().strafe;
  int64_t bearing = bearing_of(mind, target, mind.position());
  int64_t radius = mind.distance_to(target.position());
  const std::optional<uint32_t> forced = mind.forced(RIPOSTE_FORCE_STRAFE_DIRECTION);
  const std::optional<uint32_t> direction = forced ? forced : mind.dice().by_weight(rules.weights);
  if (direction && *direction <= RIPOSTE_STRAFE_AWAY) {
    const int64_t distance = forced_or_drawn(mind, RIPOSTE_FORCE_STRAFE_DISTANCE, rules.distance);
    radius += *direction == RIPOSTE_STRAFE_AWAY ? distance : -distance;
  } else if (direction) {
    const int64_t angle = forced_or_drawn(mind, RIPOSTE_FORCE_STRAFE_ANGLE, rules.angle);
    bearing += *direction == RIPOSTE_STRAFE_RIGHT ? angle : -angle;
  }
  return repaired(mind, target, clamped_to_ring(target, bearing, radius, rules), rules);
}

bool is_aggravated(const Mind& mind, const Mind& target) {
  const format::Strafe rules = mind.tactics().strafe;
  return (mind.agent.is_aggravated != 0 && rules.is_aggravated_by_damage != 0) ||
         (rules.aggravation_radius > 0 && mind.distance_to(target.position()) <= rules.aggravation_radius);
}

bool strafe(Mind& mind, const Mind& target) {
  const format::Strafe rules = mind.tactics().strafe;
  Footwork& footwork = mind.agent.footwork;
  mind.agent.intent.activity = RIPOSTE_ACTIVITY_STRAFING;
  mind.agent.in_range = mind.distance_to(target.position()) <= rules.outer_radius ? 1 : 0;
  face(mind, target.position());
  if (footwork.gait == Gait::none) {
    footwork.steps_left = static_cast<uint16_t>(forced_or_drawn(mind, RIPOSTE_FORCE_STRAFE_COUNT, rules.count));
    begin_strafe_step(mind, target, rules);
  } else if (footwork.gait != Gait::walking && has_come(footwork.until, mind.now())) {
    if (footwork.steps_left <= 1) {
      footwork = {};
      return true;
    }
    --footwork.steps_left;
    begin_strafe_step(mind, target, rules);
  }
  if (footwork.gait == Gait::walking) walk_strafe_step(mind, target, rules);
  for (const int32_t radius : {rules.inner_radius, rules.outer_radius})
    draw(mind.actor, RIPOSTE_DRAW_RING, target.position(), target.position(), radius);
  draw_footwork(mind);
  return false;
}

void draw_footwork(const Mind& mind) {
  const Footwork& footwork = mind.agent.footwork;
  draw(mind.actor, RIPOSTE_DRAW_RAW_POINT, footwork.raw, footwork.raw, 0);
  draw(mind.actor, RIPOSTE_DRAW_REPAIRED_POINT, footwork.raw, footwork.destination, 0);
}

}  // namespace riposte::runtime
