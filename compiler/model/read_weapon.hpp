#pragma once

#include "model/reading.hpp"

namespace riposte::compiler {

// The movesets and skeletons must have been read.
Weapon read_weapon(const Document& document, const Reading& reading);

}  // namespace riposte::compiler
