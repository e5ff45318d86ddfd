// A player against groups.
#include <algorithm>

#include "model/scripted_stick.hpp"
#include "simulate/battle.hpp"

namespace riposte::compiler {
namespace {

uint32_t fighters_in(const Encounter& encounter) {
  uint32_t count = 1;
  for (const Group& group : encounter.groups) count += group.count;
  return count;
}

class ArenaFight : public Battle {
 public:
  ArenaFight(const Staging& staging, uint64_t seed)
      : Battle(staging, fighters_in(staging.encounter), seed), encounter_(staging.encounter) {
    field.set_player(add(encounter_.player, 0, encounter_.player.position, encounter_.player_yaw));
  }

 protected:
  void direct() override {
    for (const Group& group : encounter_.groups) {
      if (group.arrives_after == field.tick) bring_on(group);
    }
    if (!encounter_.script) return;
    for (const PlayerStep& step : encounter_.script->steps_on(field.tick + 1)) {
      perform(step);
      field.world.read_events([](const riposte_event&) {});
    }
  }

  std::array<bool, 2> judge() override {
    const bool has_enemy = std::ranges::any_of(
        field.combatants, [](const auto& each) { return each.second.side == 1 && each.second.died_on == 0; });
    const bool awaits_enemy = std::ranges::any_of(encounter_.groups, [&](const Group& group) {
      return group.arrives_after >= field.tick && side_of(group) == 1;
    });
    return {field.combatants.at(field.player).died_on != 0, !has_enemy && !awaits_enemy};
  }

 private:
  [[nodiscard]] uint32_t side_of(const Group& group) const {
    const Project& project = field.staging.project;
    return project.are_allies(project.archetypes[group.archetype].faction,
                              project.archetypes[encounter_.player.archetype].faction)
               ? 0
               : 1;
  }

  uint32_t add(const Group& group, uint32_t side, runtime::Vector place, int64_t yaw) {
    const uint32_t id = field.spawn(
        {.archetype = group.archetype, .side = side, .is_immortal = group.is_immortal, .position = place}, yaw);
    field.world.set_tactics(id, group.tactics);
    field.world.set_option(id, RIPOSTE_AGENT_AUTONOMOUS, group.tactics != no_index);
    for (const auto& [what, value] : group.overrides) field.world.force(id, what, value);
    return id;
  }

  void bring_on(const Group& group) {
    runtime::Dice dice = field.dice();
    for (uint32_t index = 0; index < group.count; ++index) {
      // The larger of two draws spreads them evenly over the disc.
      const auto radii = static_cast<uint64_t>(group.spread) + 1;
      const uint64_t first = dice.below(radii);
      const auto radius = static_cast<int64_t>(std::max(first, dice.below(radii)));
      const runtime::Vector bearing = runtime::direction_at(static_cast<int64_t>(dice.below(runtime::full_turn)));
      const runtime::Vector place = group.position + bearing.scaled(radius, runtime::unit_length);
      const runtime::Vector to_player = field.combatants.at(field.player).position - place;
      field.force_strategy(add(group, side_of(group), place, runtime::heading(to_player.x, to_player.y)));
    }
  }

  void perform(const PlayerStep& step) {
    using Action = ScriptStep::Action;
    FighterView fighter = field.world.fighter(field.player);
    if (step.action == Action::tap || step.action == Action::press) fighter.press(step.subject);
    if (step.action == Action::tap || step.action == Action::release) fighter.release(step.subject);
    if (step.action == Action::move_to)
      field.world.order_move(field.player,
                             runtime::to_public(field.staging.map.nearest_free(step.point).value_or(step.point)));
    if (step.action == Action::stick)
      tilt_stick(fighter, field.staging.tables, step.subject, runtime::to_degrees(field.camera_yaw));
  }

  const Encounter& encounter_;
};

}  // namespace

std::unique_ptr<Battle> start_arena_fight(const Staging& staging, uint64_t seed) {
  return std::make_unique<ArenaFight>(staging, seed);
}

}  // namespace riposte::compiler
