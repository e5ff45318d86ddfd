#include "analysis/transitions.hpp"

#include <deque>

#include "analysis/stages.hpp"
#include "checks/move_graph.hpp"
#include "checks/open_frames.hpp"
#include "fighter/economy.hpp"
#include "fighter/step.hpp"

namespace riposte::compiler {
namespace {

// No branch with this guard is open before this frame, since a contact counts from the tick after it.
uint32_t first_frame_with_outcome(const Move& move, const Guard& guard) {
  if (guard.outcomes == 0 || (guard.outcomes & format::outcome::any_defence) != 0 || move.is_execution) return 0;
  return move.active ? std::min<uint32_t>(move.active->first + 1U, move.length) : move.length;
}

}  // namespace

// Plays the move on with no input, and from each tick of that tries to take each branch.
class TransitionFinder::Expansion {
 public:
  Expansion(const TransitionFinder& finder, const Position& from)
      : finder_(finder), rules_(finder.rules_), duel_(finder.duel_), moveset_(duel_.moveset()), from_(from) {
    moments_.push_back({from, 0});
    moments_.front().position.was_full.reset();
  }

  std::vector<Transition> run() {
    std::size_t idle_from = 0;
    if (from_.slot() != no_index) {
      while (!ending_ && reaches(moments_.size())) continue;
      if (!ending_) return {};
      const Index next = ending_->end.slot();
      ending_->is_covered = !is_over_;
      if (next == no_index || rules_.is_wanted(next)) transitions_.push_back(*ending_);
      const bool ends_by_itself = ending_->end.fighter().stagger == runtime::Stagger::none;
      take_from_move(*moveset_.moves[from_.slot()]);
      if (is_over_) return std::move(transitions_);
      // A move that ends by itself leaves that same step to the entry branches, and one that an effect ends does not.
      idle_from = moments_.size() - (ends_by_itself ? 2 : 1);
    }
    take_entries(idle_from);
    if (duel_.matchup().walks && rules_.timings != TransitionRules::Timings::one) take_entries_walking(idle_from);
    return std::move(transitions_);
  }

 private:
  using Action = ScriptStep::Action;
  using Turn = Duel::Turn;
  // It bounds memory. A minute of one move is no part of a combo.
  static constexpr std::size_t max_moments = 4096;
  static constexpr std::size_t longest_wait = 1024;

  struct Moment {
    Position position;
    std::size_t blows;  // of `untouched_`, up to here
  };

  // Plays on until there is such a moment. False where another move starts first.
  bool reaches(std::size_t index) {
    while (index >= moments_.size() && !is_over_) {
      if (moments_.size() == max_moments) duel_.effort().cut_short();
      if (moments_.size() == max_moments || duel_.effort().is_spent()) return false;
      duel_.go_to(moments_.back().position);
      if (walks_from_ == moments_.size() - 1)
        duel_.give(Action::stick, static_cast<Index>(format::Direction::forward), untouched_);
      const Turn turn = duel_.play_tick(untouched_);
      if (turn != Turn::none && !ending_) ending_ = Transition{untouched_, duel_.position()};
      is_over_ = turn == Turn::started || turn == Turn::left_by_branch;
      if (!is_over_) moments_.push_back({duel_.position(), untouched_.blows.size()});
    }
    return index < moments_.size();
  }

  [[nodiscard]] bool is_games(Index tag) const {
    return !has_tag_under(duel_.project(), duel_.features().exposures.attacker.earned_tags, tag) &&
           tag != duel_.project().state_tags[static_cast<std::size_t>(format::StateTag::stunned)];
  }
  [[nodiscard]] bool holds(Index tag) const {
    const auto satisfies = [&](Index held) { return duel_.project().satisfies(held, tag); };
    return std::ranges::any_of(archetype_of(duel_.project(), duel_.matchup().attacker).tags, satisfies) ||
           std::ranges::any_of(duel_.actor_at(from_).host_tags(),
                               [&](const runtime::HostTag& each) { return satisfies(each.tag); });
  }

  [[nodiscard]] bool may_try(const Branch& branch) const {
    duel_.effort().spend(1);
    const Guard& guard = branch.guard;
    const Index target = branch.link.target;

    const bool lacks_tag = rules_.game_tags == TransitionRules::GameTags::left_alone &&
                           std::ranges::any_of(guard.required, [&](Index tag) { return is_games(tag) && !holds(tag); });
    return !lacks_tag && finder_.wants(target) && !duel_.effort().is_spent();
  }

