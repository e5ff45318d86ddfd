#include "analysis/gesture.hpp"

namespace riposte::compiler {
namespace {

using Action = ScriptStep::Action;
using format::Direction;
using format::TriggerKind;

Direction plainest_of(uint32_t directions) {
  return (directions & format::direction_bit(Direction::neutral)) != 0
             ? Direction::neutral
             : static_cast<Direction>(std::countr_zero(directions));
}

// The stays of the stick that make the motion, and end on `last`.
std::vector<Direction> stays_for(std::span<const uint16_t> motion, Direction last) {
  std::vector<Direction> stays;
  for (std::size_t index = 0; index < motion.size(); ++index) {
    const uint32_t before = stays.empty() ? 0 : format::direction_bit(stays.back());
    const uint32_t fresh = motion[index] & ~before;
    // One stay is one step, so a direction that comes twice needs another between.
    if (fresh == 0) stays.push_back(plainest_of(format::any_direction & ~before));
    const uint32_t choices = fresh == 0 ? motion[index] : fresh;
    const bool can_end_here = index + 1 == motion.size() && (choices & format::direction_bit(last)) != 0;
    stays.push_back(can_end_here ? last : plainest_of(choices));
  }
  if (stays.empty() ? last != Direction::neutral : stays.back() != last) stays.push_back(last);
  return stays;
}

void add_stick(Gesture& gesture, const Trigger& trigger, Direction last, uint32_t motion_ticks) {
  const std::vector<Direction> stays = stays_for(trigger.motion, last);
  const auto count = static_cast<uint32_t>(stays.size());
  // As slow as a hand, where the project gives the time.
  const uint32_t stay_ticks = std::min(2U, motion_ticks / std::max(count, 1U));
  for (uint32_t index = 0; index < count; ++index) {
    const uint32_t before = (count - 1 - index) * stay_ticks;
    gesture.push_back({before + (index == 0 ? trigger.charge : 0U), Action::stick, static_cast<Index>(stays[index])});
  }
}

void add_button(Gesture& gesture, const Trigger& trigger, const InputStyle& style, Index input,
                const runtime::State& state) {
  const bool is_down = (state.inputs_down >> input & 1U) != 0;
  const bool is_spent = trigger.kind == TriggerKind::hold && (state.holds_fired >> input & 1U) != 0;
  if (trigger.kind == TriggerKind::press) {
    if (is_down) gesture.push_back({0, Action::release, input});
    gesture.push_back({0, style.keeps_down ? Action::press : Action::tap, input});
    return;
  }
  if (is_down && is_spent) gesture.push_back({trigger.held, Action::release, input});
  if ((!is_down || is_spent) && trigger.kind != TriggerKind::up)
    gesture.push_back({trigger.held, Action::press, input});
  if (trigger.kind == TriggerKind::release || (trigger.kind == TriggerKind::up && is_down))
    gesture.push_back({0, Action::release, input});
}

}  // namespace

std::vector<Direction> directions_for(const Trigger& trigger) {
  std::vector<Direction> directions;
  const uint32_t ending = trigger.motion.empty() ? trigger.directions : trigger.directions & trigger.motion.back();
  for (uint32_t left = ending == 0 ? trigger.directions : ending; left != 0;) {
    directions.push_back(plainest_of(left));
    left &= ~uint32_t{format::direction_bit(directions.back())};
  }
  return directions;
}

Gesture gesture_for(const Trigger& trigger, const InputStyle& style, const runtime::Actor& actor) {
  Gesture gesture;
  add_stick(gesture, trigger, style.direction, actor.settings.motion_ticks);
  for (uint64_t left = trigger.inputs; left != 0; left &= left - 1)
    add_button(gesture, trigger, style, static_cast<Index>(std::countr_zero(left)), actor.state);
  for (GestureStep& step : gesture) step.ticks_before += style.early;
  std::ranges::stable_sort(gesture, std::greater(), &GestureStep::ticks_before);
  return gesture;
}

}  // namespace riposte::compiler
