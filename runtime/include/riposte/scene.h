/* Fighters that can meet: finding their contacts, and resolving them.
 *
 * Each tick: step every fighter; gather contacts, from the host's colliders or the two calls here; resolve them once.
 * Gathering before resolving lets two blows of one tick trade.
 */
#ifndef RIPOSTE_SCENE_H
#define RIPOSTE_SCENE_H

#include "fighter.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Members may share an event list. One whose fighter is null, or was made for other tables, is passed over. */
typedef struct riposte_member {
  riposte_fighter* fighter;
  riposte_event_list* events;
} riposte_member;

/* Later versions add purposes. */
enum {
  RIPOSTE_DRAW_BLADE = 1,    /* a pose of a blade's sweep */
  RIPOSTE_DRAW_REACH = 2,    /* an edge or the middle of a hit's arc */
  RIPOSTE_DRAW_AIM = 3,      /* the sphere swept to acquire a target */
  RIPOSTE_DRAW_SEARCH = 4,   /* the sphere searched where that found nobody */
  RIPOSTE_DRAW_WARP_GOAL = 5 /* from the fighter to its goal */
};

/* A capsule. With no radius it is a line, and with no length a sphere. */
typedef struct riposte_shape {
  uint32_t purpose;
  uint32_t fighter;
  riposte_vector from;
  riposte_vector to;
  double radius;
} riposte_shape;

/* The runtime keeps no pointer to it. Either callback may be null, and neither may call the runtime. */
struct riposte_scene {
  uint32_t size;
  uint32_t count;
  const riposte_member* members;
  void* context;
  /* The host's say in acquisition, such as line of sight. Nonzero allows it. For rollback it must be repeatable. */
  uint32_t (*may_target)(void* context, uint32_t fighter, uint32_t candidate);
  /* Debug drawing. */
  void (*draw)(void* context, const riposte_shape* shape);
};

/* What became of a contact. The first three are RIPOSTE_OUTCOME_*. */
enum {
  RIPOSTE_RESULT_PENDING = 0,
  RIPOSTE_RESULT_HIT = 1,
  RIPOSTE_RESULT_BLOCK = 2,
  RIPOSTE_RESULT_PARRIED = 4,
  RIPOSTE_RESULT_INVULNERABLE = 5,
  RIPOSTE_RESULT_FILTERED = 6, /* the attacker itself, an ally, the dead or the unattackable */
  RIPOSTE_RESULT_REPEATED = 7, /* this hit has met this victim already */
  RIPOSTE_RESULT_SPENT = 8,    /* this hit has met as many victims as it may */
  RIPOSTE_RESULT_STALE = 9,    /* a fighter is not in the scene, the run is yet to come, or the tables are others */
  RIPOSTE_RESULT_NO_ROOM = 10  /* the attacker's open hits have 16 victims between them */
};

typedef struct riposte_contact {
  uint32_t attacker;
  uint32_t victim;
  uint32_t tables; /* these six come from the hit's HIT_OPENED event */
  uint32_t moveset;
  uint32_t move;
  uint32_t hit;
  uint32_t run;
  uint32_t weapon;
  uint32_t has_origin;
  uint32_t unused;       /* zero */
  riposte_vector origin; /* where the blow comes from, such as an arrow's place; without one, the attacker's */
  double time;           /* from 0 to 1 through the tick */
  uint32_t result;       /* RIPOSTE_RESULT_*; start it at 0 */
  uint32_t damage;
  uint32_t reserved[4]; /* zero */
} riposte_contact;

typedef struct riposte_contact_list {
  uint32_t size;
  uint32_t capacity;
  uint32_t count;
  riposte_contact* contacts;
} riposte_contact_list;

#define RIPOSTE_CONTACT_LIST(array, capacity) {sizeof(riposte_contact_list), (capacity), 0, (array)}

/* Fills in a contact that the host has found, from a HIT_OPENED event. Keep the event for as long as an arrow flies. */
RIPOSTE_API riposte_status riposte_contact_init(riposte_contact* contact, const riposte_event* hit_opened,
                                                uint32_t victim);

/* Adds a contact for each hostile within the reach and arc of an open hit. It needs no animation. */
RIPOSTE_API riposte_status riposte_fighter_find_in_reach(const riposte_fighter* fighter, const riposte_tables* tables,
                                                         const riposte_scene* scene, riposte_contact_list* contacts);

/* Gives the sockets of the blade in a hand (0 main, 1 off), and adds a contact for each hostile that an open hit of
 * that hand has touched since the last tick's pose. Call it on every tick of a move, so that there is such a pose.
 * Both ends must be within 2,000 cm of the body. */
RIPOSTE_API riposte_status riposte_fighter_sweep_blade(riposte_fighter* fighter, const riposte_tables* tables,
                                                       const riposte_scene* scene, uint32_t hand,
                                                       const riposte_vector* base, const riposte_vector* end,
                                                       riposte_contact_list* contacts);

/* Starts, plays and ends executions, so call it on every tick. Then it sorts the contacts by time and victim, applies
 * the pending ones, and writes each one's result. Set the list's count to 0 afterward; `contacts` may be null.
 * On RIPOSTE_EVENTS_FULL part of the work is done: read the events, and call again with the same contacts. */
RIPOSTE_API riposte_status riposte_scene_resolve(const riposte_scene* scene, const riposte_tables* tables,
                                                 riposte_contact_list* contacts);

#ifdef __cplusplus
}
#endif

#endif
