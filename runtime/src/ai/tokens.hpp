// Token pools: who may take from one, and when it all comes back.
#pragma once

#include "agent_context.hpp"

namespace riposte::runtime {

uint32_t free_tokens(const AgentContext& target);

// A RIPOSTE_DENIED_*, or 0 where the target's pool would grant this now. A request that may yet be granted waits.
uint32_t ask_pool(AgentContext& self, const AgentContext& target, uint32_t tokens);
// Stops waiting, and forgets the attack that it waited for.
void withdraw_request(AgentContext& self);

// Gives the slot of an engagement with no members yet. The founder must join it, and hold no grant before.
uint16_t open_engagement(const AgentContext& founder, const AgentContext& target, uint32_t strategy);
// `grant` has its stage, engagement, tokens and plan filled in. Reports one event.
void begin_grant(AgentContext& self, const AgentContext& target, Grant grant);
// `reason` is a RIPOSTE_RETURNED_*. Reports one event, or does nothing where there is no grant.
void end_grant(AgentContext& self, uint32_t reason);

// Once a tick, before anyone asks: takes back a grant that is due, and reserves a pool for its oldest request.
void audit_tokens(AgentContext& self);

}  // namespace riposte::runtime
