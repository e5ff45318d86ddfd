#pragma once

#include "agent_context.hpp"

namespace riposte::runtime {

// One tick of an agent's decisions: it follows its order, or else its tactics, and plays any attack that it holds.
void think(AgentContext& self);

}  // namespace riposte::runtime
