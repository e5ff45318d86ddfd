// Follows each press to its verdict. Nothing here changes a fighter, and it is called only where the list has a tracer.
#pragma once

#include "../state/reporter.hpp"
#include "press.hpp"

namespace riposte::runtime {

struct Tracer {
  TracerHeader header;
  // An undecided press is in the buffer, has its release there, or is held. One more may be on its way in.
  BoundedList<Press, buffer_capacity + format::max_inputs + 1> presses;
  uint32_t presses_seen;
  uint8_t next_verdict;
  std::array<riposte_verdict, 256> verdicts;
};

extern const PressObserver tracing_observer;

// Gives a verdict to every press.
void finish_tracing(const Actor& actor, Reporter& reporter);

}  // namespace riposte::runtime
