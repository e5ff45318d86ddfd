// Follows each press to its verdict. Nothing here changes a fighter, and it is called only where the list has a tracer.
#pragma once

#include "../fighter/reporter.hpp"
#include "press.hpp"

namespace riposte::runtime {

struct Tracer {
  uint32_t runtime_version;
  uint32_t tables_checksum;
  // An undecided press is in the buffer, has its release there, or is held. One more may be on its way in.
  BoundedList<Press, buffer_capacity + format::max_inputs + 1> presses;
  uint32_t presses_seen;
  uint8_t next_verdict;
  std::array<riposte_verdict, 256> verdicts;
};

bool is_tracer_for(const riposte_tracer* tracer, format::View tables);
uint32_t undecided_presses(const Reporter& reporter);

// After the buffer has taken the event.
void trace_press(const Actor& actor, uint32_t input, Reporter& reporter);
void trace_release(const Actor& actor, uint32_t input, Reporter& reporter);

// Before the buffer changes.
void trace_eviction(const Actor& actor, const Reporter& reporter);
void trace_interruption(const Actor& actor, const Reporter& reporter);
void trace_choice(const Actor& actor, uint32_t frame, const std::optional<Choice>& choice, const Reporter& reporter);

// Gives a verdict to each press that has fired or no longer can.
void trace_endings(const Actor& actor, Reporter& reporter);
// Gives one to every press.
void finish_tracing(const Actor& actor, Reporter& reporter);

}  // namespace riposte::runtime
