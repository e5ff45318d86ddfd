#include "tags.hpp"

#include <algorithm>

namespace riposte::runtime {
namespace {

// The list is sorted, so the order in which a host adds its tags leaves no trace in the state.
HostTag* place_of_host_tag(SizedList<HostTag>& tags, uint16_t tag) {
  return std::ranges::lower_bound(tags, tag, {}, &HostTag::tag);
}

riposte_event& report_tag(const Actor& actor, uint32_t type, uint16_t tag, Reporter& reporter) {
  return reporter.add(type, tag, actor.tables.get<format::Tag>(tag).name);
}

}  // namespace

bool add_host_tag(Actor& actor, uint16_t tag) {
  SizedList<HostTag> tags = actor.host_tags();
  HostTag* place = place_of_host_tag(tags, tag);
  if (place != tags.end() && place->tag == tag) {
    if (place->count == UINT16_MAX) return false;
    ++place->count;
    return true;
  }
  if (tags.is_full()) return false;
  tags.insert(place, {.tag = tag, .count = 1});
  return true;
}

void remove_host_tag(Actor& actor, uint16_t tag) {
  SizedList<HostTag> tags = actor.host_tags();
  HostTag* place = place_of_host_tag(tags, tag);
  if (place != tags.end() && place->tag == tag && --place->count == 0) tags.erase(place, 1);
}

void grant_tag(Actor& actor, format::Grant grant, Reporter& reporter) {
  SizedList<TimedTag> tags = actor.timed_tags();
  TimedTag* place = std::ranges::find(tags, grant.tag, &TimedTag::tag);
  if (place == tags.end() && tags.is_full()) {
    place = std::ranges::min_element(tags, {}, &TimedTag::ticks_left);
    report_tag(actor, RIPOSTE_EVENT_TAG_EXPIRED, place->tag, reporter).detail = 1;
    place->ticks_left = 0;
  } else if (place == tags.end()) {
    tags.push_back({});
  }
  *place = {.tag = grant.tag, .ticks_left = (std::max)(place->ticks_left, grant.ticks)};
  report_tag(actor, RIPOSTE_EVENT_TAG_GRANTED, grant.tag, reporter).detail = place->ticks_left;
}

void run_timed_tags(Actor& actor, Reporter& reporter) {
  if (actor.state.timed_tag_count == 0) return;
  actor.timed_tags().erase_if([&](TimedTag& timed) {
    if (--timed.ticks_left == 0) report_tag(actor, RIPOSTE_EVENT_TAG_EXPIRED, timed.tag, reporter);
    return timed.ticks_left == 0;
  });
}

bool has_open_window(const Actor& actor, const format::Move& move, uint32_t frame, format::TagTest test) {
  return actor.tables.each(move.windows).any([&](format::Window window) {
    return window.frames.covers(frame) && test.covers(window.tag);
  });
}

bool owns_tag(const Actor& actor, Moment moment, format::TagTest test) {
  const auto is_held = [&](const auto& owned) { return test.covers(owned.tag); };
  const auto is_listed = [&](format::Run<format::TagTest> tags) {
    return actor.tables.each(tags).any([&](format::TagTest owned) { return test.covers(owned.first); });
  };
  if (std::ranges::any_of(actor.host_tags(), is_held) || std::ranges::any_of(actor.timed_tags(), is_held) ||
      is_listed(actor.archetype().tags))
    return true;
  if (moment.move == format::no_index) return false;
  const format::Move move = actor.move_at(moment.move);
  return has_open_window(actor, move, moment.frame, test) || is_listed(actor.traits(move).tags);
}

}  // namespace riposte::runtime
