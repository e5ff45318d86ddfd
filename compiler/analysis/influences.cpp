#include "analysis/influences.hpp"

#include "analysis/stages.hpp"
#include "model/branches.hpp"

namespace riposte::compiler {
namespace {

constexpr std::array both_parties{Party::attacker, Party::victim};

// It starts from what branches test, and each round adds whatever can change something that already matters.
class InfluenceFinder {
 public:
  InfluenceFinder(const Project& project, const Exposures& exposures, Influences& found, bool counts_damage)
      : project_(project), exposures_(exposures), found_(found), counts_damage_(counts_damage) {}

  void run() {
    take_tag(Party::victim, project_.names.tags.find("Combat.Defence"));
    for_each_branch(*exposures_.attacker.moveset, [&](const Branch& branch) { take_branch(Party::attacker, branch); });
    for (const Move* move : exposures_.attacker.moves) take_costs(Party::attacker, move);
    take_victims_ways_out();
    for (const Hurtbox* each : hurtboxes_of(exposures_.victim)) {
      for (const Index test : each->blocking) take_tag(Party::victim, test);
    }
    for (std::size_t before = SIZE_MAX; std::exchange(before, size()) != size();) {
      for (const Party party : both_parties) {
        for (const Exposure::Source& source : exposures_.of(party).effects) take_effect(party, source);
        for (const Index status : exposures_.of(party).statuses) take_status(party, status);
      }
      for (const Case* each : exposures_.cases) take_case(*each);
    }
  }

 private:
  using Origin = Exposure::Origin;

  Influence& of(Party party) { return party == Party::attacker ? found_.attacker : found_.victim; }

  [[nodiscard]] std::size_t size() const {
    return taken_.size() + cases_.size() + found_.attacker.tags.size() + found_.victim.tags.size();
  }

  [[nodiscard]] bool damage_matters() const { return counts_damage_ || has_gain_per_damage_; }

  void take_tag(Party party, Index test) {
    const std::set<Index>& owned = exposures_.of(party).tags;
    for (auto tag = owned.lower_bound(test); tag != owned.end() && project_.satisfies(*tag, test); ++tag)
      of(party).tags.insert(*tag);
  }

  void take_level(Party party, Index resource, int32_t amount, bool is_high, bool is_ruled) {
    Influence& influence = of(party);
    influence.resources.set(resource);
    if (is_ruled) influence.ruled_resources.set(resource);
    int32_t& level = (is_high ? influence.highs : influence.lows).try_emplace(resource, amount).first->second;
    level = is_high ? std::max(level, amount) : std::min(level, amount);
  }

  void take_levels(Party party, const List<Cost>& at_least, const List<Cost>& below, bool is_ruled) {
    for (const Cost& each : at_least) take_level(party, each.resource, each.amount, true, is_ruled);
    for (const Cost& each : below) take_level(party, each.resource, each.amount - 1, false, true);
  }

  void take_guard(Party party, const Guard& guard, bool is_ruled) {
    const auto take_tags = [&](Party owner, std::span<const Index> tests) {
      for (const Index test : tests) take_tag(owner, test);
    };
    take_tags(party, guard.required);
    take_tags(party, guard.blocking);
    if (guard.conditions == nullptr) return;
    const Conditions& conditions = *guard.conditions;
    const Party target = party == Party::attacker ? Party::victim : Party::attacker;
    take_tags(target, conditions.target_required);
    take_tags(target, conditions.target_blocking);
    take_levels(party, conditions.at_least, conditions.below, is_ruled);
    take_levels(target, conditions.target_at_least, conditions.target_below, is_ruled);
    if (conditions.health_below != 0 || conditions.health_at_least != 0) of(party).tests_health = true;
    if (conditions.target_health_below != 0 || conditions.target_health_at_least != 0) of(target).tests_health = true;
  }

  void take_costs(Party party, const Move* move) {
    for (const Cost& cost : move->costs) take_level(party, cost.resource, cost.amount, true, party == Party::victim);
  }

  void take_branch(Party party, const Branch& branch) {
    take_guard(party, branch.guard, party == Party::victim);
    if (branch.link.target != no_index) take_costs(party, exposures_.of(party).moveset->moves[branch.link.target]);
  }

  void take_victims_ways_out() {
    const Exposure& victim = exposures_.victim;
    if (victim.moves.empty()) return;
    for (const Branch& branch : victim.moveset->anywhere) take_branch(Party::victim, branch);
    for (const Move* move : victim.moves) {
      take_costs(Party::victim, move);
      for (const Branch& branch : move->branches) take_branch(Party::victim, branch);
    }
  }

  [[nodiscard]] bool matters(Party party, const Effect& effect) const {
    const Influence& influence = found_.of(party);
    return interrupts(effect) || pushes(effect) || (counts_damage_ && party == Party::victim && effect.damage > 0) ||
           (influence.tests_health && effect.heal > 0) ||
           std::ranges::any_of(effect.gains,
                               [&](const EffectGain& each) { return influence.resources[each.resource]; }) ||
           std::ranges::any_of(effect.grants,
                               [&](const EffectGrant& each) { return influence.tags.contains(each.tag); }) ||
           std::ranges::any_of(effect.clears,
                               [&](Index test) { return has_tag_under(project_, influence.tags, test); });
  }

