// Root motion, and how a warp bends and stretches it to reach a goal.
#pragma once

#include <optional>

#include "../state/reporter.hpp"

namespace riposte::runtime {

struct WarpPlan {
  format::Text name;
  Vector goal;
  Vector direction;  // of travel
  int64_t yaw;
  int64_t travel;
  int64_t root_motion;  // left before warping
  int64_t shortfall;
  bool translates;

  [[nodiscard]] double scale() const {
    return root_motion == 0 ? 1 : static_cast<double>(travel) / static_cast<double>(root_motion);
  }
};

// The warp that covers the current frame. Without the host's value, root motion is spread evenly over the warp's
// frames.
std::optional<WarpPlan> running_warp(const Actor& actor, std::optional<int64_t> root_motion_left);

// Each reports one event where the current move's warp covers the one frame and not the other.
void report_warp_start(const Actor& actor, uint32_t before, Reporter& reporter);
void report_warp_end(const Actor& actor, uint32_t frame, uint32_t after, Reporter& reporter);

// Moves a self-moving fighter by the frame that it has just reached.
void carry_body(Actor& actor);

}  // namespace riposte::runtime
