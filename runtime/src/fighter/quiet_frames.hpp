// On most frames of a move nothing opens, closes or can be chosen. Knowing so spares a step the tables, whose records
// are seldom in the cache.
#pragma once

#include "../state/actor.hpp"

namespace riposte::runtime {

// The one that follows the fighter's frame. It depends on the move, the frame and the animation alone.
QuietFrames quiet_frames_ahead(const Actor& actor);

}  // namespace riposte::runtime
