#pragma once

#include "mind.hpp"

namespace riposte::runtime {

// Plays one tick, or goes on with one that was cut short. False where an event list has too little room.
bool step_world(const World& world, const riposte_scene& scene);

}  // namespace riposte::runtime
