#include "hit_shape.hpp"

#include <cstdlib>

#include "../scene/level.hpp"
#include "../scene/paths.hpp"
#include "../state/loadout.hpp"

namespace riposte::runtime {
namespace {

// Whether a level line of this length from the origin passes through a circle.
bool line_meets_circle(int64_t yaw, int64_t reach, Vector centre, int64_t radius) {
  const Vector direction = direction_at(yaw);
  const int64_t along = std::clamp(dot(centre, direction) / unit_length, int64_t{0}, reach);
  return length(centre - direction.scaled(along, unit_length)) <= radius;
}

// The pose at `time`, where each of the path's is `spacing` after the last. It halves the way, as the sweep does.
Pose pose_at(format::Records<format::BladePose> path, int64_t time, int64_t spacing, Vector facing) {
  const auto pose = [&](int64_t index) {
    const format::BladePose each = path[static_cast<uint32_t>(index)];
    return Pose{.base = turned(offset_of(each.base), facing), .end = turned(offset_of(each.tip), facing)};
  };
  Pose from = pose(time / spacing);
  int64_t left = time % spacing;
  if (left == 0) return from;
  Pose to = pose((time / spacing) + 1);
  for (int halvings = 0; halvings < 10 && left != 0; ++halvings) {
    left *= 2;
    (left >= spacing ? from : to) = midway(from, to, facing);
    left %= spacing;
  }
  return from;
}

Pose shifted(const Pose& pose, Vector motion, int64_t time) {
  const Vector shift = motion.scaled(whole_tick - time, whole_tick);
  return {.base = pose.base + shift, .end = pose.end + shift};
}

}  // namespace

HitExtent::HitExtent(const Actor& actor, uint16_t move, uint32_t hit)
    : traits(actor.traits(actor.tables.each(actor.move_at(move).hits)[hit])),
      weapon(actor.tables.get<format::Weapon>(weapon_in(actor.state.loadout, traits.hand))),
      reach(traits.reach != 0 ? traits.reach : weapon.reach),
      heights(traits.has_heights != 0
                  ? traits.heights
                  : format::Range{.min = 0,
                                  .max = static_cast<int32_t>(top_of(capsule_of(actor, actor.state.body.position)))}),
      path(path_of(actor, move, hit)) {}

HitShape::HitShape(const Actor& actor, uint32_t hit, const SocketSweep* sockets)
    : Hitbox{.touch =
                 [](const Hitbox& self, const Capsule& capsule, Vector motion) {
                   const auto& shape = static_cast<const HitShape&>(self);
                   return shape.pose_count_ > 0 ? shape.touch_by_blade(capsule, motion)
                                                : shape.touch_on_the_way(capsule, motion);
                 },
             .origin = actor.state.body.position},
      actor_(actor),
      extent_(actor, actor.state.move, hit),
      facing_(direction_at(actor.state.body.yaw)) {
  if (extent_.path.size() > 0) {
    follow_path(extent_.path, actor.tables.each(actor.move().hits)[hit].frames);
  } else if (sockets != nullptr && extent_.traits.width == 0 && extent_.traits.has_heights == 0) {
    add_pose(sockets->before, 0);
    add_pose(sockets->now, whole_tick);
  } else {
    motion_ = motion_of(actor, blade_range);
    range_ = extent_.range() + length(motion_);
  }
}

void HitShape::add_pose(const Pose& pose, int64_t time) {
  // Between two poses, the blade may have the base of one and the length of the other.
  const Pose& last = pose_count_ == 0 ? pose : poses_[pose_count_ - 1].pose;
  range_ = (std::max)(range_, (std::max)(length(last.base), length(pose.base)) +
                                  (std::max)(length(last.end - last.base), length(pose.end - pose.base)) +
                                  extent_.weapon.blade_radius);
  poses_[pose_count_++] = {.pose = pose, .time = time};
}

// Time is counted so that both the frames and the poses fall on whole numbers.
void HitShape::follow_path(format::Records<format::BladePose> path, format::Frames frames) {
  const int64_t frame = actor_.state.frame;
  const int64_t first_frame = std::clamp<int64_t>(actor_.trail()->frame_before + 1, frames.first, frame);
  const int64_t spacing = frames.last + 1 - frames.first;
  const int64_t start = (first_frame - frames.first) * (path.size() - 1);
  const int64_t end = (frame + 1 - frames.first) * (path.size() - 1);
  const Vector back = Vector{} - motion_of(actor_, blade_range);
  const auto add = [&](int64_t path_time, int64_t time) {
    add_pose(shifted(pose_at(path, path_time, spacing, facing_), back, time), time);
  };
  add(start, 0);
  for (int64_t time = ((start / spacing) + 1) * spacing; time < end; time += spacing)
    add(time, (time - start) * whole_tick / (end - start));
  add(end, whole_tick);
}

std::optional<int64_t> HitShape::touch_by_blade(Capsule capsule, Vector motion) const {
  capsule.radius += extent_.weapon.blade_radius;
  for (uint32_t index = 1; index < pose_count_; ++index) {
    const TimedPose& from = poses_[index - 1];
    const TimedPose& to = poses_[index];
    if (const auto time =
            first_touch(shifted(from.pose, motion, from.time), shifted(to.pose, motion, to.time), facing_, capsule))
      return from.time + (*time * (to.time - from.time) / whole_tick);
  }
  return std::nullopt;
}

std::optional<int64_t> HitShape::touch_by_reach(const Capsule& capsule) const {
  const Vector offset = capsule.bottom.flat();
  // From the hit's heights to the capsule's axis.
  const int64_t above = (std::max)(
      {capsule.bottom.z - extent_.heights.max, extent_.heights.min - capsule.bottom.z - capsule.rise, int64_t{0}});
  const int64_t gap = (std::max)(above - capsule.radius, int64_t{0});
  // Only a ranged weapon's plain arc reaches above and below its fighter.
  if (gap > 0 && (extent_.weapon.is_ranged == 0 || extent_.traits.has_heights != 0 || extent_.traits.width != 0))
    return std::nullopt;
  const int64_t radius = extent_.traits.has_heights != 0 && above > 0
                             ? square_root((capsule.radius * capsule.radius) - (above * above))
                             : capsule.radius;
  const int64_t level = (std::max)(length(offset) - radius, int64_t{0});
  const int64_t distance = gap == 0 ? level : length({level, 0, gap});
  if (distance > extent_.range()) return std::nullopt;
  const int64_t yaw = actor_.state.body.yaw;
  bool is_inside = false;
  if (extent_.traits.width != 0) {
    const Vector local = turned(offset, {facing_.x, -facing_.y, 0});
    const int64_t side = extent_.traits.width / 2;
    is_inside = length(local - Vector{std::clamp(local.x, int64_t{0}, extent_.reach), std::clamp(local.y, -side, side),
                                      0}) <= radius;
  } else {
    is_inside = is_within_arc(offset, yaw, extent_.traits.arc) ||
                line_meets_circle(yaw - (extent_.traits.arc / 2), extent_.reach, offset, radius) ||
                line_meets_circle(yaw + (extent_.traits.arc / 2), extent_.reach, offset, radius);
  }
  // The nearer is touched sooner.
  return is_inside ? std::optional(distance * whole_tick / (extent_.range() + 1)) : std::nullopt;
}

bool HitShape::is_lunge(Vector closing) const {
  return !is_within_box(closing, (std::min)(extent_.reach / 2, radius_of(actor_)));
}

// Two fighters that close fast may pass each other between two ticks, so places along their way are tried in order.
std::optional<int64_t> HitShape::touch_on_the_way(const Capsule& capsule, Vector motion) const {
  const Vector closing = motion_ - motion;
  if (!is_lunge(closing) || dot(closing, (capsule.bottom + closing).flat()) <= 0) return touch_by_reach(capsule);
  constexpr int64_t max_steps = 64;
  const int64_t steps = (std::min)((2 * length(closing) / (extent_.reach + capsule.radius + 1)) + 1, max_steps);
  for (int64_t step = 0; step <= steps; ++step) {
    Capsule earlier = capsule;
    earlier.bottom = capsule.bottom + closing.scaled(steps - step, steps);
    if (const auto time = touch_by_reach(earlier)) return ((step * whole_tick) + *time) / (steps + 1);
  }
  return std::nullopt;
}

RIPOSTE_COLD Impact HitShape::impact(const Touch& first) const {
  const Capsule& capsule = first.capsule;
  if (pose_count_ == 0) {
    const Vector middle{0, 0, (int64_t{extent_.heights.min} + extent_.heights.max) / 2};
    // A lunge may have ended beyond its victim.
    return impact_on(capsule, origin, is_lunge(motion_) ? middle - motion_.flat() : middle, {});
  }
  uint32_t index = 1;
  while (index + 1 < pose_count_ && poses_[index].time < first.time) ++index;
  TimedPose from = poses_[index - 1];
  TimedPose to = poses_[index];
  for (int halvings = 0; halvings < 5; ++halvings) {
    const TimedPose middle{.pose = midway(from.pose, to.pose, facing_), .time = (from.time + to.time) / 2};
    (first.time > middle.time ? from : to) = middle;
  }
  // The part of the blade that is nearest to the capsule's axis, tried at even steps.
  constexpr int64_t steps = 32;
  const auto along = [](const Pose& pose, int64_t step) {
    return pose.base + (pose.end - pose.base).scaled(step, steps);
  };
  const auto gap = [&](int64_t step) {
    return length(along(to.pose, step) - nearest_of_axis(capsule, along(to.pose, step)));
  };
  int64_t best = 0;
  while (best < steps && gap(best + 1) < gap(best)) ++best;
  return impact_on(capsule, origin, along(to.pose, best), along(to.pose, best) - along(from.pose, best));
}

RIPOSTE_COLD void HitShape::draw_box() const {
  const auto corner = [&](uint32_t bits) {
    return origin + turned({(bits & 1U) != 0 ? extent_.reach : 0, extent_.traits.width / ((bits & 2U) != 0 ? 2 : -2),
                            (bits & 4U) != 0 ? extent_.heights.max : extent_.heights.min},
                           facing_);
  };
  for (uint32_t bits = 0; bits < 8; ++bits) {
    for (uint32_t axis = 1; axis < 8; axis *= 2) {
      if ((bits & axis) == 0) runtime::draw(actor_, RIPOSTE_DRAW_BOX, corner(bits), corner(bits | axis), 0);
    }
  }
}

RIPOSTE_COLD void HitShape::draw() const {
  for (uint32_t index = 1; index < pose_count_; ++index) {
    const Pose& from = poses_[index - 1].pose;
    const Pose& to = poses_[index].pose;
    const Pose middle = midway(from, to, facing_);
    for (const Pose& pose : {from, midway(from, middle, facing_), middle, midway(middle, to, facing_), to})
      runtime::draw(actor_, RIPOSTE_DRAW_BLADE, origin + pose.base, origin + pose.end, extent_.weapon.blade_radius);
  }
  if (pose_count_ > 0) return;
  if (extent_.traits.width != 0) return draw_box();
  const Vector centre = origin + Vector{0, 0, (int64_t{extent_.heights.min} + extent_.heights.max) / 2};
  for (const int64_t side : {-1, 0, 1})
    runtime::draw(
        actor_, RIPOSTE_DRAW_REACH, centre,
        centre +
            direction_at(actor_.state.body.yaw + (side * extent_.traits.arc / 2)).scaled(extent_.reach, unit_length),
        0);
}

}  // namespace riposte::runtime
