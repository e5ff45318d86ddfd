// An agent whose turn goes to another because it is off screen comes round to where the player can see it.
#pragma once

#include "agent_context.hpp"

namespace riposte::runtime {

// Whether it has waited so long off screen that its next turn is its own.
bool is_owed_a_turn(const AgentContext& self);

void note_redirect(AgentContext& self, const AgentContext& target, const AgentContext& stand_in);

// Once a tick.
void count_off_screen_time(AgentContext& self, const AgentContext& target);

// One tick of walking about the target. False where it is not doing so.
bool walk_on_screen(AgentContext& self, const AgentContext& target);

}  // namespace riposte::runtime
