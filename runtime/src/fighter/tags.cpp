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
  if (place == tags.end()) {
    // The bake makes room for every tag that can be granted, so only damaged tables fill the list.
    if (tags.is_full()) return;
    tags.push_back({.tag = grant.tag, .ticks_left = 0});
  }
  place->ticks_left = (std::max)(place->ticks_left, grant.ticks);
  report_tag(actor, RIPOSTE_EVENT_TAG_GRANTED, grant.tag, reporter).detail = place->ticks_left;
}

void run_timed_tags(Actor& actor, Reporter& reporter) {
  if (actor.state.timed_tag_count == 0) return;
  for (TimedTag& timed : actor.timed_tags()) {
    assert(timed.ticks_left > 0);
    if (--timed.ticks_left == 0) report_tag(actor, RIPOSTE_EVENT_TAG_EXPIRED, timed.tag, reporter);
  }
}

}  // namespace riposte::runtime
