// Writes a fighter's events to the caller's list. Room is checked before a call changes anything.
#pragma once

#include "riposte/events.h"
#include "state.hpp"

namespace riposte::runtime {

// One move closes all that it has open and ends; the next starts, drops a cooldown and opens all that it has.
constexpr uint32_t events_per_change_of_move(const format::Settings& settings) {
  return (2 * settings.timeline_items) + 3;
}

// A step and one change by the host, with room for a buffer's worth of evictions and a hit stop for every hit.
constexpr uint32_t events_per_tick(const format::Settings& settings) {
  return (2 * events_per_change_of_move(settings)) + buffer_capacity + settings.timeline_items;
}

class Reporter {
 public:
  Reporter(const Actor& actor, riposte_event_list& list) : actor_(actor), list_(list) {}

  static bool is_usable(const riposte_event_list* list);
  [[nodiscard]] bool has_room(uint32_t events) const { return list_.capacity - list_.count >= events; }

  // Appends an event about the fighter as it is now. The caller fills in what else its type carries.
  riposte_event& add(uint32_t type, uint32_t index = RIPOSTE_NONE, format::Text name = 0);

 private:
  const Actor& actor_;
  riposte_event_list& list_;
};

}  // namespace riposte::runtime
