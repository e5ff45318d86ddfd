// Whom each hit has met, so that it meets nobody twice.
#pragma once

#include "../state/actor.hpp"
#include "riposte/scene.h"

namespace riposte::runtime {

bool has_struck(const Actor& attacker, uint32_t run, uint32_t hit, uint32_t victim);

uint32_t count_victims(const Actor& attacker, uint32_t run, uint32_t hit);

// With the list full, the victim that was reported longest ago gives way, unless its hit is open. False where none can.
bool remember_victim(const Actor& attacker, const riposte_contact& contact);

}  // namespace riposte::runtime
