// Whether a branch is open: its window, tags, outcome and price.
#pragma once

#include "state.hpp"

namespace riposte::runtime {

// Whether the branch's window or frames cover this frame of the current move. Always so when idle.
bool is_in_window(const Actor& actor, const format::Guard& guard, uint32_t frame);

bool is_open(const Actor& actor, const format::Branch& branch, uint32_t frame);

}  // namespace riposte::runtime
