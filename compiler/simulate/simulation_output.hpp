#pragma once

#include "simulate/simulation.hpp"

namespace riposte::compiler {

struct ReasonWords {
  std::string_view key;
  std::string_view phrase;
};

// By RIPOSTE_REFUSED_*, from 1.
inline constexpr std::array<ReasonWords, 5> refusal_words{{{"no_ally", "no ally was free"},
                                                           {"off_screen", "the free allies were off screen"},
                                                           {"no_move", "no ally had a move for it"},
                                                           {"no_tokens", "too few tokens were free"},
                                                           {"no_way", "a member could not get there in time"}}};
// By RIPOSTE_RETURNED_*.
inline constexpr auto ending_words = std::to_array<ReasonWords>({{"finished", "finished"},
                                                                 {"aborted", "aborted"},
                                                                 {"stunned", "stunned"},
                                                                 {"retargeted", "retargeted"},
                                                                 {"despawned", "despawned"},
                                                                 {"died", "died"},
                                                                 {"target_lost", "target gone"},
                                                                 {"expired", "lease ran out"},
                                                                 {"revoked", "revoked by an execution"},
                                                                 {"partner_lost", "partner lost"},
                                                                 {"timed_out", "pair did not meet in time"},
                                                                 {"no_way", "no way there"},
                                                                 {"unplayable", "first input fired nothing"}});

// Why a strategy's real share is not its authored one. Empty where nothing but chance sets them apart.
std::string why_shares_differ(const Simulation& simulation, std::size_t strategy);

// Empty where it attacked, or was not meant to.
std::string why_idle(const FighterTally& fighter);

std::string simulation_text(const Simulation& simulation);
std::string simulation_json(const Simulation& simulation);

}  // namespace riposte::compiler
