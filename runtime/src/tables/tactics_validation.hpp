#pragma once

#include "view.hpp"

namespace riposte::format {

// The records of tactics_format.hpp. Those of the other formats must be valid.
bool tactics_are_valid(View view);

}  // namespace riposte::format
