#include "diagnostics/wording.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <utf8.h>

namespace riposte::compiler {

std::string fold_case(std::string_view text) {
  std::string folded(text);
  for (char& letter : folded) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return folded;
}

std::size_t count_code_points(std::string_view text) {
  return text.size() - static_cast<std::size_t>(std::ranges::count_if(text, continues_code_point));
}

std::size_t display_width(std::string_view text) {
  // fmt knows the widths, but shows them only through the padding that it adds.
  const std::size_t room = 2 * text.size();
  return room - (fmt::formatted_size("{:{}}", text, room) - text.size());
}

std::string padded(std::string_view text, std::size_t width) { return fmt::format("{:{}}", text, width); }

std::string printable(std::string_view text) {
  if (std::ranges::all_of(text, [](char letter) { return letter >= ' ' && letter <= '~'; })) return std::string(text);
  constexpr char32_t replacement = 0xFFFD;
  std::u32string points = utf8::utf8to32(utf8::replace_invalid(text));
  for (char32_t& point : points) {
    if (point < 0x20 || (point >= 0x7F && point < 0xA0) || point == 0xFFFE || point == 0xFFFF) point = replacement;
  }
  return utf8::utf32to8(points);
}

std::string shortened(std::string_view text, std::size_t max_bytes) {
  std::size_t end = std::min(text.size(), max_bytes);
  while (end > 0 && end < text.size() && continues_code_point(text[end])) --end;
  return fmt::format("{}{}", text.substr(0, end), end < text.size() ? "..." : "");
}

std::string quote(std::string_view text) { return fmt::format("\"{}\"", printable(shortened(text, 200))); }

std::string counted(std::size_t count, std::string_view noun) {
  if (count == 1) return fmt::format("1 {}", noun);
  return fmt::format("{} {}{}", count, noun, noun.ends_with("ch") || noun.ends_with('s') ? "es" : "s");
}

std::string listed(std::span<const std::string> items, std::string_view conjunction) {
  constexpr std::size_t max = 12;
  if (items.size() <= 1) return items.empty() ? "" : items.front();
  const std::size_t leading = std::min(items.size() - 1, max);
  const std::string last = items.size() - leading == 1 ? items.back() : fmt::format("{} more", items.size() - leading);
  return fmt::format("{} {} {}", fmt::join(items.first(leading), ", "), conjunction, last);
}

std::string cycle_text(std::span<const std::string_view> names) {
  constexpr std::size_t max = 24;
  std::string text;
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (index == max && names.size() > max + 2) {
      text += fmt::format("({} more) -> ", names.size() - 1 - index);
      index = names.size() - 1;
    }
    text += quote(names[index]) + " -> ";
  }
  return text + quote(names.front());
}

std::string percent_encoded(std::string_view path) {
  constexpr std::string_view unreserved = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-._~/";
  std::string encoded;
  for (const char letter : path) {
    encoded += unreserved.find(letter) != std::string_view::npos
                   ? std::string(1, letter)
                   : fmt::format("%{:02X}", static_cast<unsigned char>(letter));
  }
  return encoded;
}

std::string escape_markup(std::string_view text) {
  std::string escaped;
  for (const char letter : text) {
    switch (letter) {
      case '&':
        escaped += "&amp;";
        break;
      case '<':
        escaped += "&lt;";
        break;
      case '>':
        escaped += "&gt;";
        break;
      case '"':
        escaped += "&quot;";
        break;
      default:
        escaped += letter;
    }
  }
  return escaped;
}

}  // namespace riposte::compiler
