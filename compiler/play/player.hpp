// Plays a scenario on the shipped runtime, through its public API alone.
#pragma once

#include <variant>

#include "model/scenario.hpp"
#include "riposte/riposte.hpp"

namespace riposte::compiler {

// The dummy's answer to a hit.
struct Contact {
  riposte_event hit;
  uint8_t outcome;
};

// It points into the tables and the scenario's document.
struct Trace {
  riposte_fighter_info loadout{};
  std::vector<std::variant<ScriptStep, riposte_event, Contact>> entries;
  std::optional<Finding> fault;  // a step that the runtime refused, which ended the play
};

// The names of baked tables, for reading a scenario without its project.
Vocabulary vocabulary_of(const Tables& tables);

// The scenario must have been read without errors, against the names of these tables.
Trace play_scenario(const Tables& tables, const Scenario& scenario);

}  // namespace riposte::compiler
