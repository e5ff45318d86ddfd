#include "analysis/exposure.hpp"

#include "analysis/stages.hpp"
#include "model/branches.hpp"
#include "model/tags.hpp"

namespace riposte::compiler {
namespace {

// Each round takes in what follows from the round before, until nothing is new.
class ExposureFinder {
 public:
  ExposureFinder(const Project& project, Exposures& found) : project_(project), found_(found) {}

  void run() {
    for (const Move* move : found_.attacker.moves) take_move(found_.attacker, *move);
    for (std::size_t before = SIZE_MAX; std::exchange(before, size()) != size();) {
      take_hits();
      for (const Move* move : reaction_moves(project_, found_.victim.moveset, reactions_)) {
        if (!victim_moves_.insert(move).second) continue;
        found_.victim.moves.push_back(move);
        take_move(found_.victim, *move);
      }
      // A hurtbox lends its tags for one contact.
      for (const Hurtbox* each : hurtboxes_of(found_.victim))
        found_.victim.tags.insert(each->tags.begin(), each->tags.end());
      for (Exposure* fighter : {&found_.attacker, &found_.victim}) {
        take_statuses(*fighter);
        take_resources(*fighter);
      }
    }
  }

 private:
  using Origin = Exposure::Origin;

  [[nodiscard]] std::size_t size() const {
    std::size_t sum = reactions_.size() + cases_.size();
    for (const Exposure* each : {&found_.attacker, &found_.victim})
      sum += each->tags.size() + each->effects.size() + each->rises.count() + each->falls.count();
    return sum;
  }

  static void earn(Exposure& fighter, Index tag) {
    if (tag == no_index) return;
    fighter.tags.insert(tag);
    fighter.earned_tags.insert(tag);
  }

  void earn(Exposure& fighter, format::StateTag state) const {
    earn(fighter, project_.state_tags.at(static_cast<std::size_t>(state)));
  }

  static void grant(Exposure& fighter, Index tag) {
    earn(fighter, tag);
    fighter.granted_tags.insert(tag);
  }

  void take_effect(Exposure& fighter, const Effect* effect, Origin origin, Index index = no_index) {
    if (effect == nullptr || !effects_.emplace(&fighter, effect, index).second) return;
    fighter.effects.push_back({.effect = effect, .origin = origin, .index = index});
    for (const EffectGain& gain : effect->gains) {
      if (gain.amount > 0 || gain.per_damage > 0) fighter.rises.set(gain.resource);
      if (gain.amount < 0 || gain.per_damage < 0) fighter.falls.set(gain.resource);
    }
    for (const EffectGrant& each : effect->grants) grant(fighter, each.tag);
    if (effect->push.along.up > 0) earn(fighter, format::StateTag::airborne);
    if (&fighter == &found_.victim && pushes_on_the_level(*effect)) {
      if (const Index wall = project_.names.tags.find(wall_reaction); wall != no_index) reactions_.insert(wall);
    }
    if (!interrupts(*effect)) return;
    earn(fighter, format::StateTag::stunned);
    if (&fighter == &found_.victim) reactions_.insert(effect->reaction);
  }

  static void take_own_hit(Exposure& fighter, const Hit& hit) {
    for (const Cost& gain : hit.gains) fighter.rises.set(gain.resource);
    if (hit.projectile != nullptr && hit.projectile->owner_tag != no_index) grant(fighter, hit.projectile->owner_tag);
  }

  void take_move(Exposure& fighter, const Move& move) {
    for (const Index tag : move.tags) earn(fighter, tag);
    for (const Window& window : move.windows) earn(fighter, window.tag);
    for (const Grant& each : move.grants) grant(fighter, each.tag);
    for (const Cost& cost : move.costs) fighter.falls.set(cost.resource);
    for (const Cost& gain : move.gains) fighter.rises.set(gain.resource);
    for (const Effect& effect : move.effects) take_effect(fighter, &effect, Origin::move);
    for (const Hit& first : move.hits) {
      for (const Hit* hit = &first; hit != nullptr; hit = hit->then()) take_own_hit(fighter, *hit);
    }
    if (move.hits.empty()) return;
    for (const auto state : {format::StateTag::startup, format::StateTag::active, format::StateTag::recovery})
      earn(fighter, state);
  }

  void take(Exposure& fighter, const std::optional<Effect>& effect) {
    if (effect) take_effect(fighter, &*effect, Origin::contact);
  }

  void take_contact(const ContactEffects* effects) {
    if (effects == nullptr) return;
    for (const std::size_t outcome : found_.outcomes) {
      take(found_.victim, effects->victim.at(outcome));
      take(found_.attacker, effects->attacker.at(outcome));
    }
  }

  [[nodiscard]] bool may_apply(const Case& each) const {
    const auto may_own = [&](const Exposure& fighter, std::span<const Index> tests) {
      return std::ranges::all_of(tests, [&](Index test) { return has_tag_under(project_, fighter.tags, test); });
    };
    if (each.when == nullptr) return true;
    const Guard& guard = each.when->guard;
    return may_own(found_.attacker, guard.required) &&
           (guard.conditions == nullptr || may_own(found_.victim, guard.conditions->target_required));
  }

