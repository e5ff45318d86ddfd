#include "tokens.hpp"

#include <utility>

#include "input_string.hpp"
#include "perception.hpp"

namespace riposte::runtime {
namespace {

bool is_in_execution(const Actor& actor) { return actor.is_executing() || actor.state.held_by != RIPOSTE_NONE; }

uint32_t reason_to_wait(const Mind& mind, const Mind& target, uint32_t tokens) {
  const PoolState& pool = target.agent.pool;
  const uint32_t limit = target.pool_rules().engagements;
  if (is_in_execution(target.actor)) return RIPOSTE_DENIED_EXECUTING;
  if (pool.reserved_on == mind.now() && pool.reserved_for != RIPOSTE_NONE && pool.reserved_for != mind.agent.id)
    return RIPOSTE_DENIED_RESERVED;
  // A holder that asks for more is no new attacker.
  if (!mind.has_grant() && !has_come(pool.opens_at, mind.now())) return RIPOSTE_DENIED_TOO_SOON;
  if (!mind.has_grant() && limit != 0 && pool.engagements >= limit) return RIPOSTE_DENIED_ENGAGED;
  return tokens > free_tokens(target) + mind.agent.grant.tokens ? uint32_t{RIPOSTE_DENIED_NO_TOKENS} : 0;
}

std::optional<uint32_t> reason_to_return(const Mind& mind) {
  const State& state = mind.actor.state;
  const Grant& grant = mind.agent.grant;
  const std::optional<Mind> target = mind.named(grant.target);
  if (state.health == 0) return RIPOSTE_RETURNED_DIED;
  if (!target || !is_quarry(mind, *target)) return RIPOSTE_RETURNED_TARGET_LOST;
  // Its own execution of the target is an attack like any other.
  if (is_in_execution(target->actor) && target->actor.state.held_by != state.id) return RIPOSTE_RETURNED_REVOKED;
  if (!mind.actor.can_act()) return RIPOSTE_RETURNED_STUNNED;
  if (has_come(grant.expiry, mind.now())) return RIPOSTE_RETURNED_EXPIRED;
  return std::nullopt;
}

void reserve_if_oldest(const Mind& mind, const Mind& target) {
  const Request& request = mind.agent.request;
  PoolState& pool = target.agent.pool;
  const uint32_t waited = mind.now() - request.since;
  // One that cannot take the tokens now keeps its age, but holds nobody up.
  if (waited < target.pool_rules().reserve_after || !mind.is_free()) return;
  const bool is_taken = pool.reserved_on == mind.now() && pool.reserved_for != RIPOSTE_NONE;
  if (is_taken && std::pair(mind.now() - pool.reserved_since, mind.agent.id) > std::pair(waited, pool.reserved_for))
    return;
  pool.reserved_for = mind.agent.id;
  pool.reserved_on = mind.now();
  pool.reserved_since = request.since;
}

}  // namespace

uint32_t free_tokens(const Mind& target) {
  const uint32_t capacity = target.pool_rules().tokens;
  return capacity - (std::min)(target.agent.pool.held, capacity);
}

uint32_t ask_pool(Mind& mind, const Mind& target, uint32_t tokens) {
  Request& request = mind.agent.request;
  if (tokens > target.pool_rules().tokens) {
    request = {};
    return RIPOSTE_DENIED_TOO_COSTLY;
  }
  if (!mind.has_grant() && !has_come(mind.agent.holds_again_at, mind.now())) return RIPOSTE_DENIED_COOLING_DOWN;
  const uint32_t reason = reason_to_wait(mind, target, tokens);
  if (reason == 0 || mind.has_grant()) return reason;
  request = {.target = target.agent.id,
             .since = request.tokens == 0 ? mind.now() : request.since,
             .asked_on = mind.now(),
             .tokens = tokens};
  return reason;
}

void withdraw_request(Mind& mind) {
  mind.agent.request = {};
  mind.agent.chosen_attack = no_attack;
  mind.agent.wants_to_attack = 0;
}

uint16_t open_engagement(const Mind& founder, const Mind& target, uint32_t strategy) {
  // Each one in use has a member, and the founder is in none, so one is free.
  uint32_t seat = seat_of(founder.agent.id);
  while (founder.world.seat(seat).engagement.members > 0) seat = (seat + 1) % founder.world.header().seats_used;
  Engagement& engagement = founder.world.seat(seat).engagement;
  engagement.strategy = static_cast<uint16_t>(strategy);
  engagement.prediction = founder.tactics().prediction;
  ++target.agent.pool.engagements;
  target.agent.pool.opens_at = founder.now() + target.pool_rules().gap;
  return static_cast<uint16_t>(seat);
}

void begin_grant(Mind& mind, const Mind& target, Grant grant) {
  Agent& agent = mind.agent;
  grant.target = target.agent.id;
  grant.expiry = mind.now() + target.pool_rules().lease;
  grant.moveset = mind.actor.state.loadout.moveset;
  grant.weapon = mind.actor.state.loadout.weapon;
  agent.grant = grant;
  withdraw_request(mind);
  agent.footwork = {};
  ++mind.engagement().members;
  ++target.agent.pool.holders;
  target.agent.pool.held += grant.tokens;

  const bool has_attack = grant.attack != no_attack;
  riposte_event& event =
      mind.report(RIPOSTE_EVENT_TOKENS_GRANTED, grant.target, public_index(mind.engagement().strategy),
                  has_attack ? grant.attack : RIPOSTE_NONE, has_attack ? mind.attacks()[grant.attack].name : 0);
  event.amount = grant.tokens;
  event.flags = grant.role;
}

void end_grant(Mind& mind, uint32_t reason) {
  if (!mind.has_grant()) return;
  Agent& agent = mind.agent;
  Engagement& engagement = mind.engagement();
  const bool was_last = --engagement.members == 0;
  if (was_last) engagement = {};
  if (const auto target = mind.named(agent.grant.target)) {
    PoolState& pool = target->agent.pool;
    pool.held -= agent.grant.tokens;
    --pool.holders;
    if (was_last) --pool.engagements;
    agent.holds_again_at = mind.now() + target->pool_rules().holder_cooldown;
  }
  if (agent.grant.stage == Stage::striking) abandon_string(mind.actor, agent.grant.recital);
  if (agent.grant.stage != Stage::with_the_host)
    agent.rests_until = mind.now() + mind.dice().within(mind.tactics().rest);
  mind.report(RIPOSTE_EVENT_TOKENS_RETURNED, agent.grant.target, reason).amount = agent.grant.tokens;
  agent.grant = {};
}

void audit_tokens(Mind& mind) {
  if (const auto reason = mind.has_grant() ? reason_to_return(mind) : std::nullopt) end_grant(mind, *reason);
  const Request& request = mind.agent.request;
  if (request.tokens == 0) return;
  const std::optional<Mind> target = quarry_of(mind);
  // The world's own agents need not repeat a request while they are stunned.
  const bool has_lapsed =
      target && mind.agent.wants_to_attack == 0 && mind.now() - request.asked_on > target->pool_rules().request_timeout;
  if (!target || has_lapsed || mind.actor.state.health == 0) {
    withdraw_request(mind);
  } else {
    reserve_if_oldest(mind, *target);
  }
}

}  // namespace riposte::runtime
