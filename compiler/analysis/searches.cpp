// The searches for a route to a move, and for the most damaging combo.
#include "analysis/searches.hpp"

#include "analysis/spacing.hpp"
#include "analysis/stages.hpp"
#include "analysis/starts.hpp"

namespace riposte::compiler {
namespace {

std::optional<Take> route_in(Duel& duel, Reach::Help help, Reach::SetUps set_ups, Index slot) {
  Reach reach(duel, help, set_ups);
  while (const Reach::Arrival* arrival = reach.next()) {
    if (arrival->transition.end.slot() == slot)
      return duel.replay(arrival->whole_record().inputs, std::max(arrival->transition.end.fighter().tick, 1U));
  }
  return std::nullopt;
}

// Whether playing other moves first can open a branch.
bool has_set_ups(const MovesetFeatures& features) {
  const auto changes = [&](Party party) {
    const Exposure& exposure = features.exposures.of(party);
    return (features.influences.of(party).resources & (exposure.rises | exposure.falls)).any();
  };
  return has_grants_that_matter(features) || changes(Party::attacker) || changes(Party::victim);
}

// Each wielder against each victim, the plainest first.
std::vector<Matchup> pairs_for(const Project& project, Index moveset) {
  const Roster roster(project);
  std::vector<Matchup> pairs;
  for (const FighterSetup& attacker : roster.wielders(moveset)) {
    for (const FighterSetup& victim : roster.victims(attacker))
      pairs.push_back({.moveset = moveset, .attacker = attacker, .victim = victim, .stage = roster.first_stage()});
  }
  return pairs;
}

bool any_branch(const Branch& /*branch*/) { return true; }

// Those that need no luck come first.
std::vector<Matchup> matchups_toward(const Project& project, Index moveset, Index slot, Effort& effort) {
  std::vector<Matchup> starts;
  for (const Matchup& pair : pairs_for(project, moveset)) {
    const Starts found = starts_of(project, pair, any_branch);
    if (!found.is_whole) effort.cut_short();
    std::ranges::copy(starts_toward(project, found.matchups, slot), std::back_inserter(starts));
  }
  std::vector<Matchup> matchups;
  for (Matchup& start : starts) {
    std::vector<uint8_t> outcomes{format::outcome::hit};
    const MovesetFeatures features(project, start);
    // Other victims differ only in how they take a hit.
    if (features.tests_outcomes && &start == &starts.front())
      outcomes.insert(outcomes.end(), {0, format::outcome::block, format::outcome::parried});
    for (Matchup& stocked : stocks_of(project, start, features)) {
      for (const uint8_t outcome : outcomes) {
        stocked.outcome = outcome;
        std::ranges::copy(lucks_of(stocked, MovesetFeatures(project, stocked)), std::back_inserter(matchups));
      }
    }
  }
  // A move that needs a wall is sought only once the open has failed.
  for (std::size_t index = 0, count = matchups.size(); index < count; ++index) {
    Matchup cornered = matchups[index];
    cornered.stage = Stage::corner;
    if (matchups[index].is_in_space() && is_worth_playing(project, cornered, Exposures(project, cornered)))
      matchups.push_back(std::move(cornered));
  }
  std::ranges::stable_partition(matchups, [](const Matchup& each) { return each.luck == Luck::never; });
  return matchups;
}

std::optional<Take> route_among(const Project& project, TablesOnDemand& tables, std::span<const Matchup> matchups,
                                Index slot, Reach::Help help, Reach::SetUps set_ups, Effort& effort) {
  for (const Matchup& matchup : matchups) {
    if (effort.is_spent()) break;
    Duel duel(project, tables.get(matchup.luck), matchup, effort);
    if (set_ups != Reach::SetUps::none && !has_set_ups(duel.features())) continue;
    if (auto take = route_in(duel, help, set_ups, slot))
      return with_real_draws(project, tables, std::move(*take), Influences::On::play);
  }
  return std::nullopt;
}

// In space a move is also reached after other attacks, whose hits may be part of its combo.
bool follows_a_link(const Moveset& moveset, const Reach::Arrival& arrival) {
  bool has_attacked = false;
  const Record record = arrival.whole_record();
  for (const Start& start : record.starts) {
    const auto is_taken = [&](const Branch& each) { return &each == start.branch; };
    if (has_attacked && std::ranges::any_of(moveset.entry, is_taken)) return true;
    has_attacked = has_attacked || moveset.moves[start.slot]->active.has_value();
  }
  return false;
}

BestCombo best_combo_from(const Project& project, TablesOnDemand& tables, Matchup matchup, bool with_links,
                          TransitionRules::Timings timings, Effort& effort) {
  for (const Matchup& stocked : stocks_of(project, matchup, MovesetFeatures(project, matchup))) {
    if (stocked.stock == Matchup::Stock::full) matchup = stocked;
  }
  Duel duel(project, tables.get(matchup.luck), matchup, effort);
  TransitionFinder transitions(duel, {TransitionRules::GameTags::left_alone, timings, with_links});
  ComboWalk walk(transitions, ComboWalk::Aim::damage);
  Reach reach(duel, Reach::Help::none);
  while (const Reach::Arrival* arrival = reach.next()) {
    const Move& move = *duel.moveset().moves[arrival->transition.end.slot()];
    if (!move.active && move.throw_rules == nullptr) continue;
    if (!with_links && matchup.is_in_space() && follows_a_link(duel.moveset(), *arrival)) continue;
    if (std::optional<Loop> loop = walk.walk_from(*arrival)) {
      drop_needless_wall(project, tables, *loop);
      loop->take = with_real_draws(project, tables, std::move(loop->take), Influences::On::play);
      return {.take = {}, .endless = std::move(loop)};
    }
  }
  std::optional<Take> best = walk.best();
  if (best) best = with_real_draws(project, tables, std::move(*best), Influences::On::damage);
  return {.take = std::move(best), .endless = {}};
}

}  // namespace

uint64_t usual_effort(const Moveset& moveset) { return 500'000 + (1000 * moveset.moves.size()); }

std::optional<Take> find_route(const Project& project, TablesOnDemand& tables, Index moveset, Index slot,
                               bool tries_set_ups, Effort& effort) {
  const std::vector<Matchup> matchups = matchups_toward(project, moveset, slot, effort);
  const auto with_least_help = [&](Reach::SetUps set_ups, Effort& allowance) -> std::optional<Take> {
    for (const Reach::Help help : {Reach::Help::none, Reach::Help::tags, Reach::Help::tags_and_starts}) {
      if (auto take = route_among(project, tables, matchups, slot, help, set_ups, allowance)) return take;
    }
    return std::nullopt;
  };
  // A set-up plays each move many times, so it is the last resort.
  Effort for_set_ups(8 * effort.left());
  std::optional<Take> take = with_least_help(Reach::SetUps::none, effort);
  if (!take && tries_set_ups) take = with_least_help(Reach::SetUps::grants_and_meters, for_set_ups);
  if (for_set_ups.stopped_short()) effort.cut_short();
  return take;
}

BestCombo find_best_combo(const Project& project, TablesOnDemand& tables, Index moveset, std::span<const Index> tags,
                          bool with_links, bool in_corner, Effort& effort) {
  Matchup pair = pairs_for(project, moveset).front();
  if (in_corner) {
    if (!pair.is_in_space() || !victim_may_slide(project, Exposures(project, pair))) return {};
    pair.stage = Stage::corner;
  }
  std::vector<Matchup> starts = starts_of(project, pair, any_branch).matchups;
  std::erase_if(starts, [](const Matchup& start) {
    return start.attacker_health != 0 || start.victim_health != 0 || start.aspect != 0 || start.bearing != 0 ||
           (!start.is_close && !start.is_in_space());
  });
  for (Matchup& start : starts) start.game_tags.assign(tags.begin(), tags.end());
  // The earliest timings come first, so that a combo has a delay only where that does more.
  std::vector timings{TransitionRules::Timings::after_each_hit};
  if (!starts.empty() && delay_may_add_damage(project, starts.front()))
    timings.insert(timings.end(), {TransitionRules::Timings::also_latest, TransitionRules::Timings::every});
  BestCombo best;
  for (const TransitionRules::Timings timing : timings) {
    for (const Matchup& start : starts) {
      if (!start.is_close && effort.is_spent()) continue;
      BestCombo found = best_combo_from(project, tables, start, with_links, timing, effort);
      if (found.endless) return found;
      if (found.take && (!best.take || found.take->damage_in_play > best.take->damage_in_play)) best = std::move(found);
    }
  }
  return best;
}

}  // namespace riposte::compiler
