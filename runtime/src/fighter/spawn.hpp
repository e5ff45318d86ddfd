#pragma once

#include "state.hpp"

namespace riposte::runtime {

// Makes a fresh fighter in memory that is large enough. `archetype` may be RIPOSTE_NONE.
void spawn(void* memory, format::View tables, uint32_t id, uint32_t archetype);

// The host's factor, in format::scale_unit.
void set_speed(Actor& actor, uint16_t host_speed);

}  // namespace riposte::runtime
