// The hits with "contact": "game", which cannot land in a simulation.
#pragma once

#include <set>

#include "model/project.hpp"

namespace riposte::compiler {

// The moves that have one, among those of the encounter's fighters.
std::set<std::string> moves_left_to_game(const Project& project, const Encounter& encounter);

// A line that names those moves, for each answer that rests on a simulation. It is empty where there are none.
std::string left_to_game_line(const std::set<std::string>& names);

inline std::string left_to_game_line(const Project& project, const Encounter& encounter) {
  return left_to_game_line(moves_left_to_game(project, encounter));
}

}  // namespace riposte::compiler
