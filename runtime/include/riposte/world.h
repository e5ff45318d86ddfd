/* A world: many fighters, each with a token pool and an AI, in one block of the caller's memory.
 *
 * Give it to a scene as `world`. Each tick, give the players' input and call riposte_world_tick.
 *
 * A game with its own physics calls that tick's stages instead: it sets bodies, calls riposte_world_step, follows the
 * intents, gathers contacts and calls riposte_scene_resolve. agent.h has each piece of the AI alone.
 */
#ifndef RIPOSTE_WORLD_H
#define RIPOSTE_WORLD_H

#include "scene.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Bytes for a world of up to `capacity` agents, from 1 to 65,535. 0 for any other capacity. */
RIPOSTE_API size_t riposte_world_size(const riposte_tables* tables, uint32_t capacity);

/* Makes an empty world at `memory`, which must be aligned to 8 bytes. Every random draw follows from `seed`. */
RIPOSTE_API riposte_status riposte_world_init(void* memory, size_t size, const riposte_tables* tables,
                                              uint32_t capacity, uint64_t seed, riposte_world** world);

/* Adds a fighter, and gives its id; RIPOSTE_LIST_FULL where there is no room. `archetype` is as in
 * riposte_fighter_spawn. One whose archetype has tactics starts as RIPOSTE_AGENT_AUTONOMOUS. */
RIPOSTE_API riposte_status riposte_world_spawn(riposte_world* world, const riposte_tables* tables, uint32_t archetype,
                                               const riposte_vector* position, double yaw, uint32_t* id);

/* Its tokens return and its orders end. Calls with its id then give RIPOSTE_NOT_FOUND, even once its place has been
 * taken. It may be asleep or unloaded. */
RIPOSTE_API riposte_status riposte_world_despawn(const riposte_scene* scene, const riposte_tables* tables, uint32_t id);

/* A sleeping agent keeps its state, and no time passes for it. The tick, the grid and the other agents pass it over.
 * Its tokens return and its projectiles end; its orders wait. Calls of agent.h give RIPOSTE_ASLEEP. Each of these two
 * does nothing twice. */
RIPOSTE_API riposte_status riposte_world_sleep(const riposte_scene* scene, const riposte_tables* tables, uint32_t id);
RIPOSTE_API riposte_status riposte_world_wake(const riposte_scene* scene, const riposte_tables* tables, uint32_t id);

/* Removes an agent as sleep does, and forgets its state. Its id and its place stay reserved for riposte_agent_load. */
RIPOSTE_API riposte_status riposte_world_unload(const riposte_scene* scene, const riposte_tables* tables, uint32_t id);

/* The fighter of an agent, awake or asleep; or null. Any fighter call but init, spawn and step may be used on it. The
 * world notices a new place at once, and a new target, weapon, stun or death at its next step. */
RIPOSTE_API riposte_fighter* riposte_world_fighter(riposte_world* world, const riposte_tables* tables, uint32_t id);

/* The awake agent after `id`, or the first for RIPOSTE_NONE. RIPOSTE_NONE after the last. */
RIPOSTE_API uint32_t riposte_world_next(const riposte_world* world, const riposte_tables* tables, uint32_t id);
/* The same, among the agents that are asleep. */
RIPOSTE_API uint32_t riposte_world_next_sleeper(const riposte_world* world, const riposte_tables* tables, uint32_t id);

/* Later versions add activities. */
enum {
  RIPOSTE_ACTIVITY_IDLE = 0,
  RIPOSTE_ACTIVITY_MOVING = 1, /* on a RIPOSTE_ORDER_MOVE */
  RIPOSTE_ACTIVITY_STRAFING = 2,
  RIPOSTE_ACTIVITY_POSITIONING = 3,
  RIPOSTE_ACTIVITY_CHASING = 4,
  RIPOSTE_ACTIVITY_CLOSING = 5, /* it holds a grant, and goes to its place or waits for its squad */
  RIPOSTE_ACTIVITY_ATTACKING = 6,
  RIPOSTE_ACTIVITY_DEAD = 7,
  RIPOSTE_ACTIVITY_RESPONDING = 8
};

