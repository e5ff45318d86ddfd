// A random mob, which calls all of world.h and agent.h on any tables that have loaded.
#pragma once

#include "riposte/world.hpp"
#include "support/random.hpp"

namespace riposte::testing {

class WorldExercise {
 public:
  WorldExercise(const Tables& tables, uint32_t seed, uint32_t agents = 10);

  // It allocates nothing. What a tick does depends only on the seed, its number and the world's state.
  void play(uint32_t from, uint32_t until);

  World world;
  std::size_t grants = 0;
  std::size_t steps_refused = 0;
  std::size_t letters_read = 0;

 private:
  uint32_t anyone();
  riposte_vector anywhere();
  void spawn();
  void call_a_piece();
  void stream(uint32_t id);
  void meddle();

  const Tables& tables_;
  uint32_t agents_;
  uint32_t seed_;
  Random rng_;
};

}  // namespace riposte::testing
