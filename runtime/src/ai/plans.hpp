#pragma once

#include "agent_context.hpp"

namespace riposte::runtime {

inline bool has_plan(const AgentContext& self) { return self.agent.grant.stage > Stage::with_the_host; }

// One tick of a granted attack: closing in, keeping time with the squad, or playing the moves. It ends the grant when
// the attack is over.
void follow_plan(AgentContext& self, const AgentContext& target);

}  // namespace riposte::runtime
