#include "positioning.hpp"

#include <cstdlib>

#include "surroundings.hpp"
#include "walking.hpp"

namespace riposte::runtime {
namespace {

struct Candidate {
  Vector raw;
  Vector place;
  int64_t neighbours;
};

class Survey {
 public:
  Survey(const Mind& mind, const Mind& target, format::Style style)
      : mind_(mind),
        target_(target),
        style_(style),
        rules_(mind.tactics().positioning),
        bearing_(bearing_to(mind.position())) {}

  void add(Vector raw, Vector place) { candidates_[count_++] = {.raw = raw, .place = place, .neighbours = 0}; }

  void add_samples() {
    std::array<Vector, format::max_samples> points{};
    uint32_t count = host_candidates(mind_, target_, points);
    if (count == 0) {
      // The first lies where the style most wants to be.
      for (; count < rules_.samples; ++count) {
        const int64_t bearing = wanted_bearing() + (full_turn * count / rules_.samples);
        points[count] = inside_world(target_.position() + direction_at(bearing).scaled(rules_.range, unit_length));
      }
    }
    for (const Vector raw : std::span(points).first(count)) {
      if (const auto place = project_to_navigation(mind_, raw)) add(raw, *place);
    }
  }

  // Another agent counts where it is going, so that two do not make for one point.
  void count_neighbours() {
    if (rules_.crowd_penalty == 0) return;
    int64_t furthest = 0;
    for (const Candidate& each : all()) furthest = (std::max)(furthest, target_.distance_to(each.place));
    const int64_t radius = furthest + rules_.spacing;
    for_each_near(mind_.world, target_.position(), radius, [&](const Agent& other) {
      const State& state = World::fighter_of(other);
      if (&other == &mind_.agent || &other == &target_.agent || state.health == 0 ||
          !is_within(state.body.position - target_.position(), radius))
        return;
      const Vector place = other.footwork.gait == Gait::none ? state.body.position : other.footwork.destination;
      for (Candidate& each : all()) each.neighbours += is_within(each.place - place, rules_.spacing) ? 1 : 0;
    });
  }

  // Nothing where there is no way to it.
  [[nodiscard]] std::optional<int64_t> score(const Candidate& candidate) const {
    const std::optional<Path> path = find_path(mind_, candidate.place);
    if (!path) return std::nullopt;
    const int64_t ring_error = std::abs(target_.distance_to(candidate.place) - rules_.range);
    const int64_t weighed = (ring_error * rules_.ring_weight) + (path->length * rules_.travel_weight) +
                            (arc_error(candidate.place) * rules_.angle_weight);
    return (weighed / format::scale_unit) + (candidate.neighbours * rules_.crowd_penalty) +
           (can_see_from(mind_, candidate.place, target_) ? 0 : rules_.sight_penalty);
  }

  std::span<Candidate> all() { return std::span(candidates_).first(count_); }

 private:
  static bool is_within(Vector offset, int64_t radius) {
    return std::abs(offset.x) <= radius && std::abs(offset.y) <= radius && length(offset.flat()) <= radius;
  }

  [[nodiscard]] int64_t bearing_to(Vector place) const {
    const Vector offset = place - target_.position();
    return heading(offset.x, offset.y);
  }

  // Of the two flanks, the one on this bearing's side.
  [[nodiscard]] int64_t flank_by(int64_t bearing) const {
    const int64_t facing = target_.actor.state.body.yaw;
    return facing + (turn_between(facing, bearing) < 0 ? -rules_.flank_angle : rules_.flank_angle);
  }

  [[nodiscard]] int64_t wanted_bearing() const {
    if (style_ == format::Style::flank) return flank_by(bearing_);
    if (style_ == format::Style::maintain_ring) return bearing_;
    return bearing_ + (mind_.agent.footwork.turns_left != 0 ? -rules_.circle_angle : rules_.circle_angle);
  }

  // Along the ring, from where the style wants to be.
  [[nodiscard]] int64_t arc_error(Vector place) const {
    if (style_ == format::Style::maintain_ring) return 0;
    const int64_t bearing = bearing_to(place);
    const int64_t wanted = style_ == format::Style::flank ? flank_by(bearing) : wanted_bearing();
    constexpr int64_t radian = 3'754'936;
    return std::abs(turn_between(wanted, bearing)) * rules_.range / radian;
  }

  const Mind& mind_;
  const Mind& target_;
  format::Style style_;
  format::Positioning rules_;
  int64_t bearing_;
  std::array<Candidate, format::max_samples + 1> candidates_;
  uint32_t count_ = 0;
};

}  // namespace

Placement find_position(Mind& mind, const Mind& target, format::Style style) {
  Footwork& footwork = mind.agent.footwork;
  const bool has_destination = footwork.gait == Gait::placed;
  const bool circles = style == format::Style::circle_strafe;
  if (!has_destination) footwork.turns_left = circles ? static_cast<uint8_t>(mind.dice().below(2)) : uint8_t{0};
  Survey survey(mind, target, style);
  // One that circles never settles.
  const bool may_keep = has_destination && !(circles && has_arrived(mind, footwork.destination));
  if (may_keep) survey.add(footwork.raw, footwork.destination);
  survey.add_samples();
  survey.count_neighbours();

  Placement best{.raw = mind.position(), .destination = mind.position(), .holds = true};
  int64_t least = INT64_MAX;
  int64_t margin = may_keep ? mind.tactics().positioning.margin : 0;
  for (const Candidate& candidate : survey.all()) {
    if (const auto score = survey.score(candidate); score && *score - margin < least) {
      least = *score - margin;
      best = {.raw = candidate.raw, .destination = candidate.place, .holds = false};
    }
    margin = 0;
  }
  // Where its way round is shut, it turns back.
  if (circles && has_arrived(mind, best.destination)) footwork.turns_left ^= 1U;
  footwork.raw = best.raw;
  footwork.destination = best.destination;
  footwork.gait = Gait::placed;
  return best;
}

void hold_position(Mind& mind, const Mind& target, format::Style style) {
  const format::Positioning rules = mind.tactics().positioning;
  Footwork& footwork = mind.agent.footwork;
  if (footwork.gait != Gait::placed || has_come(footwork.until, mind.now())) {
    find_position(mind, target, style);
    footwork.until = mind.now() + rules.interval;
  }
  const bool is_in_range = mind.distance_to(target.position()) <= int64_t{rules.range} + rules.tolerance;
  mind.agent.in_range = is_in_range ? 1 : 0;
  mind.agent.intent.activity = RIPOSTE_ACTIVITY_POSITIONING;
  face(mind, target.position());
  if (!has_arrived(mind, footwork.destination))
    walk_to(mind, footwork.destination, 0, is_in_range ? rules.speed : format::scale_unit);
  draw(mind.actor, RIPOSTE_DRAW_RING, target.position(), target.position(), rules.range);
  draw_footwork(mind);
}

}  // namespace riposte::runtime
