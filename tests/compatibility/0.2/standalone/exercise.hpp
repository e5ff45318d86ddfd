// A random fight of three, which calls all of the C API on any tables that have loaded and reads every string that
// comes back.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "riposte/riposte.hpp"
#include "support/random.hpp"

namespace riposte::testing {

class Exercise {
 public:
  Exercise(const Tables& tables, uint32_t seed, bool traces = true);
  Exercise(const Exercise&) = delete;
  Exercise& operator=(const Exercise&) = delete;
  ~Exercise() = default;

  // These three allocate nothing. What a tick does depends only on the seed, its number and the fighters' state.
  void read_tables();
  void use_clock();
  void play(uint32_t from, uint32_t until);

  [[nodiscard]] uint64_t hash() const;
  [[nodiscard]] std::vector<std::byte> snapshot() const;
  bool restore(std::span<const std::byte> bytes);
  bool migrate(const Exercise& old);

  std::size_t moves_started = 0;
  std::size_t contacts = 0;
  std::size_t steps_refused = 0;
  std::size_t letters_read = 0;

 private:
  // Now and then out of range.
  uint32_t any(riposte_kind kind) { return rng_.below(tables_.count(kind) + 1); }
  void read(const char* text);
  void read_properties(uint32_t properties);
  void read_moves(uint32_t moveset);
  void give_input(Fighter& fighter);
  void meddle(Fighter& fighter);
  void affect(Fighter& fighter);
  void move_about(Fighter& fighter);
  void find_contacts(Fighter& fighter);
  void read_events();

  const Tables& tables_;
  std::vector<Fighter> fighters_;
  Scene scene_;
  Clock clock_;
  uint32_t seed_;
  Random rng_;
};

}  // namespace riposte::testing
