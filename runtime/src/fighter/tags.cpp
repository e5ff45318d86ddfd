#include "tags.hpp"

#include <algorithm>

namespace riposte::runtime {
namespace {

// The list is sorted, so the order in which a host adds its tags leaves no trace in the state.
HostTag* place_of_host_tag(State& state, uint16_t tag) {
  return std::ranges::lower_bound(state.host_tags, tag, {}, &HostTag::tag);
}

}  // namespace

bool add_host_tag(State& state, uint16_t tag) {
  HostTag* place = place_of_host_tag(state, tag);
  if (place != state.host_tags.end() && place->tag == tag) {
    if (place->count == UINT16_MAX) return false;
    ++place->count;
    return true;
  }
  if (state.host_tags.is_full()) return false;
  state.host_tags.insert(place, {.tag = tag, .count = 1});
  return true;
}

void remove_host_tag(State& state, uint16_t tag) {
  HostTag* place = place_of_host_tag(state, tag);
  if (place != state.host_tags.end() && place->tag == tag && --place->count == 0) state.host_tags.erase(place, 1);
}

bool has_open_window(const Actor& actor, const format::Move& move, uint32_t frame, format::TagTest test) {
  return actor.tables.each(move.windows).any([&](format::Window window) {
    return window.frames.covers(frame) && test.covers(window.tag);
  });
}

bool owns_tag(const Actor& actor, uint32_t frame, format::TagTest test) {
  if (std::ranges::any_of(actor.state.host_tags, [&](HostTag owned) { return test.covers(owned.tag); })) return true;
  if (actor.is_idle()) return false;
  const format::Move move = actor.move();
  return has_open_window(actor, move, frame, test) ||
         actor.tables.each(actor.traits(move).tags).any([&](format::TagTest owned) {
           return test.covers(owned.first);
         });
}

}  // namespace riposte::runtime
