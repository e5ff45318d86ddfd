// The search for infinite combos in a whole project, and the words for what it finds.
#pragma once

#include "analysis/searches.hpp"

namespace riposte::compiler {

struct Infinites {
  std::vector<Loop> loops;        // one that several movesets inherit comes once
  std::vector<Index> unfinished;  // the movesets in which the search stopped short
};

// In every moveset, with `times` the usual effort. The project must have no errors.
Infinites find_all_infinites(const Project& project, uint64_t times = 1);

// Parents come first. One that has heirs and no weapon is left out: only they are played, and they may have mended it.
std::vector<Index> played_movesets(const Project& project, const Roster& roster);

// What each of these movesets has by itself. They are searched side by side.
std::vector<Infinites> find_infinites_in_each(const Project& project, const Roster& roster, TablesOnDemand& tables,
                                              std::span<const Index> movesets, uint64_t times);

// The same for a loop in each moveset that inherits it.
using LoopIdentity = std::set<const Node*>;
LoopIdentity identity_of(const Project& project, const Loop& loop);

// "a -> b -> a never lets its victim out of hit stun…".
std::string describe_loop(const Project& project, const Loop& loop);

Finding finding_of(const Project& project, const Loop& loop);

// False where the project has turned the diagnostic off.
bool seeks_infinites(const Project& project);

}  // namespace riposte::compiler
