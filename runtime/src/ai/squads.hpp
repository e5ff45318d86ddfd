// Forming squads. Each is whole or nothing: it gives 0, or a RIPOSTE_REFUSED_* having changed nothing but the random
// state.
#pragma once

#include "agent_context.hpp"

namespace riposte::runtime {

// One that the pool would grant, with the attack that it asked for.
struct Leader {
  AgentContext& self;
  const AgentContext& target;
  uint8_t attack;
  uint8_t role;
};

void go_solo(const Leader& leader);
uint32_t form_cooperative(const Leader& leader);
uint32_t form_timed(const Leader& leader, uint32_t strategy);

// Where a squad expects its target.
Vector squad_goal(const AgentContext& member, const AgentContext& target, uint32_t prediction);

}  // namespace riposte::runtime
