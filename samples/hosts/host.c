/* The least that a game does, in C: load the tables, equip a fighter, press, step and read the events.
 * Usage: c-host oath.rpb */
#include <oath_names.h>
#include <riposte/riposte.h>
#include <stdio.h>
#include <stdlib.h>

static void check(riposte_status status) {
  if (status == RIPOSTE_OK) return;
  (void)fprintf(stderr, "c-host: %s\n", riposte_status_text(status));
  exit(EXIT_FAILURE);
}

static void play(const riposte_tables* tables, riposte_fighter* fighter, riposte_event_list* events) {
  const uint32_t light = riposte_tables_find(tables, RIPOSTE_KIND_INPUT, RPB_INPUT_Light);
  check(riposte_fighter_equip(fighter, tables, riposte_tables_find(tables, RIPOSTE_KIND_WEAPON, RPB_WEAPON_katana),
                              RIPOSTE_NONE, riposte_tables_find(tables, RIPOSTE_KIND_SKELETON, RPB_SKELETON_knight),
                              events));
  for (int tick = 1; tick <= 90; ++tick) {
    if (tick == 1 || tick == 12 || tick == 29) {
      check(riposte_fighter_press(fighter, tables, light, events));
      check(riposte_fighter_release(fighter, tables, light, events));
    }
    check(riposte_fighter_step(fighter, tables, NULL, events));

    /* The list may grow while it is read: a contact adds its hit stop. */
    for (uint32_t index = 0; index < events->count; ++index) {
      const riposte_event* event = &events->events[index];
      if (event->type == RIPOSTE_EVENT_MOVE_STARTED) {
        printf("tick %2u: %s plays %s, section %s, at %.2fx\n", event->tick, event->move_name, event->clip,
               event->section, event->play_rate);
      } else if (event->type == RIPOSTE_EVENT_HIT_OPENED) {
        /* A game would test its colliders until HIT_CLOSED. Here every blow lands at once. */
        check(riposte_fighter_report_contact(fighter, tables, event->run, event->index, RIPOSTE_OUTCOME_HIT, events));
      }
    }
    events->count = 0;
  }
}

int main(int count, char** arguments) {
  static char bytes[1 << 20];
  FILE* file = count == 2 ? fopen(arguments[1], "rb") : NULL;
  if (file == NULL) {
    (void)fputs("usage: c-host oath.rpb\n", stderr);
    return EXIT_FAILURE;
  }
  const size_t size = fread(bytes, 1, sizeof bytes, file);
  (void)fclose(file);

  const riposte_tables* tables = NULL;
  check(riposte_tables_load(bytes, size, &tables));
  riposte_tables_info info = {.size = sizeof info};
  check(riposte_tables_get_info(tables, &info));

  /* The runtime allocates nothing: the tables say how much a fighter and its events need. */
  void* memory = malloc(riposte_fighter_size(tables));
  riposte_event_list events =
      RIPOSTE_EVENT_LIST(calloc(info.event_capacity, sizeof(riposte_event)), info.event_capacity);
  riposte_fighter* fighter = NULL;
  check(riposte_fighter_init(memory, riposte_fighter_size(tables), tables, &fighter));
  play(tables, fighter, &events);
  free(events.events);
  free(memory);
  return EXIT_SUCCESS;
}
