#include "../ai/orders.hpp"
#include "../ai/tokens.hpp"
#include "../combat/detection.hpp"
#include "../combat/resolve.hpp"
#include "../fighter/projectiles.hpp"
#include "../world/sleep.hpp"
#include "../world/spawning.hpp"
#include "../world/tick.hpp"
#include "fighter_access.hpp"
#include "world_access.hpp"

namespace riposte::runtime {
namespace {

riposte_intent intent_of(const AgentContext& self) {
  const Intent& intent = self.agent.intent;
  const bool can_walk = self.actor.can_walk();
  const bool walks = can_walk && intent.speed > 0;
  const bool turns = can_walk && intent.turns != 0;
  return {.agent = self.agent.id,
          .activity = intent.activity,
          .target = self.target_id(),
          .turns = turns ? 1U : 0U,
          .destination = to_public(walks ? intent.destination : self.position()),
          .within = walks ? to_centimetres(intent.within) : 0,
          .speed = walks ? to_centimetres(intent.speed) : 0,
          .yaw = to_degrees(turns ? intent.yaw : self.actor.state.body.yaw),
          .reserved = {}};
}

// `leave` is for an agent that has its state. `then` follows it, and also serves one that is unloaded.
RIPOSTE_COLD riposte_status take_out(const riposte_scene* scene, const riposte_tables* tables, uint32_t id,
                                     void (*leave)(AgentContext&), void (*then)(const World&, Agent&)) {
  return with_scene(scene, tables, [&](const World& world) RIPOSTE_COLD {
    Agent* agent = world.holder_of(id);
    if (agent == nullptr) return RIPOSTE_NOT_FOUND;
    if (agent->has_fighter()) {
      AgentContext self(world, *scene, *agent);
      if (!self.has_room_for_a_turn()) return RIPOSTE_EVENTS_FULL;
      leave(self);
    }
    then(world, *agent);
    return RIPOSTE_OK;
  });
}

RIPOSTE_COLD void leave_for_good(AgentContext& self) {
  // Its last events bear the world's tick, which a sleeper has fallen behind.
  if (!self.agent.is_present()) wake(self.world, self.agent);
  end_grant(self, RIPOSTE_RETURNED_DESPAWNED);
  end_orders(self, RIPOSTE_ORDER_ENDED_STOPPED);
  Reporter reporter = self.reporter();
  end_projectiles_at_despawn(self.actor, reporter);
}

uint32_t next_agent(const riposte_world* world, const riposte_tables* tables, uint32_t id,
                    bool (*is_wanted)(const World&, uint32_t slot)) {
  uint32_t next = RIPOSTE_NONE;
  with_world(world, tables, [&](const World& found) {
    uint32_t slot = id == RIPOSTE_NONE ? 0 : slot_of(id) + 1;
    while (slot < found.header().slots_used && !is_wanted(found, slot)) ++slot;
    if (slot < found.header().slots_used) next = found.slot(slot).agent.id;
    return RIPOSTE_OK;
  });
  return next;
}

}  // namespace

extern "C" {

RIPOSTE_API size_t riposte_world_size(const riposte_tables* tables, uint32_t capacity) {
  return tables == nullptr || capacity == 0 || capacity > max_agents
             ? 0
             : World::bytes_needed(format::View(tables), capacity);
}

RIPOSTE_API riposte_status riposte_world_init(void* memory, size_t size, const riposte_tables* tables,
                                              uint32_t capacity, uint64_t seed, riposte_world** world) {
  const size_t needed = riposte_world_size(tables, capacity);
  if (!is_usable_memory(memory) || needed == 0 || world == nullptr) return RIPOSTE_INVALID_ARGUMENT;
  if (size < needed) return RIPOSTE_MEMORY_TOO_SMALL;
  World::make(memory, format::View(tables), capacity, seed);
  *world = static_cast<riposte_world*>(memory);
  return RIPOSTE_OK;
}

RIPOSTE_API riposte_status riposte_world_spawn(riposte_world* world, const riposte_tables* tables, uint32_t archetype,
                                               const riposte_vector* position, double yaw, uint32_t* id) {
  return with_world(world, tables, [&](const World& found) RIPOSTE_COLD {
    const std::optional<Vector> place = position == nullptr ? std::nullopt : read_vector(*position);
    if (!place || !is_modest(yaw) || id == nullptr) return RIPOSTE_INVALID_ARGUMENT;
    if (const riposte_status status = judge_archetype(found.tables, archetype); status != RIPOSTE_OK) return status;
    const Agent* agent = add_agent(found, archetype, *place, to_fixed(yaw, format::degree));
    if (agent == nullptr) return RIPOSTE_LIST_FULL;
    *id = agent->id;
    return RIPOSTE_OK;
  });
}

RIPOSTE_API riposte_status riposte_world_despawn(const riposte_scene* scene, const riposte_tables* tables,
                                                 uint32_t id) {
  return take_out(scene, tables, id, leave_for_good, remove_agent);
}

RIPOSTE_API riposte_status riposte_world_sleep(const riposte_scene* scene, const riposte_tables* tables, uint32_t id) {
  return take_out(scene, tables, id, put_to_sleep, suspend_agent);
}

RIPOSTE_API riposte_status riposte_world_unload(const riposte_scene* scene, const riposte_tables* tables, uint32_t id) {
  return take_out(scene, tables, id, put_to_sleep, unload_agent);
}

RIPOSTE_API riposte_status riposte_world_wake(const riposte_scene* scene, const riposte_tables* tables, uint32_t id) {
  return with_scene(scene, tables, [&](const World& world) RIPOSTE_COLD {
    Agent* agent = world.holder_of(id);
    if (agent == nullptr) return RIPOSTE_NOT_FOUND;
    if (!agent->has_fighter()) return RIPOSTE_ASLEEP;
    if (!agent->is_present()) wake(world, *agent);
    return RIPOSTE_OK;
  });
}

RIPOSTE_API riposte_fighter* riposte_world_fighter(riposte_world* world, const riposte_tables* tables, uint32_t id) {
  riposte_fighter* fighter = nullptr;
  with_world(world, tables, [&](const World& found) {
    if (const Agent* agent = found.holder_of(id); agent != nullptr && agent->has_fighter())
      fighter = reinterpret_cast<riposte_fighter*>(&World::claim_fighter(*agent));
    return RIPOSTE_OK;
  });
  return fighter;
}

RIPOSTE_API uint32_t riposte_world_next(const riposte_world* world, const riposte_tables* tables, uint32_t id) {
  return next_agent(world, tables, id, [](const World& found, uint32_t slot) { return found.is_awake(slot); });
}

RIPOSTE_API uint32_t riposte_world_next_sleeper(const riposte_world* world, const riposte_tables* tables, uint32_t id) {
  return next_agent(world, tables, id, [](const World& found, uint32_t slot) {
    return found.slot(slot).agent.presence == Presence::asleep;
  });
}

RIPOSTE_API riposte_status riposte_world_step(const riposte_scene* scene, const riposte_tables* tables,
                                              riposte_intent_list* intents) {
  if (intents != nullptr && (intents->size != sizeof(riposte_intent_list) || intents->intents == nullptr))
    return RIPOSTE_INVALID_ARGUMENT;
  return with_scene(scene, tables, [&](const World& world) {
    if (intents != nullptr && intents->capacity < world.header().agents) return RIPOSTE_MEMORY_TOO_SMALL;
    if (!step_world(world, *scene)) return RIPOSTE_EVENTS_FULL;
    if (intents == nullptr) return RIPOSTE_OK;
    intents->count = 0;
    world.for_each_agent([&](Agent& agent) { intents->intents[intents->count++] = intent_of({world, *scene, agent}); });
    return RIPOSTE_OK;
  });
}

RIPOSTE_API riposte_status riposte_world_find_in_reach(const riposte_scene* scene, const riposte_tables* tables,
                                                       riposte_contact_list* contacts) {
  if (!is_usable(contacts)) return RIPOSTE_INVALID_ARGUMENT;
  return with_scene(scene, tables, [&](const World& world) RIPOSTE_COLD {
    return find_all_in_reach(world, *scene, *contacts) ? RIPOSTE_OK : RIPOSTE_LIST_FULL;
  });
}

RIPOSTE_API riposte_status riposte_world_tick(const riposte_scene* scene, const riposte_tables* tables,
                                              riposte_contact_list* contacts) {
  if (!is_usable(contacts)) return RIPOSTE_INVALID_ARGUMENT;
  return with_scene(scene, tables, [&](const World& world) {
    return are_valid_contacts({contacts->contacts, contacts->count}, world.tables)
               ? tick_world(world, *scene, *contacts)
               : RIPOSTE_INVALID_ARGUMENT;
  });
}

}  // extern "C"
}  // namespace riposte::runtime
