// Compares what a scenario expects with what its play gave.
#pragma once

#include <set>
#include <string>

#include "play/scenario_player.hpp"

namespace riposte::compiler {

struct Judgement {
  std::optional<Finding> fault = {};  // the play was cut short
  bool expects_anything = false;
  std::string summary = {};                       // the first difference, in one line; empty where there is none
  std::string detail = {};                        // each list that differs, expected beside actual
  std::set<std::string> moves_left_to_game = {};  // whose hits opened, and could not land on the other fighters
};

Judgement judge_scenario(Playable content, const Scenario& scenario);

}  // namespace riposte::compiler
