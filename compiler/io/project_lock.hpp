// Lets one program at a time change a project.
#pragma once

#include <filesystem>
#include <memory>

namespace riposte::compiler {

// It holds until the handle goes, or the process dies. Waits for another holder, and throws UsageError after `timeout`.
std::shared_ptr<void> lock_project(const std::filesystem::path& folder, std::chrono::seconds timeout);

}  // namespace riposte::compiler
