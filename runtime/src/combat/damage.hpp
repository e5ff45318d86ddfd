#pragma once

#include <algorithm>
#include <cstdint>

#include "../tables/combat_format.hpp"

namespace riposte::runtime {

// The hit's value times its scales, less the armour's flat value and then its percentage, rounded down once.
// `scales` is the product of three, each in format::scale_unit.
constexpr uint32_t damage_after_armor(uint32_t number, uint64_t scales, const format::Armor& armor) {
  // The whole part and the fraction are kept apart, since together they would need 128 bits.
  constexpr uint64_t one = uint64_t{format::scale_unit} * format::scale_unit * format::scale_unit;
  constexpr uint64_t everything = uint64_t{100} * format::percent_unit;
  const uint64_t small_part = number * (scales % one);
  const uint64_t whole = (number * (scales / one)) + (small_part / one);
  if (whole < armor.flat) return 0;
  const auto kept = static_cast<uint64_t>((100 * format::percent_unit) - armor.percent);
  const uint64_t through = (std::min)(whole - armor.flat, format::max_points * everything);
  const uint64_t damage = ((through * kept) + (small_part % one * kept / one)) / everything;
  return static_cast<uint32_t>((std::min)(damage, uint64_t{format::max_points}));
}

}  // namespace riposte::runtime
