#include "io/project_lock.hpp"

#include <thread>

#include <fmt/format.h>

#include "diagnostics/wording.hpp"
#include "io/files.hpp"
#include "io/platform.hpp"

namespace riposte::compiler {

std::shared_ptr<void> lock_project(const std::filesystem::path& folder, std::chrono::seconds timeout) {
  const auto deadline = std::chrono::steady_clock::now() + timeout;
  try {
    for (; std::chrono::steady_clock::now() < deadline; std::this_thread::sleep_for(std::chrono::milliseconds(10))) {
      if (std::shared_ptr<void> lock = try_lock_file(std::filesystem::absolute(folder / ".riposte-lock"))) return lock;
    }
  } catch (const std::system_error& error) {
    throw UsageError(fmt::format("cannot write in {}: {}", quote(folder.string()), error.code().message()));
  }
  throw UsageError(fmt::format("another riposte command or editor is changing the project {}; try again when it ends",
                               quote(folder.string())));
}

}  // namespace riposte::compiler
