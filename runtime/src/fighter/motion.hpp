// The stick's history, and motions found in it.
#pragma once

#include "stick.hpp"

namespace riposte::runtime {

inline format::Direction current_direction(const StickHistory& history) {
  return history.directions[history.serial % stay_capacity];
}

void move_stick(StickHistory& history, StickReading reading, uint32_t tick);

// Forgets every stay and starts one in this direction, so that one motion gives one move.
void restart_history(StickHistory& history, format::Direction direction, uint32_t tick);

// Whether the stick made the trigger's motion, which must have a step, before this event.
bool made_motion(const Actor& actor, const format::Trigger& trigger, const BufferedEvent& event);

}  // namespace riposte::runtime
