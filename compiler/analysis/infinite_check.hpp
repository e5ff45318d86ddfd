// The one check that plays the tables. It is also the slowest, so after an edit it searches only where that could
// change the answer.
#pragma once

#include "model/project.hpp"

namespace riposte::compiler {

// What the searches of one compile have found, and all that they have read. It never changes.
struct SearchMemory;

struct InfiniteCheck {
  std::vector<Finding> findings;
  std::vector<Index> searched;    // the movesets for which the earlier answer could not serve
  std::vector<Index> unfinished;  // those in which the search stopped short, now or earlier
  std::string tables;             // the project's own, where a search has baked them
  std::shared_ptr<const SearchMemory> memory;
};

// The project must have no errors. `earlier` may be null.
InfiniteCheck check_infinites(const Project& project, const SearchMemory* earlier);

}  // namespace riposte::compiler
