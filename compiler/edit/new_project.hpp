#pragma once

#include "source/journal.hpp"

namespace riposte::compiler {

// The files of a small working project, with the schemas that text editors use for completion.
Change plan_new_project(std::string_view name);

// Throws UsageError where it would replace a file.
void create_files(const std::filesystem::path& folder, Change files);

}  // namespace riposte::compiler
