// Which branch, if any, a fighter takes on a frame.
#pragma once

#include <optional>

#include "../state/actor.hpp"

namespace riposte::runtime {

struct Choice {
  format::Branch branch;
  uint32_t list;   // RIPOSTE_STARTED_BY_*
  uint32_t index;  // in that list
  uint32_t event;  // a place in the buffer, or RIPOSTE_NONE
};

struct CandidateList {
  format::BranchList list;
  uint32_t origin;  // RIPOSTE_STARTED_BY_*
};

// The lists whose branches leave a move, or idle, in order of preference.
std::array<CandidateList, 2> candidates_in(const Actor& actor, uint16_t move);

// `frame` is the one that the current move has just reached, and is ignored when idle.
std::optional<Choice> choose_branch(const Actor& actor, uint32_t frame);

}  // namespace riposte::runtime
