#include "model/opponents.hpp"

#include <algorithm>
#include <map>

namespace riposte::compiler {
namespace {

struct Wielder {
  Index faction;
  Index moveset;
};

// The moveset of the first fighter that is hostile to a faction. One with reactions is preferred.
Index first_enemy_of(const Project& project, std::span<const Wielder> wielders, Index faction) {
  Index first = no_index;
  for (const Wielder& each : wielders) {
    if (project.are_allies(faction, each.faction)) continue;
    if (!project.movesets[each.moveset].reactions.empty()) return each.moveset;
    if (first == no_index) first = each.moveset;
  }
  return first;
}

}  // namespace

void note_opponents(Project& project) {
  std::vector<Wielder> wielders;
  std::map<Index, Index> factions;  // by moveset, of its first wielder
  std::vector<bool> fights_itself(project.movesets.size());
  for (const Archetype& fighter : project.archetypes) {
    const Moveset* moveset = moveset_of(project, fighter);
    if (moveset == nullptr) continue;
    const Wielder& added =
        wielders.emplace_back(Wielder{fighter.faction, static_cast<Index>(moveset - project.movesets.data())});
    if (!project.are_allies(factions.try_emplace(added.moveset, added.faction).first->second, added.faction))
      fights_itself[added.moveset] = true;
  }

  const auto reacts = [](const Moveset& each) { return !each.reactions.empty(); };
  const auto first_reacting =
      static_cast<Index>(std::ranges::find_if(project.movesets, reacts) - project.movesets.begin());
  for (Index index = 0; index < project.movesets.size(); ++index) {
    Moveset& moveset = project.movesets[index];
    moveset.opponent = reacts(moveset) || first_reacting == project.movesets.size() ? index : first_reacting;
  }
  std::map<Index, Index> enemies;  // by faction
  for (const auto& [index, faction] : factions) {
    const auto [enemy, is_new] = enemies.try_emplace(faction);
    if (is_new) enemy->second = first_enemy_of(project, wielders, faction);
    Moveset& moveset = project.movesets[index];
    if (enemy->second != no_index && !(fights_itself[index] && reacts(moveset))) moveset.opponent = enemy->second;
  }
}

}  // namespace riposte::compiler
