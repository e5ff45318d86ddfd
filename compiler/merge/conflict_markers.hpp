#pragma once

#include <string>
#include <string_view>

namespace riposte::compiler {

// The two texts as one, with git's conflict markers round each run of lines in which they differ.
std::string with_conflict_markers(std::string_view ours, std::string_view theirs);

}  // namespace riposte::compiler