  // Whether the target, started on the tick after this moment, could hit or be left before the victim is free.
  [[nodiscard]] bool can_go_on(const Branch& branch, std::size_t moment) const {
    if (rules_.timings == TransitionRules::Timings::one) return true;
    return moments_[moment].position.spare > finder_.sure_startup(branch.link.target) || awaits_a_projectile(moment);
  }

  // One that is in flight may yet lengthen the hold, or begin the first.
  [[nodiscard]] bool awaits_a_projectile(std::size_t moment) const {
    const Position& position = moments_[moment].position;
    return duel_.projectiles_at(position) > 0 && (position.spare >= 0 || from_.spare < 0);
  }

  void take_entries(std::size_t idle_from) {
    for (const Branch& branch : moveset_.entry) {
      if (rules_.passes_idle && may_try(branch)) take_from_idle(branch, idle_from);
    }
  }

  // Plays idle again with the stick held toward the victim. These go first, since standing still has been tried.
  void take_entries_walking(std::size_t idle_from) {
    if (idle_from >= moments_.size() || moments_[idle_from].position.spare < 0) return;
    const Position& start = moments_[idle_from].position;
    if (duel_.victim_at(start).position().x <= start.fighter().body.position.x) return;
    moments_.resize(idle_from + 1);
    untouched_.blows.resize(moments_.back().blows);
    is_over_ = false;
    walks_from_ = idle_from;
    const auto standing = static_cast<std::ptrdiff_t>(transitions_.size());
    take_entries(idle_from + 1);
    std::ranges::rotate(transitions_, transitions_.begin() + standing);
  }

  void take_from_move(const Move& move) {
    OpenFrames open_frames(duel_.project(), move);
    for (const List<Branch>* list : {&move.branches, &moveset_.anywhere}) {
      for (const Branch& branch : *list) {
        if (may_try(branch)) take_at(branch, chances_in(open_frames.of(branch.guard), branch));
      }
    }
  }

  [[nodiscard]] std::vector<std::size_t> chances_in(const FrameSet& open, const Branch& branch) const {
    std::vector<std::size_t> chances;
    duel_.effort().spend(moments_.size() / 16);
    for (std::size_t index = 0; index < moments_.size(); ++index) {
      const runtime::State& state = moments_[index].position.fighter();
      // A step may cross several frames, or none.
      const uint32_t last = last_frame_due(duel_.actor_at(moments_[index].position));
      const auto covers = [&](Frames frames) {
        return frames.first <= last && frames.last >= std::min(state.frame + 1U, last);
      };
      if (state.move != format::no_index && state.hit_stop == 0 && std::ranges::any_of(open, covers) &&
          can_go_on(branch, index))
        chances.push_back(index);
    }
    return chances;
  }

  // The first moment from this one on at which the attacker is free and can pay, where waiting will bring one.
  std::size_t when_affordable(Index slot, std::size_t first) {
    const auto can_wait_for = [&](const Cost& cost) {
      const Resource& rules =
          duel_.project().resource_of(*duel_.features().exposures.attacker.archetype, cost.resource);
      return (rules.regeneration > 0 && !rules.decays) ||
             duel_.actor_at(from_).resources()[cost.resource].amount >= cost.amount;
    };
    if (slot == no_index || !std::ranges::all_of(moveset_.moves[slot]->costs, can_wait_for)) return first;
    for (std::size_t index = first; index < first + longest_wait && reaches(index); ++index) {
      const runtime::Actor actor = duel_.actor_at(moments_[index].position);
      if (actor.can_act() && runtime::may_start(actor, static_cast<uint16_t>(slot))) return index;
    }
    return first;
  }

  void take_from_idle(const Branch& branch, std::size_t first) {
    if (rules_.waits_to_pay) first = when_affordable(branch.link.target, first);
    const Gesture gesture = gesture_for(branch.trigger, {directions_for(branch.trigger)[0]}, duel_.actor_at(from_));
    // The gesture may have to wait for the move to end, or else it would fire one of the move's branches.
    const std::size_t last =
        first + duel_.project().settings.chord_ticks + (gesture.empty() ? 0 : gesture.front().ticks_before);
    const bool waits = duel_.features().rewards_waiting || rules_.timings >= TransitionRules::Timings::also_latest;
    std::vector<std::size_t> chances;
    for (std::size_t index = first; reaches(index) && can_go_on(branch, index); ++index) {
      chances.push_back(index);
      if (index >= last && (!waits || (moments_[index].position.spare < 0 && !awaits_a_projectile(index)))) break;
    }
    take_at(branch, chances);
  }

