// A series of steps within a ring about the target.
#pragma once

#include "agent_context.hpp"

namespace riposte::runtime {

struct Placement {
  Vector raw;
  Vector destination;
  bool holds;
};

Placement draw_strafe_step(const AgentContext& self, const AgentContext& target);

// Whether damage, or the target's nearness, should cancel the series into an attack request.
bool is_aggravated(const AgentContext& self, const AgentContext& target);

// One tick. True where the series has ended; the next call starts another.
bool strafe(AgentContext& self, const AgentContext& target);

// The raw point, and the line to the repaired one.
void draw_footwork(const AgentContext& self);

}  // namespace riposte::runtime
