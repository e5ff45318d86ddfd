#include "reporter.hpp"

#include "../trace/tracer.hpp"

namespace riposte::runtime {

bool Reporter::is_usable(const riposte_event_list* list, format::View tables) {
  return list != nullptr && list->size >= sizeof(riposte_event_list) && list->event_size >= sizeof(riposte_event) &&
         list->event_size % alignof(riposte_event) == 0 && list->events != nullptr && list->count <= list->capacity &&
         (list->tracer == nullptr || is_tracer_for(list->tracer, tables));
}

bool Reporter::has_room(uint32_t events) const {
  // Any call may end every press that is undecided, and a new one too.
  return list_.capacity - list_.count >= events + (is_tracing() ? undecided_presses(*this) + 1 : 0);
}

riposte_event& Reporter::add(uint32_t type, uint32_t index, format::Text name) {
  if (is_muted_) list_.count = 0;
  std::memset(address(list_.count++), 0, list_.event_size);
  riposte_event& event = latest();
  const State& state = actor_.state;
  event.type = type;
  event.tick = state.tick;
  event.moveset = public_index(state.loadout.moveset);
  event.move = public_index(state.move);
  event.run = state.run;
  event.frame = state.frame;
  event.index = index;
  event.fighter = state.id;
  event.tables = state.tables_checksum;
  event.other = event.weapon = RIPOSTE_NONE;
  event.move_name = actor_.tables.text(actor_.is_idle() ? 0 : actor_.move().name);
  event.name = actor_.tables.text(name);
  event.clip = event.section = event.asset = event.slot = event.split_bone = actor_.tables.text(0);
  return event;
}

}  // namespace riposte::runtime
