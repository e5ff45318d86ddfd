#include "model/directions.hpp"

#include <fmt/format.h>

#include "diagnostics/wording.hpp"

namespace riposte::compiler {

std::string_view name_of(format::Direction direction, bool side_view) {
  constexpr std::array<std::string_view, 9> from_above{
      "forward", "forward_right", "right", "back_right", "back", "back_left", "left", "forward_left", "neutral"};
  constexpr std::array<std::string_view, 9> from_the_side{"forward", "forward_down", "down",       "back_down", "back",
                                                          "back_up", "up",           "forward_up", "neutral"};
  return (side_view ? from_the_side : from_above).at(static_cast<std::size_t>(direction));
}

std::optional<format::Direction> read_direction(const Value& word, const Vocabulary& names, Findings& findings) {
  for (uint8_t index = 0; index <= static_cast<uint8_t>(format::Direction::neutral); ++index) {
    const auto direction = static_cast<format::Direction>(index);
    if (word.text() != name_of(direction, false) && word.text() != name_of(direction, true)) continue;
    if (!names.side_view || word.text() == name_of(direction, *names.side_view)) return direction;
    findings.add(
        Code::schema, word.place(),
        fmt::format("{} is no direction in a {} project", quote(word.text()),
                    *names.side_view ? "side_view" : "top_down"),
        fmt::format(R"(write {}, or change "stick" in riposte.json)", quote(name_of(direction, *names.side_view))));
  }
  return std::nullopt;
}

}  // namespace riposte::compiler
