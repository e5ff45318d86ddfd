#include "triggers.hpp"

#include <bit>

#include "buffer.hpp"
#include "motion.hpp"

namespace riposte::runtime {
namespace {

bool allows_direction(const format::Trigger& trigger, format::Direction direction) {
  return (trigger.directions & format::direction_bit(direction)) != 0;
}

bool completes_chord(const Actor& actor, const format::Trigger& trigger, uint32_t place) {
  const auto& buffer = actor.state.buffer;
  uint64_t pressed = input_bit(buffer[place].input);
  if (pressed == trigger.inputs) return true;
  for (EventSet partners = chord_partners(actor, trigger, place); partners != 0; partners &= partners - 1) {
    pressed |= input_bit(buffer[static_cast<uint32_t>(std::countr_zero(partners))].input);
  }
  return pressed == trigger.inputs;
}

}  // namespace

EventSet chord_partners(const Actor& actor, const format::Trigger& chord, uint32_t completing) {
  const BufferedEvent& last = actor.state.buffer[completing];
  const uint64_t others = chord.inputs & ~input_bit(last.input);
  const EventSet earlier = (1U << completing) - 1;
  return earlier & events_where(actor.state, [&](const BufferedEvent& event) {
           return event.is_release == 0 && (others & input_bit(event.input)) != 0 &&
                  last.tick - event.tick <= actor.settings.chord_ticks;
         });
}

EventSet matching_events(const Actor& actor, const format::Trigger& trigger) {
  const bool wants_release = trigger.kind == format::TriggerKind::release;
  EventSet found = 0;
  for (uint32_t place = 0; place < actor.state.buffer.count; ++place) {
    const BufferedEvent& event = actor.state.buffer[place];
    if ((trigger.inputs & input_bit(event.input)) == 0 || (event.is_release != 0) != wants_release) continue;
    if (event.age > actor.buffer_ticks(trigger.buffer) || !allows_direction(trigger, event.direction)) continue;
    if (wants_release ? event.held < trigger.held : !completes_chord(actor, trigger, place)) continue;
    if (trigger.motion.count == 0 || made_motion(actor, trigger, event)) found |= 1U << place;
  }
  return found;
}

EventSet events_used(const Actor& actor, const format::Trigger& trigger, EventSet completing) {
  EventSet used = completing;
  for (; completing != 0; completing &= completing - 1)
    used |= chord_partners(actor, trigger, static_cast<uint32_t>(std::countr_zero(completing)));
  return used;
}

bool matches_now(const Actor& actor, const format::Trigger& trigger) {
  const State& state = actor.state;
  if (!allows_direction(trigger, current_direction(state.stick))) return false;
  if (trigger.kind == format::TriggerKind::automatic) return true;
  const bool is_down = (state.inputs_down & trigger.inputs) != 0;
  if (trigger.kind == format::TriggerKind::up) return !is_down;
  if (trigger.kind == format::TriggerKind::hold && (state.holds_fired & trigger.inputs) != 0) return false;
  const auto input = static_cast<uint32_t>(std::countr_zero(trigger.inputs));
  return is_down && state.tick - actor.press_ticks()[input] >= trigger.held;
}

}  // namespace riposte::runtime
