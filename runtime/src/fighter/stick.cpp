#include "stick.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>

namespace riposte::runtime {
namespace {

constexpr int64_t degree = 65536;
constexpr int64_t full_turn = 360 * degree;

// By bits, since fast-math builds assume that a NaN cannot happen.
bool is_modest(double value) {
  constexpr uint64_t magnitude_bits = ~uint64_t{0} >> 1U;
  return (std::bit_cast<uint64_t>(value) & magnitude_bits) <= std::bit_cast<uint64_t>(1e9);
}

// A power-of-two scale is exact in floating point.
int64_t to_fixed(double value, int64_t scale) { return static_cast<int64_t>(value * static_cast<double>(scale)); }

int64_t within_turn(int64_t angle) { return ((angle % full_turn) + full_turn) % full_turn; }

// CORDIC: turns the vector onto the X axis by ever smaller known angles, and adds them up.
int64_t heading(int64_t x, int64_t y) {
  constexpr std::array<int64_t, 18> arctangents_of_halves{2949120, 1740967, 919879, 466945, 234379, 117304,
                                                          58666,   29335,   14668,  7334,   3667,   1833,
                                                          917,     458,     229,    115,    57,     29};
  int64_t angle = x < 0 ? full_turn / 2 : 0;
  const int64_t scale = x < 0 ? -65536 : 65536;
  x *= scale;
  y *= scale;
  int64_t divisor = 1;
  for (const int64_t arctangent : arctangents_of_halves) {
    const int64_t turn = y < 0 ? -1 : 1;
    const int64_t turned_x = x + (turn * y / divisor);
    y -= turn * x / divisor;
    x = turned_x;
    angle += turn * arctangent;
    divisor *= 2;
  }
  return angle;
}

}  // namespace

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

  const int64_t yaw = within_turn(to_fixed(reference_yaw, degree));
  const bool faces_back = yaw > full_turn / 4 && yaw < 3 * full_turn / 4;
  // Seen from the side, turning round must not swap up and down.
  const int64_t angle =
      settings.side_view != 0 ? heading(faces_back ? -world_x : world_x, -world_y) : heading(world_x, world_y) - yaw;
  constexpr int64_t sector = full_turn / 8;
  return StickReading{.aim = {.x = static_cast<int16_t>(world_x), .y = static_cast<int16_t>(world_y)},
                      .direction = static_cast<format::Direction>(within_turn(angle + (sector / 2)) / sector)};
}

}  // namespace riposte::runtime
