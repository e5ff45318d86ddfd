// Whom an attack goes for.
#pragma once

#include "../fighter/reporter.hpp"
#include "scene.hpp"

namespace riposte::runtime {

// The fighter with this id, where it is in the scene and may be attacked.
std::optional<Actor> hostile_named(const Actor& actor, uint32_t id);

// The stick; where that is neutral, the way to the lock; and else the facing.
Vector aim_direction(const Actor& actor, Aim aim);

// Whom an attack would go for if it started now.
std::optional<Actor> prospective_target(const Actor& actor, Aim aim);

// Makes that the target. Reports at most one event.
void acquire_target(Actor& actor, Aim aim, Reporter& reporter);

// The move that must bring the fighter to its target before this attack, or no_index.
uint16_t approach_to(const Actor& actor, uint16_t attack);

}  // namespace riposte::runtime