  void take_at(const Branch& branch, std::span<const std::size_t> chances) {
    const bool may_stay_down = (branch.trigger.inputs & duel_.features().holdable_inputs) != 0 &&
                               branch.trigger.kind != format::TriggerKind::release &&
                               branch.trigger.kind != format::TriggerKind::up;
    for (const bool keeps_down : {false, true}) {
      if (keeps_down && !may_stay_down) continue;
      const auto works = [&](std::size_t chance) { return try_styles(branch, chance, keeps_down); };
      if (rules_.timings == TransitionRules::Timings::every) {
        std::ranges::for_each(chances, works);
        continue;
      }
      // The chances fall into runs, each between two blows.
      for (std::span<const std::size_t> left = chances; !left.empty();) {
        const auto run = std::span(std::ranges::lower_bound(left, moments_[left.back()].blows, {},
                                                            [&](std::size_t chance) { return moments_[chance].blows; }),
                                   left.end());
        left = left.first(left.size() - run.size());
        // A move that starts before a projectile arrives is in another situation than one that starts after.
        if (take_in_run(run, works) && rules_.timings == TransitionRules::Timings::one &&
            duel_.features().projectile_slots.empty())
          break;
      }
    }
  }

  // False where no chance works.
  template <typename Works>
  bool take_in_run(std::span<const std::size_t> run, const Works& works) {
    const bool is_spaced = duel_.matchup().is_in_space();
    const auto connects = [&](std::size_t chance) {
      if (!works(chance)) return false;
      if (!is_spaced || !whiffs(transitions_.back())) return true;
      transitions_.pop_back();
      return false;
    };
    // The longest walk makes up the most ground, and gives the steadiest lap.
    if (walks_from_) {
      const auto last = std::find_if(run.rbegin(), run.rend(), connects);
      return last != run.rend() && std::any_of(run.begin(), last.base() - 1, connects);
    }
    const auto first = std::ranges::find_if(run, works);
    if (first == run.end()) return false;
    auto later = run.subspan(static_cast<std::size_t>(first - run.begin()) + 1);
    // A move that misses now may hit once the victim has come down or near. The hit goes first.
    if (is_spaced && whiffs(transitions_.back())) {
      Transition miss = std::move(transitions_.back());
      transitions_.pop_back();
      const bool may_hit = !later.empty() && may_come_in_reach(*first, later.back());
      const auto hit = may_hit ? std::ranges::find_if(later, connects) : later.end();
      if (rules_.timings == TransitionRules::Timings::one || is_worth_a_miss(miss.end.slot()))
        transitions_.push_back(std::move(miss));
      if (hit == later.end()) return true;
      later = later.subspan(static_cast<std::size_t>(hit - later.begin()) + 1);
    }
    if (rules_.timings == TransitionRules::Timings::also_latest)
      std::ignore = std::any_of(later.rbegin(), later.rend(), connects);
    return true;
  }

  // False for a victim who only stands, or slides away, between these moments.
  [[nodiscard]] bool may_come_in_reach(std::size_t first, std::size_t last) const {
    const auto distance_at = [&](std::size_t moment) {
      const Position& position = moments_[moment].position;
      return runtime::length(duel_.victim_at(position).position() - position.fighter().body.position);
    };
    const auto has_phases = [](const Move* move) {
      return !move->windows.empty() || !move->tags.empty() || !move->hurtboxes.empty();
    };
    const runtime::Actor victim = duel_.victim_at(moments_[first].position);
    return victim.is_airborne() || duel_.actor_at(moments_[first].position).is_airborne() ||
           distance_at(last) < distance_at(first) ||
           (!victim.is_idle() && has_phases(duel_.features().exposures.victim.moveset->moves[victim.state.move]));
  }

  // Otherwise waiting does as much.
  [[nodiscard]] bool is_worth_a_miss(Index slot) const {
    const Move& move = *moveset_.moves[slot];
    return !move.branches.empty() || !move.effects.empty() || !move.grants.empty() || !move.gains.empty() ||
           move.root_motion || move.warp != nullptr || link_after(move).target != no_index ||
           move.gravity_scale != format::scale_unit;
  }

