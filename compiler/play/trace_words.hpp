// What the text and the JSON of a trace both call things.
#pragma once

#include <array>
#include <bit>
#include <string_view>

#include "model/read_branch.hpp"
#include "play/player.hpp"

namespace riposte::compiler {

// Each by the value of its RIPOSTE_* constant.
inline constexpr std::array<std::string_view, 4> pairing_names{"single", "paired", "swapped", "incompatible"};
inline constexpr std::array<std::string_view, 9> start_names{"entry",    "branch",   "anywhere",  "next",   "host",
                                                             "approach", "reaction", "migration", "tactics"};
inline constexpr std::array<std::string_view, 5> end_names{"finished", "branch", "host", "contact", "migration"};
inline constexpr std::array<std::string_view, 12> verdict_names{
    "fired",        "too_early",     "too_late", "missing_tag", "blocked", "cannot_pay",
    "cooling_down", "wrong_outcome", "lost",     "no_branch",   "flushed", "evicted"};
inline constexpr auto cause_names =
    std::to_array<std::string_view>({"none",           "window",        "move_end",
                                     "stun",           "held",          "direction",
                                     "motion",         "chord",         "tag",
                                     "target_tag",     "no_target",     "target_too_near",
                                     "target_too_far", "target_health", "target_skeleton",
                                     "resource",       "cooldown",      "outcome",
                                     "branch",         "interrupt",     "unused",
                                     "dead",           "stopped",       "held_fast"});
// By bit of RIPOSTE_CONTACT_*.
inline constexpr std::array<std::string_view, 5> contact_flag_names{"late", "armored", "poise_broken", "guard_broken",
                                                                    "lethal"};

inline std::string_view event_type_name(uint32_t type) {
  constexpr auto names = std::to_array<std::string_view>({"move_started",
                                                          "move_ended",
                                                          "window_opened",
                                                          "window_closed",
                                                          "hit_opened",
                                                          "hit_closed",
                                                          "cue",
                                                          "play_rate_changed",
                                                          "hit_stop_started",
                                                          "hit_stop_ended",
                                                          "input_evicted",
                                                          "cooldown_dropped",
                                                          "press_verdict",
                                                          "contact",
                                                          "contact_taken",
                                                          "stun_started",
                                                          "stun_ended",
                                                          "died",
                                                          "target_changed",
                                                          "warp_started",
                                                          "warp_ended",
                                                          "tag_granted",
                                                          "tag_expired",
                                                          "seized",
                                                          "released"});
  return names.at(type - RIPOSTE_EVENT_MOVE_STARTED);
}

inline std::string_view outcome_name(uint32_t outcome) {
  return outcome_names.at(static_cast<std::size_t>(std::countr_zero(outcome)));
}

inline std::string_view action_name(const ScriptStep& step) {
  return ScriptStep::action_keys.at(static_cast<std::size_t>(step.action));
}

inline std::string_view side_name(uint32_t id) { return id == 0 ? "fighter" : "opponent"; }

}  // namespace riposte::compiler
