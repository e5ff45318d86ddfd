// Where the commands print.
#pragma once

#include <cstdio>
#include <filesystem>
#include <span>
#include <string>

#include "diagnostics/diagnostic.hpp"

namespace riposte::compiler {

enum class Exit : uint8_t { fine = 0, faults = 1, usage = 2 };

void print(std::string_view text, std::FILE* stream = stdout);

// On a terminal, unless NO_COLOR is set.
bool wants_colour(std::FILE* stream);

// What goes before a project's file to name it from the working folder: empty, or ending in '/'.
std::string folder_prefix(const std::filesystem::path& folder);

// As text, with their tally. Prints nothing where there are none.
void print_diagnostics(std::span<const Diagnostic> diagnostics, const std::filesystem::path& folder,
                       std::FILE* stream = stderr);

}  // namespace riposte::compiler
