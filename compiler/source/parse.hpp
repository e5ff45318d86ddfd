#pragma once

#include "source/document.hpp"

namespace riposte::compiler {

inline constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

// Builds the tree from the text, and reports bad syntax, duplicate keys and what is past a limit.
// Of two equal keys the tree keeps the first.
void parse_document(Document& document);

void refuse_as_too_large(Document& document);

// By the same rules, for text that is no file. Nothing where it does not parse.
std::optional<Json> parse_json(std::string text);

// Of the key of an object's member, in the text that it was parsed from.
std::size_t key_offset(std::string_view text, const Node& member);

// Of the key, scalar or bracket that starts there.
std::size_t token_length(std::string_view text, std::size_t offset);

}  // namespace riposte::compiler
