#pragma once

#include <string>

#include "source/document.hpp"

namespace riposte::compiler {

// The one text that the tools save: keys in the schema's order, names sorted, short records on one line, and "format"
// always written. Nothing is left out; keys that the schema does not know follow those that it does.
std::string canonical_text(const Json& root, Kind kind);

}  // namespace riposte::compiler
