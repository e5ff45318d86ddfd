// The ways to go on from a position to the start of the next move, each found by playing it.
#pragma once

#include <functional>

#include "analysis/gesture.hpp"
#include "analysis/moveset_features.hpp"

namespace riposte::compiler {

struct Transition {
  Record record;
  Position end;
};

struct TransitionRules {
  // What may be done about a guard's tags that no move gives.
  enum class GameTags : uint8_t { left_alone, added, added_and_removed };
  // A branch is taken at its first chance after the last hit that it can follow, after each hit, also at its last, or
  // at every one.
  enum class Timings : uint8_t { one, after_each_hit, also_latest, every };

  GameTags game_tags;
  Timings timings;
  bool passes_idle;
  std::function<bool(Index slot)> is_wanted = [](Index) { return true; };
};

class TransitionFinder {
 public:
  TransitionFinder(Duel& duel, TransitionRules rules);

  // The first lets the move play on, unless it is idle or leads nowhere that is wanted.
  std::vector<Transition> transitions_from(const Position& position);

  [[nodiscard]] Signature signature(const Position& position) const;
  [[nodiscard]] Duel& duel() const { return duel_; }
  [[nodiscard]] const MovesetFeatures& features() const { return features_; }

 private:
  class Expansion;

  [[nodiscard]] uint32_t speed() const;

  [[nodiscard]] bool wants(Index slot) const { return slot == no_index ? rules_.passes_idle : rules_.is_wanted(slot); }

  // The least ticks before its first hit, for a move that cannot be left for a wanted one until then.
  [[nodiscard]] std::optional<int32_t> sure_startup(Index slot) const;

  Duel& duel_;
  TransitionRules rules_;
  MovesetFeatures features_;
  mutable std::unordered_map<Index, std::optional<int32_t>> sure_startups_;
};

}  // namespace riposte::compiler
