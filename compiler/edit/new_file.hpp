// Where a new file goes in a project. Paths are relative to the project.
#pragma once

#include <span>

#include "source/document.hpp"

namespace riposte::compiler {

// The folder of most of the others of its kind, with a slash at its end.
std::filesystem::path usual_place(std::span<const std::string> others, Kind kind);
std::string path_beside(const std::filesystem::path& neighbour, Kind kind, const std::string& name);

// So that text editors find its schema beside the project's, where `project_hint` is a relative path to that.
void add_schema_hint(Json& root, std::string_view project_hint, const std::filesystem::path& path, Kind kind);

}  // namespace riposte::compiler
