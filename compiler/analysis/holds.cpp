#include "analysis/holds.hpp"

#include <nlohmann/json.hpp>

#include "analysis/stages.hpp"
#include "checks/move_graph.hpp"
#include "model/tags.hpp"

namespace riposte::compiler {
namespace {

bool wields_ranged(const Project& project, const FighterSetup& fighter) {
  const auto is_ranged = [&](Index weapon) { return weapon != no_index && project.weapons[weapon].is_ranged; };
  return is_ranged(fighter.weapon) || is_ranged(fighter.off_hand);
}

bool stuns_attacker(const ContactEffects* effects) {
  if (effects == nullptr) return false;
  const std::optional<Effect>& on_hit = effects->attacker[0];
  return on_hit && interrupts(*on_hit);
}

bool stuns_its_player(const Move& move) {
  return std::ranges::any_of(move.effects, interrupts) || std::ranges::any_of(move.hits, [](const Hit& hit) {
           return stuns_attacker(hit.effects) ||
                  std::ranges::any_of(hit.cases, [](const Case* each) { return stuns_attacker(each->effects); });
         });
}

// Whether nothing can hit the victim from this move to the end of its reaction.
bool is_safe_from(const Project& project, const Moveset& moveset, Index slot) {
  const Index invulnerable = project.names.tags.find("Combat.Defence.Invulnerable");
  const auto protects = [&](Index tag) { return invulnerable != no_index && project.satisfies(tag, invulnerable); };
  for (std::size_t left = moveset.moves.size(); slot != no_index; slot = link_after(*moveset.moves[slot]).target) {
    const Move& move = *moveset.moves[slot];
    if (left-- == 0 || std::ranges::none_of(move.tags, protects) || std::ranges::any_of(move.branches, is_automatic))
      return false;
  }
  return std::ranges::none_of(moveset.anywhere, is_automatic);
}

}  // namespace

uint32_t top_speed(const Project& project, const Exposure& fighter) {
  uint64_t speed = fighter.archetype->numbers.attack_speed;
  for (const Index status : fighter.statuses) {
    const uint64_t scale = std::max(project.statuses[status].numbers.attack_speed, format::scale_unit);
    speed = std::min<uint64_t>(((speed * scale) + format::scale_unit - 1) / format::scale_unit, format::max_speed);
  }
  return static_cast<uint32_t>(speed);
}

uint32_t lowest_speed(const Project& project, const Exposure& fighter) {
  uint32_t speed = fighter.archetype->numbers.attack_speed;
  for (const Index status : fighter.statuses)
    speed = speed * std::min(project.statuses[status].numbers.attack_speed, format::scale_unit) / format::scale_unit;
  return speed;
}

int32_t reaction_bound(const Project& project, const Moveset& moveset, uint32_t speed, Index tag) {
  int64_t frames = 0;
  std::size_t moves_left = moveset.moves.size();
  for (Index slot = project.reaction_to(moveset, tag); slot != no_index; slot = moveset.moves[slot]->next.target) {
    const Move& move = *moveset.moves[slot];
    if (move.land.target != no_index && is_safe_from(project, moveset, slot)) break;
    // How long a move waits to land depends on the whole juggle.
    if (moves_left-- == 0 || speed == 0 || move.land.target != no_index ||
        std::ranges::any_of(move.branches, is_automatic) || std::ranges::any_of(moveset.anywhere, is_automatic))
      return endless_hold;
    frames += move.length;
  }
  if (frames == 0) return 0;
  // A fast fighter may stop short for a window, so it is never counted as faster than 1.
  const int64_t slowest = std::min(speed, format::scale_unit);
  return static_cast<int32_t>(
      std::min<int64_t>((((frames * format::scale_unit) + slowest - 1) / slowest) - 1, endless_hold));
}

bool always_interrupts(const Hit& hit) {
  return hit.traits.never_interrupts == 0 && std::ranges::none_of(hit.cases, [](const Case* each) {
           return each->numbers.miss == format::Override::on || each->numbers.interrupts == format::Override::off;
         });
}

bool has_only_direct_holds(const Project& project) {
  const auto fires = [](const Resource& each) { return each.on_full != nullptr || each.on_empty != nullptr; };
  const auto stuns = [](const Moveset& moveset) {
    return std::ranges::any_of(moveset.moves, [](const Move* move) { return stuns_its_player(*move); });
  };
  return project.statuses.empty() && std::ranges::none_of(project.resources, fires) &&
         std::ranges::none_of(project.archetypes,
                              [&](const Archetype& each) { return std::ranges::any_of(each.resources, fires); }) &&
         std::ranges::none_of(project.movesets, stuns);
}

Holds::Holds(const Project& project, const Matchup& matchup)
    : is_ranged_(wields_ranged(project, matchup.attacker)), depends_on_distance_(matchup.is_in_space()) {
  const Exposures exposures(project, matchup);
  const Influences influences(project, exposures, Influences::On::play);
  const Exposure& victim = exposures.victim;
  speed_ = top_speed(project, exposures.attacker);
  reaction_ticks_ = [&project, moveset = victim.moveset, speed = lowest_speed(project, victim)](Index tag) {
    return moveset == nullptr ? 0 : reaction_bound(project, *moveset, speed, tag);
  };
  is_unbounded_ = std::ranges::any_of(exposures.attacker.effects,
                                      [](const Exposure::Source& source) { return interrupts(*source.effect); });
  if (const Index wall = project.names.tags.find(wall_reaction); matchup.stage == Stage::corner && wall != no_index)
    wall_ticks_ = reaction_ticks_(wall);
  const bool is_delayed = has_delayed_effects(project, victim, influences.victim);
  for (const Exposure::Source& source : victim.effects) {
    if (source.origin == Exposure::Origin::contact || !interrupts(*source.effect)) continue;
    meter_ticks_ = std::max(meter_ticks_, ticks_of(*source.effect));
    is_unbounded_ = is_unbounded_ || is_delayed;
  }
  // A contact that is blocked or parried raises nothing.
  for (Index index = 0; index < project.resources.size() && exposures.outcomes.size() == 1; ++index) {
    const Resource& rules = project.resource_of(*victim.archetype, index);
    if (!victim.falls[index] && rules.resets != format::Resets::when_full) ceilings_[index] = rules.maximum;
  }
  if (!matchup.is_in_space()) return;
  cases_.emplace(exposures.cases.begin(), exposures.cases.end());
  is_unbounded_ = is_unbounded_ || std::ranges::any_of(exposures.attacker.moves,
                                                       [&](const Move* move) { return holds_from_afar(*move); });
}

Holds::Holds(const Project& project, const FighterSetup& attacker, const Roster& roster)
    : reaction_ticks_([&roster](Index tag) { return roster.longest_reaction(tag); }),
      is_ranged_(wields_ranged(project, attacker)),
      speed_(archetype_of(project, attacker).numbers.attack_speed) {}

bool Holds::holds_from_afar(const Move& move) const {
  return any_hit(move, [&](const Hit* hit) {
    return hit->projectile != nullptr && hit->traits.is_found_by_game == 0 && hit->hit_stop + ticks_after(*hit) > 0;
  });
}

int64_t Holds::wall_ticks_of(const Effect& effect) const {
  if (wall_ticks_ == 0 || !pushes_on_the_level(effect)) return 0;
  return effect.push.along.up > 0 ? endless_hold : effect.push.ticks + wall_ticks_;
}

int64_t Holds::ticks_of(const Effect& effect) const {
  const int64_t ticks = interrupts(effect) ? std::max<int64_t>(effect.stun, reaction_ticks_(effect.reaction)) : 0;
  return std::max(ticks, wall_ticks_of(effect));
}

int64_t Holds::ticks_of(const ContactEffects* effects) const {
  if (effects == nullptr) return 0;
  int64_t ticks = 0;
  for (const std::optional<Effect>& effect : effects->victim) {
    if (effect) ticks = std::max({ticks, ticks_of(*effect), effect->gains.empty() ? 0 : meter_ticks_});
  }
  return ticks;
}

std::map<Index, int32_t> Holds::filled_by(const Hit& hit) const {
  std::map<Index, int32_t> filled;
  const auto take = [&](const ContactEffects* effects) {
    if (effects == nullptr) return;
    const std::optional<Effect>& effect = effects->victim[0];
    if (!effect) return;
    for (const EffectGain& gain : effect->gains) {
      if (const auto ceiling = ceilings_.find(gain.resource); gain.amount > 0 && ceiling != ceilings_.end())
        filled.insert(*ceiling);
    }
  };
  take(hit.effects);
  for (const Case* each : hit.cases) take(each->when == nullptr ? each->effects : nullptr);
  return filled;
}

Holds::Applies Holds::applies_with(const Case& each, const std::map<Index, int32_t>& amounts) {
  if (each.when == nullptr) return Applies::always;
  const Conditions* conditions = each.when->guard.conditions;
  if (conditions == nullptr) return Applies::maybe;
  const auto is_reached = [&](const Cost& cost) {
    const auto amount = amounts.find(cost.resource);
    return amount != amounts.end() && amount->second >= cost.amount;
  };
  if (std::ranges::any_of(conditions->target_below, is_reached)) return Applies::never;
  const Value& when = each.when->source;
  const bool tests_nothing_else = !conditions->target_at_least.empty() && when.node()->children().size() == 1 &&
                                  when["target"].node()->children().size() == 1;
  return tests_nothing_else && std::ranges::all_of(conditions->target_at_least, is_reached) ? Applies::always
                                                                                            : Applies::maybe;
}

ResourceSet Holds::limits_of(const Move& move) const {
  ResourceSet limits;
  for (const auto& ceiling : ceilings_) {
    const std::map<Index, int32_t> full{ceiling};
    const auto may_land = [&](const Hit* hit) {
      bool lands = true;
      for (const Case* each : hit->cases) {
        if (each->numbers.miss == format::Override::off) lands = true;
        if (each->numbers.miss == format::Override::on && applies_with(*each, full) == Applies::always) lands = false;
      }
      return lands;
    };
    limits[ceiling.first] = !move.hits.empty() && !any_hit(move, may_land);
  }
  return limits;
}

int64_t Holds::in_frames(int64_t ticks) const {
  return speed_ == format::scale_unit ? ticks : ((ticks + 1) * speed_ / format::scale_unit) + 2;
}

int64_t Holds::frames_after(const Hit& hit) const {
  if (is_unbounded_) return endless_hold;
  const int64_t ticks = ticks_after(hit);
  return ticks < 0 ? 0 : in_frames(ticks);
}

int64_t Holds::frames_after(const Throw& rules) const {
  if (is_unbounded_) return endless_hold;
  const std::optional<Effect>& effect = rules.release_victim;
  return effect ? in_frames(std::max(ticks_of(*effect), effect->gains.empty() ? 0 : meter_ticks_)) : 0;
}

int64_t Holds::ticks_after(const Hit& hit) const {
  using format::Override;
  int64_t stun = hit.hit_stun;
  int64_t reaction = reaction_ticks_(hit.traits.reaction);
  int64_t ticks = std::max(ticks_of(hit.effects), hit.block_drains.empty() ? 0 : meter_ticks_);
  bool may_interrupt = hit.traits.never_interrupts == 0;
  bool may_land = true;
  const std::map<Index, int32_t> filled = filled_by(hit);
  for (const Case* each : hit.cases) {
    const Applies applies = applies_with(*each, filled);
    if (applies == Applies::never || (cases_ && !cases_->contains(each))) continue;
    const bool is_sure = applies == Applies::always;
    const format::Case& numbers = each->numbers;
    stun += is_sure ? numbers.extra_stun : std::max(numbers.extra_stun, 0);
    if (each->reaction != no_index) reaction = std::max<int64_t>(reaction, reaction_ticks_(each->reaction));
    ticks = std::max(ticks, ticks_of(each->effects));
    may_interrupt =
        numbers.interrupts == Override::on || (may_interrupt && (!is_sure || numbers.interrupts == Override::none));
    may_land = numbers.miss == Override::off || (may_land && (!is_sure || numbers.miss == Override::none));
  }
  if (!may_land) return -1;
  if (may_interrupt) ticks = std::max({ticks, stun, reaction});
  if (is_ranged_) ticks += hit.hit_stop;
  return ticks;
}

}  // namespace riposte::compiler
