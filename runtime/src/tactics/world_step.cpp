#include "world_step.hpp"

#include <utility>

#include "../fighter/step.hpp"
#include "orders.hpp"
#include "perception.hpp"
#include "plans.hpp"
#include "positioning.hpp"
#include "tokens.hpp"
#include "walking.hpp"

namespace riposte::runtime {
namespace {

// Catches up with what the host and the last tick's contacts did.
bool audit(Mind& mind) {
  if (!mind.has_room_for_a_turn()) return false;
  State& state = mind.actor.state;
  update_grid(mind.world, mind.agent);
  track_velocity(mind);
  if (state.wounded_by != RIPOSTE_NONE) provoke(mind, std::exchange(state.wounded_by, RIPOSTE_NONE));
  notice_target(mind);
  audit_tokens(mind);
  if (state.health == 0) end_orders(mind, RIPOSTE_ORDER_ENDED_DIED);
  return true;
}

void strafe_then_attack(Mind& mind, const Mind& target) {
  Agent& agent = mind.agent;
  if (agent.wants_to_attack == 0 && is_aggravated(mind, target)) {
    agent.footwork = {};
    agent.wants_to_attack = 1;
  }
  agent.is_aggravated = 0;
  if (strafe(mind, target) && has_come(agent.rests_until, mind.now())) agent.wants_to_attack = 1;
}

void decide(Mind& mind, const Mind& target) {
  Agent& agent = mind.agent;
  const format::Style style = mind.tactics().style;
  if (style == format::Style::chase) return chase(mind, target);
  if (style == format::Style::strafe) {
    strafe_then_attack(mind, target);
  } else {
    hold_position(mind, target, style);
    if (agent.in_range != 0 && agent.can_see != 0 && has_come(agent.rests_until, mind.now())) agent.wants_to_attack = 1;
  }
  ask_to_attack(mind);
}

bool think(Mind& mind) {
  if (!mind.has_room_for_a_turn()) return false;
  Agent& agent = mind.agent;
  agent.intent = {};
  if (mind.actor.state.health == 0) {
    agent.intent.activity = RIPOSTE_ACTIVITY_DEAD;
    return true;
  }
  const bool is_own_master = agent.order_count == 0 && mind.has_option(RIPOSTE_AGENT_AUTONOMOUS);
  if (agent.order_count > 0) {
    follow_order(mind);
  } else if (is_own_master) {
    perceive(mind);
  } else if (const auto seen = quarry_of(mind)) {
    look_at(mind, *seen);
  }
  const std::optional<Mind> target = quarry_of(mind);
  if (!target) return true;
  if (is_own_master && !mind.has_grant()) decide(mind, *target);
  if (has_plan(mind) && agent.grant.target == target->agent.id) {
    agent.intent = {};
    follow_plan(mind, *target);
  }
  return true;
}

bool step_fighter(Mind& mind) {
  Reporter reporter = mind.reporter();
  if (!reporter.has_room(events_per_step(mind.actor.settings, frames_due(mind.actor)))) return false;
  step(mind.actor, reporter);
  move_body(mind);
  update_grid(mind.world, mind.agent);
  return true;
}

void prefetch_ahead(const World& world, uint32_t seat) {
  world.prefetch_agent(seat + 8);
  world.prefetch_fighter(seat + 8);
  if (seat + 4 >= world.header().seats_used) return;
  const uint32_t target = seat_of(world.seat(seat + 4).agent.known_target);
  world.prefetch_agent(target, offsetof(Agent, grant));
  world.prefetch_fighter(target);
}

}  // namespace

bool step_world(const World& world, const riposte_scene& scene) {
  WorldHeader& header = world.header();
  if (header.phase == Phase::between_ticks) {
    ++header.tick;
    header.phase = Phase::auditing;
  }
  const auto run = [&](Phase phase, auto take_turn, Phase next) {
    if (header.phase != phase) return true;
    for (; header.cursor < header.seats_used; ++header.cursor) {
      prefetch_ahead(world, header.cursor);
      Agent& agent = world.seat(header.cursor).agent;
      if (agent.is_present == 0) continue;
      Mind mind(world, scene, agent);  // NOLINT(misc-const-correctness): some steps change it
      if (!take_turn(mind)) return false;
    }
    header.cursor = 0;
    header.phase = next;
    return true;
  };
  return run(Phase::auditing, audit, Phase::thinking) && run(Phase::thinking, think, Phase::stepping) &&
         run(Phase::stepping, step_fighter, Phase::between_ticks);
}

}  // namespace riposte::runtime