/* What an agent wants of its body. The step carries it out for a RIPOSTE_OPTION_SELF_MOVING fighter. */
typedef struct riposte_intent {
  uint32_t agent;
  uint32_t activity; /* RIPOSTE_ACTIVITY_* */
  uint32_t target;
  uint32_t turns;             /* 1 where it should turn toward `yaw` now */
  riposte_vector destination; /* where `speed` is above 0: walk there, and stop `within` centimetres of it */
  double within;
  double speed; /* centimetres a second; 0 where it should stand, or cannot walk */
  double yaw;
  uint32_t reserved[4];
} riposte_intent;

typedef struct riposte_intent_list {
  uint32_t size;
  uint32_t capacity; /* at least the number of agents */
  uint32_t count;
  riposte_intent* intents;
} riposte_intent_list;

#define RIPOSTE_INTENT_LIST(array, capacity) {sizeof(riposte_intent_list), (capacity), 0, (array)}

/* Plays one whole tick: agents think, fighters step, self-moving bodies move, hits find contacts by their reach, and
 * the contacts are resolved. It equals riposte_world_step, riposte_world_find_in_reach and riposte_scene_resolve.
 * `contacts` is its room to work in. Pending contacts that the game has added join the tick. Afterward it has every
 * contact's result, and the next tick removes those.
 * On RIPOSTE_EVENTS_FULL read the events, and on RIPOSTE_LIST_FULL enlarge `contacts`. Then call again, to the same
 * result. */
RIPOSTE_API riposte_status riposte_world_tick(const riposte_scene* scene, const riposte_tables* tables,
                                              riposte_contact_list* contacts);

/* Begins a tick: takes back the tokens that are due, lets each agent think, and steps each fighter. Then it fills
 * `intents`, which may be null, with one for each agent.
 * On RIPOSTE_EVENTS_FULL part of the work is done: read the events and call again, to the same result. */
RIPOSTE_API riposte_status riposte_world_step(const riposte_scene* scene, const riposte_tables* tables,
                                              riposte_intent_list* intents);

/* riposte_fighter_find_in_reach for every agent without RIPOSTE_OPTION_OWN_CONTACTS. */
RIPOSTE_API riposte_status riposte_world_find_in_reach(const riposte_scene* scene, const riposte_tables* tables,
                                                       riposte_contact_list* contacts);

/* The bytes that a snapshot takes now. That follows the number of agents, and is never above riposte_world_size. */
RIPOSTE_API size_t riposte_world_snapshot_size(const riposte_world* world, const riposte_tables* tables);

/* As in rollback.h, for the whole world. Any more room than it needs is zeroed. It restores into a world of the same
 * capacity. */
RIPOSTE_API riposte_status riposte_world_snapshot(const riposte_world* world, const riposte_tables* tables,
                                                  void* snapshot, size_t size);
RIPOSTE_API riposte_status riposte_world_restore(riposte_world* world, const riposte_tables* tables,
                                                 const void* snapshot, size_t size);
RIPOSTE_API riposte_status riposte_world_hash(const riposte_world* world, const riposte_tables* tables, uint64_t* hash);

/* Makes `world`, which was initialised for the new `tables` with no less capacity, go on as `old` would. Everything
 * carries over by name. The next step ends a grant whose plan is gone, with RIPOSTE_RETURNED_MIGRATED. Identical tables
 * change nothing. It reports no events; riposte_fighter_report_move has those that restart a move. `lost` gets
 * RIPOSTE_LOST_* bits, and may be null. */
RIPOSTE_API riposte_status riposte_world_migrate(riposte_world* world, const riposte_tables* tables,
                                                 const riposte_world* old, const riposte_tables* old_tables,
                                                 uint32_t* lost);

#ifdef __cplusplus
}
#endif

#endif
