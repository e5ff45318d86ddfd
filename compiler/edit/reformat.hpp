#pragma once

#include "source/document.hpp"
#include "source/journal.hpp"

namespace riposte::compiler {

struct Reformatting {
  Change change;
  std::vector<Diagnostic> refusals;  // about the files whose rewriting would lose something
};

// Brings every file to its canonical text. Faulty content is formatted too, as long as it parses whole.
Reformatting plan_reformat(const Documents& documents);

}  // namespace riposte::compiler
