#include "checks/tactics_users.hpp"

namespace riposte::compiler {

namespace {

// By fighter or tactics. Where a fault hides what one extends, it may be any.
template <typename File>
std::vector<bool> possible_parents(const std::vector<File>& files) {
  const bool has_orphan = std::ranges::any_of(
      files, [](const File& each) { return each.parent == no_index && is_set(each.source["extends"]); });
  std::vector<bool> is_parent(files.size(), has_orphan);
  for (const File& each : files) {
    if (each.parent != no_index) is_parent[each.parent] = true;
  }
  return is_parent;
}

std::span<const LaneSide> lane_sides_of(const Encounter& encounter) {
  if (!encounter.lanes) return {};
  return encounter.lanes->sides;
}

void follow_phases(const Project& project, std::set<TacticsUser>& users) {
  std::vector<TacticsUser> pending(users.begin(), users.end());
  while (!pending.empty()) {
    TacticsUser user = pending.back();
    pending.pop_back();
    for (const Phase& phase : project.tactics[user.tactics].phases) {
      user.tactics = phase.tactics;
      if (users.insert(user).second) pending.push_back(user);
    }
  }
}

}  // namespace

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
    for (const LaneSide& side : lane_sides_of(encounter)) {
      for (const Index unit : side.units) add(project.archetypes[unit].tactics, unit, side.faction);
      in_lanes.insert(side.units.begin(), side.units.end());
    }
  }
  for (const Scenario& scenario : project.scenarios) {
    for (const Side& side : scenario.sides) {
      // A weapon that the scenario names is not the fighter's.
      if (!side.source["weapon"].is_mentioned() && !side.source["off_hand"].is_mentioned())
        add(side.tactics, side.archetype);
    }
  }
  const std::vector<bool> is_parent = possible_parents(project.archetypes);
  for (Index index = 0; index < project.names.fighters.size(); ++index) {
    // A parent may leave the weapon to its heirs.
    const bool is_a_base = is_parent[index] && !is_set(project.archetypes[index].source["weapon"]);
    if (!in_lanes.contains(index) && !is_a_base) add(project.archetypes[index].tactics, index);
  }
  follow_phases(project, users);
  return {users.begin(), users.end()};
}

std::vector<const Tactics*> playable_tactics(const Project& project, std::span<const TacticsUser> users) {
  const std::vector<bool> is_parent = possible_parents(project.tactics);
  std::vector<const Tactics*> playable;
  for (Index index = 0; index < project.names.tactics.size(); ++index) {
    if (!is_parent[index] || std::ranges::binary_search(users, index, {}, &TacticsUser::tactics))
      playable.push_back(&project.tactics[index]);
  }
  return playable;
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
