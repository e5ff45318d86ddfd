// Calls all of the C API on any tables that have loaded, and reads every string that comes back.
#pragma once

#include <cstddef>
#include <vector>

#include "riposte/riposte.hpp"
#include "support/dice.hpp"

namespace riposte::testing {

// Only its constructor allocates.
class Exercise {
 public:
  Exercise(const Tables& tables, uint32_t seed) : tables_(tables), fighter_(tables), clock_(tables), dice_(seed) {}

  void read_tables();
  void play(uint32_t ticks);

  std::size_t moves_started = 0;
  std::size_t steps_refused = 0;
  std::size_t letters_read = 0;

 private:
  // Now and then out of range.
  uint32_t any(riposte_kind kind) { return dice_.below(tables_.count(kind) + 1); }
  void read(const char* text);
  void read_properties(uint32_t properties);
  void read_moves(uint32_t moveset);
  void give_input(int64_t now);
  void meddle();
  void read_events();

  const Tables& tables_;
  Fighter fighter_;
  Clock clock_;
  Dice dice_;
};

}  // namespace riposte::testing
