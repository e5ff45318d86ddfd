// The first part of a merge: it gives each thing one name in all three versions.
#pragma once

#include "merge/conflict_log.hpp"
#include "merge/name_uses.hpp"

namespace riposte::compiler {

struct AgreedNames {
  Json base;
  Json ours;
  Json theirs;
  NewNames afterward;  // for the merged document, where both renamed a thing and their name won
  std::vector<std::string> carried;
};

// It also settles each thing that one side has removed and the other has begun to use, and each that one side has
// edited while the other may have given its name to another.
AgreedNames agree_names(const Versions& roots, const Shape& shape, const MergeOptions& options, ConflictLog& log);

}  // namespace riposte::compiler
