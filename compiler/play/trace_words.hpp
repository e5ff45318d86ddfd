// What the text and the JSON of a trace both call things.
#pragma once

#include "diagnostics/json_output.hpp"
#include "model/read_branch.hpp"
#include "model/read_test.hpp"
#include "play/api_names.hpp"
#include "play/damage_sums.hpp"
#include "play/scenario_player.hpp"

namespace riposte::compiler {

inline std::string_view outcome_name(uint32_t outcome) {
  return outcome_names.at(static_cast<std::size_t>(std::countr_zero(outcome)));
}

inline std::string_view action_name(const ScriptStep& step) {
  return ScriptStep::action_keys.at(static_cast<std::size_t>(step.action));
}

inline bool has_source(const ScriptStep& step) { return step.effect && step.subject != no_index; }

inline std::string_view side_name(uint32_t id) { return id == 0 ? "fighter" : "opponent"; }

// "fighter", "opponent", or for one of an encounter's others "raider 3".
std::string name_in(const Tables& tables, const Trace& trace, uint32_t id);

inline DamageSums sums_for(const Tables& tables, const Trace& trace) {
  DamageSums sums(tables);
  for (const riposte_fighter_info& info : trace.at_start) sums.introduce(info.id, info.archetype);
  for (const auto& [id, archetype] : trace.arrivals) sums.introduce(id, archetype);
  return sums;
}

bool opens_a_hit_left_to_game(const Tables& tables, const riposte_event& event);

// `other` is what to call the event's other fighter.
std::string event_text(const Tables& tables, const riposte_event& event, std::string_view other,
                       const std::optional<DamageSum>& sum = {});
// Without the fighters, which each kind of trace names in its own way.
OutputJson event_json(const Tables& tables, const riposte_event& event, const std::optional<DamageSum>& sum = {});

std::string verdict_line(const riposte_verdict& verdict);
OutputJson verdict_json(const riposte_event& event, const riposte_verdict& verdict);

}  // namespace riposte::compiler
