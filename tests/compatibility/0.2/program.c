/* A game's use of the C API, which is built against each release's headers and run on today's library. */
#include <riposte/riposte.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void check(riposte_status status) {
  if (status == RIPOSTE_OK) return;
  (void)fputs(riposte_status_text(status), stderr);
  exit(EXIT_FAILURE);
}

static int play_a_move(const riposte_tables* tables, riposte_event_list* events) {
  riposte_fighter* fighter = NULL;
  riposte_fighter_info info = {.size = sizeof info};
  int has_cut = 0;
  check(riposte_fighter_init(malloc(riposte_fighter_size(tables)), riposte_fighter_size(tables), tables, &fighter));
  check(riposte_fighter_equip(fighter, tables, riposte_tables_find(tables, RIPOSTE_KIND_WEAPON, "sword"), RIPOSTE_NONE,
                              0, events));
  check(riposte_fighter_add_tag(fighter, tables, riposte_tables_find(tables, RIPOSTE_KIND_TAG, "Air.High")));
  check(riposte_fighter_press(fighter, tables, riposte_tables_find(tables, RIPOSTE_KIND_INPUT, "A"), events));
  for (int tick = 1; tick <= 5; ++tick) {
    check(riposte_fighter_step(fighter, tables, NULL, events));
    for (uint32_t index = 0; index < events->count; ++index) {
      const riposte_event* event = &events->events[index];
      has_cut |= event->type == RIPOSTE_EVENT_MOVE_STARTED && event->tick == 3 && strcmp(event->move_name, "cut") == 0;
    }
    events->count = 0;
  }
  check(riposte_fighter_get_info(fighter, tables, &info));
  free(fighter);
  return has_cut && info.tick == 5;
}

static int step_a_world(const riposte_tables* tables, riposte_event_list* events) {
  const size_t size = riposte_world_size(tables, 2);
  const riposte_vector place = {0, 0, 0};
  riposte_scene scene = {.size = sizeof scene, .events = events};
  riposte_intent intents[2];
  riposte_intent_list list = RIPOSTE_INTENT_LIST(intents, 2);
  uint32_t id = RIPOSTE_NONE;
  check(riposte_world_init(malloc(size), size, tables, 2, 1, &scene.world));
  check(riposte_world_spawn(scene.world, tables, riposte_tables_find(tables, RIPOSTE_KIND_ARCHETYPE, "brute"), &place,
                            0, &id));
  check(riposte_world_step(&scene, tables, &list));
  free(scene.world);
  return list.count == 1 && intents[0].agent == id;
}

int main(int count, char** arguments) {
  static char bytes[1 << 16];
  static riposte_event room[1024];
  riposte_event_list events = RIPOSTE_EVENT_LIST(room, 1024);
  const riposte_tables* tables = NULL;
  FILE* file = count == 2 ? fopen(arguments[1], "rb") : NULL;
  if (file == NULL) return EXIT_FAILURE;
  const size_t size = fread(bytes, 1, sizeof bytes, file);
  (void)fclose(file);
  check(riposte_tables_load(bytes, size, &tables));
  return play_a_move(tables, &events) && step_a_world(tables, &events) ? EXIT_SUCCESS : EXIT_FAILURE;
}
