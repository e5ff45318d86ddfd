#include "requests.hpp"

#include "allies.hpp"
#include "attacks.hpp"
#include "perception.hpp"
#include "squads.hpp"
#include "surroundings.hpp"
#include "tokens.hpp"

namespace riposte::runtime {
namespace {

riposte_answer denied(uint32_t reason) {
  return {.size = 0, .result = RIPOSTE_ANSWER_DENIED, .reason = reason, .holder = RIPOSTE_NONE};
}
riposte_answer given_to(const Mind& holder, uint32_t result = RIPOSTE_ANSWER_GRANTED) {
  return {.size = 0, .result = result, .reason = 0, .holder = holder.agent.id};
}

bool tries_strategy(const Leader& leader, uint32_t strategy) {
  if (strategy == RIPOSTE_STRATEGY_SOLO) {
    go_solo(leader);
    return true;
  }
  const uint32_t refusal =
      strategy == RIPOSTE_STRATEGY_COOPERATIVE ? form_cooperative(leader) : form_timed(leader, strategy);
  if (refusal != 0) leader.mind.report(RIPOSTE_EVENT_STRATEGY_REFUSED, leader.target.agent.id, strategy, refusal);
  return refusal == 0;
}

// Drawing again without each strategy that fails gives the odds of one draw among the feasible, and spares forming
// squads that are not wanted.
void plan_attack(Leader leader) {
  const format::Tactics tactics = leader.mind.tactics();
  Dice dice = leader.mind.dice();
  if (const auto forced = leader.mind.forced(RIPOSTE_FORCE_STRATEGY)) {
    leader.role |= RIPOSTE_ROLE_FORCED;
    if (tries_strategy(leader, *forced)) return;
  } else if (dice.below(format::scale_unit) < tactics.support_chance) {
    format::Weights weights = tactics.weights;
    while (const auto strategy = dice.by_weight(weights)) {
      if (tries_strategy(leader, *strategy)) return;
      weights[*strategy] = 0;
    }
  }
  go_solo(leader);
}

void hand_to_host(Mind& mind, const Mind& target, uint32_t tokens, uint8_t role) {
  Grant grant{};
  grant.stage = Stage::with_the_host;
  grant.tokens = static_cast<uint8_t>(tokens);
  grant.attack = no_attack;
  grant.role = role;
  grant.engagement = open_engagement(mind, target, format::no_index);
  begin_grant(mind, target, grant);
}

// `tokens` is nothing for a request that wants a plan. An autonomous stand-in always does.
std::optional<riposte_answer> redirect(Mind& mind, const Mind& target, std::optional<uint32_t> tokens) {
  if (is_on_screen(mind, target)) return std::nullopt;
  const Bystanders others(mind, target, [&](const Mind& other) { return is_on_screen(other, target); });
  for (const Bystanders::Entry& entry : others.all()) {
    Mind other = mind.of(mind.world.seat(seat_of(entry.second)).agent);
    const bool plans = !tokens || other.has_option(RIPOSTE_AGENT_AUTONOMOUS);
    const std::optional<uint8_t> attack = plans ? offer_attack(other, target, free_tokens(target)) : std::nullopt;
    if (plans && !attack) continue;
    mind.report(RIPOSTE_EVENT_REQUEST_REDIRECTED, other.agent.id);
    draw(mind.actor, RIPOSTE_DRAW_REDIRECT, mind.position(), other.position(), 0);
    withdraw_request(mind);
    mind.agent.rests_until = mind.now() + mind.dice().within(mind.tactics().rest);
    constexpr uint8_t role = RIPOSTE_ROLE_LEADER | RIPOSTE_ROLE_STAND_IN;
    if (attack) {
      plan_attack({.mind = other, .target = target, .attack = *attack, .role = role});
    } else {
      hand_to_host(other, target, tokens.value_or(1), role);
    }
    return given_to(other, RIPOSTE_ANSWER_REDIRECTED);
  }
  return std::nullopt;
}

}  // namespace

riposte_answer request_tokens(Mind& mind, uint32_t tokens) {
  const std::optional<Mind> target = quarry_of(mind);
  if (!mind.actor.can_act()) return denied(RIPOSTE_DENIED_UNABLE);
  if (!target) return denied(RIPOSTE_DENIED_NO_TARGET);
  Grant& grant = mind.agent.grant;
  if (tokens <= grant.tokens) return given_to(mind);
  if (const uint32_t reason = ask_pool(mind, *target, tokens); reason != 0) return denied(reason);
  if (mind.has_grant()) {
    target->agent.pool.held += tokens - grant.tokens;
    grant.tokens = static_cast<uint8_t>(tokens);
    return given_to(mind);
  }
  if (const auto answer = redirect(mind, *target, tokens)) return *answer;
  hand_to_host(mind, *target, tokens, RIPOSTE_ROLE_LEADER);
  return given_to(mind);
}

riposte_answer request_attack(Mind& mind) {
  const std::optional<Mind> target = quarry_of(mind);
  const Stage stage = mind.agent.grant.stage;
  if (target && mind.actor.can_act() && stage > Stage::with_the_host) return given_to(mind);
  if (!mind.is_free() || stage != Stage::none) return denied(RIPOSTE_DENIED_UNABLE);
  if (!target) return denied(RIPOSTE_DENIED_NO_TARGET);
  const std::optional<uint8_t> attack = choose_attack(mind, *target);
  if (!attack) {
    mind.agent.request = {};
    return denied(RIPOSTE_DENIED_NO_ATTACK);
  }
  if (const uint32_t reason = ask_pool(mind, *target, mind.attacks()[*attack].tokens); reason != 0)
    return denied(reason);
  if (const auto answer = redirect(mind, *target, std::nullopt)) return *answer;
  plan_attack({.mind = mind, .target = *target, .attack = *attack, .role = RIPOSTE_ROLE_LEADER});
  return given_to(mind);
}

}  // namespace riposte::runtime
