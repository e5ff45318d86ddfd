#pragma once

#include "source/document.hpp"

namespace riposte::compiler {

// Builds the tree from the text, and reports bad syntax, duplicate keys and what is past a limit.
// Of two equal keys the tree keeps the first.
void parse_document(Document& document);

}  // namespace riposte::compiler
