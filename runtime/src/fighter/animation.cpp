#include "animation.hpp"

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

void describe_animation(const Actor& performer, const format::Animation& animation, riposte_event& event) {
  const State& state = performer.state;
  const auto clip = performer.tables.get<format::Clip>(animation.clip);
  const bool has_struck = animation.strike_frame != 0 && state.frame >= animation.strike_frame;
  const double rate =
      static_cast<double>(has_struck ? animation.rate_after_strike : animation.rate) / format::rate_unit;
  const double seconds_played =
      static_cast<double>(state.frame - (has_struck ? animation.strike_frame : 1)) / performer.settings.tick_rate;
  event.clip = performer.tables.text(clip.name);
  event.section = performer.tables.text(clip.section_name);
  event.asset = performer.tables.text(clip.asset);
  event.play_rate = rate * state.speed / whole_frame;
  event.clip_time = ((has_struck ? animation.strike_time : animation.start_time) / 1e6) + (rate * seconds_played);
  event.blend_in = animation.blend_in / 1e3;
  event.blend_out = animation.blend_out / 1e3;
  event.loops = animation.playback == format::Playback::loop ? 1 : 0;
}

void describe_move(const Actor& actor, riposte_event& event) {
  const format::Movement movement = actor.movement();
  event.slot = actor.tables.text(movement.slot);
  event.split_bone = actor.tables.text(movement.split_bone);
  if (const auto animation = current_animation(actor)) describe_animation(actor, *animation, event);
}

}  // namespace riposte::runtime
