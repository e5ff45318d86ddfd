// Diagnostics for people and for machines.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include <nlohmann/json_fwd.hpp>

#include "diagnostics/diagnostic.hpp"

namespace riposte::compiler {

struct SarifLog {
  std::string text;
  std::string omission;  // a sentence, where it could not hold every diagnostic
};

// `folder` goes before each file, to make a path that opens from where the tool was run. It is empty or ends in '/'.
std::string render_text(std::span<const Diagnostic> diagnostics, std::string_view folder, bool colour);
std::string render_github(std::span<const Diagnostic> diagnostics, std::string_view folder);
SarifLog render_sarif(std::span<const Diagnostic> diagnostics, std::string_view folder);
std::string render_json(std::span<const Diagnostic> diagnostics);

// The list that `render_json` prints.
nlohmann::ordered_json diagnostics_json(std::span<const Diagnostic> diagnostics);

// "2 errors, 1 warning".
std::string render_tally(std::span<const Diagnostic> diagnostics);

}  // namespace riposte::compiler
