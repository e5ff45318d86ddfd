#include "animation.hpp"

#include "../tables/clip_time.hpp"

namespace riposte::runtime {

void describe_animation(const Actor& performer, const format::Animation& animation, riposte_event& event) {
  const State& state = performer.state;
  const auto clip = performer.tables.get<format::Clip>(animation.clip);
  const format::ClipTime time = format::clip_time(animation, state.frame, performer.settings.tick_rate);
  event.clip = performer.tables.text(clip.name);
  event.section = performer.tables.text(clip.section_name);
  event.asset = performer.tables.text(clip.asset);
  event.play_rate = time.rate * state.speed / whole_frame;
  event.clip_time = time.seconds;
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
