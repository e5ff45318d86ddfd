#pragma once

#include <algorithm>

#include "model/project.hpp"

namespace riposte::compiler {

// By how many ticks the attacker can act before its victim.
struct FrameAdvantage {
  std::optional<int32_t> on_hit;    // nothing where the reaction never lets the victim act
  std::optional<int32_t> on_block;  // nothing where the hit is unblockable
};

// They add up to the move's length.
struct Phases {
  uint32_t startup;
  uint32_t active;  // from the first frame of any hit to the last
  uint32_t recovery;
};

// From the first and the last frame of any hit.
inline Phases phases_around(uint32_t first, uint32_t last, uint32_t length) {
  return {.startup = first - 1, .active = last + 1 - first, .recovery = length - std::min(last, length)};
}

// There must be a hit, here and below.
inline Phases phases_of(std::span<const Hit> hits, uint32_t length) {
  uint32_t first = UINT32_MAX;
  uint32_t last = 0;
  for (const Hit& hit : hits) {
    first = std::min<uint32_t>(first, hit.frames.first);
    last = std::max<uint32_t>(last, hit.frames.last);
  }
  return phases_around(first, last, length);
}

// After the first frame of the move's last hit, at a speed of 1 and with no cancel. The victim reacts by the
// moveset's `opponent`. Of the cases, only those with no `when` count.
// Both start on the ground, in the open, with their bodies touching, and every hit lands. The project may have errors.
FrameAdvantage frame_advantage(const Project& project, const Moveset& moveset, const Move& move);

// "+3 on hit" and "-2 on block", or "unblockable".
std::array<std::string, 2> advantage_words(const FrameAdvantage& advantage);

}  // namespace riposte::compiler
