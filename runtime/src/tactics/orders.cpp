#include "orders.hpp"

#include "attacks.hpp"
#include "perception.hpp"
#include "plans.hpp"
#include "positioning.hpp"
#include "requests.hpp"
#include "tokens.hpp"
#include "walking.hpp"

namespace riposte::runtime {
namespace {

void end_first_order(Mind& mind, uint32_t reason) {
  Agent& agent = mind.agent;
  const Order order = agent.orders[0];
  if (order.kind == RIPOSTE_ORDER_ATTACK) withdraw_request(mind);
  mind.report(RIPOSTE_EVENT_ORDER_ENDED, order.target, reason, order.kind);
  std::copy(agent.orders.begin() + 1, agent.orders.end(), agent.orders.begin());
  agent.orders.back() = {};
  --agent.order_count;
  agent.has_begun_order = 0;
  agent.footwork = {};
}

void begin_order(Mind& mind) {
  Agent& agent = mind.agent;
  if (agent.orders[0].kind == RIPOSTE_ORDER_MOVE) {
    end_grant(mind, RIPOSTE_RETURNED_ABORTED);
    withdraw_request(mind);
  } else {
    assign_target(mind, agent.orders[0].target);
  }
  agent.has_begun_order = 1;
  agent.in_range_on = mind.now();
  agent.is_aggravated = agent.wants_to_attack = 0;
  agent.footwork = {};
}

std::optional<uint32_t> follow_move(Mind& mind, Vector point) {
  if (has_arrived(mind, point)) return RIPOSTE_ORDER_ENDED_DONE;
  if (!ticks_to_walk(mind, point, 0)) return RIPOSTE_ORDER_ENDED_GAVE_UP;
  mind.agent.intent.activity = RIPOSTE_ACTIVITY_MOVING;
  walk_to(mind, point);
  face(mind, point);
  return std::nullopt;
}

std::optional<uint32_t> follow_strafe(Mind& mind, const Mind& target) {
  if (!mind.is_free() || !is_aggravated(mind, target))
    return strafe(mind, target) ? std::optional<uint32_t>(RIPOSTE_ORDER_ENDED_DONE) : std::nullopt;
  mind.agent.is_aggravated = 0;
  request_attack(mind);
  return RIPOSTE_ORDER_ENDED_AGGRAVATED;
}

std::optional<uint32_t> follow_attack(Mind& mind, const Mind& target) {
  Agent& agent = mind.agent;
  if (!has_plan(mind)) chase(mind, target);
  if (agent.in_range != 0) agent.in_range_on = mind.now();
  const uint32_t patience = mind.tactics().give_up;
  if (patience == 0 || mind.now() - agent.in_range_on < patience) return std::nullopt;
  end_grant(mind, RIPOSTE_RETURNED_ABORTED);
  return RIPOSTE_ORDER_ENDED_GAVE_UP;
}

std::optional<uint32_t> follow_first_order(Mind& mind) {
  const Order order = mind.agent.orders[0];
  if (order.kind == RIPOSTE_ORDER_MOVE) return has_plan(mind) ? std::nullopt : follow_move(mind, order.point);
  const std::optional<Mind> target = quarry_of(mind);
  if (!target || target->agent.id != order.target) return RIPOSTE_ORDER_ENDED_TARGET_LOST;
  look_at(mind, *target);
  if (order.kind == RIPOSTE_ORDER_ATTACK) return follow_attack(mind, *target);
  // A granted attack comes first, and the order goes on after it.
  if (has_plan(mind)) return std::nullopt;
  if (order.kind == RIPOSTE_ORDER_STRAFE) return follow_strafe(mind, *target);
  hold_position(mind, *target, static_cast<format::Style>(order.kind));
  return std::nullopt;
}

}  // namespace

void end_orders(Mind& mind, uint32_t reason) {
  while (mind.agent.order_count > 0) end_first_order(mind, reason);
}

void follow_order(Mind& mind) {
  if (mind.agent.has_begun_order == 0) begin_order(mind);
  const std::optional<uint32_t> ending = follow_first_order(mind);
  if (!ending) return;
  end_first_order(mind, *ending);
  mind.agent.intent = {};
}

void chase(Mind& mind, const Mind& target) {
  Agent& agent = mind.agent;
  const std::optional<uint8_t> attack = choose_attack(mind, target);
  const int64_t range = range_of(mind, attack ? mind.attacks()[*attack] : format::Attack{});
  agent.in_range = can_strike(mind, target, target.position(), range) ? 1 : 0;
  agent.intent.activity = RIPOSTE_ACTIVITY_CHASING;
  face(mind, target.position());
  if (agent.in_range == 0) close_in(mind, target, target.position(), range);
  // It asks only once in range, so that a long chase holds no token.
  if (agent.in_range != 0 && has_come(agent.rests_until, mind.now())) agent.wants_to_attack = 1;
  ask_to_attack(mind);
}

void ask_to_attack(Mind& mind) {
  if (mind.agent.wants_to_attack != 0 && mind.is_free() && !mind.has_grant()) request_attack(mind);
}

}  // namespace riposte::runtime
