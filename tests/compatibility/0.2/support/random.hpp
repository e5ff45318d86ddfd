// Seeded choices for property tests. The engine's output is fixed by the standard; its distributions are not.
#pragma once

#include <bit>
#include <cstdint>
#include <iterator>
#include <random>
#include <utility>

namespace riposte::testing {

class Random {
 public:
  // Neighbouring seeds are spread apart, since this engine is cheap to seed and slow to diverge.
  explicit Random(uint32_t seed)
      : engine_(static_cast<uint32_t>(std::rotl((seed + 1) * 0x9E3779B97F4A7C15U, 29) * 0xD6E8FEB86659FD93U >> 33U)) {}

  uint32_t below(std::size_t bound) { return static_cast<uint32_t>(engine_() % bound); }
  uint32_t between(uint32_t min, uint32_t max) { return min + below(max - min + 1); }
  bool one_in(uint32_t chances) { return below(chances) == 0; }
  // From -reach to reach, in hundredths.
  double around(uint32_t reach) { return (static_cast<double>(below((200 * reach) + 1)) / 100) - reach; }

  template <typename Items>
  auto pick(const Items& items) {
    return *std::next(std::begin(items), below(std::size(items)));
  }
  template <typename Items>
  void shuffle(Items& items) {
    for (std::size_t left = items.size(); left > 1; --left) std::swap(items[left - 1], items[below(left)]);
  }

 private:
  std::minstd_rand engine_;
};

}  // namespace riposte::testing
