// A move's hits, effects and grants have no names. A save describes them, so that a load can tell which is which after
// a patch has retimed, changed, added or removed some.
#pragma once

#include "archive.hpp"

namespace riposte::runtime {

class MoveProgress {
 public:
  // The move in the old tables and in the new. Either is nothing where those tables do not have it.
  RIPOSTE_COLD MoveProgress(Archive& archive, const riposte_tables* old_tables, const std::optional<format::Move>& old,
                            const std::optional<format::Move>& fresh, uint16_t old_frame);

  // The new number of an old hit, or RIPOSTE_NONE where it is gone.
  [[nodiscard]] uint32_t hit_for(uint32_t old) const { return old < max_parts ? new_hits_[old] : old; }

  // The nearest frame from which the move neither repeats a part nor skips one. It is 0 where there is none.
  [[nodiscard]] uint16_t frame() const {
    return static_cast<uint16_t>(min_frame_ > max_frame_ ? 0 : std::clamp<int32_t>(old_frame_, min_frame_, max_frame_));
  }

  // Of each list. Any further ones keep their numbers.
  static constexpr uint32_t max_parts = 64;

 private:
  std::array<uint32_t, max_parts> new_hits_{};
  uint16_t old_frame_;
  int32_t min_frame_ = 1;
  int32_t max_frame_;
};

}  // namespace riposte::runtime
