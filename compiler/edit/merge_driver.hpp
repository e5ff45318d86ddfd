// Merges three files as version control hands them over.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace riposte::compiler {

struct MergeFiles {
  std::filesystem::path base;
  std::filesystem::path ours;
  std::filesystem::path theirs;
  std::filesystem::path path;  // where the file lives, if the three are temporary copies; it may be empty
};

struct FileMerge {
  std::string text;  // with git's markers round each conflict
  std::vector<std::string> conflicts;
  std::vector<std::string> notes;
};

// JSON that is no content, or that does not parse, gets git's own merge of lines. Throws UsageError.
FileMerge merge_files(const MergeFiles& files);

}  // namespace riposte::compiler
