// What a player does to make one trigger match.
#pragma once

#include "analysis/duel.hpp"

namespace riposte::compiler {

struct GestureStep {
  uint32_t ticks_before;  // the tick on which the trigger is to match
  ScriptStep::Action action;
  Index subject;
};

// In the order of play.
using Gesture = std::vector<GestureStep>;

struct InputStyle {
  format::Direction direction;  // of the stick at the end, among the trigger's
  bool keeps_down = false;      // a press is not a tap
  uint32_t early = 0;           // a press that might become a chord waits, so it has to come sooner
};

// Those that the trigger allows, the plainest first.
std::vector<format::Direction> directions_for(const Trigger& trigger);

// For a fighter whose stick is neutral.
Gesture gesture_for(const Trigger& trigger, const InputStyle& style, const runtime::Actor& actor);

}  // namespace riposte::compiler
