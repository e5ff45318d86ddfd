#include "actor.hpp"

namespace riposte::runtime {

std::optional<format::Animation> current_animation(const Actor& actor) {
  if (actor.is_idle()) return std::nullopt;
  const auto animations = actor.tables.each(actor.state.loadout.animations);
  uint32_t low = 0;
  for (uint32_t high = animations.size(); low < high;) {
    const uint32_t middle = low + ((high - low) / 2);
    const format::Animation animation = animations[middle];
    if (animation.slot == actor.state.move) return animation;
    if (animation.slot < actor.state.move) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return std::nullopt;
}

bool has_open_window(const Actor& actor, const format::Move& move, uint32_t frame, format::TagTest test) {
  return actor.tables.each(move.windows).any([&](format::Window window) {
    return window.frames.covers(frame) && test.covers(window.tag);
  });
}

bool owns_tag(const Actor& actor, Moment moment, format::TagTest test) {
  const auto is_held = [&](HostTag owned) { return test.covers(owned.tag); };
  const auto is_listed = [&](format::Run<format::TagTest> tags) {
    return actor.tables.each(tags).any([&](format::TagTest owned) { return test.covers(owned.first); });
  };
  if (std::ranges::any_of(actor.host_tags(), is_held) || actor.has_timed_tag(test) || is_listed(actor.archetype().tags))
    return true;
  if (moment.move == format::no_index) return false;
  const format::Move move = actor.move_at(moment.move);
  return has_open_window(actor, move, moment.frame, test) || is_listed(actor.traits(move).tags);
}

}  // namespace riposte::runtime
