/* Turns a host's time and timestamped input into ticks, so that a fight is the same at any frame rate.
 *
 * Times are microseconds on any steady clock. Tick n takes the input stamped from (n - 1) / tick_rate seconds after
 * the start up to, but not including, n / tick_rate, and is due at the end of that span. Input stamped before a tick
 * that has already run goes to the next one.
 *
 *   for (uint32_t due = riposte_clock_ticks_due(clock, now); due > 0; --due) {
 *     riposte_clock_feed(clock, fighter, tables, &events);
 *     riposte_fighter_step(fighter, tables, scene, &events);
 *     ...
 *   }
 */
#ifndef RIPOSTE_CLOCK_H
#define RIPOSTE_CLOCK_H

#include "fighter.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct riposte_clock riposte_clock;

RIPOSTE_API size_t riposte_clock_size(void);

/* Makes a clock at `memory`, which must be aligned to 8 bytes. */
RIPOSTE_API riposte_status riposte_clock_init(void* memory, size_t size, const riposte_tables* tables,
                                              int64_t start_time, riposte_clock** clock);

/* Queue input for the tick that its time falls in. The queue holds 256 inputs, and sorts them by time.
 * When it is full, the stick sample that matters least makes room, so only 256 button events give RIPOSTE_LIST_FULL. */
RIPOSTE_API riposte_status riposte_clock_press(riposte_clock* clock, int64_t time, uint32_t input);
RIPOSTE_API riposte_status riposte_clock_release(riposte_clock* clock, int64_t time, uint32_t input);
RIPOSTE_API riposte_status riposte_clock_set_stick(riposte_clock* clock, int64_t time, double x, double y,
                                                   double reference_yaw);

/* No ticks come due between these two times, and presses stamped between them are ignored. Releases and the stick still
 * count. Pausing a paused clock, or resuming a running one, does nothing. */
RIPOSTE_API riposte_status riposte_clock_pause(riposte_clock* clock, int64_t time);
RIPOSTE_API riposte_status riposte_clock_resume(riposte_clock* clock, int64_t time);

/* How many ticks have come due by `now` and have not been fed. */
RIPOSTE_API uint32_t riposte_clock_ticks_due(const riposte_clock* clock, int64_t now);

/* Gives the fighter the next tick's input and moves the clock on by that tick. Step the fighter next.
 * On RIPOSTE_EVENTS_FULL part of the input has been given, and the next call gives the rest. */
RIPOSTE_API riposte_status riposte_clock_feed(riposte_clock* clock, riposte_fighter* fighter,
                                              const riposte_tables* tables, riposte_event_list* events);

#ifdef __cplusplus
}
#endif

#endif