  void take_effect(Party party, const Exposure::Source& source) {
    if (!matters(party, *source.effect)) return;
    Influence& influence = of(party);
    for (const EffectGain& gain : source.effect->gains) {
      if (!influence.resources[gain.resource]) continue;
      has_gain_per_damage_ = has_gain_per_damage_ || gain.per_damage != 0;
      // Unlike a cost, a loss is forgiven at zero. A gain between two moves may be cut off and spent in one step.
      if (gain.amount < 0 || gain.per_damage < 0 || source.origin > Origin::contact)
        influence.ruled_resources.set(gain.resource);
    }
    if (!taken_.emplace(party, source.effect, source.index).second) return;
    influence.effects.push_back(source);
    if (source.origin == Origin::pulse) {
      influence.pulses.insert(source.index);
    } else if (source.origin == Origin::full) {
      take_level(party, source.index, project_.resource_of(*exposures_.of(party).archetype, source.index).maximum, true,
                 true);
    } else if (source.origin == Origin::empty) {
      take_level(party, source.index, 0, false, true);
    }
  }

  void take_status(Party party, Index index) {
    Influence& influence = of(party);
    const StatusRules& status = project_.statuses[index];
    const bool has_speed = status.numbers.attack_speed != format::scale_unit;
    const uint32_t scale = party == Party::attacker ? status.numbers.damage_dealt : status.numbers.damage_taken;
    influence.has_speeds = influence.has_speeds || has_speed;
    if (has_speed || influence.pulses.contains(index) || (damage_matters() && scale != format::scale_unit) ||
        std::ranges::any_of(status.immune_to,
                            [&](Index test) { return has_tag_under(project_, influence.tags, test); }))
      take_tag(party, status.tag);
  }

  [[nodiscard]] bool matters(const ContactEffects* effects) const {
    const auto does = [&](Party party, const std::optional<Effect>& effect) {
      return effect && matters(party, *effect);
    };
    return effects != nullptr && std::ranges::any_of(exposures_.outcomes, [&](std::size_t outcome) {
             return does(Party::victim, effects->victim.at(outcome)) ||
                    does(Party::attacker, effects->attacker.at(outcome));
           });
  }

  void take_case(const Case& each) {
    using format::Override;
    const format::Case& numbers = each.numbers;
    const bool beats_defence = numbers.unblockable != Override::none || numbers.unparryable != Override::none;
    const bool does_something =
        numbers.extra_stun != 0 || each.reaction != no_index || numbers.miss != Override::none ||
        numbers.interrupts != Override::none || (beats_defence && exposures_.outcomes.size() > 1) ||
        (damage_matters() && numbers.damage_scale != format::scale_unit) || matters(each.effects);
    if (!does_something || !cases_.insert(&each).second) return;
    found_.cases.push_back(&each);
    if (each.when != nullptr) take_guard(Party::attacker, each.when->guard, true);
  }

  const Project& project_;
  const Exposures& exposures_;
  Influences& found_;
  bool counts_damage_;
  bool has_gain_per_damage_ = false;
  std::set<std::tuple<Party, const Effect*, Index>> taken_;
  std::set<const Case*> cases_;
};

}  // namespace

Influences::Influences(const Project& project, const Exposures& exposures, On subject) {
  InfluenceFinder(project, exposures, *this, subject == On::damage).run();
  for (Influence* influence : {&attacker, &victim}) {
    const Archetype& archetype = *(influence == &attacker ? exposures.attacker : exposures.victim).archetype;
    for (Index index = 0; index < project.resources.size(); ++index) {
      const Resource& rules = project.resource_of(archetype, index);
      // A victim in a combo does not recover, and for an attacker a reset to the maximum is a gain like any other.
      const bool may_reset = rules.resets == format::Resets::on_recovery
                                 ? influence == &attacker && rules.start != rules.maximum
                                 : rules.resets != format::Resets::never;
      if (influence->resources[index] && may_reset) influence->ruled_resources.set(index);
    }
  }
}

bool Influences::has_rules() const {
  return !cases.empty() || !attacker.effects.empty() || !victim.effects.empty() || attacker.has_speeds ||
         victim.has_speeds;
}

std::set<Index> Influences::chance_tags() const {
  std::set<Index> tags;
  for (const Influence* influence : {&attacker, &victim}) {
    for (const Exposure::Source& source : influence->effects) {
      for (const EffectGrant& grant : source.effect->grants) {
        if (grant.chance > 0 && grant.chance < format::scale_unit && influence->tags.contains(grant.tag))
          tags.insert(grant.tag);
      }
    }
  }
  return tags;
}

bool has_delayed_effects(const Project& project, const Exposure& exposure, const Influence& influence) {
  using Origin = Exposure::Origin;
  const bool moves_resources = std::ranges::any_of(
      exposure.moves, [](const Move* move) { return !move->costs.empty() || !move->gains.empty(); });
  return std::ranges::any_of(influence.effects, [&](const Exposure::Source& source) {
    if (source.origin < Origin::full) return source.origin != Origin::contact;
    const Resource& rules = project.resource_of(*exposure.archetype, source.index);
    const auto feeds_another = [&](const EffectGain& gain) { return influence.resources[gain.resource]; };
    return moves_resources || (rules.regeneration > 0 && rules.decays == (source.origin == Origin::empty)) ||
           std::ranges::any_of(source.effect->gains, feeds_another);
  });
}

}  // namespace riposte::compiler
