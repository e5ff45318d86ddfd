#include "reporter.hpp"

namespace riposte::runtime {

bool Reporter::is_usable(const riposte_event_list* list) {
  return list != nullptr && list->size >= sizeof(riposte_event_list) && list->event_size >= sizeof(riposte_event) &&
         list->event_size % alignof(riposte_event) == 0 && list->events != nullptr && list->count <= list->capacity;
}

riposte_event& Reporter::add(uint32_t type, uint32_t index, format::Text name) {
  std::byte* place = reinterpret_cast<std::byte*>(list_.events) + (std::size_t{list_.count++} * list_.event_size);
  std::memset(place, 0, list_.event_size);
  auto& event = *reinterpret_cast<riposte_event*>(place);
  const State& state = actor_.state;
  event.type = type;
  event.tick = state.tick;
  event.moveset = public_index(state.loadout.moveset);
  event.move = public_index(state.move);
  event.run = state.run;
  event.frame = state.frame;
  event.index = index;
  event.move_name = actor_.tables.text(actor_.is_idle() ? 0 : actor_.move().name);
  event.name = actor_.tables.text(name);
  event.clip = event.section = event.asset = actor_.tables.text(0);
  return event;
}

}  // namespace riposte::runtime
