// The merge, from the texts of files to the text of one.
#pragma once

#include "merge/merge.hpp"

namespace riposte::compiler {

struct TextVersions {
  std::string base;  // empty where both sides have made the file
  std::string ours;
  std::string theirs;
};

struct TextMerge {
  std::string text;  // canonical, unless it says just what one side's does
  std::vector<Conflict> conflicts;
  std::vector<std::string> renames;
};

// Nothing where a version does not parse, or could not be written again without loss.
std::optional<TextMerge> merge_texts(const TextVersions& texts, Kind kind, const MergeOptions& options = {});

}  // namespace riposte::compiler
