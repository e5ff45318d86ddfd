#include "motion.hpp"

namespace riposte::runtime {
namespace {

void begin_stay(StickHistory& history, format::Direction direction, uint32_t tick) {
  const uint32_t place = ++history.serial % stay_capacity;
  history.starts[place] = tick;
  history.directions[place] = direction;
  if (history.count < stay_capacity) ++history.count;
}

// The stays up to an event, counted backward: 0 is the one that was running.
class StaysBefore {
 public:
  StaysBefore(const StickHistory& history, const BufferedEvent& event) : history_(history), event_(event) {
    const uint32_t later_stays = static_cast<uint16_t>(history.serial - event.stay);
    count_ = history.count > later_stays ? history.count - later_stays : 0;
  }

  [[nodiscard]] bool has(uint32_t stay) const { return stay < count_; }
  [[nodiscard]] bool fits(uint32_t stay, format::MotionStep step) const {
    return has(stay) && (step.directions & format::direction_bit(history_.directions[place(stay)])) != 0;
  }
  [[nodiscard]] uint32_t latest_fit(uint32_t from, format::MotionStep step) const {
    while (has(from) && !fits(from, step)) ++from;
    return from;
  }
  [[nodiscard]] uint32_t ticks_since_start(uint32_t stay) const { return event_.tick - history_.starts[place(stay)]; }
  [[nodiscard]] uint32_t ticks_since_end(uint32_t stay) const { return stay == 0 ? 0 : ticks_since_start(stay - 1); }

 private:
  [[nodiscard]] uint32_t place(uint32_t stay) const { return (event_.stay - stay) % stay_capacity; }

  const StickHistory& history_;
  const BufferedEvent& event_;
  uint32_t count_;
};

}  // namespace

void move_stick(StickHistory& history, StickReading reading, uint32_t tick) {
  history.aim = reading.aim;
  if (reading.direction != current_direction(history)) begin_stay(history, reading.direction, tick);
}

void restart_history(StickHistory& history, format::Direction direction, uint32_t tick) {
  history.count = 0;
  history.starts = {};
  history.directions = {};
  begin_stay(history, direction, tick);
}

bool made_motion(const Actor& actor, const format::Trigger& trigger, const BufferedEvent& event) {
  const StaysBefore stays(actor.state.stick, event);
  const auto steps = actor.tables.each(trigger.motion);
  const auto ended_in_time = [&](uint32_t stay, uint32_t step) {
    const uint32_t limit = actor.settings.motion_ticks / (step + 1 == steps.size() ? 2U : 1U);
    return stays.has(stay) && stays.ticks_since_end(stay) <= limit;
  };

  // Each later step takes the latest stay that it can, which leaves the most for the steps before it.
  uint32_t stay = 0;
  for (uint32_t step = steps.size() - 1; step > 0; --step) {
    stay = stays.latest_fit(stay, steps[step]);
    if (!ended_in_time(stay, step)) return false;
    ++stay;
  }
  // The first step may need an earlier run of stays, where the latest is too short for the charge.
  for (stay = stays.latest_fit(stay, steps[0]); ended_in_time(stay, 0); stay = stays.latest_fit(stay + 1, steps[0])) {
    const uint32_t run_end = stays.ticks_since_end(stay);
    while (stays.fits(stay + 1, steps[0])) ++stay;
    if (stays.ticks_since_start(stay) - run_end >= trigger.charge) return true;
  }
  return false;
}

}  // namespace riposte::runtime
