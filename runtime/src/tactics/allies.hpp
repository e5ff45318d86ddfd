// The agents that a request may call on.
#pragma once

#include <utility>

#include "mind.hpp"

namespace riposte::runtime {

// The nearest to the target of those that are about it and free to attack it, nearest first.
class Bystanders {
 public:
  // `is_wanted` takes a Mind.
  template <typename Test>
  Bystanders(const Mind& caller, const Mind& target, Test is_wanted) {
    const int64_t radius = caller.tactics().support_radius;
    for_each_near(caller.world, target.position(), radius, [&](Agent& agent) {
      if (&agent == &caller.agent || agent.known_target != target.agent.id) return;
      const Mind other = caller.of(agent);
      const int64_t distance = other.distance_to(target.position());
      if (distance <= radius && is_available(other, target) && is_wanted(other)) add({distance, agent.id});
    });
  }

  // A distance and an id.
  using Entry = std::pair<int64_t, uint32_t>;
  [[nodiscard]] std::span<const Entry> all() const { return {entries_.data(), count_}; }

 private:
  static bool is_available(const Mind& other, const Mind& target);
  void add(Entry entry);

  std::array<Entry, std::size_t{2} * format::max_tokens> entries_{};
  std::size_t count_ = 0;
};

// Those of them that are the leader's allies, and willing. `refusal` gets the RIPOSTE_REFUSED_* to give if there are
// none.
Bystanders squad_candidates(const Mind& leader, const Mind& target, uint32_t& refusal);

}  // namespace riposte::runtime
