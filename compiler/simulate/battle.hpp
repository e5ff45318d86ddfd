// One seeded run of an encounter, a tick at a time.
#pragma once

#include "simulate/battlefield.hpp"

namespace riposte::compiler {

class Battle {
 public:
  Battle(const Battle&) = delete;
  Battle& operator=(const Battle&) = delete;
  virtual ~Battle() = default;

  // False once the fight is over; the field's tally is then whole.
  bool play_tick();

  Battlefield field;

 protected:
  Battle(const Staging& staging, uint32_t capacity, uint64_t seed) : field(staging, capacity, seed) {}

  // Spawns and gives input for the tick to come.
  virtual void direct() = 0;
  virtual void on_event(const riposte_event& /*event*/) {}
  // Whether each side is beaten.
  virtual std::array<bool, 2> judge() = 0;
};

std::unique_ptr<Battle> start_arena_fight(const Staging& staging, uint64_t seed);
std::unique_ptr<Battle> start_lane_battle(const Staging& staging, const Lanes& lanes, uint64_t seed);

inline std::unique_ptr<Battle> start_battle(const Staging& staging, uint64_t seed) {
  const std::optional<Lanes>& lanes = staging.encounter.lanes;
  return lanes ? start_lane_battle(staging, *lanes, seed) : start_arena_fight(staging, seed);
}

}  // namespace riposte::compiler
