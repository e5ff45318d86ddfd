#include "analysis/matchups.hpp"

#include "analysis/holds.hpp"
#include "analysis/stages.hpp"
#include "checks/move_graph.hpp"

namespace riposte::compiler {
namespace {

bool has_defence(const Project& project, const FighterSetup& fighter) {
  const Index defence = project.names.tags.find("Combat.Defence");
  return std::ranges::any_of(archetype_of(project, fighter).tags,
                             [&](Index tag) { return project.satisfies(tag, defence); });
}

bool gains_per_damage(const ContactEffects* effects) {
  const auto does = [](const std::optional<Effect>& effect) {
    return effect && std::ranges::any_of(effect->gains, [](const EffectGain& gain) { return gain.per_damage != 0; });
  };
  return effects != nullptr &&
         (std::ranges::any_of(effects->victim, does) || std::ranges::any_of(effects->attacker, does));
}

// Where it does, armour and damage scales bear on play.
bool damage_fills_meters(const Project& project) {
  const auto of_hit = [](const Hit* hit) {
    return gains_per_damage(hit->effects) ||
           std::ranges::any_of(hit->cases, [](const Case* each) { return gains_per_damage(each->effects); });
  };
  return std::ranges::any_of(project.movesets, [&](const Moveset& moveset) {
    return std::ranges::any_of(moveset.moves, [&](const Move* move) { return any_hit(*move, of_hit); });
  });
}

auto resources_key(const Archetype& archetype) {
  std::vector<
      std::tuple<int32_t, int32_t, uint32_t, bool, uint16_t, bool, format::Resets, const Effect*, const Effect*>>
      key;
  key.reserve(archetype.resources.size());
  for (const Resource& each : archetype.resources)
    key.emplace_back(each.maximum, each.start, each.regeneration, each.decays, each.regeneration_delay, each.overdraws,
                     each.resets, each.on_full, each.on_empty);
  return key;
}

// Victims with equal keys take hits alike.
auto victim_key(const Project& project, const FighterSetup& victim, bool damage_counts) {
  const Archetype& archetype = archetype_of(project, victim);
  const Moveset* moveset = victim.moveset == no_index ? nullptr : &project.movesets[victim.moveset];
  std::set<Index> tags;
  for (const Reaction& reaction : moveset == nullptr ? List<Reaction>() : moveset->reactions) tags.insert(reaction.tag);
  const std::vector<const Move*> moves = reaction_moves(project, moveset, tags);
  if (moves.empty()) moveset = nullptr;
  return std::tuple(moves, moveset == nullptr ? nullptr : moveset->reactions.items.data(),
                    moveset == nullptr ? nullptr : moveset->anywhere.items.data(),
                    moveset == nullptr ? 0 : archetype.numbers.attack_speed, archetype.tags,
                    has_defence(project, victim) ? archetype.numbers.poise : 0, archetype.numbers.radius,
                    resources_key(archetype), damage_counts ? archetype.armor_table : no_index);
}

auto wielder_key(const Project& project, const FighterSetup& fighter, bool damage_counts) {
  const Archetype& archetype = archetype_of(project, fighter);
  const bool weapon_counts = fighter.weapon != no_index && (damage_counts || project.weapons[fighter.weapon].is_ranged);
  return std::tuple(fighter.moveset, weapon_counts ? fighter.weapon : no_index, archetype.numbers.attack_speed,
                    archetype.tags, resources_key(archetype), damage_counts ? archetype.numbers.damage_scale : 0);
}

// What else tells two fighters apart where they move. A weapon gives reach, and its clips paths and root motion.
auto body_key(const Project& project, const FighterSetup& fighter, Party party) {
  const Archetype& archetype = archetype_of(project, fighter);
  const bool attacks = party == Party::attacker;
  const Node* hurtboxes = attacks || archetype.hurtboxes.empty() ? nullptr : archetype.hurtboxes.front().source.node();
  return std::tuple(archetype.numbers.radius, archetype.numbers.height, hurtboxes,
                    attacks ? archetype.numbers.walk_speed : 0, attacks ? fighter.weapon : no_index,
                    attacks ? fighter.off_hand : no_index, archetype.skeleton);
}

// Numbers fighters by their keys. A faction only decides who meets whom, so it is no part of a key.
template <typename Key>
class Kinds {
 public:
  Index number_of(Key key) {
    return numbers_.try_emplace(std::move(key), static_cast<Index>(numbers_.size())).first->second;
  }
  bool is_first_in(Index faction, Index kind) { return met_.emplace(faction, kind).second; }

