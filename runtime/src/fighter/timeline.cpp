#include "timeline.hpp"

#include <optional>

#include "economy.hpp"

namespace riposte::runtime {
namespace {

// No range covers it.
constexpr uint32_t outside_the_move = 0;

std::optional<format::Animation> current_animation(const Actor& actor) {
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

void describe_animation(const Actor& actor, riposte_event& event) {
  const auto animation = current_animation(actor);
  if (!animation) return;
  const auto clip = actor.tables.get<format::Clip>(animation->clip);
  const bool has_struck = animation->strike_frame != 0 && actor.state.frame >= animation->strike_frame;
  event.clip = actor.tables.text(clip.name);
  event.section = actor.tables.text(clip.section_name);
  event.asset = actor.tables.text(clip.asset);
  event.play_rate =
      static_cast<double>(has_struck ? animation->rate_after_strike : animation->rate) / format::rate_unit;
  if (event.type != RIPOSTE_EVENT_MOVE_ENDED)
    event.clip_time = (has_struck ? animation->strike_time : animation->start_time) / 1e6;
  event.blend_in = animation->blend_in / 1e3;
  event.blend_out = animation->blend_out / 1e3;
  event.loops = animation->playback == format::Playback::loop ? 1 : 0;
}

// Reports the windows that cover one frame and not the other.
void report_windows(const Actor& actor, const format::Move& move, uint32_t type, uint32_t covered, uint32_t uncovered,
                    Reporter& reporter) {
  for (const format::Window window : actor.tables.each(move.windows)) {
    if (window.frames.covers(covered) && !window.frames.covers(uncovered)) {
      reporter.add(type, window.tag, actor.tables.get<format::Tag>(window.tag).name);
    }
  }
}

void report_hits(const Actor& actor, const format::Move& move, uint32_t type, uint32_t covered, uint32_t uncovered,
                 Reporter& reporter) {
  uint32_t index = 0;
  for (const format::Hit hit : actor.tables.each(move.hits)) {
    if (hit.frames.covers(covered) && !hit.frames.covers(uncovered)) reporter.add(type, index);
    ++index;
  }
}

// Windows that also cover `windows_open_on` are open already.
void report_openings(const Actor& actor, const format::Move& move, uint32_t windows_open_on, Reporter& reporter) {
  const uint32_t frame = actor.state.frame;
  report_windows(actor, move, RIPOSTE_EVENT_WINDOW_OPENED, frame, windows_open_on, reporter);
  report_hits(actor, move, RIPOSTE_EVENT_HIT_OPENED, frame, frame - 1, reporter);
  uint32_t index = 0;
  for (const format::Cue cue : actor.tables.each(actor.traits(move).cues)) {
    if (cue.frame == frame) reporter.add(RIPOSTE_EVENT_CUE, index, cue.name);
    ++index;
  }
}

// Windows that also cover `windows_kept_for` stay open.
void close_move(Actor& actor, uint32_t ended_by, uint32_t windows_kept_for, Reporter& reporter) {
  if (actor.is_idle()) return;
  State& state = actor.state;
  const format::Move move = actor.move();
  report_hits(actor, move, RIPOSTE_EVENT_HIT_CLOSED, state.frame, outside_the_move, reporter);
  report_windows(actor, move, RIPOSTE_EVENT_WINDOW_CLOSED, state.frame, windows_kept_for, reporter);
  riposte_event& ended = reporter.add(RIPOSTE_EVENT_MOVE_ENDED);
  ended.detail = ended_by;
  describe_animation(actor, ended);
  state.move = format::no_index;
  state.frame = 0;
  state.outcomes = 0;
  state.move_aim = {};
}

}  // namespace

void end_move(Actor& actor, uint32_t ended_by, Reporter& reporter) {
  close_move(actor, ended_by, outside_the_move, reporter);
}

void change_move(Actor& actor, const MoveChange& change, Reporter& reporter) {
  State& state = actor.state;
  const bool loops = change.target == state.move && change.started_by != RIPOSTE_STARTED_BY_HOST;
  const uint32_t left_on = state.frame;
  close_move(actor, change.ended_by, loops ? 1 : outside_the_move, reporter);
  if (change.target == format::no_index) return;

  state.move = change.target;
  state.frame = 1;
  state.move_aim = change.aim;
  ++state.run;
  riposte_event& started = reporter.add(RIPOSTE_EVENT_MOVE_STARTED, change.branch);
  started.detail = change.started_by;
  describe_animation(actor, started);
  pay_for_move(actor, reporter);
  report_openings(actor, actor.move(), loops ? left_on : outside_the_move, reporter);
}

void advance_frame(Actor& actor, Reporter& reporter) {
  const format::Move move = actor.move();
  const uint32_t before = actor.state.frame++;
  report_hits(actor, move, RIPOSTE_EVENT_HIT_CLOSED, before, before + 1, reporter);
  report_windows(actor, move, RIPOSTE_EVENT_WINDOW_CLOSED, before, before + 1, reporter);
  const auto animation = current_animation(actor);
  if (animation && animation->strike_frame == actor.state.frame)
    describe_animation(actor, reporter.add(RIPOSTE_EVENT_PLAY_RATE_CHANGED));
  report_openings(actor, move, before, reporter);
}

}  // namespace riposte::runtime
