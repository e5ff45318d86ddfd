// The one fight loop. Each call goes on with work that was cut short for want of room.
#pragma once

#include "../ai/agent_context.hpp"

namespace riposte::runtime {

// Agents think, fighters step and bodies move. False where an event list has too little room.
bool step_world(const World& world, const riposte_scene& scene);

// False, with nothing added, where the list is too short.
bool find_all_in_reach(const World& world, const riposte_scene& scene, riposte_contact_list& contacts);

// Those two, and then the contacts are resolved.
riposte_status tick_world(const World& world, const riposte_scene& scene, riposte_contact_list& contacts);

}  // namespace riposte::runtime
