// The search of one moveset for infinite combos.
#include <numeric>

#include "analysis/fillers.hpp"
#include "analysis/loop_groups.hpp"
#include "analysis/searches.hpp"
#include "analysis/spacing.hpp"
#include "analysis/stages.hpp"
#include "analysis/starts.hpp"

namespace riposte::compiler {
namespace {

std::set<Index> attacks_among(const std::vector<std::vector<Index>>& groups, const Moveset& moveset) {
  std::set<Index> attacks;
  for (const std::vector<Index>& group : groups)
    std::ranges::copy_if(group, std::inserter(attacks, attacks.end()),
                         [&](Index slot) { return moveset.moves[slot]->active.has_value(); });
  return attacks;
}

// Takes out of `groups` each in which it finds a loop. It gives the moves that came round within a combo.
std::set<Index> add_loops(Duel& duel, TransitionRules::Timings timings, bool passes_idle,
                          std::vector<std::vector<Index>>& groups, std::vector<Loop>& loops) {
  std::unordered_map<Index, std::size_t> group_of;
  for (std::size_t group = 0; group < groups.size(); ++group) {
    for (const Index slot : groups[group]) group_of.emplace(slot, group);
  }
  std::set<Index> unwalked = attacks_among(groups, duel.moveset());
  std::size_t current = 0;
  // A stance that repeats, such as a guard, can fill a meter's long hold in more ways than a search can try.
  const bool skips_stances = timings != TransitionRules::Timings::every &&
                             std::ranges::any_of(duel.matchup().amounts, &Matchup::Amount::is_primed);
  const auto is_in_current = [&](Index slot) {
    const Move& move = *duel.moveset().moves[slot];
    if (skips_stances && !move.active && move.next.target == slot) return false;
    const auto group = group_of.find(slot);
    return group != group_of.end() && group->second == current;
  };
  // A loop that needs the game to give and take a tag is the game's to end, so tags only come.
  // A game ends its stances with the move that used them, so a loop through idle gets no tags at all.
  const auto game_tags = passes_idle ? TransitionRules::GameTags::left_alone : TransitionRules::GameTags::added;
  TransitionFinder transitions(duel, {game_tags, timings, passes_idle, is_in_current});
  ComboWalk walk(transitions, ComboWalk::Aim::loop);
  const bool sets_up = duel.features().influences.has_rules() && has_grants_that_matter(duel.features());
  Reach reach(duel, passes_idle ? Reach::Help::none : Reach::Help::tags_and_starts,
              sets_up ? Reach::SetUps::grants : Reach::SetUps::none);
  const bool may_come_again = sets_up || duel.features().holdable_inputs != 0 || duel.matchup().is_in_space();
  while (const Reach::Arrival* arrival = unwalked.empty() ? nullptr : reach.next()) {
    const Index slot = arrival->transition.end.slot();
    if (!unwalked.contains(slot)) continue;
    if (!may_come_again) unwalked.erase(slot);
    current = group_of.at(slot);
    std::optional<Loop> loop = walk.walk_from(*arrival);
    if (!loop) continue;
    loops.push_back(std::move(*loop));
    for (const Index member : std::exchange(groups[current], {})) unwalked.erase(member);
  }
  return walk.repeated_slots();
}

// None, and then each state of an attacking victim in which a case might hold it for longer, as a counter hit does.
std::vector<Index> openings_for(const Project& project, const Moveset& moveset) {
  std::set<Index> tested;
  for (const Move* move : moveset.moves) {
    for (const Hit* hit : move->all_hits()) {
      for (const Case* each : hit->cases) {
        const Conditions* conditions = each->when == nullptr ? nullptr : each->when->guard.conditions;
        const bool may_hold = each->numbers.extra_stun > 0 || each->reaction != no_index || each->effects != nullptr;
        if (conditions != nullptr && may_hold)
          tested.insert(conditions->target_required.begin(), conditions->target_required.end());
      }
    }
  }
  std::vector<Index> openings{no_index};
  std::ranges::copy_if(std::span(project.state_tags).first(static_cast<std::size_t>(format::StateTag::recovery) + 1),
                       std::back_inserter(openings), [&](Index tag) { return tested.contains(tag); });
  return openings;
}

// Where having more takes no choice away, full resources allow every loop that the usual ones do. The plainest start
// still tries the usual ones first, since they make the better example.
std::vector<Matchup> stocks_for_loops(const Project& project, const Matchup& start, const MovesetFeatures& features) {
  std::vector<Matchup> stocks = stocks_of(project, start, features);
  std::erase_if(stocks, [](const Matchup& each) { return each.stock == Matchup::Stock::empty; });
  const bool is_plainest =
      !start.is_in_space() || (start.stage == Stage::open && !start.walks && start.opening == no_index);
  if (!is_plainest && features.exact_resources.empty()) return {stocks.back()};
  return stocks;
}

// A group of moves that has given one is not searched again.
class InfiniteSearch {
 public:
  InfiniteSearch(const Project& project, const Roster& roster, TablesOnDemand& tables, Index moveset, Effort& effort)
      : project_(project),
        roster_(roster),
        tables_(tables),
        moveset_(moveset),
        effort_(effort),
        further_(4 * effort.left()),
        in_corner_(effort.left()),
        walking_(effort.left()),
        is_done_(project.movesets[moveset].moves.size()) {}

