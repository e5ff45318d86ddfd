// Files that look like content, but are not read because they are not named NAME.KIND.json.
#pragma once

#include "source/project_files.hpp"

namespace riposte::compiler {

struct Misnamed {
  Kind kind;
  std::string right_name;  // without its folder
  std::string cause;       // ends "this file is not read, because"
};

// Whether a file that is not content is worth opening for `find_misnamed`. Backups and engines' files are not.
bool may_be_misnamed(std::string_view path);

// Judges a file by its name, and where that leaves doubt, by how well its text fits a schema.
std::optional<Misnamed> find_misnamed(const SourceFile& file);

}  // namespace riposte::compiler
