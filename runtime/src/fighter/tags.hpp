// The tags that a fighter owns: the host's, the move's and the open windows'.
#pragma once

#include "state.hpp"

namespace riposte::runtime {

// False where the list, or the tag's count, is full.
bool add_host_tag(State& state, uint16_t tag);
void remove_host_tag(State& state, uint16_t tag);

bool has_open_window(const Actor& actor, const format::Move& move, uint32_t frame, format::TagTest test);

// `frame` is of the current move, and is ignored when idle.
bool owns_tag(const Actor& actor, uint32_t frame, format::TagTest test);

}  // namespace riposte::runtime
