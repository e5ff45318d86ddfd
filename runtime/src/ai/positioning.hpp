// Keeping an ideal range: on a ring, on the target's flank, or circling it.
#pragma once

#include "strafe.hpp"

namespace riposte::runtime {

// The point with the best score. It keeps the destination that it has, unless that is worse by the margin.
Placement find_position(AgentContext& self, const AgentContext& target, format::Style style);

// One tick.
void hold_position(AgentContext& self, const AgentContext& target, format::Style style);

}  // namespace riposte::runtime
