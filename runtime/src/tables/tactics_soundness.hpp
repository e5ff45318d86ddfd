#pragma once

#include "view.hpp"

namespace riposte::format {

// The records of tactics_format.hpp. Those of the other formats must be sound.
bool tactics_are_sound(View view);

}  // namespace riposte::format