  std::vector<Loop> run() {
    for (const FighterSetup& attacker : roster_.wielders(moveset_)) {
      if (roster_.has_direct_holds() &&
          loop_groups(project_,
                      {project_.movesets[moveset_], Holds(project_, attacker, roster_), nullptr, true, is_done_},
                      effort_)
              .empty())
        continue;
      const std::vector<FighterSetup> victims = take_new_victims(attacker);
      for (const Index opening : openings_for(project_, project_.movesets[moveset_]))
        try_stages(attacker, victims, opening);
    }
    // Few movesets come this far, and each position then has many more ways on.
    Effort thorough(4 * effort_.left());
    for (const Suspect& suspect : suspects_) {
      if (loops_.empty() && !thorough.is_spent()) try_every_timing(suspect, thorough);
    }
    if (thorough.stopped_short() || further_.stopped_short() || in_corner_.stopped_short() || walking_.stopped_short())
      effort_.cut_short();
    for (Loop& loop : loops_) {
      drop_needless_wall(project_, tables_, loop);
      loop.take = with_real_draws(project_, tables_, std::move(loop.take), Influences::On::play);
    }
    return std::move(loops_);
  }

 private:
  // A matchup in which another timing might give a loop, and the moves that could take part in the combo.
  struct Suspect {
    Matchup matchup;
    bool passes_idle;
    std::vector<Index> slots;
  };

  // Red against Blue is not played after Blue against Red, where they differ in nothing else.
  std::vector<FighterSetup> take_new_victims(const FighterSetup& attacker) {
    std::vector<FighterSetup> victims;
    for (const FighterSetup& victim : roster_.victims(attacker)) {
      const std::pair kinds(roster_.kind_of(attacker, Party::attacker), roster_.kind_of(victim, Party::victim));
      if (kinds.first == no_index || kinds.second == no_index || kinds_met_.insert(kinds).second)
        victims.push_back(victim);
    }
    return victims;
  }

  // A loop that works anywhere is the worse fault, so the corner comes last.
  void try_stages(const FighterSetup& attacker, std::span<const FighterSetup> victims, Index opening) {
    Matchup setting{.moveset = moveset_,
                    .attacker = attacker,
                    .victim = {},
                    .opening = opening,
                    .stage = roster_.first_stage(),
                    .seeks_loops = true};
    if (!setting.is_in_space()) return try_victims(setting, victims);
    for (const Stage stage : {Stage::open, Stage::corner}) {
      for (const bool walks : {false, true}) {
        setting.stage = stage;
        setting.walks = walks;
        try_victims(setting, victims);
      }
    }
  }

  void try_victims(Matchup pair, std::span<const FighterSetup> victims) {
    // Idle joins most moves into one group, so cycles of branches are sought first, each on its own.
    for (const bool passes_idle : {false, true}) {
      for (const FighterSetup& victim : victims) {
        pair.victim = victim;
        if (passes_idle || !pair.walks) try_likely_timings(pair, passes_idle);
      }
    }
  }

  Effort& usual_effort_for(const Matchup& pair) {
    if (pair.walks) return walking_;
    return pair.stage == Stage::corner ? in_corner_ : effort_;
  }

  void try_likely_timings(const Matchup& pair, bool passes_idle) {
    Effort& usual = usual_effort_for(pair);
    if (usual.is_spent() && further_.is_spent()) return;
    const Moveset& moveset = project_.movesets[moveset_];
    const MovesetFeatures features(project_, pair);
    if (!is_worth_playing(project_, pair, features.exposures)) return;
    const auto found = loop_groups(
        project_,
        {moveset, Holds(project_, pair), &features, passes_idle, is_done_, needless_entries(project_, pair, features)},
        usual);
    if (found.empty()) return;
    std::vector<std::vector<Index>> groups = found;
    // An execution is in no loop, so a start that only opens one is not worth a search.
    const Starts starts = starts_of(project_, pair, [&](const Branch& branch) {
      return branch.link.target == no_index || !ends_a_combo(*moveset.moves[branch.link.target]);
    });
    if (!starts.is_whole) effort_.cut_short();
    for (const Matchup& start : starts.matchups) {
      if (start.walks && start.bearing != 0) continue;
      for (const Matchup& stocked : stocks_for_loops(project_, start, features))
        try_meters_and_luck(stocked, features, passes_idle, groups, usual);
    }
    for (std::size_t group = 0; group < groups.size(); ++group) {
      for (const Index slot : found[group]) is_done_[slot] = groups[group].empty();
    }
  }

