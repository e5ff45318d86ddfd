// A state's bytes, without the one member that depends on where they lie.
#pragma once

#include "../state/world.hpp"

namespace riposte::runtime {

uint64_t hash_of(const Actor& actor);
uint64_t hash_of(const World& world);

// `snapshot` needs no alignment, and must have room.
void write_snapshot(const Actor& actor, std::byte* snapshot);
void write_snapshot(const World& world, std::byte* snapshot);

// What a fighter keeps when its state is replaced: a world knows its agent by id, and has one tick.
class PlaceInWorld {
 public:
  explicit PlaceInWorld(const State& state)
      : address_(state.is_in_world() ? state.address_in_world : 0), id_(state.id), tick_(state.tick) {}

  void give_back(Actor& actor) const;

 private:
  uint64_t address_;
  uint32_t id_;
  uint32_t tick_;
};

}  // namespace riposte::runtime
