#pragma once

#include <vector>

#include "source/document.hpp"

namespace riposte::compiler {

// Gives each finding its line, column, pointer and excerpt, at the cost of one more reading of each file that has any.
// The result is sorted by file and place, and each has its code's usual severity.
std::vector<Diagnostic> locate(std::vector<Finding> findings);

}  // namespace riposte::compiler
