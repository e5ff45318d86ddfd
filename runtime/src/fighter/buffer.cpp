#include "buffer.hpp"

#include <algorithm>

#include "motion.hpp"

namespace riposte::runtime {
namespace {

void join_buffer(Actor& actor, uint32_t input, bool is_release, Reporter& reporter) {
  if (!actor.is_armed()) return;
  const format::Moveset moveset = actor.moveset();
  if (((is_release ? moveset.buffered_releases : moveset.buffered_presses) & input_bit(input)) == 0) return;

  State& state = actor.state;
  if (state.buffer.is_full()) {
    const uint32_t lost = state.buffer[0].input;
    reporter.add(RIPOSTE_EVENT_INPUT_EVICTED, lost, actor.tables.get<format::Input>(lost).name).tick =
        actor.input_tick();
    if (reporter.is_tracing()) reporter.observer().on_eviction(actor, reporter);
    state.buffer.drop_front(1);
  }
  const uint32_t held = actor.input_tick() - actor.press_ticks()[input];
  state.buffer.push_back({.tick = actor.input_tick(),
                          .age = 0,
                          .stay = state.stick.serial,
                          .held = static_cast<uint16_t>((std::min)(held, uint32_t{UINT16_MAX})),
                          .aim = state.stick.aim,
                          .input = static_cast<uint8_t>(input),
                          .is_release = static_cast<uint8_t>(is_release),
                          .direction = current_direction(state.stick),
                          .serial = state.input_serial});
}

}  // namespace

void take_press(Actor& actor, uint32_t input, Reporter& reporter) {
  actor.state.inputs_down |= input_bit(input);
  actor.state.holds_fired &= ~input_bit(input);
  actor.press_ticks()[input] = actor.input_tick();
  ++actor.state.input_serial;
  join_buffer(actor, input, false, reporter);
  if (reporter.is_tracing()) reporter.observer().on_press(actor, input, reporter);
}

void take_release(Actor& actor, uint32_t input, Reporter& reporter) {
  if ((actor.state.inputs_down & input_bit(input)) == 0) return;
  actor.state.inputs_down &= ~input_bit(input);
  ++actor.state.input_serial;
  join_buffer(actor, input, true, reporter);
  if (reporter.is_tracing()) reporter.observer().on_release(actor, input, reporter);
}

void spend_hold(Actor& actor, uint32_t input) {
  actor.state.holds_fired |= input_bit(input);
  auto& buffer = actor.state.buffer;
  // Events leave oldest first, so where the latest press has gone, no earlier one is left to mistake for it.
  for (uint32_t index = buffer.count; index-- > 0;) {
    if (buffer[index].input == input && buffer[index].is_release == 0) {
      buffer.erase(buffer.begin() + index, 1);
      return;
    }
  }
}

void age_buffer(Actor& actor) {
  auto& buffer = actor.state.buffer;
  if (buffer.count == 0 || actor.is_approaching()) return;
  const uint32_t oldest_useful = actor.buffer_ticks(actor.moveset().longest_buffer) + actor.settings.chord_ticks;
  uint32_t expired = 0;
  for (BufferedEvent& event : buffer) {
    if (++event.age > oldest_useful) ++expired;
  }
  buffer.drop_front(expired);
}

}  // namespace riposte::runtime
