#include <algorithm>
#include <map>

#include <fmt/color.h>
#include <fmt/format.h>

#include "diagnostics/render.hpp"
#include "diagnostics/wording.hpp"

namespace riposte::compiler {
namespace {

std::string render_one(const Diagnostic& diagnostic, std::string_view folder, bool colour) {
  const auto paint = [&](fmt::text_style style, std::string_view text) {
    return fmt::format(colour ? style : fmt::text_style{}, "{}", text);
  };
  const fmt::text_style alarm =
      fmt::emphasis::bold |
      fg(diagnostic.severity == Severity::error ? fmt::terminal_color::red : fmt::terminal_color::yellow);
  const std::string place = fmt::format("{}{}:{}:{}:", folder, diagnostic.file, diagnostic.line, diagnostic.column);
  std::string text = fmt::format("{} {} {} [{}]\n", paint(fmt::emphasis::bold, printable(place)),
                                 paint(alarm, fmt::format("{}:", name_of(diagnostic.severity))), diagnostic.message,
                                 info_of(diagnostic.code).name);

  const Excerpt& excerpt = diagnostic.excerpt;
  const std::string number = fmt::format("{:>5}", diagnostic.line);
  const std::string gutter(number.size(), ' ');
  if (!excerpt.before.empty() || !excerpt.token.empty()) {
    const std::string underline = "^" + std::string(std::max<std::size_t>(display_width(excerpt.token), 1) - 1, '~');
    text += fmt::format("{} | {}{}{}\n", number, excerpt.before, excerpt.token, excerpt.after);
    text +=
        fmt::format("{} | {}{}\n", gutter, std::string(display_width(excerpt.before), ' '), paint(alarm, underline));
  }
  return text + fmt::format("{} = {} {}\n", gutter, paint(fg(fmt::terminal_color::cyan), "hint:"), diagnostic.hint);
}

}  // namespace

std::string render_text(std::span<const Diagnostic> diagnostics, std::string_view folder, bool colour) {
  std::string text;
  // A name that is wrong where it is declared is unknown wherever it is used, which would bury all else.
  constexpr std::size_t max_alike = 3;
  struct Alike {
    std::size_t count = 0;
    std::size_t seen = 0;
  };
  std::map<std::string_view, Alike> unknown_names;
  for (const Diagnostic& diagnostic : diagnostics) {
    if (diagnostic.code == Code::unknown_name) ++unknown_names[diagnostic.message].count;
  }
  for (const Diagnostic& diagnostic : diagnostics) {
    Alike& alike = unknown_names[diagnostic.message];
    if (alike.count > max_alike && alike.seen++ > 0) continue;
    text += render_one(diagnostic, folder, colour);
    if (alike.count > max_alike)
      text += fmt::format("      = and in {} more places; --format json lists them\n", alike.count - 1);
    text += "\n";
  }
  return text;
}

std::string render_tally(std::span<const Diagnostic> diagnostics) {
  return fmt::format("{}, {}", counted(count_severity(diagnostics, Severity::error), "error"),
                     counted(count_severity(diagnostics, Severity::warning), "warning"));
}

}  // namespace riposte::compiler
