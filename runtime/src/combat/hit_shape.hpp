// The space that an open hit covers on this tick: an arc, a box, or the sweep of a blade.
#pragma once

#include "../scene/hurtboxes.hpp"

namespace riposte::runtime {

// The game's sockets on the last tick and on this one, relative to where the fighter stands now.
struct SocketSweep {
  Pose before;
  Pose now;
};

// What the tables say of a hit's space, for this fighter's weapon, body and animation.
struct HitExtent {
  HitExtent(const Actor& actor, uint16_t move, uint32_t hit);

  // Of an arc or a box.
  [[nodiscard]] int64_t range() const { return reach + (traits.width / 2); }

  format::HitTraits traits;
  format::Weapon weapon;
  int64_t reach;
  format::Range heights;
  format::Records<format::BladePose> path;
};

// Its origin is the fighter's feet.
class HitShape : public Hitbox {
 public:
  // A hit's own path or box comes before the sockets, which may be null.
  HitShape(const Actor& actor, uint32_t hit, const SocketSweep* sockets);

  // How far from the origin it can touch.
  [[nodiscard]] int64_t range() const { return range_; }

  // Where its touch of a victim lands.
  [[nodiscard]] Impact impact(const Touch& first) const;

  void draw() const;

 private:
  struct TimedPose {
    Pose pose;
    int64_t time;
  };

  void add_pose(const Pose& pose, int64_t time);
  void follow_path(format::Records<format::BladePose> path, format::Frames frames);
  [[nodiscard]] std::optional<int64_t> touch_by_blade(Capsule capsule, Vector motion) const;
  [[nodiscard]] std::optional<int64_t> touch_by_reach(const Capsule& capsule) const;
  [[nodiscard]] std::optional<int64_t> touch_on_the_way(const Capsule& capsule, Vector motion) const;
  [[nodiscard]] bool is_lunge(Vector closing) const;
  void draw_box() const;

  const Actor& actor_;
  HitExtent extent_;
  Vector facing_;
  Vector motion_{};  // of an arc or a box, on this tick
  int64_t range_ = 0;
  uint32_t pose_count_ = 0;
  std::array<TimedPose, format::max_path_poses + 2> poses_;
};

}  // namespace riposte::runtime
