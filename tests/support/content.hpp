// Projects written inside a test, and what the compiler makes of them.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "driver/compile.hpp"

namespace riposte::testing {

// Text by path.
using Files = std::map<std::string, std::string>;

// Inputs A to D, a few tags, the resource mana, and the weapon and moveset "sword". `settings` patches riposte.json.
Files project_with(std::string_view moveset, std::string_view settings = "{}");

// A JSON merge patch. It makes the file where there is none.
Files patched(Files files, const std::string& path, std::string_view patch);

Files read_files(const std::filesystem::path& folder);
std::filesystem::path source_path(std::string_view relative);

compiler::Compilation compile(const Files& files);

// Each diagnostic as "code pointer".
std::vector<std::string> faults(const Files& files);
// Throws, with the diagnostics, unless there is exactly one.
compiler::Diagnostic only_fault(const Files& files);

// Throws, with the diagnostics, where there are errors.
std::string bake(const compiler::Compilation& compilation);
std::string bake(const Files& files);

}  // namespace riposte::testing
