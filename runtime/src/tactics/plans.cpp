#include "plans.hpp"

#include "../fighter/economy.hpp"
#include "../fighter/timeline.hpp"
#include "attacks.hpp"
#include "input_string.hpp"
#include "squads.hpp"
#include "tokens.hpp"
#include "walking.hpp"

namespace riposte::runtime {
namespace {

void begin_strike(Mind& mind, format::Text name) {
  Grant& grant = mind.agent.grant;
  Engagement& engagement = mind.engagement();
  grant.stage = Stage::striking;
  grant.recital.since = mind.now();
  engagement.is_committed = 1;
  const uint32_t attack = grant.attack == no_attack ? RIPOSTE_NONE : grant.attack;
  mind.report(RIPOSTE_EVENT_ATTACK_BEGAN, grant.target, engagement.strategy, attack, name).flags = grant.role;
}

void draw_route(const Mind& mind, Vector goal, Vector post) {
  draw(mind.actor, RIPOSTE_DRAW_ROUTE, mind.position(), post, 0);
  if (mind.engagement().strategy != RIPOSTE_STRATEGY_SOLO) draw(mind.actor, RIPOSTE_DRAW_PREDICTION, goal, goal, 0);
}

// A solo attacker is a timed squad of one, whose time has always come.
void close_to_range(Mind& mind, const Mind& target) {
  const Grant& grant = mind.agent.grant;
  Engagement& engagement = mind.engagement();
  const bool is_solo = engagement.strategy == RIPOSTE_STRATEGY_SOLO;
  const format::Attack attack = mind.attacks()[grant.attack];
  const int64_t range = range_of(mind, attack);
  const Vector goal = is_solo ? target.position() : squad_goal(mind, target, engagement.prediction);
  const std::optional<uint32_t> travel = ticks_to_close(mind, target, goal, range);
  if (!travel) return end_grant(mind, RIPOSTE_RETURNED_NO_WAY);
  draw_route(mind, goal, goal);
  mind.agent.in_range = *travel == 0 ? 1 : 0;

  const uint32_t ready = (std::max)({*travel, ticks_to_face(mind, target.position()), mind.is_free() ? 0U : 1U});
  const uint32_t blow = mind.now() + ready + grant.lead;
  if (!is_solo) {
    if (!has_come(engagement.strike_at, blow)) return;
    // The rest wait for one that is late, until any has begun.
    if (engagement.is_committed == 0) engagement.strike_at = blow;
  }
  if (ready > 0) return close_in(mind, target, goal, range);
  count_as_used(mind, grant.attack);
  begin_strike(mind, attack.name);
}

void start_cooperative_move(Mind& mind) {
  const uint16_t move = mind.agent.grant.move;
  if (!mind.is_free() || !may_start(mind.actor, move)) return end_grant(mind, RIPOSTE_RETURNED_UNPLAYABLE);
  begin_strike(mind, mind.actor.move_at(move).name);
  Reporter reporter = mind.reporter();
  change_move(mind.actor, {.target = move, .ended_by = RIPOSTE_ENDED_BY_HOST, .started_by = RIPOSTE_STARTED_BY_TACTICS},
              reporter);
}

void close_to_post(Mind& mind, const Mind& target) {
  Engagement& engagement = mind.engagement();
  if (engagement.members < 2 && engagement.is_committed == 0) return end_grant(mind, RIPOSTE_RETURNED_PARTNER_LOST);
  if (engagement.strike_at != 0) {
    if (has_come(engagement.strike_at, mind.now())) start_cooperative_move(mind);
    return;
  }
  if (!has_come(mind.now(), engagement.deadline)) return end_grant(mind, RIPOSTE_RETURNED_TIMED_OUT);
  const Vector goal = squad_goal(mind, target, engagement.prediction);
  const Vector post = inside_world(goal + engagement.axis.scaled(mind.agent.grant.post, unit_length));
  draw_route(mind, goal, post);
  walk_to(mind, post);
  const bool is_ready = has_arrived(mind, post) && ticks_to_face(mind, target.position()) == 0 && mind.is_free();
  mind.agent.in_range = is_ready ? 1 : 0;
  if (!is_ready) return;
  // The second to take its turn sees both ready, so they start on the next tick.
  if (engagement.last_ready == mind.now()) engagement.strike_at = mind.now() + 1;
  engagement.last_ready = mind.now();
}

void strike(Mind& mind, const Mind& target) {
  Grant& grant = mind.agent.grant;
  if (grant.attack == no_attack) {
    if (mind.actor.is_idle()) end_grant(mind, RIPOSTE_RETURNED_FINISHED);
    return;
  }
  const format::Attack attack = mind.attacks()[grant.attack];
  // An upper-body attack lets it follow as it strikes.
  if (mind.actor.can_walk() && !mind.actor.is_idle()) close_in(mind, target, target.position(), range_of(mind, attack));
  Reporter reporter = mind.reporter();
  const Progress progress = play_string(mind.actor, attack, grant.recital, mind.now(), reporter);
  if (progress != Progress::playing)
    end_grant(mind, progress == Progress::finished ? RIPOSTE_RETURNED_FINISHED : RIPOSTE_RETURNED_UNPLAYABLE);
}

}  // namespace

void follow_plan(Mind& mind, const Mind& target) {
  const Grant& grant = mind.agent.grant;
  const Loadout& loadout = mind.actor.state.loadout;
  if (grant.moveset != loadout.moveset || grant.weapon != loadout.weapon)
    return end_grant(mind, RIPOSTE_RETURNED_ABORTED);
  face(mind, target.position());
  if (grant.stage == Stage::closing) (grant.attack == no_attack ? close_to_post : close_to_range)(mind, target);
  if (grant.stage == Stage::striking) strike(mind, target);
  if (has_plan(mind))
    mind.agent.intent.activity = grant.stage == Stage::closing ? RIPOSTE_ACTIVITY_CLOSING : RIPOSTE_ACTIVITY_ATTACKING;
}

}  // namespace riposte::runtime
