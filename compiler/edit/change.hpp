// A change to a project's files, worked out in full before any file is touched.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace riposte::compiler {

// Paths are relative to the project.
struct FileChange {
  std::string path;
  std::string new_path;
  std::string text;
};
using Change = std::vector<FileChange>;

// Throws UsageError, with nothing changed, where a file cannot be written or a new path is taken.
void apply_change(const std::filesystem::path& folder, const Change& change);

}  // namespace riposte::compiler
