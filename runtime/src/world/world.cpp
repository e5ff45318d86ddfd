#include "world.hpp"

#include <new>

#include "../fighter/spawn.hpp"
#include "grid.hpp"

namespace riposte::runtime {

std::optional<World> World::of(const riposte_world* memory, format::View tables) {
  if (!is_usable_memory(memory)) return std::nullopt;
  const World world(const_cast<riposte_world*>(memory), tables);
  return world.header().is_for(tables) ? std::optional(world) : std::nullopt;
}

std::size_t World::bytes_needed(format::View tables, uint32_t capacity) {
  const std::size_t bytes = World(nullptr, tables).seat_offset(capacity) + (capacity * sizeof(GridLink)) +
                            (bucket_count(capacity) * sizeof(uint16_t));
  return (bytes + 7) / 8 * 8;
}

World World::make(void* memory, format::View tables, uint32_t capacity, uint64_t seed) {
  WorldHeader& header = *new (memory) WorldHeader{};
  header.runtime_version = RIPOSTE_VERSION;
  header.tables_checksum = tables.header().checksum;
  header.capacity = capacity;
  header.dice = seed;
  const World world(memory, tables);
  rebuild_grid(world);
  return world;
}

Agent* World::add(uint32_t archetype, Vector position, int64_t yaw) const {
  WorldHeader& world = header();
  uint32_t index = world.first_free;
  while (index < world.seats_used && seat(index).agent.is_present != 0) ++index;
  if (index == world.capacity) return nullptr;
  if (index == world.seats_used) new (&seat(world.seats_used++)) Seat{};
  world.first_free = index + 1;
  ++world.agents;

  Agent& agent = seat(index).agent;
  agent.id |= index;
  agent.is_present = 1;
  agent.last_position = position;
  agent.known_target = agent.provoker = RIPOSTE_NONE;
  agent.pool.opens_at = agent.holds_again_at = agent.rests_until = now();
  agent.pool.reserved_for = RIPOSTE_NONE;

  State& state = fighter_of(agent);
  spawn(&state, tables, agent.id, archetype);
  state.body.position = position;
  state.body.yaw = static_cast<int32_t>(within_turn(yaw));
  const uint16_t tactics = Actor(state, tables).archetype().tactics;
  take_tactics(agent, tables, public_index(tactics), now());
  if (tactics != format::no_index) agent.options = RIPOSTE_AGENT_AUTONOMOUS;
  enter_grid(*this, agent);
  return &agent;
}

void World::remove(Agent& agent) const {
  leave_grid(*this, agent);
  const uint32_t id = agent.id;
  std::memset(static_cast<void*>(&fighter_of(agent)), 0, stride_ - sizeof(Seat));
  agent = {};
  agent.id = id + 0x1'0000U;
  header().first_free = (std::min)(header().first_free, seat_of(id));
  --header().agents;
}

void take_tactics(Agent& agent, format::View tables, uint32_t tactics, uint32_t now) {
  agent.tactics = static_cast<uint16_t>((std::min)(tactics, tables.named_tactics().size()));
  agent.chosen_attack = agent.last_attack = no_attack;
  agent.wants_to_attack = 0;
  agent.footwork = {};
  agent.overrides.fill(RIPOSTE_NONE);
  agent.attack_ready_at.fill(now);
}

}  // namespace riposte::runtime
