// From a request to a grant: the pool's answer, redirection and the draw of a strategy.
#pragma once

#include "agent_context.hpp"

namespace riposte::runtime {

// Both ask for the agent's own target.
riposte_answer request_tokens(AgentContext& self, uint32_t tokens);
riposte_answer request_attack(AgentContext& self);

}  // namespace riposte::runtime
