#include "guards.hpp"

#include "../scene/level.hpp"
#include "../scene/targeting.hpp"
#include "economy.hpp"

namespace riposte::runtime {
namespace {

using TagTests = format::Run<format::TagTest>;

format::Conditions conditions_of(const Actor& actor, const format::Branch& branch) {
  const uint32_t conditions = actor.tables.get<format::Guard>(branch.guard).conditions;
  return conditions == 0 ? format::Conditions{} : actor.tables.get<format::Conditions>(conditions - 1);
}

format::MoveTraits traits_after(const Actor& actor, const format::Branch& branch) {
  return branch.target == format::no_index ? format::MoveTraits{} : actor.traits(actor.move_at(branch.target));
}

std::optional<Obstacle> tag_obstacle(const Actor& owner, Moment moment, TagTests required, TagTests blocking,
                                     uint32_t cause) {
  const auto name = [&](format::TagTest test) { return owner.tables.get<format::Tag>(test.first).name; };
  for (const format::TagTest test : owner.tables.each(required)) {
    if (!owns_tag(owner, moment, test)) return Obstacle{RIPOSTE_VERDICT_MISSING_TAG, cause, name(test)};
  }
  for (const format::TagTest test : owner.tables.each(blocking)) {
    if (owns_tag(owner, moment, test)) return Obstacle{RIPOSTE_VERDICT_BLOCKED, cause, name(test)};
  }
  return std::nullopt;
}

// `off_by` is above zero for an amount that the fighter does not meet.
template <typename OffBy>
std::optional<Obstacle> resource_obstacle(const Actor& actor, format::Run<format::Cost> amounts, uint32_t verdict,
                                          OffBy off_by) {
  for (const format::Cost each : actor.tables.each(amounts)) {
    const int64_t difference = off_by(each, int64_t{actor.resources()[each.resource].amount});
    if (difference > 0)
      return Obstacle{verdict, RIPOSTE_CAUSE_RESOURCE, actor.tables.get<format::Resource>(each.resource).name,
                      static_cast<uint32_t>(difference)};
  }
  return std::nullopt;
}

std::optional<Obstacle> threshold_obstacle(const Actor& actor, const format::Conditions& conditions) {
  const auto too_little = resource_obstacle(actor, conditions.at_least, RIPOSTE_VERDICT_CANNOT_PAY,
                                            [](format::Cost min, int64_t held) { return min.amount - held; });
  if (too_little) return too_little;
  return resource_obstacle(actor, conditions.below, RIPOSTE_VERDICT_BLOCKED,
                           [](format::Cost bound, int64_t held) { return held - bound.amount + 1; });
}

std::optional<Obstacle> price_obstacle(const Actor& actor, uint16_t slot, const format::MoveTraits& traits) {
  const auto cost = resource_obstacle(actor, traits.costs, RIPOSTE_VERDICT_CANNOT_PAY,
                                      [&](format::Cost each, int64_t) { return amount_lacking(actor, each); });
  if (cost || traits.cooldown == 0) return cost;
  const uint32_t ticks = cooldown_left(actor, slot);
  return ticks == 0 ? std::nullopt
                    : std::optional(Obstacle{RIPOSTE_VERDICT_COOLING_DOWN, RIPOSTE_CAUSE_COOLDOWN, 0, ticks});
}

std::optional<Obstacle> target_obstacle(const Actor& actor, const format::Conditions& conditions,
                                        const format::MoveTraits& traits, Aim aim) {
  const auto blocked = [](uint32_t cause, int64_t amount) {
    return Obstacle{RIPOSTE_VERDICT_BLOCKED, cause, 0, static_cast<uint32_t>((std::min)(amount, int64_t{UINT32_MAX}))};
  };
  const auto whole_centimetres = [](int64_t distance) {
    return (distance + format::centimetre - 1) / format::centimetre;
  };
  const std::optional<Actor> target = prospective_target(actor, aim);
  if (!target) return blocked(RIPOSTE_CAUSE_NO_TARGET, 0);
  const State& state = target->state;
  if (traits.is_execution != 0 && !fits_execution(*target, traits)) {
    return Obstacle{RIPOSTE_VERDICT_BLOCKED, RIPOSTE_CAUSE_TARGET_SKELETON,
                    actor.tables.get<format::Skeleton>(state.loadout.skeleton).name};
  }
  if (traits.is_execution != 0 && !is_within_grasp(actor, *target)) return blocked(RIPOSTE_CAUSE_TARGET_CUT_OFF, 0);
  if (conditions.needs_target == 0) return std::nullopt;
  const int64_t distance = level_distance(actor, *target);
  if (distance < conditions.min_distance)
    return blocked(RIPOSTE_CAUSE_TARGET_TOO_NEAR, whole_centimetres(conditions.min_distance - distance));
  if (distance > conditions.max_distance)
    return blocked(RIPOSTE_CAUSE_TARGET_TOO_FAR, whole_centimetres(distance - conditions.max_distance));
  if (conditions.health_below != 0 &&
      uint64_t{state.health} * 100 >= uint64_t{target->archetype().health} * conditions.health_below) {
    return blocked(RIPOSTE_CAUSE_TARGET_HEALTH, conditions.health_below);
  }
  return tag_obstacle(*target, target->moment(), conditions.target_required, conditions.target_blocking,
                      RIPOSTE_CAUSE_TARGET_TAG);
}

}  // namespace

bool is_in_window(const Actor& actor, const format::Guard& guard, uint32_t frame) {
  if (actor.is_idle()) return true;
  const format::Move move = actor.move();
  if (frame > move.length) return false;
  return guard.frames.first != 0 ? guard.frames.covers(frame) : has_open_window(actor, move, frame, guard.window);
}

uint8_t outcomes_by(const Actor& actor, uint32_t frame) {
  const uint8_t outcomes = actor.state.outcomes;
  if (actor.is_idle() || (outcomes & format::outcome::any_contact) != 0) return outcomes;
  const auto hits = actor.tables.each(actor.move().hits);
  const bool whiffed = hits.size() > 0 && hits.every([&](const format::Hit& hit) { return hit.frames.last < frame; });
  return whiffed ? static_cast<uint8_t>(outcomes | format::outcome::whiff) : outcomes;
}

std::optional<Obstacle> own_obstacle(const Actor& actor, const format::Branch& branch, Moment moment,
                                     uint8_t outcomes) {
  const auto guard = actor.tables.get<format::Guard>(branch.guard);
  if (const auto found = tag_obstacle(actor, moment, guard.required, guard.blocking, RIPOSTE_CAUSE_TAG)) return found;
  if (guard.outcomes != 0 && (guard.outcomes & outcomes) == 0)
    return Obstacle{RIPOSTE_VERDICT_WRONG_OUTCOME, RIPOSTE_CAUSE_OUTCOME, 0, guard.outcomes};
  if (const auto found = threshold_obstacle(actor, conditions_of(actor, branch))) return found;
  return price_obstacle(actor, branch.target, traits_after(actor, branch));
}

std::optional<Obstacle> first_obstacle(const Actor& actor, const format::Branch& branch, Moment moment,
                                       uint8_t outcomes, Aim aim) {
  if (const auto found = own_obstacle(actor, branch, moment, outcomes)) return found;
  const format::Conditions conditions = conditions_of(actor, branch);
  const format::MoveTraits traits = traits_after(actor, branch);
  if (conditions.needs_target == 0 && traits.is_execution == 0) return std::nullopt;
  return target_obstacle(actor, conditions, traits, aim);
}

bool is_open(const Actor& actor, const format::Branch& branch, uint32_t frame, Aim aim) {
  const auto guard = actor.tables.get<format::Guard>(branch.guard);
  return is_in_window(actor, guard, frame) &&
         !first_obstacle(actor, branch, {.move = actor.state.move, .frame = frame},
                         guard.outcomes == 0 ? uint8_t{0} : outcomes_by(actor, frame), aim);
}

}  // namespace riposte::runtime
