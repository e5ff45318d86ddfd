#pragma once

#include "model/reading.hpp"

namespace riposte::compiler {

// The weapons must have been declared.
Tactics read_tactics(const Document& document, const Reading& reading);

// Of a file that says nothing.
Tactics stock_tactics(const Reading& reading);

}  // namespace riposte::compiler
