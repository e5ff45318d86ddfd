// One tick of one fighter, and what a host may do to it between ticks.
#pragma once

#include "reporter.hpp"

namespace riposte::runtime {

void step(Actor& actor, Reporter& reporter);

void interrupt(Actor& actor, Reporter& reporter);
void force_move(Actor& actor, uint16_t slot, Reporter& reporter);

// A contact made by this hit of the current run. Reports at most one event.
void count_contact(Actor& actor, const format::Hit& hit, uint8_t outcome, Reporter& reporter);

}  // namespace riposte::runtime
