// Makes git merge a project's files with `riposte merge`.
#pragma once

#include <filesystem>
#include <string>

namespace riposte::compiler {

// Adds the driver's line to the folder's .gitattributes, unless it is there. Gives whether it did.
bool add_merge_attribute(const std::filesystem::path& folder);

// In the settings of the clone that holds the folder, which git never shares. `program` is how to start riposte.
// Throws UsageError where the folder is in no clone.
void install_merge_driver(const std::filesystem::path& folder, const std::filesystem::path& program);

}  // namespace riposte::compiler
