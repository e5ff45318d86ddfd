// What a new project begins with.
#pragma once

#include <cstdint>
#include <filesystem>

namespace riposte::editor {

enum class Starter : uint8_t { sword, nothing, sample };

// The project takes the folder's name. Throws UsageError, with nothing changed, where a file is in the way.
void make_project(const std::filesystem::path& folder, Starter starter);

}  // namespace riposte::editor
