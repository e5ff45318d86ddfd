// Diagnostics for people and for machines.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "diagnostics/diagnostic.hpp"

namespace riposte::compiler {

// `folder` goes before each file, to make a path that opens from where the tool was run. It is empty or ends in '/'.
std::string render_text(std::span<const Diagnostic> diagnostics, std::string_view folder, bool colour);
std::string render_github(std::span<const Diagnostic> diagnostics, std::string_view folder);
std::string render_sarif(std::span<const Diagnostic> diagnostics, std::string_view folder);
std::string render_json(std::span<const Diagnostic> diagnostics);

// "2 errors, 1 warning".
std::string render_tally(std::span<const Diagnostic> diagnostics);

}  // namespace riposte::compiler
