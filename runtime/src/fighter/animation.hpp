// The clip that a move plays, as events tell of it.
#pragma once

#include <optional>

#include "../state/actor.hpp"

namespace riposte::runtime {

// The clip of the performer's current move, or of its victim, as it stands on the performer's frame.
void describe_animation(const Actor& performer, const format::Animation& animation, riposte_event& event);

// The current move's own clip and layer.
void describe_move(const Actor& actor, riposte_event& event);

}  // namespace riposte::runtime
