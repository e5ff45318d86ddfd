#include "simulate/battle.hpp"

namespace riposte::compiler {

bool Battle::play_tick() {
  direct();
  field.play_tick([this](const riposte_event& event) { on_event(event); });
  const auto [first_is_beaten, second_is_beaten] = judge();
  if (!first_is_beaten && !second_is_beaten && field.tick < field.staging.encounter.ticks) return true;
  if (first_is_beaten != second_is_beaten) ++field.tally.wins.at(first_is_beaten ? 1 : 0);
  field.finish();
  return false;
}

}  // namespace riposte::compiler
