#include "checks/tactics_users.hpp"

namespace riposte::compiler {

std::vector<TacticsUser> tactics_users(const Project& project) {
  std::set<TacticsUser> users;
  const auto add = [&](Index tactics, Index archetype, std::optional<Index> faction = std::nullopt) {
    if (tactics != no_index && archetype != no_index)
      users.insert({tactics, archetype, faction.value_or(project.archetypes[archetype].faction)});
  };
  std::set<Index> in_lanes;
  for (const Encounter& encounter : project.encounters) {
    add(encounter.player.tactics, encounter.player.archetype);
    for (const Group& group : encounter.groups) add(group.tactics, group.archetype);
    for (const LaneSide& side : encounter.lanes ? std::span(encounter.lanes->sides) : std::span<const LaneSide>()) {
      for (const Index unit : side.units) add(project.archetypes[unit].tactics, unit, side.faction);
      in_lanes.insert(side.units.begin(), side.units.end());
    }
  }
  for (Index index = 0; index < project.names.fighters.size(); ++index) {
    if (!in_lanes.contains(index)) add(project.archetypes[index].tactics, index);
  }
  return {users.begin(), users.end()};
}

const Moveset* moveset_of(const Project& project, const Archetype& archetype) {
  if (archetype.weapon == no_index || !archetype.has_known_weapons) return nullptr;
  const Grip* grip = project.grip_of(archetype.weapon, archetype.off_hand);
  return grip == nullptr || grip->moveset == no_index ? nullptr : &project.movesets[grip->moveset];
}

std::optional<uint32_t> largest_pool(const Project& project, const std::function<bool(const Archetype&)>& counts) {
  std::optional<uint32_t> largest;
  for (const Archetype& archetype : std::span(project.archetypes).first(std::max(project.names.fighters.size(), 1U))) {
    if (!archetype.source["pool"]["tokens"].is_valid()) return std::nullopt;
    if (counts(archetype)) largest = std::max(largest.value_or(0), archetype.pool.tokens);
  }
  return project.names.fighters.is_whole ? largest : std::nullopt;
}

}  // namespace riposte::compiler
