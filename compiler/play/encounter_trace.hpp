// One run of an encounter, event by event.
#pragma once

#include <functional>

#include "simulate/battle.hpp"

namespace riposte::compiler {

// `write` gets the trace a piece at a time, since a long fight's would not fit in memory.
void write_encounter_trace(const EncounterSetup& setup, uint64_t seed, bool as_json,
                           const std::function<void(std::string_view)>& write);

}  // namespace riposte::compiler
