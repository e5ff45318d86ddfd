#pragma once

#include <algorithm>

#include "model/moveset.hpp"

namespace riposte::compiler {

// By how many ticks the attacker can act before its victim.
struct FrameAdvantage {
  int32_t on_hit;
  int32_t on_block;
};

// The stun, less the frames that the move has left after the first frame of its last hit. The move must have a hit.
inline FrameAdvantage frame_advantage(const Move& move) {
  const Hit& last = *std::ranges::max_element(move.hits, {}, [](const Hit& hit) { return hit.frames.first; });
  const int32_t frames_left = move.length - last.frames.first;
  return {.on_hit = last.hit_stun - frames_left, .on_block = last.block_stun - frames_left};
}

}  // namespace riposte::compiler
