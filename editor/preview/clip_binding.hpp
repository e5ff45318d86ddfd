// The weapons and skeletons that can show a move, and the clip that each plays for it.
#pragma once

#include "document/compiled.hpp"

namespace riposte::editor {

// It points into a compile.
struct ClipBinding {
  const compiler::Weapon* weapon;
  const compiler::Skeleton* skeleton;
  bool has_off_hand;
  const compiler::Move* move;
  const compiler::Animation* animation;
  uint32_t tick_rate;

  // Into the whole clip, at the baked rates. Frame 1 is the move's start, and a frame may have a fraction.
  [[nodiscard]] double seconds_at(double frame) const;
};

// Those with the move's own moveset; or else with one that extends it.
std::vector<ClipBinding> bindings_of(const Compiled& compiled, const Address& move);

}  // namespace riposte::editor
