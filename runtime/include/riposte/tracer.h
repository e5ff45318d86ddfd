/* "Why did my input not come out?"
 *
 * Put a tracer in a fighter's event list, and each press from then on ends in one PRESS_VERDICT event. The tracer lives
 * outside the fighter and only reads it, so play and hashes are the same with and without. After a restore, initialise
 * it again.
 */
#ifndef RIPOSTE_TRACER_H
#define RIPOSTE_TRACER_H

#include "fighter.h"

#ifdef __cplusplus
extern "C" {
#endif

enum {
  RIPOSTE_VERDICT_FIRED = 0,
  RIPOSTE_VERDICT_TOO_EARLY = 1,
  RIPOSTE_VERDICT_TOO_LATE = 2,
  RIPOSTE_VERDICT_MISSING_TAG = 3,
  RIPOSTE_VERDICT_BLOCKED = 4,
  RIPOSTE_VERDICT_CANNOT_PAY = 5,
  RIPOSTE_VERDICT_COOLING_DOWN = 6,
  RIPOSTE_VERDICT_WRONG_OUTCOME = 7,
  RIPOSTE_VERDICT_LOST = 8,
  RIPOSTE_VERDICT_NO_BRANCH = 9,
  RIPOSTE_VERDICT_FLUSHED = 10,
  RIPOSTE_VERDICT_EVICTED = 11
};

/* Later versions add causes. */
enum {
  RIPOSTE_CAUSE_NONE = 0,
  RIPOSTE_CAUSE_WINDOW = 1,   /* amount: the ticks by which it missed, as for the next three */
  RIPOSTE_CAUSE_MOVE_END = 2, /* subject: the move that had to end first */
  RIPOSTE_CAUSE_STUN = 3,
  RIPOSTE_CAUSE_HELD = 4,
  RIPOSTE_CAUSE_DIRECTION = 5,
  RIPOSTE_CAUSE_MOTION = 6,
  RIPOSTE_CAUSE_CHORD = 7,
  RIPOSTE_CAUSE_TAG = 8, /* subject: the tag, as for the next */
  RIPOSTE_CAUSE_TARGET_TAG = 9,
  RIPOSTE_CAUSE_NO_TARGET = 10,
  RIPOSTE_CAUSE_TARGET_TOO_NEAR = 11, /* amount: centimetres, as for the next */
  RIPOSTE_CAUSE_TARGET_TOO_FAR = 12,
  RIPOSTE_CAUSE_TARGET_HEALTH = 13,   /* amount: the percentage that it must be below */
  RIPOSTE_CAUSE_TARGET_SKELETON = 14, /* subject: the skeleton, which the execution has no clip for */
  RIPOSTE_CAUSE_RESOURCE = 15,        /* subject: the resource; amount: how much too little, or too much */
  RIPOSTE_CAUSE_COOLDOWN = 16,        /* amount: ticks left */
  RIPOSTE_CAUSE_OUTCOME =
      17, /* amount: a bit for each that would do: hit, block, parried, whiff, own block, own parry */
  RIPOSTE_CAUSE_BRANCH = 18, /* subject: the move that started instead; empty for idle */
  RIPOSTE_CAUSE_INTERRUPT = 19,
  RIPOSTE_CAUSE_UNUSED = 20, /* no branch of the moveset has the input */
  RIPOSTE_CAUSE_DEAD = 21,
  RIPOSTE_CAUSE_STOPPED = 22,         /* it was still waiting at riposte_tracer_finish */
  RIPOSTE_CAUSE_HELD_FAST = 23,       /* the fighter was being executed, or had a speed of 0 */
  RIPOSTE_CAUSE_TARGET_CUT_OFF = 24,  /* an execution's target is behind a wall, or on another floor */
  RIPOSTE_CAUSE_HEALTH_TOO_HIGH = 25, /* amount: the percentage that is asked for, as for the next two */
  RIPOSTE_CAUSE_HEALTH_TOO_LOW = 26,
  RIPOSTE_CAUSE_TARGET_HEALTH_TOO_LOW = 27,
  RIPOSTE_CAUSE_TARGET_RESOURCE = 28, /* as RIPOSTE_CAUSE_RESOURCE */
  RIPOSTE_CAUSE_TARGET_BEARING = 29,  /* amount: the degrees by which it is outside the range, as for the next */
  RIPOSTE_CAUSE_TARGET_ASPECT = 30,
  RIPOSTE_CAUSE_TARGET_TOO_HIGH = 31, /* amount: centimetres, as for the next */
  RIPOSTE_CAUSE_TARGET_TOO_LOW = 32,
  RIPOSTE_CAUSE_ESCAPE = 33 /* it was for escaping; subject: the execution; amount: the frames by which it missed */
};

/* It tells of the branch that came nearest to firing. It lies in the tracer, and lasts for 255 more verdicts. */
struct riposte_verdict {
  uint32_t verdict; /* RIPOSTE_VERDICT_* */
  uint32_t cause;   /* RIPOSTE_CAUSE_* */
  uint32_t press_tick;
  uint32_t press_number; /* counts the presses that this tracer has seen, from 0 */
  uint32_t list;         /* RIPOSTE_STARTED_BY_ENTRY, _BRANCH or _ANYWHERE */
  uint32_t branch;       /* its place in that list; RIPOSTE_NONE where no branch came near */
  uint32_t amount;
  uint32_t buffer;     /* the buffer that would have kept an early press until then; 0 where none would */
  uint32_t own_buffer; /* 1 where the branch's buffer is not the project's */
  uint32_t frame;      /* the frame that a window must reach to catch a late press */
  const char* input;
  const char* from; /* the move that the branch leaves, or the press came in; empty for idle, as is the next */
  const char* to;
  const char* subject;

  /* What would have shut the branch to a mistimed press even in time, told as above. Otherwise the cause is NONE. */
  uint32_t also_verdict;
  uint32_t also_cause;
  uint32_t also_amount;
  const char* also_subject;
};

RIPOSTE_API size_t riposte_tracer_size(void);

/* Makes a tracer at `memory`, which must be aligned to 8 bytes. Read the verdicts of an earlier one there first. */
RIPOSTE_API riposte_status riposte_tracer_init(void* memory, size_t size, const riposte_tables* tables,
                                               riposte_tracer** tracer);

/* For the end of a take: gives each undecided press of the list's tracer its verdict as things stand. */
RIPOSTE_API riposte_status riposte_tracer_finish(const riposte_fighter* fighter, const riposte_tables* tables,
                                                 riposte_event_list* events);

/* One English sentence, with the smallest fix. As snprintf does, it ends the text with a zero and gives the length that
 * all of it needs. */
RIPOSTE_API size_t riposte_verdict_text(const riposte_verdict* verdict, char* text, size_t size);

#ifdef __cplusplus
}
#endif

#endif
