#include <fmt/format.h>

#include "diagnostics/json_output.hpp"
#include "review/diff.hpp"

namespace riposte::compiler {
namespace {

std::string heading_of(const Difference& difference) {
  if (difference.kind == Kind::project) return "project settings";
  return fmt::format("{} {}{}{}", name_of(difference.kind), difference.name, difference.move.empty() ? "" : ", move ",
                     difference.move);
}

std::string line_of(const Difference& difference) {
  constexpr std::string_view signs = "+-~~";
  return printable(
      fmt::format("{} {}{}", signs[static_cast<std::size_t>(difference.way)], difference.text,
                  difference.heirs.empty() ? "" : fmt::format(" (also in {})", listed(difference.heirs, "and"))));
}

std::string tally_of(std::span<const Difference> differences) {
  return differences.empty() ? "No change in play." : counted(differences.size(), "change") + " in play.";
}

}  // namespace

std::string diff_text(std::span<const Difference> differences) {
  std::string text;
  std::string heading;
  for (const Difference& difference : differences) {
    if (std::exchange(heading, heading_of(difference)) != heading) text += printable(heading) + "\n";
    text += fmt::format("  {}\n", line_of(difference));
  }
  return text + tally_of(differences) + "\n";
}

// Inside a fence nothing is markup, not even a mention or a link, and a forge colours the lines by their signs.
std::string diff_markdown(std::span<const Difference> differences) {
  constexpr std::size_t max_bytes = 60'000;     // GitHub refuses a comment of more than 65,536 characters
  constexpr std::size_t max_line_bytes = 1000;  // so that the last line and the fences fit in the rest
  std::string body;
  std::string heading;
  std::size_t told = 0;
  for (; told < differences.size() && body.size() < max_bytes; ++told) {
    if (std::exchange(heading, heading_of(differences[told])) != heading)
      body += fmt::format("@@ {} @@\n", printable(heading));
    std::string line = shortened(line_of(differences[told]), max_line_bytes);
    if (line.front() == '~') line.front() = '!';
    body += line + "\n";
  }
  std::string fence = "```";
  while (body.find(fence) != std::string::npos) fence += '`';
  std::string text = fmt::format("### Combat changes\n\n{}\n", tally_of(differences));
  if (!body.empty()) text += fmt::format("\n{0}diff\n{1}{0}\n", fence, body);
  if (told < differences.size())
    text += fmt::format("\n`riposte diff` lists the other {}.\n", differences.size() - told);
  return text;
}

std::string diff_json(std::span<const Difference> differences) {
  const auto or_null = [](const std::string& text) { return text.empty() ? OutputJson() : OutputJson(text); };
  OutputJson changes = OutputJson::array();
  for (const Difference& each : differences) {
    changes.push_back({{"change", Difference::way_names.at(static_cast<std::size_t>(each.way))},
                       {"topic", each.topic},
                       {"kind", name_of(each.kind)},
                       {"name", or_null(each.name)},
                       {"move", or_null(each.move)},
                       {"field", or_null(each.field)},
                       {"old", each.before},
                       {"new", each.after},
                       {"also_in", each.heirs},
                       {"text", each.text}});
  }
  return json_text({{"changes", changes}}) + "\n";
}

}  // namespace riposte::compiler
