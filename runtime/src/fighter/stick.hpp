// From the host's vector to one of nine directions, in integers so that compiler flags cannot change the answer.
#pragma once

#include <optional>

#include "../state/actor.hpp"

namespace riposte::runtime {

struct StickReading {
  Aim aim;
  format::Direction direction;
};

// Nothing where a value is not finite, or beyond a billion.
std::optional<StickReading> read_stick(const format::Settings& settings, double x, double y, double reference_yaw);

}  // namespace riposte::runtime
