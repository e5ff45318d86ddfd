#include "simulate/probe.hpp"

#include <cmath>

#include <fmt/format.h>

#include "ai/attack_reach.hpp"
#include "ai/attacks.hpp"
#include "ai/input_string.hpp"
#include "ai/perception.hpp"
#include "fighter/choice.hpp"
#include "fighter/guards.hpp"
#include "scene/reach.hpp"
#include "session/world_view.hpp"

namespace riposte::compiler {
namespace {

template <typename Use>
void with_agent_context(World& world, const Tables& tables, uint32_t id, Use use) {
  // A test may seek a target, and that search must not be drawn.
  riposte_scene scene = *world.scene();
  scene.draw = nullptr;
  const runtime::World view = view_of(world, tables);
  if (runtime::Agent* agent = view.find(id)) use(runtime::AgentContext(view, scene, *agent));
}

Hindrance hindrance_of(Hindrance::Kind kind, const runtime::Obstacle& obstacle, format::View tables) {
  return {.kind = kind, .code = obstacle.cause, .verdict = obstacle.verdict, .subject = tables.text(obstacle.subject)};
}

Hindrance test_hindrance(const runtime::Actor& actor, uint32_t when) {
  const std::optional<runtime::Obstacle> obstacle = runtime::test_obstacle(actor, when);
  return obstacle ? hindrance_of(Hindrance::Kind::test, *obstacle, actor.tables) : Hindrance{};
}

Hindrance bar_hindrance(runtime::AttackBar bar) {
  return {.kind = Hindrance::Kind::bar, .code = static_cast<uint32_t>(bar)};
}

Hindrance branch_hindrance(const runtime::Actor& actor, const format::Attack& attack) {
  if (!actor.is_armed()) return bar_hindrance(runtime::AttackBar::no_branch);
  const format::AttackStep step = actor.tables.each(attack.steps)[0];
  for (const runtime::CandidateList& candidates : runtime::candidates_in(actor, format::no_index)) {
    for (const format::Branch branch : actor.tables.each(candidates.list.branches)) {
      const auto trigger = actor.tables.get<format::Trigger>(branch.trigger);
      if (trigger.inputs != step.inputs || (trigger.directions & format::direction_bit(step.direction)) == 0) continue;
      if (const auto obstacle = runtime::first_obstacle(actor, branch, {.move = format::no_index, .frame = 0}, 0, {}))
        return hindrance_of(Hindrance::Kind::branch, *obstacle, actor.tables);
    }
  }
  return bar_hindrance(runtime::AttackBar::no_branch);
}

Hindrance attack_hindrance(const runtime::AgentContext& self, const runtime::AgentContext& target, uint32_t index) {
  const runtime::AttackBar bar = runtime::what_bars(self, target, index, target.pool_rules().tokens);
  if (bar == runtime::AttackBar::test) return test_hindrance(self.actor, self.attacks()[index].when);
  if (bar == runtime::AttackBar::no_branch) return branch_hindrance(self.actor, self.attacks()[index]);
  const runtime::Reach reach = runtime::reach_of(self, target, self.attacks()[index]);
  if (bar == runtime::AttackBar::nothing) {
    const bool is_cut_off = !reach.is_ranged && runtime::height_gap(self.actor, target.actor) > 0;
    return is_cut_off ? Hindrance{.kind = Hindrance::Kind::height} : Hindrance{};
  }
  Hindrance barred = bar_hindrance(bar);
  // A reach that follows from a shape or a flight is written in no file.
  const bool is_of_range = bar == runtime::AttackBar::too_far || bar == runtime::AttackBar::too_near;
  if (is_of_range && self.actor.settings.has_own_reaches != 0)
    barred.subject = fmt::format(", with a reach of {} cm", std::llround(runtime::to_centimetres(reach.range)));
  return barred;
}

Hindrance response_hindrance(const runtime::Actor& actor, const format::Attack& attack) {
  Hindrance failed = test_hindrance(actor, attack.when);
  const bool is_shut = attack.steps.count > 0 && !runtime::can_begin_string(actor, attack);
  return failed.kind == Hindrance::Kind::none && is_shut ? branch_hindrance(actor, attack) : std::move(failed);
}

// Why an attack's first input started nothing.
Hindrance first_step_hindrance(const runtime::Actor& actor, const format::Attack& attack) {
  const format::AttackStep step = actor.tables.each(attack.steps)[0];
  if (Hindrance failed = test_hindrance(actor, step.when); failed.kind != Hindrance::Kind::none) return failed;
  Hindrance shut = branch_hindrance(actor, attack);
  if (shut.kind == Hindrance::Kind::branch || step.skip_chance == 0) return shut;
  return {.kind = Hindrance::Kind::dropped, .code = RIPOSTE_DROPPED_BY_CHANCE};
}

void sample_agent(const runtime::AgentContext& self, TacticsTally& tally) {
  const std::optional<runtime::AgentContext> target = runtime::valid_target_of(self);
  if (!target) return;
  const format::View tables = self.world.tables;
  for (uint32_t index = 0; index < tally.attacks.size(); ++index) {
    if (tally.attacks[index].played == 0) ++tally.attacks[index].samples[attack_hindrance(self, *target, index)];
  }
  uint32_t index = 0;
  for (const format::Response response : tables.each(self.tactics().responses)) {
    PlayTally& each = tally.responses.at(index++);
    if (each.played == 0) ++each.samples[response_hindrance(self.actor, tables.get<format::Attack>(response.attack))];
  }
  for (const format::Phase phase : tables.each(self.tactics().phases)) {
    PlayTally& each = tally.phases[phase.tactics];
    if (each.played == 0) ++each.samples[test_hindrance(self.actor, phase.when)];
  }
}

}  // namespace

void take_samples(World& world, const Tables& tables, uint32_t id, TacticsTally& tally) {
  with_agent_context(world, tables, id, [&](const runtime::AgentContext& self) { sample_agent(self, tally); });
}

Hindrance entry_hindrance(World& world, const Tables& tables, uint32_t id, uint32_t attack) {
  Hindrance found = bar_hindrance(runtime::AttackBar::no_branch);
  with_agent_context(world, tables, id, [&](const runtime::AgentContext& self) {
    if (attack < self.attacks().size()) found = first_step_hindrance(self.actor, self.attacks()[attack]);
  });
  return found;
}

uint32_t rest_left(World& world, const Tables& tables, uint32_t id) {
  uint32_t ticks = 0;
  with_agent_context(world, tables, id, [&](const runtime::AgentContext& self) {
    for (const uint32_t until : {self.agent.rests_until, self.agent.holds_again_at}) {
      if (!runtime::has_come(until, self.now())) ticks = std::max(ticks, until - self.now());
    }
  });
  return ticks;
}

}  // namespace riposte::compiler
