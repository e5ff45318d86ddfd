#include "riposte/base.h"

uint32_t riposte_version() { return RIPOSTE_VERSION; }

const char* riposte_status_text(riposte_status status) {
  switch (status) {
    case RIPOSTE_OK:
      return "ok";
    case RIPOSTE_INVALID_ARGUMENT:
      return "an argument is null, misaligned, not finite or out of range, or its size is not set";
    case RIPOSTE_NOT_FOUND:
      return "not found";
    case RIPOSTE_MEMORY_TOO_SMALL:
      return "the memory given is too small";
    case RIPOSTE_EVENTS_FULL:
      return "the event list has too little room";
    case RIPOSTE_LIST_FULL:
      return "a bounded list is full";
    case RIPOSTE_WRONG_TABLES:
      return "the fighter was made for other tables or by another runtime version";
    case RIPOSTE_TABLES_BAD_MAGIC:
      return "not a Riposte tables file";
    case RIPOSTE_TABLES_BAD_SIZE:
      return "the tables are cut short or followed by other bytes";
    case RIPOSTE_TABLES_TOO_NEW:
      return "the tables need a newer runtime";
    case RIPOSTE_TABLES_BAD_CHECKSUM:
      return "the tables are damaged: their checksum does not match";
    case RIPOSTE_TABLES_BAD_SECTION:
      return "the tables are damaged: a section is out of place";
    case RIPOSTE_TABLES_BAD_RECORD:
      return "the tables are damaged: a record is out of range";
    case RIPOSTE_BAD_SNAPSHOT:
      return "the snapshot is cut short or damaged";
    case RIPOSTE_DEAD:
      return "the fighter is dead";
    case RIPOSTE_BAD_SAVE:
      return "the save is cut short, damaged, or of another kind";
    case RIPOSTE_SAVE_TOO_NEW:
      return "the save needs a newer runtime";
    case RIPOSTE_ASLEEP:
      return "the agent is asleep or unloaded";
    case RIPOSTE_ID_IN_USE:
      return "an agent in the world has that id, or its place";
    case RIPOSTE_TICKS_LOST:
      return "the recorder has dropped ticks that were never read";
  }
  return "unknown status";
}
