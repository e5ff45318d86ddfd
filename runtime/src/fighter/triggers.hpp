// Whether the player's input matches a branch's trigger.
#pragma once

#include "../state/actor.hpp"

namespace riposte::runtime {

// A bit for each place in the buffer; bit 0 is the oldest event.
using EventSet = uint32_t;
static_assert(buffer_capacity <= 32);

template <typename Test>
EventSet events_where(const State& state, Test test) {
  EventSet found = 0;
  for (uint32_t index = 0; index < state.buffer.count; ++index) {
    if (test(state.buffer[index])) found |= 1U << index;
  }
  return found;
}

// The events that match a press or release trigger. For a chord, those are the presses that complete it.
EventSet matching_events(const Actor& actor, const format::Trigger& trigger);

// The presses of a chord's other inputs that came in time to join the one at this place in the buffer.
EventSet chord_partners(const Actor& actor, const format::Trigger& chord, uint32_t completing);

// These events, and for a chord the presses that joined them.
EventSet events_used(const Actor& actor, const format::Trigger& trigger, EventSet completing);

// For the triggers that use no buffered event.
bool matches_now(const Actor& actor, const format::Trigger& trigger);

}  // namespace riposte::runtime