  void try_meters_and_luck(const Matchup& stocked, const MovesetFeatures& features, bool passes_idle,
                           std::vector<std::vector<Index>>& groups, Effort& usual) {
    for (const Matchup& matchup : lucks_of(stocked, features)) {
      const bool is_usual = matchup.luck == Luck::never && matchup.aspect == 0 && matchup.bearing == 0 &&
                            matchup.attacker_health == 0 && matchup.opening == no_index;
      try_matchup(matchup, passes_idle, groups, is_usual ? usual : further_);
      if (matchup.walks) continue;
      for (const Matchup& primed : with_meters_primed(project_, matchup, features))
        try_matchup(primed, passes_idle, groups, further_);
    }
  }

  void try_matchup(const Matchup& matchup, bool passes_idle, std::vector<std::vector<Index>>& groups, Effort& effort) {
    if (effort.is_spent()) return;
    Duel duel(project_, tables_.get(matchup.luck), matchup, effort);
    if (matchup.is_in_space() && duel.features().rewards_waiting && is_clear(duel, passes_idle, groups)) return;
    // The fastest loop is the one that a designer must break, so a slower one is sought only where there is none.
    std::set<Index> repeated = add_loops(duel, TransitionRules::Timings::after_each_hit, passes_idle, groups, loops_);
    if (duel.features().rewards_waiting)
      repeated.merge(add_loops(duel, TransitionRules::Timings::also_latest, passes_idle, groups, loops_));
    note_suspect(duel, passes_idle, groups, repeated);
  }

  // The first and last chances include the first, so where they give no loop, one walk does for both. Otherwise it
  // hands its effort back.
  bool is_clear(Duel& duel, bool passes_idle, const std::vector<std::vector<Index>>& groups) {
    const Effort before = duel.effort();
    std::vector<std::vector<Index>> left = groups;
    std::vector<Loop> loops;
    const std::set<Index> repeated = add_loops(duel, TransitionRules::Timings::also_latest, passes_idle, left, loops);
    if (!loops.empty() || duel.effort().is_spent()) {
      duel.effort() = before;
      return false;
    }
    note_suspect(duel, passes_idle, groups, repeated);
    return true;
  }

  void note_suspect(const Duel& duel, bool passes_idle, const std::vector<std::vector<Index>>& groups,
                    const std::set<Index>& repeated) {
    const MovesetFeatures& features = duel.features();
    // A primed meter that fired, and that no likely timing filled again, gave one long hold and no loop.
    const auto primed = std::ranges::count(duel.matchup().amounts, true, &Matchup::Amount::is_primed);
    if (duel.most_firings() > 0 && std::cmp_less_equal(duel.most_firings(), primed)) return;
    std::vector<Index> slots;
    if (duel.matchup().is_in_space()) {
      // Each tick of delay leads to another place, so every tick of every move is more than any search can try.
      slots.assign(repeated.begin(), repeated.end());
    } else if (!duel.is_plain()) {
      // A move outside any loop, such as a launcher, may put the victim where the loop needs it.
      slots.resize(is_done_.size());
      std::iota(slots.begin(), slots.end(), Index{0});
    } else if (features.rewards_waiting || features.has_grants || features.longest_hold > 0) {
      for (const std::vector<Index>& group : groups) slots.insert(slots.end(), group.begin(), group.end());
    }
    // Otherwise a later start only loses stun.
    if (!slots.empty()) suspects_.push_back({duel.matchup(), passes_idle, std::move(slots)});
  }

  void try_every_timing(const Suspect& suspect, Effort& effort) {
    Duel duel(project_, tables_.get(suspect.matchup.luck), suspect.matchup, effort);
    std::vector<std::vector<Index>> groups{suspect.slots};
    add_loops(duel, TransitionRules::Timings::every, suspect.passes_idle, groups, loops_);
  }

  const Project& project_;
  const Roster& roster_;
  TablesOnDemand& tables_;
  Index moveset_;
  Effort& effort_;
  Effort further_;    // for the starts that only angles, own health, meters, chances and counter hits ask for
  Effort in_corner_;  // for the usual starts there, so that a long search of the open leaves them their turn
  Effort walking_;    // likewise
  std::vector<bool> is_done_;
  std::set<std::pair<Index, Index>> kinds_met_;
  std::vector<Suspect> suspects_;
  std::vector<Loop> loops_;
};

}  // namespace

std::vector<Loop> find_infinites(const Project& project, const Roster& roster, TablesOnDemand& tables, Index moveset,
                                 Effort& effort) {
  return InfiniteSearch(project, roster, tables, moveset, effort).run();
}

std::vector<std::string_view> lap_names(const Project& project, const Loop& loop) {
  std::vector<std::string_view> names;
  names.reserve(loop.lap.starts.size());
  for (const Start& start : loop.lap.starts)
    names.push_back(project.movesets[loop.take.matchup.moveset].move_names[start.slot]);
  for (std::size_t part = 1; part < names.size(); ++part) {
    if (names.size() % part == 0 &&
        std::ranges::equal(std::span(names).subspan(part), std::span(names).first(names.size() - part)))
      names.resize(part);
  }
  return names;
}

}  // namespace riposte::compiler
