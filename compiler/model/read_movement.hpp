#pragma once

#include "model/reading.hpp"

namespace riposte::compiler {

// Applies what `source` says of a move's root motion, warp, approach, layer and execution.
void apply_movement(const Value& source, Move& move, const Reading& reading);

}  // namespace riposte::compiler
