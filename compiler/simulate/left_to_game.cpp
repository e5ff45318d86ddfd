#include "simulate/left_to_game.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "simulate/simulation.hpp"

namespace riposte::compiler {
namespace {

std::set<Index> archetypes_in(const Encounter& encounter) {
  std::set<Index> archetypes{encounter.player.archetype};
  for (const Group& group : encounter.groups) archetypes.insert(group.archetype);
  if (encounter.lanes) {
    for (const LaneSide& side : encounter.lanes->sides) archetypes.insert(side.units.begin(), side.units.end());
  }
  archetypes.erase(no_index);
  return archetypes;
}

}  // namespace

std::set<std::string> moves_left_to_game(const Project& project, const Encounter& encounter) {
  std::set<std::string> names;
  for (const Index archetype : archetypes_in(encounter)) {
    const Moveset* moveset = moveset_of(project, project.archetypes[archetype]);
    if (moveset == nullptr) continue;
    for (const Move* move : moveset->moves) {
      if (std::ranges::any_of(move->hits, [](const Hit& hit) { return hit.traits.is_found_by_game != 0; }))
        names.emplace(move->name);
    }
  }
  return names;
}

std::string left_to_game_line(const std::set<std::string>& names) {
  if (names.empty()) return "";
  std::vector<std::string> moves;
  moves.reserve(names.size());
  for (const std::string& name : names) moves.push_back(quote(name));
  return fmt::format("Left out: the hits of {} that have \"contact\": \"game\", since only a game finds those.\n",
                     listed(moves, "and"));
}

}  // namespace riposte::compiler
