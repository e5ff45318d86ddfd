/* Version, status codes and the conventions that every call follows.
 *
 * The runtime never allocates, throws, reads a file or keeps a global. The caller owns all memory.
 * A call that does not return RIPOSTE_OK has changed nothing, unless its comment says otherwise.
 * A struct that begins with `size` needs it set to the struct's sizeof. Build with the headers of the runtime that you
 * link. Names are UTF-8 and match without regard to ASCII case. Strings that the runtime returns point into the tables.
 */
#ifndef RIPOSTE_BASE_H
#define RIPOSTE_BASE_H

#include <stddef.h>
#include <stdint.h>

/* Define it before this header to export the runtime from a library of your own. */
#ifndef RIPOSTE_API
#define RIPOSTE_API
#endif

#define RIPOSTE_VERSION_MAJOR 0
#define RIPOSTE_VERSION_MINOR 2
#define RIPOSTE_VERSION_PATCH 0
#define RIPOSTE_VERSION ((RIPOSTE_VERSION_MAJOR * 65536U) + (RIPOSTE_VERSION_MINOR * 256U) + RIPOSTE_VERSION_PATCH)

/* Stands for "no such thing" wherever an index is expected. */
#define RIPOSTE_NONE 0xFFFFFFFFu
/* The archetype of a fighter file that says nothing. */
#define RIPOSTE_DEFAULT_ARCHETYPE 0xFFFFFFFEu

#ifdef __cplusplus
extern "C" {
#endif

typedef enum riposte_status {
  RIPOSTE_OK = 0,
  RIPOSTE_INVALID_ARGUMENT = 1, /* null, misaligned, not finite, out of range, or `size` not set */
  RIPOSTE_NOT_FOUND = 2,
  RIPOSTE_MEMORY_TOO_SMALL = 3,
  RIPOSTE_EVENTS_FULL = 4,  /* read the events, set their count to 0 and call again */
  RIPOSTE_LIST_FULL = 5,    /* a bounded list (host tags, contacts, the clock's queue) has no room */
  RIPOSTE_WRONG_TABLES = 6, /* the fighter was made for other tables, or by another runtime version */
  RIPOSTE_TABLES_BAD_MAGIC = 7,
  RIPOSTE_TABLES_BAD_SIZE = 8, /* cut short, or followed by other bytes */
  RIPOSTE_TABLES_TOO_NEW = 9,
  RIPOSTE_TABLES_BAD_CHECKSUM = 10,
  RIPOSTE_TABLES_BAD_SECTION = 11,
  RIPOSTE_TABLES_BAD_RECORD = 12,
  RIPOSTE_BAD_SNAPSHOT = 13, /* cut short, or damaged */
  RIPOSTE_DEAD = 14,         /* the call needs a living fighter */
  RIPOSTE_BAD_SAVE = 15,     /* cut short, damaged, or of another kind */
  RIPOSTE_SAVE_TOO_NEW = 16,
  RIPOSTE_ASLEEP = 17,    /* the call needs an agent that is awake */
  RIPOSTE_ID_IN_USE = 18, /* an agent in the world has that id, or its place */
  RIPOSTE_TICKS_LOST = 19 /* a recorder was read too seldom */
} riposte_status;

/* Centimetres: X forward, Y right, Z up. Each must be finite and within a billion. The runtime keeps 1/256 cm. */
typedef struct riposte_vector {
  double x;
  double y;
  double z;
} riposte_vector;

/* RIPOSTE_VERSION as the linked runtime was built. */
RIPOSTE_API uint32_t riposte_version(void);

/* A short English phrase for a log. Never null. */
RIPOSTE_API const char* riposte_status_text(riposte_status status);

#ifdef __cplusplus
}
#endif

#endif
