/* What a fighter reports.
 *
 * Calls append to the caller's list and never clear it, so a host may interrupt a fighter while it walks the list.
 * Set `count` to 0 once the events are handled. A call whose events might not fit is refused before it starts.
 */
#ifndef RIPOSTE_EVENTS_H
#define RIPOSTE_EVENTS_H

#include "base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Later versions add types: ignore those that you do not know. */
enum {
  RIPOSTE_EVENT_MOVE_STARTED = 1,      /* detail: RIPOSTE_STARTED_*; index: the branch's place in its list */
  RIPOSTE_EVENT_MOVE_ENDED = 2,        /* detail: RIPOSTE_ENDED_* */
  RIPOSTE_EVENT_WINDOW_OPENED = 3,     /* index, name: the tag */
  RIPOSTE_EVENT_WINDOW_CLOSED = 4,     /* index, name: the tag */
  RIPOSTE_EVENT_HIT_OPENED = 5,        /* index: the hit */
  RIPOSTE_EVENT_HIT_CLOSED = 6,        /* index: the hit */
  RIPOSTE_EVENT_CUE = 7,               /* index, name: the cue */
  RIPOSTE_EVENT_PLAY_RATE_CHANGED = 8, /* the clip reached its strike, and goes on at `play_rate` */
  RIPOSTE_EVENT_HIT_STOP_STARTED = 9,  /* detail: ticks to freeze from now; a longer contact sends it again */
  RIPOSTE_EVENT_HIT_STOP_ENDED = 10,
  RIPOSTE_EVENT_INPUT_EVICTED = 11,   /* the buffer was full; index, name: the input that it lost */
  RIPOSTE_EVENT_COOLDOWN_DROPPED = 12 /* too many were running; name: the move whose cooldown ended early */
};

enum {
  RIPOSTE_STARTED_BY_ENTRY = 0,
  RIPOSTE_STARTED_BY_BRANCH = 1,
  RIPOSTE_STARTED_BY_ANYWHERE = 2,
  RIPOSTE_STARTED_BY_NEXT = 3,
  RIPOSTE_STARTED_BY_HOST = 4
};

enum { RIPOSTE_ENDED_FINISHED = 0, RIPOSTE_ENDED_BY_BRANCH = 1, RIPOSTE_ENDED_BY_HOST = 2 };

typedef struct riposte_event {
  uint32_t type;
  uint32_t tick;
  uint32_t moveset;
  uint32_t move;  /* RIPOSTE_NONE when idle */
  uint32_t run;   /* counts the moves that this fighter has started; a contact names it */
  uint32_t frame; /* counted from 1 */
  uint32_t index;
  uint32_t detail;
  const char* move_name; /* no string here is ever null; what does not apply is empty */
  const char* name;

  /* The animation, on MOVE_STARTED, PLAY_RATE_CHANGED and MOVE_ENDED. `clip` is empty for a grey-box. */
  const char* clip;
  const char* section;
  const char* asset;
  double play_rate;
  double clip_time; /* seconds into the whole clip, at this event; 0 on MOVE_ENDED */
  double blend_in;  /* seconds */
  double blend_out;
  uint32_t loops; /* 1 where the clip, or its section, repeats until the move ends */
} riposte_event;

typedef struct riposte_event_list {
  uint32_t size;
  uint32_t event_size; /* sizeof(riposte_event) */
  uint32_t capacity;   /* at least the tables' event_capacity */
  uint32_t count;
  riposte_event* events;
} riposte_event_list;

/* Initialises a list over an array: riposte_event_list list = RIPOSTE_EVENT_LIST(array, capacity); */
#define RIPOSTE_EVENT_LIST(array, capacity) {sizeof(riposte_event_list), sizeof(riposte_event), (capacity), 0, (array)}

#ifdef __cplusplus
}
#endif

#endif