  // Whether an attack that was started on a held victim fails to hit it in time.
  bool whiffs(const Transition& transition) {
    const Position& start = transition.end;
    if (start.slot() == no_index || start.spare < 0) return false;
    const Move& move = *moveset_.moves[start.slot()];
    const std::vector<Blow>& blows = transition.record.blows;
    if (!move.active || move.is_execution || launches_projectiles(move) ||
        (!blows.empty() && blows.back().tick == start.fighter().tick))
      return false;
    duel_.go_to(start);
    const runtime::Actor attacker = duel_.attacker();
    Record record;
    while (record.blows.empty()) {
      if (attacker.state.frame >= move.active->last || duel_.spare() <= 0) return true;
      if (duel_.play_tick(record) != Turn::none) return record.blows.empty();
    }
    return false;
  }

  // It spares playing a tick for most branches that wait for a contact, or for the ground or the air.
  [[nodiscard]] bool is_surely_shut(const Guard& guard, std::size_t chance) const {
    if (chance + 1 >= moments_.size()) return false;
    const Index airborne = duel_.project().state_tags[static_cast<std::size_t>(format::StateTag::airborne)];
    const bool needs_air = std::ranges::binary_search(guard.required, airborne) && !is_games(airborne);
    const bool needs_ground = std::ranges::binary_search(guard.blocking, airborne);
    const bool needs_contact = guard.outcomes != 0 && (guard.outcomes & ~format::outcome::any_contact) == 0;
    if (needs_contact && (moments_[chance].position.fighter().outcomes & guard.outcomes) == 0) return true;
    if (!duel_.matchup().is_in_space() || (!needs_air && !needs_ground)) return false;
    const format::TagTest air{.first = static_cast<uint16_t>(airborne),
                              .last = static_cast<uint16_t>(duel_.project().last_descendant[airborne])};
    // The step that takes the branch may also leave the ground, or reach it.
    return std::ranges::all_of(std::array{chance, chance + 1}, [&](std::size_t moment) {
      const runtime::Actor actor = duel_.actor_at(moments_[moment].position);
      return needs_ground ? actor.is_airborne() : !runtime::owns_tag(actor, air);
    });
  }

  bool try_styles(const Branch& branch, std::size_t chance, bool keeps_down) {
    if (is_surely_shut(branch.guard, chance)) return false;
    const bool may_wait = duel_.features().has_chords && branch.trigger.kind == format::TriggerKind::press;
    const uint32_t early = may_wait ? duel_.project().settings.chord_ticks : 0;
    for (const format::Direction direction : directions_for(branch.trigger)) {
      has_met_a_rival_ = false;
      if (attempt(branch, chance, {direction, keeps_down, 0})) return true;
      if (early > 0 && attempt(branch, chance, {direction, keeps_down, early})) return true;
      if (!has_met_a_rival_) break;
    }
    return false;
  }

  [[nodiscard]] Gesture tag_steps(const Guard& guard) const {
    Gesture steps;
    if (rules_.game_tags == TransitionRules::GameTags::left_alone) return steps;
    for (const runtime::HostTag& held : duel_.actor_at(from_).host_tags()) {
      if (rules_.game_tags == TransitionRules::GameTags::added_and_removed &&
          satisfied_test(duel_.project(), held.tag, guard.required) == no_index)
        steps.push_back({0, Action::remove_tag, held.tag});
    }
    for (const Index tag : guard.required) {
      if (is_games(tag) && !holds(tag)) steps.push_back({0, Action::add_tag, tag});
    }
    return steps;
  }

  // To have the branch fire on the tick after the moment `chance`.
  bool attempt(const Branch& branch, std::size_t chance, const InputStyle& style) {
    Gesture gesture = gesture_for(branch.trigger, style, duel_.actor_at(from_));
    const std::size_t lead = gesture.empty() ? 0 : gesture.front().ticks_before;
    Gesture steps = tag_steps(branch.guard);
    for (GestureStep& step : steps) step.ticks_before = static_cast<uint32_t>(lead);
    steps.insert(steps.end(), gesture.begin(), gesture.end());
    if (steps.empty() || lead > chance || duel_.effort().is_spent()) return false;
    if (walks_from_ && chance - lead <= *walks_from_) return false;

    const Moment& base = moments_[chance - lead];
    Record record;
    record.blows.assign(untouched_.blows.begin(), untouched_.blows.begin() + static_cast<std::ptrdiff_t>(base.blows));
    duel_.go_to(base.position);
    if (walks_from_) {
      record.inputs = untouched_.inputs;
      duel_.give(Action::stick, static_cast<Index>(format::Direction::neutral), record);
    }
    auto step = steps.begin();
    for (std::size_t before = lead + 1; before-- > 0;) {
      for (; step != steps.end() && step->ticks_before == before; ++step)
        duel_.give(step->action, step->subject, record);
      const Turn turn = duel_.play_tick(record);
      if (turn == Turn::none || turn == Turn::finished) continue;
      has_met_a_rival_ =
          turn == Turn::started ? record.starts.back().branch != &branch : branch.link.target != no_index;
      if (has_met_a_rival_ || before > 0) return false;
      let_go(branch.trigger, style, steps, record);
      transitions_.push_back({std::move(record), duel_.position()});
      return true;
    }
    return false;
  }

