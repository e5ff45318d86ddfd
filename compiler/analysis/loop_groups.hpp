// Where an infinite combo could lie, by frame data alone. It spares nearly every moveset a search.
#pragma once

#include <functional>

#include "analysis/duel.hpp"

namespace riposte::compiler {

struct LoopBounds {
  FighterSetup attacker;
  std::function<int32_t(Index tag)> reaction_ticks;  // no reaction to the tag holds the victim for longer
  bool passes_idle;
  const std::vector<bool>& is_left_out;  // by slot
};

// Each group's moves can follow one another round soon enough. Slots are sorted.
std::vector<std::vector<Index>> loop_groups(const Project& project, const LoopBounds& bounds, Effort& effort);

}  // namespace riposte::compiler
