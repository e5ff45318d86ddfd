// The host's queue of orders, and the attack command.
#pragma once

#include "mind.hpp"

namespace riposte::runtime {

// Each order reports one event. `reason` is a RIPOSTE_ORDER_ENDED_*.
void end_orders(Mind& mind, uint32_t reason);

// One tick of the first order, of which there must be one.
void follow_order(Mind& mind);

// One tick of following the target and attacking it, side by side.
void chase(Mind& mind, const Mind& target);

// Asks for an attack that it wants, once it is free to.
void ask_to_attack(Mind& mind);

}  // namespace riposte::runtime
