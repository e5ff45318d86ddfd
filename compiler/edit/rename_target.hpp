#pragma once

#include "edit/rename.hpp"

namespace riposte::compiler {

// The declared text of the thing to rename. Throws UsageError as plan_rename does.
std::string_view find_rename_target(const Project& project, const RenameRequest& request);

}  // namespace riposte::compiler
