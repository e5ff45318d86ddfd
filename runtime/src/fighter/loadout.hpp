#pragma once

#include "state.hpp"

namespace riposte::runtime {

// The moveset and animations of a weapon in the main hand. The other two may be no_index.
Loadout resolve_loadout(format::View tables, uint16_t weapon, uint16_t off_hand, uint16_t skeleton);

}  // namespace riposte::runtime
