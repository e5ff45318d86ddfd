// GitHub's workflow commands, which put a diagnostic on its line of a pull request.
#include <fmt/format.h>

#include "diagnostics/render.hpp"
#include "diagnostics/wording.hpp"

namespace riposte::compiler {
namespace {

// A property has two more special characters than a message.
std::string escape_command(std::string_view text, std::string_view special) {
  std::string escaped;
  for (const char letter : text) {
    escaped +=
        special.find(letter) == std::string_view::npos ? std::string(1, letter) : fmt::format("%{:02X}", int{letter});
  }
  return escaped;
}

// The log shows the message without the properties, so the message names the place too. GitHub cuts it at 4,096
// characters, and each piece is bounded so that the hint stays.
std::string annotation_text(const Diagnostic& diagnostic, std::string_view path) {
  return fmt::format("{}:{}:{}: {}\nhint: {}", shortened(path, 1000), diagnostic.line, diagnostic.column,
                     shortened(diagnostic.message, 2000), shortened(diagnostic.hint, 1000));
}

}  // namespace

std::string render_github(std::span<const Diagnostic> diagnostics, std::string_view folder) {
  constexpr std::size_t max_annotations = 10;  // of each severity, in one step
  std::string text;
  for (const Diagnostic& diagnostic : diagnostics) {
    const std::string path = printable(fmt::format("{}{}", folder, diagnostic.file));
    text += fmt::format("::{} file={},line={},col={},title={}::{}\n", name_of(diagnostic.severity),
                        escape_command(path, "%:,"), diagnostic.line, diagnostic.column, info_of(diagnostic.code).name,
                        escape_command(annotation_text(diagnostic, path), "%\r\n"));
  }
  if (count_severity(diagnostics, Severity::error) > max_annotations ||
      count_severity(diagnostics, Severity::warning) > max_annotations)
    text += fmt::format("::notice title=riposte::{}. GitHub marks the first {} of each, and the log lists them all.\n",
                        render_tally(diagnostics), max_annotations);
  return text;
}

}  // namespace riposte::compiler
