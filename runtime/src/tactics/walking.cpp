#include "walking.hpp"

#include <cstdlib>

#include "riposte/combat.h"
#include "surroundings.hpp"

namespace riposte::runtime {
namespace {

int64_t speed_at(const Mind& mind, uint32_t pace) {
  return int64_t{mind.actor.archetype().walk_speed} * pace / format::scale_unit;
}

uint32_t ticks_for(int64_t amount, int64_t a_tick) {
  const int64_t ticks = ((std::max)(amount, int64_t{0}) + a_tick - 1) / a_tick;
  return static_cast<uint32_t>((std::min)(ticks, int64_t{format::max_ticks}));
}

int64_t stride_at(const Mind& mind, uint32_t pace) { return speed_at(mind, pace) / mind.actor.settings.tick_rate; }

bool has_line_to(const Mind& mind, const Mind& target) {
  if (mind.weapon().is_ranged != 0) return mind.agent.can_see != 0;
  const std::optional<Vector> hit = cast_ray(mind, target.position());
  // A target may stand closer to a wall than navigation goes.
  return !hit || target.distance_to(*hit) <= capsule_of(target.actor, {}).radius + capsule_of(mind.actor, {}).radius;
}

bool is_in_range(const Mind& mind, const Mind& target, Vector place, int64_t range) {
  return (std::min)(mind.distance_to(place), mind.distance_to(target.position())) <= range;
}

}  // namespace

void walk_to(Mind& mind, Vector destination, int64_t within, uint32_t pace) {
  Intent& intent = mind.agent.intent;
  intent.destination = destination;
  intent.within = static_cast<int32_t>(within);
  intent.speed = static_cast<int32_t>(speed_at(mind, pace));
}

void face(Mind& mind, Vector place) {
  const Vector offset = (place - mind.position()).flat();
  if (offset == Vector{}) return;
  mind.agent.intent.yaw = static_cast<int32_t>(heading(offset.x, offset.y));
  mind.agent.intent.turns = 1;
}

bool has_arrived(const Mind& mind, Vector destination) {
  return mind.distance_to(destination) <= mind.tactics().arrival_radius;
}

bool can_strike(const Mind& mind, const Mind& target, Vector place, int64_t range) {
  return is_in_range(mind, target, place, range) && has_line_to(mind, target);
}

void close_in(Mind& mind, const Mind& target, Vector place, int64_t range) {
  if (!is_in_range(mind, target, place, range)) {
    // One that stopped at the very edge would never catch a target that keeps moving.
    walk_to(mind, place, (std::max)(range - (2 * stride_at(mind, format::scale_unit)), int64_t{0}));
  } else if (!has_line_to(mind, target)) {
    walk_to(mind, target.position());
  }
}

std::optional<uint32_t> ticks_to_walk(const Mind& mind, Vector destination, int64_t within, uint32_t pace) {
  const int64_t stride = stride_at(mind, pace);
  const std::optional<Path> path = stride == 0 ? std::nullopt : find_path(mind, destination);
  return path ? std::optional(ticks_for(path->length - within, stride)) : std::nullopt;
}

std::optional<uint32_t> ticks_to_close(const Mind& mind, const Mind& target, Vector place, int64_t range) {
  if (can_strike(mind, target, place, range)) return 0;
  // Strides are rounded down, so it allows for a centimetre more.
  const std::optional<uint32_t> ticks = ticks_to_walk(mind, place, range - format::centimetre);
  return ticks ? std::optional((std::max)(*ticks, 1U)) : std::nullopt;
}

uint32_t ticks_to_face(const Mind& mind, Vector place) {
  const Vector offset = (place - mind.position()).flat();
  const int64_t a_tick = mind.actor.archetype().turn_speed / mind.actor.settings.tick_rate;
  if (a_tick == 0 || offset == Vector{}) return 0;
  const int64_t turn = std::abs(turn_between(mind.actor.state.body.yaw, heading(offset.x, offset.y)));
  return ticks_for(turn - mind.tactics().facing_tolerance, a_tick);
}

void move_body(Mind& mind) {
  Body& body = mind.actor.state.body;
  const Intent& intent = mind.agent.intent;
  if ((body.options & RIPOSTE_OPTION_SELF_MOVING) == 0 || !mind.actor.can_walk()) return;
  const uint16_t tick_rate = mind.actor.settings.tick_rate;
  if (intent.turns != 0) {
    const int64_t most = mind.actor.archetype().turn_speed / tick_rate;
    body.yaw =
        static_cast<int32_t>(within_turn(body.yaw + std::clamp(turn_between(body.yaw, intent.yaw), -most, most)));
  }
  // A stride goes on past a corner, or each would cost part of a tick.
  int64_t stride = intent.speed / tick_rate;
  for (uint32_t corners = 0; corners < 3 && stride > 0; ++corners) {
    const std::optional<Path> path = find_path(mind, intent.destination);
    if (!path) return;
    stride = (std::min)(stride, path->length - intent.within);
    if (stride <= 0) return;
    const Vector offset = (path->corner - body.position).flat();
    const int64_t leg = length(offset);
    body.position =
        inside_world(body.position + (leg <= stride ? offset : direction_of(offset, {}).scaled(stride, unit_length)));
    stride -= leg;
  }
}

}  // namespace riposte::runtime
