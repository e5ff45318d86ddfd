// The agents that a request may call on.
#pragma once

#include <utility>

#include "agent_context.hpp"

namespace riposte::runtime {

// The nearest to the target of those that are about it and free to attack it, nearest first.
class NearbyAgents {
 public:
  // `is_wanted` takes a AgentContext.
  template <typename Test>
  NearbyAgents(const AgentContext& caller, const AgentContext& target, Test is_wanted) {
    const int64_t radius = caller.tactics().support_radius;
    for_each_near(caller.world, target.position(), radius, every_side, [&](Agent& agent) {
      if (&agent == &caller.agent || agent.known_target != target.agent.id) return;
      const AgentContext other = caller.of(agent);
      const int64_t distance = other.distance_to(target.position());
      if (distance <= radius && is_available(other, target) && is_wanted(other)) add({distance, agent.id});
    });
  }

  // A distance and an id.
  using Entry = std::pair<int64_t, uint32_t>;
  [[nodiscard]] std::span<const Entry> all() const { return {entries_.data(), count_}; }

 private:
  static bool is_available(const AgentContext& other, const AgentContext& target);
  void add(Entry entry);

  std::array<Entry, std::size_t{2} * format::max_tokens> entries_{};
  std::size_t count_ = 0;
};

// Those of them that are the leader's allies, and willing. `refusal` gets the RIPOSTE_REFUSED_* to give if there are
// none.
NearbyAgents squad_candidates(const AgentContext& leader, const AgentContext& target, uint32_t& refusal);

}  // namespace riposte::runtime
