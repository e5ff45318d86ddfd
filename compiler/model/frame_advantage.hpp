#pragma once

#include <algorithm>

#include "model/moveset.hpp"

namespace riposte::compiler {

// By how many ticks the attacker can act before its victim.
struct FrameAdvantage {
  int32_t on_hit;
  int32_t on_block;
};

// They add up to the move's length.
struct Phases {
  uint32_t startup;
  uint32_t active;  // from the first frame of any hit to the last
  uint32_t recovery;
};

// There must be a hit, here and below.
inline Phases phases_of(std::span<const Hit> hits, uint32_t length) {
  uint32_t first = UINT32_MAX;
  uint32_t last = 0;
  for (const Hit& hit : hits) {
    first = std::min<uint32_t>(first, hit.frames.first);
    last = std::max<uint32_t>(last, hit.frames.last);
  }
  return {.startup = first - 1, .active = last + 1 - first, .recovery = length - std::min(last, length)};
}

// The stun, less the frames that the move has left after the first frame of its last hit.
inline FrameAdvantage frame_advantage(std::span<const Hit> hits, int32_t length) {
  const Hit& last = *std::ranges::max_element(hits, {}, [](const Hit& hit) { return hit.frames.first; });
  const int32_t frames_left = length - last.frames.first;
  return {.on_hit = last.hit_stun - frames_left, .on_block = last.block_stun - frames_left};
}
inline FrameAdvantage frame_advantage(const Move& move) { return frame_advantage(move.hits.items, move.length); }

}  // namespace riposte::compiler
