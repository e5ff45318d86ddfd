#include "analysis/moveset_features.hpp"

#include "analysis/stages.hpp"
#include "checks/move_graph.hpp"
#include "checks/open_frames.hpp"
#include "model/branches.hpp"

namespace riposte::compiler {
namespace {

void add_resources(std::vector<Index>& resources, const List<Cost>& amounts) {
  for (const Cost& each : amounts) resources.push_back(each.resource);
}

void note_branch(MovesetFeatures& features, const Branch& branch) {
  const Trigger& trigger = branch.trigger;
  if (trigger.kind != format::TriggerKind::press) features.holdable_inputs |= trigger.inputs;
  features.longest_hold = std::max<uint32_t>(features.longest_hold, trigger.held);
  features.has_chords = features.has_chords || std::popcount(trigger.inputs) > 1;
  features.tests_outcomes = features.tests_outcomes || (branch.guard.outcomes & ~format::outcome::hit) != 0;
  if (branch.guard.conditions == nullptr) return;
  add_resources(features.tested_resources, branch.guard.conditions->at_least);
  add_resources(features.tested_resources, branch.guard.conditions->below);
  add_resources(features.exact_resources, branch.guard.conditions->below);
}

// For a move that starts whenever it can, whether the player wants it or not.
void note_forced_start(MovesetFeatures& features, const Moveset& moveset, Index slot) {
  if (slot == no_index) return;
  add_resources(features.exact_resources, moveset.moves[slot]->costs);
  if (moveset.moves[slot]->cooldown > 0) features.exact_cooldowns.push_back(slot);
}

// Whether no way to ask for `other` avoids asking for `trigger` too.
bool comes_with(const Trigger& trigger, const Trigger& other) {
  return (trigger.inputs & ~other.inputs) == 0 && (other.directions & ~trigger.directions) == 0 &&
         (trigger.motion.empty() || !other.motion.empty());
}

bool may_be_open_together(const Guard& one, const Guard& other) {
  const auto shuts = [](const Guard& needs, const Guard& refuses) {
    return std::ranges::find_first_of(needs.required, refuses.blocking) != needs.required.end();
  };
  if (shuts(one, other) || shuts(other, one)) return false;
  return !one.frames || !other.frames ||
         (one.frames->first <= other.frames->last && other.frames->first <= one.frames->last);
}

// Of lists that are weighed together, in order. A branch is forced where it needs no new input, or outranks another.
void note_forced_branches(MovesetFeatures& features, const Moveset& moveset,
                          std::initializer_list<const List<Branch>*> lists) {
  std::vector<const Branch*> branches;
  for (const List<Branch>* list : lists) {
    for (const Branch& branch : *list) branches.push_back(&branch);
  }
  for (std::size_t index = 0; index < branches.size(); ++index) {
    const Branch& branch = *branches[index];
    const Index target = branch.link.target;
    const Conditions* conditions = branch.guard.conditions;
    const bool has_price =
        target != no_index && (!moveset.moves[target]->costs.empty() || moveset.moves[target]->cooldown > 0);
    if (!has_price && (conditions == nullptr || (conditions->at_least.empty() && conditions->target_at_least.empty())))
      continue;
    const format::TriggerKind kind = branch.trigger.kind;
    bool is_forced = !format::is_buffered(kind) && kind != format::TriggerKind::hold;
    for (std::size_t rival = 0; rival < branches.size() && !is_forced; ++rival) {
      const Branch& other = *branches[rival];
      is_forced = other.link.target != target && std::pair(branch.priority, rival) > std::pair(other.priority, index) &&
                  comes_with(branch.trigger, other.trigger) && may_be_open_together(branch.guard, other.guard);
    }
    if (!is_forced) continue;
    note_forced_start(features, moveset, target);
    if (conditions == nullptr) continue;
    add_resources(features.exact_resources, conditions->at_least);
    add_resources(features.exact_victim_resources, conditions->target_at_least);
  }
}

// Whether a branch may open only when a granted tag expires.
bool waits_for_a_grant(const Project& project, const Moveset& moveset) {
  std::vector<Index> granted;
  for (const Move* move : moveset.moves) {
    for (const Grant& grant : move->grants) granted.push_back(grant.tag);
  }
  std::ranges::sort(granted);
  const auto is_granted = [&](Index test) { return any_satisfies(project, granted, test); };
  bool waits = false;
  for_each_branch(
      moveset, [&](const Branch& branch) { waits = waits || std::ranges::any_of(branch.guard.blocking, is_granted); });
  return waits;
}

// Whether the time between two moves bears on something that effects, statuses and cases read or change.
bool rules_reward_waiting(const Project& project, const Exposure& exposure, const Influence& influence) {
  for (Index index = 0; index < project.resources.size(); ++index) {
    if (influence.resources[index] && exposure.changes(index) &&
        project.resource_of(*exposure.archetype, index).regeneration > 0)
      return true;
  }
  return !influence.pulses.empty() ||
         std::ranges::any_of(exposure.granted_tags, [&](Index tag) { return influence.tags.contains(tag); });
}

bool has_plain_victim(const Project& project, const MovesetFeatures& features) {
  const Exposure& victim = features.exposures.victim;
  const Influence& influence = features.influences.victim;
  const Index defence = project.names.tags.find("Combat.Defence");
  return std::ranges::none_of(victim.archetype->tags, [&](Index tag) { return project.satisfies(tag, defence); }) &&
         std::ranges::none_of(victim.earned_tags, [&](Index tag) { return influence.tags.contains(tag); }) &&
         (influence.resources & (victim.rises | victim.falls)).none() && influence.effects.empty();
}

// A block or a parry may fill a meter or give a tag that a branch waits for.
bool answers_defence(const Hit* hit) {
  const auto does = [](const ContactEffects* effects) {
    return effects != nullptr &&
           (effects->victim[1] || effects->victim[2] || effects->attacker[1] || effects->attacker[2]);
  };
  return does(hit->effects) || std::ranges::any_of(hit->cases, [&](const Case* each) { return does(each->effects); });
}

bool projectiles_bear_on_play(const Move& move, const Influences& influences) {
  const auto matters = [&](const Case* each) { return std::ranges::count(influences.cases, each) > 0; };
  return launches_projectiles(move) && any_hit(move, [&](const Hit* hit) {
           return hit->projectile != nullptr &&
                  (hit->traits.never_interrupts == 0 || hit->effects != nullptr || !hit->gains.empty() ||
                   hit->projectile->owner_tag != no_index || std::ranges::any_of(hit->cases, matters));
         });
}

bool is_launched(const Exposure& fighter) {
  return std::ranges::any_of(fighter.effects,
                             [](const Exposure::Source& source) { return source.effect->push.along.up > 0; });
}

void note_rules(MovesetFeatures& features, const Project& project) {
  const Exposures& exposures = features.exposures;
  const Influences& influences = features.influences;
  for (const Index resource : features.tested_resources) {
    const Resource& rules = project.resource_of(*exposures.attacker.archetype, resource);
    if (exposures.attacker.rises[resource] || rules.regeneration > 0 || rules.resets != format::Resets::never)
      features.renewed_resources.push_back(resource);
    if (influences.attacker.ruled_resources[resource] || rules.decays) features.exact_resources.push_back(resource);
    features.rewards_waiting = features.rewards_waiting || rules.regeneration > 0;
  }
  for (Index resource = 0; resource < project.resources.size(); ++resource) {
    if (influences.victim.ruled_resources[resource]) features.exact_victim_resources.push_back(resource);
  }
  features.victim_has_delayed_effects = has_delayed_effects(project, exposures.victim, influences.victim);
  features.victim_takes_delayed_damage =
      std::ranges::any_of(exposures.victim.effects, [](const Exposure::Source& source) {
        return source.effect->damage > 0 && source.origin != Exposure::Origin::contact;
      });
  features.is_victim_plain = has_plain_victim(project, features);
  if (!influences.has_rules()) return;
  const auto stuns = [](const Exposure::Source& source) { return interrupts(*source.effect); };
  features.rewards_waiting = features.rewards_waiting || std::ranges::any_of(influences.attacker.effects, stuns) ||
                             rules_reward_waiting(project, exposures.attacker, influences.attacker) ||
                             rules_reward_waiting(project, exposures.victim, influences.victim);
}

}  // namespace

MovesetFeatures::MovesetFeatures(const Project& project, const Matchup& matchup)
    : exposures(project, matchup), influences(project, exposures, Influences::On::play) {
  const Moveset& moveset = project.movesets[matchup.moveset];
  for_each_branch(moveset, [&](const Branch& branch) { note_branch(*this, branch); });
  note_forced_branches(*this, moveset, {&moveset.entry});
  for (Index slot = 0; slot < moveset.moves.size(); ++slot) {
    const Move* move = moveset.moves[slot];
    note_forced_branches(*this, moveset, {&move->branches, &moveset.anywhere});
    note_forced_start(*this, moveset, link_after(*move).target);
    if (move->approach != nullptr) {
      for (const Link& link : move->approach->links) note_forced_start(*this, moveset, link.target);
    }
    add_resources(tested_resources, move->costs);
    tests_outcomes = tests_outcomes || any_hit(*move, answers_defence);
    has_projectiles = has_projectiles || launches_projectiles(*move);
    if (projectiles_bear_on_play(*move, influences)) projectile_slots.push_back(slot);
    has_grants = has_grants || !move->grants.empty();
    if (move->cooldown > 0) cooldown_slots.push_back(slot);
  }
  note_rules(*this, project);
  for (std::vector<Index>* list :
       {&tested_resources, &renewed_resources, &exact_resources, &exact_cooldowns, &exact_victim_resources}) {
    std::ranges::sort(*list);
    list->erase(std::ranges::unique(*list).begin(), list->end());
  }
  rewards_waiting = rewards_waiting || !cooldown_slots.empty() || waits_for_a_grant(project, moveset) ||
                    has_projectiles || matchup.walks || is_launched(exposures.attacker) ||
                    is_launched(exposures.victim);
}

bool has_grants_that_matter(const MovesetFeatures& features) {
  return std::ranges::any_of(std::array{Party::attacker, Party::victim}, [&](Party party) {
    return std::ranges::any_of(features.exposures.of(party).granted_tags,
                               [&](Index tag) { return features.influences.of(party).tags.contains(tag); });
  });
}

bool delay_may_add_damage(const Project& project, const Matchup& matchup) {
  // There it changes the distance at which a move starts.
  if (matchup.is_in_space()) return true;
  const MovesetFeatures features(project, matchup);
  const Exposures& exposures = features.exposures;
  const Influences influences(project, exposures, Influences::On::damage);
  // A victim's tags come and go with the frames of its reaction.
  const auto is_tested = [&](Index tag) { return influences.victim.tags.contains(tag); };
  return features.rewards_waiting || rules_reward_waiting(project, exposures.attacker, influences.attacker) ||
         rules_reward_waiting(project, exposures.victim, influences.victim) ||
         std::ranges::any_of(exposures.victim.earned_tags, is_tested);
}

}  // namespace riposte::compiler
