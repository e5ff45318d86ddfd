#include "simulate/battle.hpp"

namespace riposte::compiler {

bool Battle::play_tick(const std::function<void(const riposte_event&)>& watch) {
  direct();
  for (const riposte_event& event : field.play_tick()) {
    on_event(event);
    if (watch) watch(event);
  }
  const auto [first_is_beaten, second_is_beaten] = judge();
  if (!first_is_beaten && !second_is_beaten && field.tick() < field.setup.encounter.ticks) return true;
  if (first_is_beaten != second_is_beaten) ++field.tally.wins.at(first_is_beaten ? 1 : 0);
  field.finish();
  return false;
}

}  // namespace riposte::compiler
