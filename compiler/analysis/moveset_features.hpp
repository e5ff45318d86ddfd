// What a moveset ever tests. A search neither tries nor tells apart anything else.
#pragma once

#include "analysis/duel.hpp"

namespace riposte::compiler {

struct MovesetFeatures {
  MovesetFeatures(const Project& project, const Moveset& moveset);

  uint64_t holdable_inputs = 0;  // it matters whether they stay down
  uint32_t longest_hold = 0;
  bool has_chords = false;
  bool rewards_waiting = false;  // a cooldown runs out, or a resource that it needs regenerates
  bool tests_outcomes = false;   // other than a hit
  std::vector<Index> tested_resources;
  std::vector<Index> gained_resources;
  std::vector<Index> own_tags;  // those that its moves, windows and grants give; the rest are the game's
};

// All about a position that bears on what can follow it, but for the stick's history.
struct Signature {
  std::string circumstances;
  std::vector<int64_t> means;  // more of each is seldom worse

  friend auto operator<=>(const Signature&, const Signature&) = default;
};

// Stun beyond `max_spare` is of no use to the caller.
Signature signature_of(const Duel& duel, const MovesetFeatures& features, const Position& position, int32_t max_spare);

}  // namespace riposte::compiler
