// Follows every way to keep the victim from acting. A position that comes round again proves a loop without end.
#pragma once

#include "analysis/reach.hpp"

namespace riposte::compiler {

// A take whose last `lap_ticks` can be repeated for ever, and have been several times.
struct Loop {
  Take take;
  uint32_t lap_ticks = 0;
  Record lap;
};

class ComboWalk {
 public:
  enum class Aim : uint8_t { loop, damage };

  ComboWalk(TransitionFinder& transitions, Aim aim) : transitions_(transitions), aim_(aim) {}

  // Walks the combos that this move opens or goes on with. It stops at the first loop.
  std::optional<Loop> walk_from(const Reach::Arrival& arrival);

  // The most damaging of all that it has walked.
  [[nodiscard]] std::optional<Take> best() const;

 private:
  // The most damage that can follow a position, and the first transition of it.
  struct Node {
    uint32_t tick;
    uint64_t damage = 0;
    Record transition = {};
    uint32_t transition_end = 0;
    const Node* next = nullptr;
    bool is_open = true;
  };
  struct Visit {
    std::map<Signature, Node>::iterator node;
    std::vector<Transition> transitions;
    std::size_t done = 0;
  };

  // Null where a position that is as good has led to no loop.
  const Node* enter(const Position& position);
  void advance();
  void offer(Node& node, const Transition& transition, const Node* next) const;
  void close();
  std::optional<Loop> confirm(Record record, const Node& again);

  TransitionFinder& transitions_;
  Aim aim_;
  std::map<Signature, Node> nodes_;
  std::unordered_map<std::string_view, std::vector<const std::vector<int64_t>*>> failed_means_;
  std::vector<Visit> path_;
  const Node* repeated_ = nullptr;
  const Reach::Arrival* best_arrival_ = nullptr;
  Node best_{.tick = 0};
};

}  // namespace riposte::compiler
