// A series of steps within a ring about the target.
#pragma once

#include "mind.hpp"

namespace riposte::runtime {

struct Placement {
  Vector raw;
  Vector destination;
  bool holds;
};

Placement draw_strafe_step(const Mind& mind, const Mind& target);

// Whether damage, or the target's nearness, should cancel the series into an attack request.
bool is_aggravated(const Mind& mind, const Mind& target);

// One tick. True where the series has ended; the next call starts another.
bool strafe(Mind& mind, const Mind& target);

// The raw point, and the line to the repaired one.
void draw_footwork(const Mind& mind);

}  // namespace riposte::runtime
