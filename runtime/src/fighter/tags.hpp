// The tags that a fighter owns: the host's, its archetype's, timed ones, the move's and the open windows'.
#pragma once

#include "reporter.hpp"

namespace riposte::runtime {

// A frame of a move; or idle, where `move` is no_index.
struct Moment {
  uint16_t move;
  uint32_t frame;
};

// False where the list, or the tag's count, is full.
bool add_host_tag(Actor& actor, uint16_t tag);
void remove_host_tag(Actor& actor, uint16_t tag);

// A tag that is running keeps the longer of its two times. Reports at most two events.
void grant_tag(Actor& actor, format::Grant grant, Reporter& reporter);
void run_timed_tags(Actor& actor, Reporter& reporter);

bool has_open_window(const Actor& actor, const format::Move& move, uint32_t frame, format::TagTest test);

bool owns_tag(const Actor& actor, Moment moment, format::TagTest test);
inline bool owns_tag(const Actor& actor, format::TagTest test) {
  return owns_tag(actor, {.move = actor.state.move, .frame = actor.state.frame}, test);
}

}  // namespace riposte::runtime
