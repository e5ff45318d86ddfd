#include "warp.hpp"

#include <cstdlib>

#include "../scene/level.hpp"
#include "../scene/targeting.hpp"
#include "travel.hpp"

namespace riposte::runtime {
namespace {

// An approach move with no warp of its own takes its attack's, over all its frames.
format::Movement warp_of(const Actor& actor) {
  format::Movement movement = actor.movement();
  if (movement.warp.first != 0 || !actor.is_approaching()) return movement;
  movement = actor.movement_at(actor.state.approached);
  movement.warp = {.first = 1, .last = actor.move().length};
  movement.follows_stick = 0;
  movement.turns = 1;
  return movement;
}

bool starts_covering(format::Frames frames, uint32_t covered, uint32_t uncovered) {
  return frames.first != 0 && frames.covers(covered) && (uncovered == 0 || !frames.covers(uncovered));
}

// A clip's drift to the side would take a fighter off the line of a side view, and it could never walk back.
Vector travel_of_clip(const Actor& actor, int32_t forward, int32_t right) {
  return {forward, actor.settings.side_view != 0 ? 0 : right, 0};
}

// The part of the move's root motion that comes from frame `from` on, where it is spread over `frames`. X is forward
// and Y right.
Vector root_motion_from(const Actor& actor, format::Frames frames, uint32_t from) {
  const format::Movement movement = actor.movement();
  if (movement.is_upper_body != 0) return {};
  Vector whole{movement.root_motion, movement.root_motion_right, 0};
  if (const auto animation = current_animation(actor); animation && movement.has_root_motion == 0) {
    const auto clip = actor.tables.get<format::Clip>(animation->clip);
    whole = travel_of_clip(actor, clip.root_motion, clip.root_motion_right);
  }
  return whole.scaled(int64_t{frames.last} + 1 - from, int64_t{frames.last} + 1 - frames.first);
}

// How far the traced steps have carried a fighter once `frames` of its move have played.
RIPOSTE_COLD Vector travel_after(const Actor& actor, format::Records<format::TravelStep> steps, uint32_t frames) {
  const auto after = [&](uint32_t count) {
    const format::TravelStep step = count == 0 ? format::TravelStep{} : steps[(std::min)(count, steps.size()) - 1];
    return travel_of_clip(actor, step.forward, step.right);
  };
  const uint32_t length = actor.move().length;
  const uint32_t done = frames * steps.size() / length;
  return after(done) + (after(done + 1) - after(done)).scaled(frames * steps.size() % length, length);
}

// A traced path is relative to the clip's own root, so the body must go when and where that does. False where it has no
// such steps.
bool follow_traced_travel(Actor& actor) {
  const std::optional<format::Animation> animation = current_animation(actor);
  if (!animation || animation->travel.count == 0) return false;
  const format::Records<format::TravelStep> steps = actor.tables.each(animation->travel);
  const Vector stride =
      travel_after(actor, steps, actor.state.frame) - travel_after(actor, steps, actor.state.frame - 1U);
  travel(actor, turned(stride, direction_at(actor.state.body.yaw)).flat());
  return true;
}

void close_in(WarpPlan& plan, const Actor& actor, const format::Movement& warp, int64_t to_go) {
  const int64_t distance = std::abs(to_go);
  // A fighter that an earlier warp has brought to its goal must not be pushed on by the least scale.
  plan.translates = distance > format::centimetre && (to_go > 0 || warp.backs_off != 0);
  if (to_go < 0) plan.direction = Vector{} - plan.direction;
  if (!plan.translates) {
    plan.travel = 0;
  } else if (actor.is_approaching()) {
    plan.travel = distance;
  } else {
    plan.travel = std::clamp(distance, plan.root_motion * warp.min_scale / format::scale_unit,
                             plan.root_motion * warp.max_scale / format::scale_unit);
    plan.shortfall = (std::max)(distance - plan.travel, int64_t{0});
  }
}

WarpPlan plan_warp(const Actor& actor, const format::Movement& warp, int64_t root_motion) {
  const Body& body = actor.state.body;
  const std::optional<Actor> target = hostile_named(actor, warp.follows_stick != 0 ? RIPOSTE_NONE : actor.state.target);
  const Vector direction = target ? direction_of(level_offset(actor, *target), direction_at(body.yaw))
                                  : aim_direction(actor, actor.state.move_aim);
  // Turning to where it already faces would let rounding drift the yaw.
  const bool turns = warp.turns != 0 && direction != direction_at(body.yaw);
  WarpPlan plan{.name = warp.warp_name,
                .goal = body.position + direction.scaled(root_motion, unit_length),
                .direction = direction,
                .yaw = turns ? heading(direction.x, direction.y) : body.yaw,
                .travel = root_motion,
                .root_motion = root_motion,
                .shortfall = 0,
                .translates = true};
  // A move that steps back is only turned.
  if (target && root_motion >= 0) {
    plan.goal = body.position + level_offset(actor, *target) - direction.scaled(warp.offset, unit_length);
    close_in(plan, actor, warp, level_distance(actor, *target) - warp.offset);
  }
  return plan;
}

}  // namespace

std::optional<WarpPlan> running_warp(const Actor& actor, std::optional<int64_t> root_motion_left) {
  if (actor.is_idle()) return std::nullopt;
  const format::Movement warp = warp_of(actor);
  if (!warp.warp.covers(actor.state.frame)) return std::nullopt;
  // A host has yet to play the current frame; a self-moving fighter has been carried through it.
  const uint32_t from = actor.state.frame + (actor.has_option(RIPOSTE_OPTION_SELF_MOVING) ? 1U : 0U);
  const WarpPlan plan = plan_warp(actor, warp, root_motion_left.value_or(root_motion_from(actor, warp.warp, from).x));
  draw(actor, RIPOSTE_DRAW_WARP_GOAL, actor.state.body.position, plan.goal, 0);
  return plan;
}

RIPOSTE_COLD void report_warp_start(const Actor& actor, uint32_t before, Reporter& reporter) {
  const format::Movement warp = warp_of(actor);
  if (!starts_covering(warp.warp, actor.state.frame, before)) return;
  const WarpPlan plan = plan_warp(actor, warp, root_motion_from(actor, warp.warp, actor.state.frame).x);
  draw(actor, RIPOSTE_DRAW_WARP_GOAL, actor.state.body.position, plan.goal, 0);
  riposte_event& event = reporter.add(RIPOSTE_EVENT_WARP_STARTED, RIPOSTE_NONE, plan.name);
  event.goal = to_public(plan.goal);
  event.scale = plan.scale();
  event.amount = to_centimetres(plan.shortfall);
}

void report_warp_end(const Actor& actor, uint32_t frame, uint32_t after, Reporter& reporter) {
  const format::Movement warp = warp_of(actor);
  if (starts_covering(warp.warp, frame, after)) reporter.add(RIPOSTE_EVENT_WARP_ENDED, RIPOSTE_NONE, warp.warp_name);
}

void carry_body(Actor& actor) {
  if (!actor.has_option(RIPOSTE_OPTION_SELF_MOVING)) return;
  Body& body = actor.state.body;
  const uint32_t frame = actor.state.frame;
  const format::Movement warp = warp_of(actor);
  const bool warps = warp.warp.first != 0;
  const format::Frames frames = warps ? warp.warp : format::Frames{.first = 1, .last = actor.move().length};
  if (!frames.covers(frame)) return;
  const bool is_carried_by_clip = !warps && warp.has_root_motion == 0 && warp.is_upper_body == 0;
  if (is_carried_by_clip && actor.settings.has_paths != 0 && follow_traced_travel(actor)) return;
  const Vector left = root_motion_from(actor, frames, frame);
  if (!warps && left == Vector{}) return;
  Vector stride = left - root_motion_from(actor, frames, frame + 1);
  // A warp takes the place of the forward part alone.
  if (warps) stride.x = 0;
  Vector moved = turned(stride, direction_at(body.yaw));
  if (warps) {
    const int64_t frames_left = int64_t{warp.warp.last} + 1 - frame;
    const WarpPlan plan = plan_warp(actor, warp, left.x);
    moved = moved + plan.direction.scaled(plan.travel / frames_left, unit_length);
    // With nothing to aim at, the plan follows the facing, and the turn is nil.
    body.yaw = static_cast<int32_t>(within_turn(body.yaw + (turn_between(body.yaw, plan.yaw) / frames_left)));
  }
  travel(actor, moved.flat());
}

}  // namespace riposte::runtime
