#include "stick.hpp"

#include <algorithm>
#include <cstdlib>

namespace riposte::runtime {

std::optional<StickReading> read_stick(const format::Settings& settings, double x, double y, double reference_yaw) {
  if (!is_modest(x) || !is_modest(y) || !is_modest(reference_yaw)) return std::nullopt;
  constexpr int64_t unit = format::stick_unit;
  int64_t world_x = to_fixed(x, unit);
  int64_t world_y = to_fixed(y, unit);
  const int64_t longer_side = (std::max)({std::abs(world_x), std::abs(world_y), unit});
  world_x = world_x * unit / longer_side;
  world_y = world_y * unit / longer_side;
  if ((world_x * world_x) + (world_y * world_y) <= int64_t{settings.dead_zone} * settings.dead_zone) {
    return StickReading{.aim = {}, .direction = format::Direction::neutral};
  }

  const int64_t yaw = within_turn(to_fixed(reference_yaw, format::degree));
  const bool faces_back = yaw > full_turn / 4 && yaw < 3 * full_turn / 4;
  // Seen from the side, turning round must not swap up and down.
  const int64_t angle =
      settings.side_view != 0 ? heading(faces_back ? -world_x : world_x, -world_y) : heading(world_x, world_y) - yaw;
  constexpr int64_t sector = full_turn / 8;
  return StickReading{.aim = {.x = static_cast<int16_t>(world_x), .y = static_cast<int16_t>(world_y)},
                      .direction = static_cast<format::Direction>(within_turn(angle + (sector / 2)) / sector)};
}

}  // namespace riposte::runtime
