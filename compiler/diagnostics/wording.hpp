// Users' text and values, made fit for a message.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

namespace riposte::compiler {

// ASCII only, whatever the locale.
std::string fold_case(std::string_view text);

constexpr bool continues_code_point(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U; }
std::size_t count_code_points(std::string_view text);

// Columns on a terminal, where East Asian characters take two.
std::size_t display_width(std::string_view text);
std::string padded(std::string_view text, std::size_t width);

// Replaces control characters and bytes that are not UTF-8, so that text cannot drive a terminal or break a file.
std::string printable(std::string_view text);

// Where it is longer than `max_bytes`, it is cut there, between characters, and "..." is added.
std::string shortened(std::string_view text, std::size_t max_bytes);

// In double quotes, printable, and cut where it is longer than any name.
std::string quote(std::string_view text);

// "1 move", "2 moves".
std::string counted(std::size_t count, std::string_view noun);

// "a, b or c", cut after a dozen.
std::string listed(std::span<const std::string> items, std::string_view conjunction);

// `a -> b -> a`, with the middle of a long one left out.
std::string cycle_text(std::span<const std::string_view> names);

// For element text and attribute values of XML and HTML.
std::string escape_markup(std::string_view text);

// A path, for a URL.
std::string percent_encoded(std::string_view path);

}  // namespace riposte::compiler
