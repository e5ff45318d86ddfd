#include "play/scenario_world.hpp"

#include <fmt/format.h>

#include "model/read_arena.hpp"
#include "session/world_view.hpp"
#include "world/sleep.hpp"

namespace riposte::compiler {

struct ScenarioWorld::Level {
  Level(Playable content, const Scenario& scenario) : own_map(scenario.arena), is_from_save(scenario.save != nullptr) {
    if (scenario.encounter == no_index) return;
    encounter = content.project->encounters[scenario.encounter];
    encounter.forced_strategy = scenario.strategy;
    if (const Index fighter = scenario.sides.front().archetype; fighter != no_index) {
      // Its tactics go with it, unless the encounter gives the player a script or tactics of its own.
      if (!encounter.script && !Value(*encounter.document)["player"]["tactics"].is_mentioned())
        encounter.player.tactics = content.project->archetypes[fighter].tactics;
      encounter.player.archetype = fighter;
    }
    setup.emplace(*content.project, content.tables, encounter);
  }

  [[nodiscard]] const ArenaMap* map() const {
    if (setup) return &setup->map;
    return own_map ? &*own_map : nullptr;
  }

  std::optional<ArenaMap> own_map;
  bool is_from_save;
  Encounter encounter;
  std::optional<EncounterSetup> setup;
};

ScenarioWorld::ScenarioWorld(Playable content, const Scenario& scenario)
    : level_(std::make_shared<const Level>(content, scenario)) {
  if (const std::optional<EncounterSetup>& setup = level_->setup) {
    battle_ = start_battle(*setup, scenario.seed);
    battle_->field.is_measured = false;
    session_ = &battle_->field.session;
    return;
  }
  if (scenario.save) {
    start_from_save(content.tables, scenario);
    return;
  }
  duel_ = std::make_unique<Session>(content.tables, static_cast<uint32_t>(scenario.sides.size()), scenario.seed,
                                    level_->map());
  session_ = duel_.get();
  for (const Side& side : scenario.sides) {
    const uint32_t id = duel_->spawn(side.archetype, free_place(side.source["position"]), side.source["yaw"].number());
    if (side.tactics != no_index) duel_->world().set_tactics(id, side.tactics);
    duel_->world().set_option(id, RIPOSTE_AGENT_AUTONOMOUS, side.tactics != no_index);
    FighterView fighter = duel_->fighter(id);
    fighter.set_option(RIPOSTE_OPTION_SELF_MOVING, !side.source["anchored"].flag());
    fighter.set_option(RIPOSTE_OPTION_WALKS, side.source["walks"].flag());
  }
}

void ScenarioWorld::start_from_save(const Tables& tables, const Scenario& scenario) {
  const SavedStart& save = *scenario.save;
  duel_ = std::make_unique<Session>(tables, save.capacity, 0, level_->map());
  session_ = duel_.get();
  World& world = duel_->world();
  const riposte_status status = world.load(std::as_bytes(std::span(save.bytes)), save.public_aliases()).status;
  if (status != RIPOSTE_OK || !world.agent(0))
    throw UsageError(
        fmt::format("the save of {} is damaged, or has no agent with the id 0", quote(scenario.document->path)));
  // A script counts its ticks from the save.
  runtime::set_world_tick(view_of(world, tables), 0);
  duel_->fighter(0).set_option(RIPOSTE_OPTION_WALKS, scenario.sides.front().source["walks"].flag());
  duel_->set_player(0, default_camera());
}

ScenarioWorld::ScenarioWorld(const ScenarioWorld& other)
    : level_(other.level_),
      duel_(other.duel_ ? std::make_unique<Session>(*other.duel_) : nullptr),
      battle_(other.battle_ ? other.battle_->copy() : nullptr),
      session_(battle_ ? &battle_->field.session : duel_.get()),
      beaten_(other.beaten_) {}

std::span<const riposte_event> ScenarioWorld::play_tick(const std::function<void()>& before) {
  if (!battle_) {
    before();
    return duel_->play_tick();
  }
  events_.clear();
  beaten_ = battle_->play_on(before, [this](const riposte_event& event) { events_.push_back(event); });
  return events_;
}

void ScenarioWorld::take_over_player() {
  battle_->field.follows_script = false;
  World& world = session().world();
  world.stop(0);
  world.set_tactics(0, RIPOSTE_NONE);
  world.set_option(0, RIPOSTE_AGENT_AUTONOMOUS, false);
  FighterView player = session().fighter(0);
  player.set_target(RIPOSTE_TARGET_FREE);
  player.set_stick(0, 0, 0);
  for (uint32_t input = 0; input < battle_->field.setup.tables.count(RIPOSTE_KIND_INPUT); ++input)
    player.release(input);
}

void ScenarioWorld::note_revival(uint32_t id) {
  if (battle_) battle_->field.combatants.at(id).died_on = 0;
}

ScenarioWorld::Snapshot ScenarioWorld::snapshot() const {
  return {.session = session().snapshot(), .battle = battle_ ? battle_->copy() : nullptr};
}

void ScenarioWorld::restore(const Snapshot& snapshot) {
  if (battle_) {
    battle_ = snapshot.battle->copy();
    session_ = &battle_->field.session;
  }
  session_->restore(snapshot.session);
}

uint32_t ScenarioWorld::migrate(const ScenarioWorld& old) {
  beaten_ = old.beaten_;
  return battle_ ? battle_->migrate(*old.battle_) : duel_->migrate(*old.duel_);
}

uint32_t ScenarioWorld::side_of(uint32_t id) const {
  if (battle_) return battle_->field.combatants.at(id).side;
  return has_crowd() ? session_->side_of(id) : id;
}

bool ScenarioWorld::has_crowd() const { return battle_ || level_->is_from_save; }

riposte_vector ScenarioWorld::free_place(const Value& point) const {
  if (const ArenaMap* map = level_->map()) return runtime::to_public(map->standing_place(vector_of(point)));
  const auto [x, y, z] = figures_of(point);
  return {.x = x, .y = y, .z = z};
}

}  // namespace riposte::compiler
