#include "world_migration.hpp"

#include <new>

#include "../tactics/input_string.hpp"
#include "../world/grid.hpp"
#include "migration.hpp"
#include "riposte/rollback.h"

namespace riposte::runtime {
namespace {

uint32_t carry_tactics(const World& old, const Agent& before, const World& fresh, Agent& agent) {
  const char* name = riposte_tables_name(old.tables.handle(), RIPOSTE_KIND_TACTICS, before.tactics);
  const uint32_t tactics = riposte_tables_find(fresh.tables.handle(), RIPOSTE_KIND_TACTICS, name);
  take_tactics(agent, fresh.tables, tactics, fresh.now());
  agent.overrides = before.overrides;
  agent.overrides[RIPOSTE_FORCE_ATTACK] = RIPOSTE_NONE;
  uint32_t index = 0;
  for (const format::Attack attack : old.tables.each(old.tables.get<format::Tactics>(before.tactics).attacks)) {
    const uint32_t found = riposte_tables_find_attack(fresh.tables.handle(), tactics, old.tables.text(attack.name));
    if (found != RIPOSTE_NONE) {
      agent.attack_ready_at[found] = before.attack_ready_at[index];
      if (before.last_attack == index) agent.last_attack = static_cast<uint8_t>(found);
      if (before.overrides[RIPOSTE_FORCE_ATTACK] == index) agent.overrides[RIPOSTE_FORCE_ATTACK] = found;
    }
    ++index;
  }
  return name != nullptr && tactics == RIPOSTE_NONE ? uint32_t{RIPOSTE_LOST_TACTICS} : 0;
}

uint32_t carry_agent(const World& old, const Agent& before, const World& fresh, Agent& agent) {
  agent.grant = {};
  agent.request = {};
  agent.pool.held = agent.pool.holders = agent.pool.engagements = 0;
  StateCopy copy(&World::fighter_of(before), Actor::bytes_needed(old.tables));
  Actor old_actor(copy.state(), old.tables);
  if (before.grant.stage == Stage::striking) abandon_string(old_actor, before.grant.recital);
  Actor actor(World::fighter_of(agent), fresh.tables);
  return migrate(old_actor, actor) | carry_tactics(old, before, fresh, agent);
}

}  // namespace

uint32_t migrate_world(const World& old, const World& fresh) {
  WorldHeader header = old.header();
  header.tables_checksum = fresh.header().tables_checksum;
  header.capacity = fresh.header().capacity;
  fresh.header() = header;
  std::ranges::fill(fresh.state().subspan(sizeof(WorldHeader)), std::byte{0});
  uint32_t lost = 0;
  for (uint32_t index = 0; index < header.seats_used; ++index) {
    const Agent& before = old.seat(index).agent;
    Agent& agent = (new (&fresh.seat(index)) Seat{.agent = before, .engagement = {}})->agent;
    if (before.is_present != 0) lost |= carry_agent(old, before, fresh, agent);
  }
  rebuild_grid(fresh);
  return lost;
}

}  // namespace riposte::runtime
