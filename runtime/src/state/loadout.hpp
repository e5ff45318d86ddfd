#pragma once

#include "actor.hpp"
#include "riposte/fighter.h"

namespace riposte::runtime {

// The moveset and animations of a weapon in the main hand. Each may be no_index.
Loadout resolve_loadout(format::View tables, uint16_t weapon, uint16_t off_hand, uint16_t skeleton);

// The weapon that deals the hits of a hand. A swapped pair holds its weapons the other way round.
inline uint16_t weapon_in(const Loadout& loadout, uint8_t hand) {
  const bool is_paired = loadout.pairing == RIPOSTE_PAIRING_PAIRED || loadout.pairing == RIPOSTE_PAIRING_SWAPPED;
  return is_paired && (hand != 0) != (loadout.pairing == RIPOSTE_PAIRING_SWAPPED) ? loadout.off_hand : loadout.weapon;
}

}  // namespace riposte::runtime
