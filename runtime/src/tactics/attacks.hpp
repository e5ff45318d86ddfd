// Which of its attacks an agent goes for.
#pragma once

#include "mind.hpp"

namespace riposte::runtime {

// From centre to centre.
int64_t range_of(const Mind& mind, const format::Attack& attack);

// By weight, among those that it can use now and that cost at most `tokens`.
std::optional<uint8_t> draw_attack(const Mind& mind, const Mind& target, uint32_t tokens);
// The attack that it has chosen already, while that can still be used; or else a new draw, which it keeps.
std::optional<uint8_t> choose_attack(Mind& mind, const Mind& target);
// For one that is called on: the attack that it waits for, if that fits, and else nothing; or a draw where it has none.
std::optional<uint8_t> offer_attack(const Mind& mind, const Mind& target, uint32_t tokens);

// Starts its cooldown, and makes it the last one.
void count_as_used(Mind& mind, uint8_t attack);

}  // namespace riposte::runtime
