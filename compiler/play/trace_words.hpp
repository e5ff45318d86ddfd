// What the text and the JSON of a trace both call things.
#pragma once

#include <bit>

#include "model/directions.hpp"
#include "model/read_branch.hpp"
#include "play/player.hpp"

namespace riposte::compiler {

// Each by the value of its RIPOSTE_* constant.
inline constexpr std::array<std::string_view, 4> pairing_names{"single", "paired", "swapped", "incompatible"};
inline constexpr std::array<std::string_view, 5> start_names{"entry", "branch", "anywhere", "next", "host"};
inline constexpr std::array<std::string_view, 3> end_names{"finished", "branch", "host"};

inline std::string_view event_type_name(uint32_t type) {
  constexpr auto names = std::to_array<std::string_view>(
      {"move_started", "move_ended", "window_opened", "window_closed", "hit_opened", "hit_closed", "cue",
       "play_rate_changed", "hit_stop_started", "hit_stop_ended", "input_evicted", "cooldown_dropped"});
  return names.at(type - RIPOSTE_EVENT_MOVE_STARTED);
}

inline std::string_view outcome_name(uint8_t outcome) {
  return outcome_names.at(static_cast<std::size_t>(std::countr_zero(outcome)));
}

inline std::string_view action_name(const ScriptStep& step) {
  return ScriptStep::action_keys.at(static_cast<std::size_t>(step.action));
}

inline std::string_view subject_name(const Tables& tables, const ScriptStep& step) {
  if (step.action == ScriptStep::Action::stick)
    return name_of(static_cast<format::Direction>(step.subject), tables.info().side_view != 0);
  return tables.name(step.action < ScriptStep::Action::stick ? RIPOSTE_KIND_INPUT : RIPOSTE_KIND_TAG, step.subject);
}

}  // namespace riposte::compiler
