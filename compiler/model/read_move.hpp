#pragma once

#include "model/reading.hpp"

namespace riposte::compiler {

// Applies what `source` says to a move that is new or inherited. `owner` is the moveset being read.
void apply_move(const Value& source, Index owner, Move& move, const Reading& reading);

// Replaces the list where `source` is mentioned.
void apply_branches(const Value& source, bool is_entry, Index owner, List<Branch>& branches, const Reading& reading);

}  // namespace riposte::compiler
