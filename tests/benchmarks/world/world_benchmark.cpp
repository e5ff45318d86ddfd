// The cost of a tick at two sizes of world and equal density, side by side in one run.
#include <array>
#include <chrono>
#include <cmath>

#include <fmt/format.h>

#include "riposte/world.hpp"
#include "standalone/baked_files.hpp"
#include "standalone/counted_allocations.hpp"
#include "support/dice.hpp"

namespace riposte::testing {
namespace {

// One champion to twelve of the mob, scattered evenly, with one fighter to each 25 square metres.
class Crowd {
 public:
  Crowd(const Tables& tables, uint32_t agents) : world_(tables, agents, 1) {
    constexpr std::array cast{"champion", "warlord", "archer", "archer", "archer", "raider", "raider",
                              "raider",   "raider",  "raider", "raider", "raider", "raider"};
    const auto half_side = static_cast<uint32_t>(std::sqrt(agents) * 250);
    Dice dice(1);
    for (uint32_t index = 0; index < agents; ++index) {
      const uint32_t id = world_.spawn(tables.find(RIPOSTE_KIND_ARCHETYPE, cast.at(index % cast.size())),
                                       {dice.around(half_side), dice.around(half_side), 0});
      world_.fighter(id).set_option(RIPOSTE_OPTION_SELF_MOVING, true);
      // Nobody dies, so the work stays the same.
      world_.fighter(id).set_damage_scale(0);
    }
  }

  // In milliseconds.
  double time_a_tick() {
    const auto read = [&](const riposte_event& event) { grants += event.type == RIPOSTE_EVENT_TOKENS_GRANTED ? 1 : 0; };
    const auto start = std::chrono::steady_clock::now();
    world_.step(read);
    world_.find_in_reach();
    world_.resolve(read);
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
  }

  std::size_t grants = 0;

 private:
  World world_;
};

void compare_sizes(const Tables& tables) {
  constexpr std::array sizes{1000U, 10'000U};
  constexpr int rounds = 12;
  constexpr int ticks = 50;
  std::array crowds{Crowd(tables, sizes[0]), Crowd(tables, sizes[1])};
  std::array<double, 2> totals{};
  const std::size_t before = allocations();
  // The first four rounds let the fights begin.
  for (int round = -4; round < rounds; ++round) {
    for (std::size_t index = 0; index < crowds.size(); ++index) {
      for (int tick = 0; tick < ticks; ++tick) totals.at(index) += crowds.at(index).time_a_tick() * (round < 0 ? 0 : 1);
    }
  }
  const std::size_t allocated = allocations() - before;
  for (std::size_t index = 0; index < crowds.size(); ++index) {
    fmt::print("{:>6} agents: {:.2f} ms a tick, {} bytes an agent, {} grants\n", sizes.at(index),
               totals.at(index) / (rounds * ticks),
               riposte_world_size(tables.handle(), sizes.at(index)) / sizes.at(index), crowds.at(index).grants);
  }
  fmt::print("ratio {:.1f}, {} allocations\n", totals[1] / totals[0], allocated);
}

}  // namespace
}  // namespace riposte::testing

int main() {
  const std::vector<char> bytes = riposte::testing::baked_file("oath");
  riposte::testing::compare_sizes(riposte::Tables(bytes.data(), bytes.size()));
}
