// Where a clip stands on a frame of its move. The runtime's events and the editor's preview share this rule.
#pragma once

#include "format.hpp"

namespace riposte::format {

struct ClipTime {
  double seconds;  // into the whole clip, with no wrapping for a loop
  double rate;     // at a speed of 1
};

// `Rates` has the times and rates of an Animation. Frame 1 is the move's start, and a frame may have a fraction.
template <typename Rates>
ClipTime clip_time(const Rates& rates, double frame, uint32_t tick_rate) {
  const bool has_struck = rates.strike_frame != 0 && frame >= rates.strike_frame;
  const double rate = static_cast<double>(has_struck ? rates.rate_after_strike : rates.rate) / rate_unit;
  const double played = (frame - (has_struck ? rates.strike_frame : 1)) / tick_rate;
  return {.seconds = ((has_struck ? rates.strike_time : rates.start_time) / 1e6) + (rate * played), .rate = rate};
}

}  // namespace riposte::format
