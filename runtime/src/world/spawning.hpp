// Agents entering and leaving a world.
#pragma once

#include "../state/world.hpp"

namespace riposte::runtime {

// Null where the world is full.
Agent* add_agent(const World& world, uint32_t archetype, Vector position, int64_t yaw);

// Its grant must have ended.
void remove_agent(const World& world, Agent& agent);

// What an agent is when it has just been given these tactics. RIPOSTE_NONE is the stock ones.
void take_tactics(Agent& agent, format::View tables, uint32_t tactics, uint32_t now);

}  // namespace riposte::runtime