 private:
  std::map<Key, Index> numbers_;
  std::set<std::pair<Index, Index>> met_;
};

Index moveset_wielded_by(const Project& project, const Archetype& fighter) {
  const Moveset* moveset = moveset_of(project, fighter);
  return moveset == nullptr ? no_index : static_cast<Index>(moveset - project.movesets.data());
}

}  // namespace

const Archetype& archetype_of(const Project& project, const FighterSetup& fighter) {
  return fighter.archetype == no_index ? project.archetypes.back() : project.archetypes[fighter.archetype];
}

Roster::Roster(const Project& project)
    : project_(project),
      first_stage_(uses_space(project) ? Stage::open : Stage::fixed),
      has_direct_holds_(first_stage_ == Stage::fixed && has_only_direct_holds(project)),
      damage_counts_(damage_fills_meters(project)) {
  using BodyKey = decltype(body_key(project, {}, Party::victim));
  Kinds<std::pair<decltype(victim_key(project, {}, false)), BodyKey>> victims;
  Kinds<std::pair<decltype(wielder_key(project, {}, false)), BodyKey>> wielders;
  const auto add = [&](const FighterSetup& fighter) {
    const auto body = [&](Party party) {
      return first_stage_ == Stage::fixed ? BodyKey() : body_key(project, fighter, party);
    };
    const Index faction = archetype_of(project, fighter).faction;
    const Index as_wielder = wielders.number_of({wielder_key(project, fighter, damage_counts_), body(Party::attacker)});
    const Index as_victim = victims.number_of({victim_key(project, fighter, damage_counts_), body(Party::victim)});
    if (wielders.is_first_in(faction, as_wielder)) wielders_.emplace(fighter.moveset, fighter);
    if (victims.is_first_in(faction, as_victim)) victims_.push_back(fighter);
    if (fighter.archetype == no_index) return;
    wielder_kinds_.push_back(as_wielder);
    victim_kinds_.push_back(as_victim);
  };
  for (Index index = 0; index < project.names.fighters.size(); ++index) {
    const Archetype& each = project.archetypes[index];
    add({.archetype = index,
         .weapon = each.weapon,
         .off_hand = each.off_hand,
         .moveset = moveset_wielded_by(project, each)});
  }
  std::map<Index, Index> first_of_type;
  for (Index weapon = 0; weapon < project.weapons.size(); ++weapon) {
    first_of_type.emplace(project.weapons[weapon].type, weapon);
    if (const Index moveset = project.weapons[weapon].alone.moveset; !wielders_.contains(moveset))
      add({.weapon = weapon, .moveset = moveset});
  }
  for (Index weapon = 0; weapon < project.weapons.size(); ++weapon) {
    for (const Grip& pair : project.weapons[weapon].pairs) {
      if (first_of_type.contains(pair.other_type) && !wielders_.contains(pair.moveset))
        add({.weapon = weapon, .off_hand = first_of_type[pair.other_type], .moveset = pair.moveset});
    }
  }
  std::ranges::stable_partition(victims_, [&](const FighterSetup& each) { return !has_defence(project, each); });
}

std::vector<FighterSetup> Roster::wielders(Index moveset) const {
  std::vector<FighterSetup> found;
  for (auto [each, end] = wielders_.equal_range(moveset); each != end; ++each) found.push_back(each->second);
  return found.empty() ? std::vector<FighterSetup>{{.moveset = moveset}} : found;
}

std::vector<FighterSetup> Roster::victims(const FighterSetup& attacker) const {
  const FighterSetup mirror{.weapon = attacker.weapon, .off_hand = attacker.off_hand, .moveset = attacker.moveset};
  std::vector<FighterSetup> found;
  std::ranges::copy_if(victims_, std::back_inserter(found), [&](const FighterSetup& each) {
    return !project_.are_allies(archetype_of(project_, attacker).faction, archetype_of(project_, each).faction);
  });
  if (found.empty() || attacker.weapon == no_index) found.insert(found.begin(), mirror);
  return found;
}

Index Roster::kind_of(const FighterSetup& fighter, Party party) const {
  if (fighter.archetype == no_index) return no_index;
  return (party == Party::attacker ? wielder_kinds_ : victim_kinds_)[fighter.archetype];
}

int32_t Roster::longest_reaction(Index tag) const {
  const std::scoped_lock lock(mutex_);
  const auto [known, is_new] = longest_reactions_.try_emplace(tag, 0);
  if (!is_new) return known->second;
  const auto take = [&](const FighterSetup& victim) {
    if (victim.moveset == no_index) return;
    const uint32_t speed = archetype_of(project_, victim).numbers.attack_speed;
    known->second = std::max(known->second, reaction_bound(project_, project_.movesets[victim.moveset], speed, tag));
  };
  std::ranges::for_each(victims_, take);
  // A mirror of any moveset may stand in.
  for (Index moveset = 0; moveset < project_.movesets.size(); ++moveset) take({.moveset = moveset});
  return known->second;
}

std::vector<const Move*> reaction_moves(const Project& project, const Moveset* moveset, const std::set<Index>& tags) {
  if (moveset == nullptr) return {};
  std::vector<const Move*> moves;
  std::set<Index> seen{no_index};
  const auto add = [&](Index slot) {
    if (seen.insert(slot).second) moves.push_back(moveset->moves[slot]);
  };
  const auto add_automatic = [&](const Branch& branch) { add(is_automatic(branch) ? branch.link.target : no_index); };
  for (const Index tag : tags) add(project.reaction_to(*moveset, tag));
  if (!moves.empty()) std::ranges::for_each(moveset->anywhere, add_automatic);
  // NOLINTNEXTLINE(modernize-loop-convert): the list grows on the way
  for (std::size_t done = 0; done < moves.size(); ++done) {
    add(link_after(*moves[done]).target);
    std::ranges::for_each(moves[done]->branches, add_automatic);
  }
  return moves;
}

std::vector<Index> slots_started_by_game(const Moveset& moveset) {
  std::vector<Index> slots = moveset.cooperative_moves;
  for (const Reaction& reaction : moveset.reactions) slots.push_back(reaction.link.target);
  for (Index slot = 0; slot < moveset.moves.size(); ++slot) {
    if (moveset.moves[slot]->is_external) slots.push_back(slot);
  }
  return slots;
}

}  // namespace riposte::compiler
