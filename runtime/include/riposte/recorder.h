/* Recordings: what happened in a fight, for `riposte replay` and the editor.
 *
 * Each tick, give the recorder the events as the game reads them, and then the scene. It only reads the fight, so play
 * and hashes are the same with and without. One thread at a time may use it.
 */
#ifndef RIPOSTE_RECORDER_H
#define RIPOSTE_RECORDER_H

#include "scene.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct riposte_recorder riposte_recorder;

typedef struct riposte_recorder_options {
  uint32_t size;
  uint32_t max_fighters; /* awake at once; from 1 to 65,535 */
  uint32_t seconds;      /* to make room for; from 1 to 3,600 */
  /* With 1, it keeps the last `seconds`, and each read gives them as a whole file.
   * With 0, each read gives what has come since the last, to append to one file. Read it within `seconds`. */
  uint32_t keeps_last;
} riposte_recorder_options;

/* Bytes for such a recorder; 0 where an option is out of range. It has room for tables of twice the size, for reloads.
 */
RIPOSTE_API size_t riposte_recorder_size(const riposte_tables* tables, const riposte_recorder_options* options);

/* Makes a recorder at `memory`, which must be aligned to 8 bytes. It uses all of `size`. Where it runs out of room, it
 * drops its oldest seconds. */
RIPOSTE_API riposte_status riposte_recorder_init(void* memory, size_t size, const riposte_tables* tables,
                                                 const riposte_recorder_options* options, riposte_recorder** recorder);

/* Events from any list, a tracer's verdicts included. It passes over those of other tables.
 * This and the next take rebaked tables as they come. Each gives RIPOSTE_MEMORY_TOO_SMALL, and loses the tick, where
 * that alone does not fit. */
RIPOSTE_API riposte_status riposte_recorder_add_events(riposte_recorder* recorder, const riposte_tables* tables,
                                                       const riposte_event* events, uint32_t count);

/* Notes how each fighter stands, once the tick's bodies have moved and its contacts are resolved. The scene may have a
 * world, or members alone. Without `keeps_last`, RIPOSTE_TICKS_LOST says that this tick is recorded, but that earlier
 * ones which were never read have been dropped to make room. */
RIPOSTE_API riposte_status riposte_recorder_end_tick(riposte_recorder* recorder, const riposte_tables* tables,
                                                     const riposte_scene* scene);

/* Gives bytes to write to a NAME.rpr file. They lie in the recorder, and hold until its next call. */
RIPOSTE_API riposte_status riposte_recorder_read(riposte_recorder* recorder, const void** bytes, size_t* size);

#ifdef __cplusplus
}
#endif

#endif
