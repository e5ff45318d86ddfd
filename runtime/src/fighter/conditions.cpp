#include "conditions.hpp"

#include "../scene/reach.hpp"

namespace riposte::runtime {
namespace {

using TagTests = format::Run<format::TagTest>;
using Amounts = format::Run<format::Cost>;

Obstacle blocked(uint32_t cause, int64_t amount) {
  return {RIPOSTE_VERDICT_BLOCKED, cause, 0, static_cast<uint32_t>((std::min)(amount, int64_t{UINT32_MAX}))};
}

std::optional<Obstacle> test_tags(const Actor& owner, Moment moment, TagTests required, TagTests blocking,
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

std::optional<Obstacle> test_resources(const Actor& owner, Amounts at_least, Amounts below, uint32_t cause) {
  for (const bool is_minimum : {true, false}) {
    for (const format::Cost each : owner.tables.each(is_minimum ? at_least : below)) {
      const int64_t short_by = int64_t{each.amount} - owner.amount(each.resource);
      if ((short_by > 0) != is_minimum) continue;
      return Obstacle{is_minimum ? uint32_t{RIPOSTE_VERDICT_CANNOT_PAY} : uint32_t{RIPOSTE_VERDICT_BLOCKED}, cause,
                      owner.tables.get<format::Resource>(each.resource).name,
                      static_cast<uint32_t>(is_minimum ? short_by : 1 - short_by)};
    }
  }
  return std::nullopt;
}

std::optional<Obstacle> test_health(const Actor& owner, uint8_t below, uint8_t at_least, uint32_t too_high,
                                    uint32_t too_low) {
  const uint64_t percent = uint64_t{owner.health()} * 100 / owner.state.max_health;
  if (below != 0 && percent >= below) return blocked(too_high, below);
  return percent < at_least ? std::optional(blocked(too_low, at_least)) : std::nullopt;
}

// The amount is in whole units, rounded up.
std::optional<Obstacle> test_range(int64_t value, format::Range range, int64_t unit, uint32_t too_low,
                                   uint32_t too_high) {
  if (value < range.min) return blocked(too_low, (range.min - value + unit - 1) / unit);
  return value > range.max ? std::optional(blocked(too_high, (value - range.max + unit - 1) / unit)) : std::nullopt;
}

// How far from its facing a fighter sees another, who stands at this offset.
std::optional<Obstacle> test_angle(const Actor& from, Vector offset, format::Range range, uint32_t cause) {
  const int64_t angle = offset == Vector{} ? 0 : std::abs(turn_between(from.yaw(), heading(offset.x, offset.y)));
  // A heading is not exact, and a range includes its ends.
  constexpr int64_t hair = format::degree / 100;
  return test_range(std::clamp<int64_t>(range.min, angle - hair, angle + hair), range, format::degree, cause, cause);
}

}  // namespace

format::Conditions conditions_of(format::View tables, const format::Guard& guard) {
  return guard.conditions == 0 ? format::Conditions{} : tables.get<format::Conditions>(guard.conditions - 1);
}

std::optional<Obstacle> test_fighter(const Actor& actor, const format::Guard& guard, Moment moment, uint8_t outcomes) {
  if (const auto found = test_tags(actor, moment, guard.required, guard.blocking, RIPOSTE_CAUSE_TAG)) return found;
  if (guard.outcomes != 0 && (guard.outcomes & outcomes) == 0)
    return Obstacle{RIPOSTE_VERDICT_WRONG_OUTCOME, RIPOSTE_CAUSE_OUTCOME, 0, guard.outcomes};
  if (guard.conditions == 0) return std::nullopt;
  const format::Conditions conditions = conditions_of(actor.tables, guard);
  if (const auto found = test_resources(actor, conditions.at_least, conditions.below, RIPOSTE_CAUSE_RESOURCE))
    return found;
  return test_health(actor, conditions.health_below, conditions.health_at_least, RIPOSTE_CAUSE_HEALTH_TOO_HIGH,
                     RIPOSTE_CAUSE_HEALTH_TOO_LOW);
}

std::optional<Obstacle> test_target(const Actor& actor, const Actor& target, const format::Conditions& conditions) {
  if (conditions.needs_target == 0) return std::nullopt;
  const Vector offset = before_overshoot(level_offset(actor, target), actor, target.overshoot);
  std::optional<Obstacle> found =
      test_range(length(offset), {.min = conditions.min_distance, .max = conditions.max_distance}, format::centimetre,
                 RIPOSTE_CAUSE_TARGET_TOO_NEAR, RIPOSTE_CAUSE_TARGET_TOO_FAR);
  if (!found && conditions.tests_elevation != 0)
    found = test_range(target.position().z - actor.position().z, conditions.elevation, format::centimetre,
                       RIPOSTE_CAUSE_TARGET_TOO_LOW, RIPOSTE_CAUSE_TARGET_TOO_HIGH);
  if (!found && conditions.tests_bearing != 0)
    found = test_angle(actor, offset, conditions.bearing, RIPOSTE_CAUSE_TARGET_BEARING);
  if (!found && conditions.tests_aspect != 0)
    found = test_angle(target, Vector{} - offset, conditions.aspect, RIPOSTE_CAUSE_TARGET_ASPECT);
  if (!found)
    found = test_health(target, conditions.target_health_below, conditions.target_health_at_least,
                        RIPOSTE_CAUSE_TARGET_HEALTH, RIPOSTE_CAUSE_TARGET_HEALTH_TOO_LOW);
  if (!found)
    found = test_tags(target, target.moment(), conditions.target_required, conditions.target_blocking,
                      RIPOSTE_CAUSE_TARGET_TAG);
  return found ? found
               : test_resources(target, conditions.target_at_least, conditions.target_below,
                                RIPOSTE_CAUSE_TARGET_RESOURCE);
}

}  // namespace riposte::runtime
