// What to do about a change that was cut short, given the files as they are now.
#pragma once

#include "source/journal.hpp"

namespace riposte::compiler {

struct Repair {
  Change change;
  std::string report;
};

// It finishes the change where that merges with every edit made since, and otherwise undoes it. Those edits stay either
// way. Throws UsageError where a file is in a state that allows neither.
Repair plan_repair(const std::filesystem::path& folder, const Change& interrupted);

}  // namespace riposte::compiler
