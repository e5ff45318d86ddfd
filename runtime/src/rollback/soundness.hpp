#pragma once

#include "../fighter/state.hpp"

namespace riposte::runtime {

// Whether every index and figure of a state is one that play can safely go on from. A snapshot may have crossed a
// network.
bool is_sound_state(const Actor& actor);

}  // namespace riposte::runtime
