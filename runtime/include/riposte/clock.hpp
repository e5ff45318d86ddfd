// The C++ face of clock.h.
#ifndef RIPOSTE_CLOCK_HPP
#define RIPOSTE_CLOCK_HPP

#include "fighter.hpp"

namespace riposte {

// Times are microseconds.
class Clock {
 public:
  explicit Clock(const Tables& tables, int64_t start_time = 0) : memory_(riposte_clock_size()) {
    riposte_clock* made = nullptr;
    riposte_clock_init(memory_.data(), memory_.size(), tables.handle(), start_time, &made);
  }

  riposte_status press(int64_t time, uint32_t input) { return riposte_clock_press(handle(), time, input); }
  riposte_status release(int64_t time, uint32_t input) { return riposte_clock_release(handle(), time, input); }
  riposte_status set_stick(int64_t time, double x, double y, double reference_yaw = 0) {
    return riposte_clock_set_stick(handle(), time, x, y, reference_yaw);
  }
  riposte_status pause(int64_t time) { return riposte_clock_pause(handle(), time); }
  riposte_status resume(int64_t time) { return riposte_clock_resume(handle(), time); }
  [[nodiscard]] uint32_t ticks_due(int64_t now) const { return riposte_clock_ticks_due(handle(), now); }
  template <typename Owner>
  riposte_status feed(FighterCalls<Owner>& fighter) {
    return fighter.reporting([this](riposte_fighter* state, const riposte_tables* tables, riposte_event_list* events) {
      return riposte_clock_feed(handle(), state, tables, events);
    });
  }

  [[nodiscard]] riposte_clock* handle() { return reinterpret_cast<riposte_clock*>(memory_.data()); }
  [[nodiscard]] const riposte_clock* handle() const { return reinterpret_cast<const riposte_clock*>(memory_.data()); }

 private:
  std::vector<std::byte> memory_;
};

}  // namespace riposte

#endif