  void let_go(const Trigger& trigger, const InputStyle& style, const Gesture& steps, Record& record) {
    if (style.direction != format::Direction::neutral ||
        std::ranges::count(steps, Action::stick, &GestureStep::action) > 0)
      duel_.give(Action::stick, static_cast<Index>(format::Direction::neutral), record);
    if (!style.keeps_down && (trigger.kind == format::TriggerKind::hold || trigger.kind == format::TriggerKind::down))
      duel_.give(Action::release, static_cast<Index>(std::countr_zero(trigger.inputs)), record);
  }

  const TransitionFinder& finder_;
  const TransitionRules& rules_;
  Duel& duel_;
  const Moveset& moveset_;
  const Position& from_;
  std::deque<Moment> moments_;
  Record untouched_;
  std::optional<Transition> ending_;
  std::optional<std::size_t> walks_from_;  // the moment after which the stick is forward
  bool is_over_ = false;
  bool has_met_a_rival_ = false;
  std::vector<Transition> transitions_;
};

TransitionFinder::TransitionFinder(Duel& duel, TransitionRules rules) : duel_(duel), rules_(std::move(rules)) {}

std::vector<Transition> TransitionFinder::transitions_from(const Position& position) {
  return Expansion(*this, position).run();
}

uint32_t TransitionFinder::first_exit(Index slot) const {
  const Move& move = *duel_.moveset().moves[slot];
  const auto [known, is_new] = first_exits_.try_emplace(slot, move.length + 1U);
  if (!is_new) return known->second;
  OpenFrames open_frames(duel_.project(), move);
  for (const List<Branch>* list : {&move.branches, &duel_.moveset().anywhere}) {
    for (const Branch& branch : *list) {
      const FrameSet& open = open_frames.of(branch.guard);
      if (wants(branch.link.target) && !open.empty())
        known->second = std::min(known->second,
                                 std::max<uint32_t>(open.front().first, first_frame_with_outcome(move, branch.guard)));
    }
  }
  return known->second;
}

int32_t TransitionFinder::sure_startup(Index slot) const {
  if (slot == no_index) return 0;
  const Move& move = *duel_.moveset().moves[slot];
  if (!move.active || move.approach != nullptr || move.land.target != no_index || move.is_execution ||
      first_exit(slot) <= move.active->first)
    return 0;
  return static_cast<int32_t>((move.active->first - 1U) * format::scale_unit / std::max(duel_.top_speed(), 1U));
}

Transition TransitionFinder::play_startup(const Position& position) {
  const Index slot = position.slot();
  const std::optional<Frames> active = slot == no_index ? std::nullopt : duel_.moveset().moves[slot]->active;
  if (!active) return {{}, position};
  const uint32_t last_frame = std::min<uint32_t>(first_exit(slot) - 1, active->last);
  duel_.go_to(position);
  Record record;
  const runtime::Actor attacker = duel_.attacker();
  // A blow after the victim is free opens another combo, so the stun bounds the ticks.
  for (int32_t ticks = position.spare; ticks >= 0 && record.blows.empty(); --ticks) {
    if (attacker.state.frame + runtime::frames_due(attacker) > last_frame) break;
    if (duel_.play_tick(record) != Duel::Turn::none) return {{}, position};
  }
  return {std::move(record), duel_.position()};
}

Transition TransitionFinder::play_out(const Position& position) {
  duel_.go_to(position);
  Record record;
  bool is_in_move = position.slot() != no_index;
  const runtime::Forces& forces = duel_.attacker().state.forces;
  const auto may_begin = [&] { return duel_.spare() < 0 && (is_in_move || forces.projectile_count > 0); };
  for (int32_t ticks = 0; ticks < longest_hold && (duel_.spare() > 0 || may_begin()); ++ticks)
    is_in_move = duel_.play_tick(record) == Duel::Turn::none && is_in_move;
  return {std::move(record), duel_.position()};
}

}  // namespace riposte::compiler
