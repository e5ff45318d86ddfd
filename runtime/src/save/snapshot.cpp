#include "snapshot.hpp"

#include "../fighter/spawn.hpp"
#include "../math/hash.hpp"
#include "../state/grid.hpp"

namespace riposte::runtime {
namespace {

constexpr std::size_t address_start = offsetof(State, address_in_world);
constexpr std::size_t address_size = sizeof(State::address_in_world);

// `state_start` is where a State lies in the bytes.
uint64_t hash_around_address(const void* bytes, std::size_t state_start, std::size_t size, uint64_t hash) {
  const std::span all(static_cast<const std::byte*>(bytes), size);
  return hash_of(all.subspan(state_start + address_start + address_size),
                 hash_of(all.first(state_start + address_start), hash));
}

}  // namespace

uint64_t hash_of(const Actor& actor) {
  return hash_around_address(&actor.state, 0, fighter_size(actor.tables), empty_hash);
}

uint64_t hash_of(const World& world) {
  uint64_t hash = hash_of(world.state().first(sizeof(WorldHeader)));
  for (uint32_t index = 0; index < world.header().slots_used; ++index)
    hash =
        hash_around_address(&world.slot(index), sizeof(AgentSlot), world.slot_offset(1) - world.slot_offset(0), hash);
  return hash;
}

void write_snapshot(const Actor& actor, std::byte* snapshot) {
  std::memmove(snapshot, &actor.state, fighter_size(actor.tables));
  std::memset(snapshot + address_start, 0, address_size);
}

void write_snapshot(const World& world, std::byte* snapshot) {
  const std::span<const std::byte> state = world.state();
  std::memmove(snapshot, state.data(), state.size());
  std::memset(snapshot + state.size(), 0, World::bytes_needed(world.tables, world.header().capacity) - state.size());
  for (uint32_t index = 0; index < world.header().slots_used; ++index)
    std::memset(snapshot + world.slot_offset(index) + sizeof(AgentSlot) + address_start, 0, address_size);
}

void PlaceInWorld::give_back(Actor& actor) const {
  actor.state.address_in_world = address_;
  if (address_ == 0) return;
  actor.state.id = id_;
  set_tick(actor, tick_);
  update_grid(actor);
}

}  // namespace riposte::runtime
