// Snapshots along a fight, so that going back replays only from the one before.
#pragma once

#include <algorithm>
#include <cstdint>
#include <map>

namespace riposte::compiler {

// It keeps a bounded number, and spaces them more widely as the fight grows.
template <typename Snapshot>
class Rewinder {
 public:
  explicit Rewinder(std::size_t max_count = 128) : max_count_(std::max<std::size_t>(max_count, 2)) {}

  // Call it before the first tick, and after each. `take` gives a snapshot.
  template <typename Take>
  void note(uint32_t tick, Take take) {
    if (tick % interval_ != 0 || kept_.contains(tick)) return;
    kept_.emplace(tick, take());
    if (kept_.size() <= max_count_) return;
    interval_ *= 2;
    std::erase_if(kept_, [this](const auto& each) { return each.first % interval_ != 0; });
  }

  // The latest from this tick or before. Later ones are forgotten, since play may now go another way.
  const Snapshot& go_back_to(uint32_t tick) {
    kept_.erase(kept_.upper_bound(tick), kept_.end());
    return kept_.rbegin()->second;
  }

 private:
  std::size_t max_count_;
  uint32_t interval_ = 60;
  std::map<uint32_t, Snapshot> kept_;
};

}  // namespace riposte::compiler