  [[nodiscard]] bool may_meet_with(uint8_t outcome) const {
    return has_tag_under(project_, found_.victim.tags, project_.names.tags.find(defence_tag(outcome)));
  }

  void take_hits() {
    const bool may_block = may_meet_with(format::outcome::block);
    found_.outcomes = {0};
    if (may_block) found_.outcomes.push_back(1);
    if (may_meet_with(format::outcome::parried)) found_.outcomes.push_back(2);
    if (may_block) reactions_.insert(project_.names.tags.find("Combat.Reaction.GuardBreak"));
    earn(found_.victim, format::StateTag::stunned);
    for (const Move* move : found_.attacker.moves) {
      for (const Hit& first : move->hits) {
        for (const Hit* hit = &first; hit != nullptr; hit = hit->then()) take_hit(*hit, may_block);
      }
      // The victim presses nothing, so no throw is escaped.
      if (move->throw_rules == nullptr) continue;
      take(found_.victim, move->throw_rules->release_victim);
      take(found_.attacker, move->throw_rules->release_attacker);
    }
    for (const Case* each : found_.cases) {
      if (each->reaction != no_index) reactions_.insert(each->reaction);
      take_contact(each->effects);
    }
  }

  void take_hit(const Hit& hit, bool may_block) {
    reactions_.insert(hit.traits.reaction);
    take_contact(hit.effects);
    // A projectile may touch its owner as an ally.
    if (hit.projectile != nullptr && hit.projectile->numbers.affects != format::Affects::enemies &&
        hit.effects != nullptr)
      take(found_.attacker, hit.effects->victim[0]);
    for (const Cost& drain : hit.block_drains) {
      if (may_block) found_.victim.falls.set(drain.resource);
    }
    for (const Case* each : hit.cases) {
      if (may_apply(*each) && cases_.insert(each).second) found_.cases.push_back(each);
    }
  }

  void take_statuses(Exposure& fighter) {
    if (project_.statuses.empty()) return;
    for (const Index tag : fighter.tags) {
      if (project_.tag_statuses[tag] != no_index) fighter.statuses.insert(project_.tag_statuses[tag]);
    }
    for (const Index index : fighter.statuses) {
      if (const std::optional<Effect>& pulse = project_.statuses[index].pulse)
        take_effect(fighter, &*pulse, Origin::pulse, index);
    }
  }

  void take_resources(Exposure& fighter) {
    for (Index index = 0; index < project_.resources.size(); ++index) {
      const Resource& rules = project_.resource_of(*fighter.archetype, index);
      if (rules.regeneration > 0 && (fighter.changes(index) || rules.start != (rules.decays ? 0 : rules.maximum)))
        (rules.decays ? fighter.falls : fighter.rises).set(index);
      if (fighter.rises[index]) take_effect(fighter, rules.on_full, Origin::full, index);
      if (fighter.falls[index]) take_effect(fighter, rules.on_empty, Origin::empty, index);
    }
  }

  const Project& project_;
  Exposures& found_;
  std::set<Index> reactions_;  // the victim's
  std::set<const Move*> victim_moves_;
  std::set<const Case*> cases_;
  std::set<std::tuple<const Exposure*, const Effect*, Index>> effects_;
};

Exposure exposure_at_start(const Project& project, const FighterSetup& fighter) {
  Exposure exposure;
  exposure.archetype = &archetype_of(project, fighter);
  if (fighter.moveset != no_index) exposure.moveset = &project.movesets[fighter.moveset];
  exposure.tags.insert(exposure.archetype->tags.begin(), exposure.archetype->tags.end());
  return exposure;
}

}  // namespace

bool has_tag_under(const Project& project, const std::set<Index>& tags, Index test) {
  const auto first = tags.lower_bound(test);
  return first != tags.end() && project.satisfies(*first, test);
}

Exposures::Exposures(const Project& project, const Matchup& matchup)
    : attacker(exposure_at_start(project, matchup.attacker)), victim(exposure_at_start(project, matchup.victim)) {
  const Moveset& moveset = project.movesets[matchup.moveset];
  attacker.moves = moveset.moves;
  attacker.tags.insert(matchup.game_tags.begin(), matchup.game_tags.end());
  // A search has the game give a tag that a branch needs.
  for_each_branch(moveset, [&](const Branch& branch) {
    attacker.tags.insert(branch.guard.required.begin(), branch.guard.required.end());
  });
  if (const std::string_view tag = defence_tag(matchup.outcome); !tag.empty())
    victim.tags.insert(project.names.tags.find(tag));
  if (matchup.opening != no_index) victim.tags.insert(matchup.opening);
  ExposureFinder(project, *this).run();
}

}  // namespace riposte::compiler
