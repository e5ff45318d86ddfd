#include "analysis/combo_walk.hpp"

#include <ranges>

namespace riposte::compiler {
namespace {

constexpr std::size_t comparisons_in_a_tick = 32;

uint32_t tick_of(const Position& position) { return position.fighter().tick; }

bool keeps_stun(const Position& from, const Transition& transition) {
  return transition.end.spare >= 0 && transition.end.free_at <= tick_of(from);
}

uint64_t added_damage(const Position& from, const Transition& transition) {
  if (keeps_stun(from, transition)) return transition.end.total_in_play - from.total_in_play;
  uint64_t damage = 0;
  for (const Blow& blow : transition.record.blows) {
    if (blow.spare < 0) break;
    damage += blow.damage_in_play;
  }
  return damage;
}

}  // namespace

ComboWalk::ComboWalk(TransitionFinder& transitions, Aim aim)
    : transitions_(transitions), duel_(transitions.duel()), aim_(aim), limits_(duel_) {
  if (aim == Aim::damage) on_damage_.emplace(duel_.project(), duel_.features().exposures, Influences::On::damage);
}

std::optional<Loop> ComboWalk::walk_from(const Reach::Arrival& arrival) {
  for (const Step& step : steps_from(arrival.transition.end, Opens::yes, {})) {
    const Transition& opening = step.transition;
    const Node* next = enter(step);
    while (!path_.empty() && repeated_ == nullptr) advance();
    if (repeated_ != nullptr) {
      Record lead = arrival.whole_record();
      lead.append(opening.record);
      std::optional<Loop> loop = confirm(std::move(lead), *repeated_);
      repeated_ = nullptr;
      while (!path_.empty()) close();
      if (loop) return loop;
      duel_.effort().cut_short();
    }
    uint64_t damage = opening.end.total_in_play + (next == nullptr ? 0 : next->sequel.damage);
    for (const Blow& blow : opening.record.blows) damage = std::max(damage, blow.total_in_play);
    if (damage <= best_.damage) continue;
    best_ = {damage, opening.record, tick_of(arrival.transition.end), tick_of(opening.end), next};
    best_arrival_ = &arrival;
  }
  return std::nullopt;
}

std::vector<ComboWalk::Step> ComboWalk::steps_from(const Position& position, Opens opens,
                                                   ComboLimits::Progress progress) {
  std::vector<Step> steps;
  for (Transition& transition : transitions_.transitions_from(position)) {
    Step& step = steps.emplace_back(Step{.transition = std::move(transition)});
    step.damage = added_damage(position, step.transition);
    const bool goes_on = opens == Opens::yes ? step.transition.end.spare >= 0 : keeps_stun(position, step.transition);
    if (!goes_on || step.transition.is_covered) continue;
    const Transition startup = transitions_.play_startup(step.transition.end);
    if (!keeps_stun(step.transition.end, startup)) continue;
    Signature& signature = step.signature.emplace(signature_of(duel_, startup.end));
    // Inputs are timed from a move's start, so a startup that a status sped up makes another position.
    if (duel_.features().influences.attacker.has_speeds)
      signature.circumstances += std::to_string(tick_of(startup.end) - tick_of(step.transition.end));
    step.was_full = startup.end.was_full;
    if (aim_ == Aim::loop) note_limits(step, startup, progress);
    if (on_damage_)
      signature.wear =
          wear_of(duel_, startup.end, *on_damage_) + std::to_string(added_damage(step.transition.end, startup));
  }
  // Effects and projectiles may go on dealing damage until the victim is free.
  if (on_damage_ && (!on_damage_->victim.effects.empty() || duel_.features().has_projectiles)) {
    Step& last = steps.emplace_back(Step{.transition = transitions_.play_out(position)});
    last.damage = added_damage(position, last.transition);
  }
  // A step that closes a loop goes first, so that the loop found is a short one.
  const auto closing = std::ranges::find_if(
      steps, [&](const Step& step) { return step.signature && lap_start(*step.signature) != nullptr; });
  if (closing != steps.end()) {
    std::iter_swap(steps.begin(), closing);
  } else if (aim_ == Aim::loop && duel_.features().rewards_waiting) {
    drop_dominated(steps);
  }
  return steps;
}

// Of the timings that lead to the same circumstances, only those that leave the most are worth a walk.
void ComboWalk::drop_dominated(std::vector<Step>& steps) const {
  duel_.effort().spend(steps.size() * steps.size() / comparisons_in_a_tick);
  for (Step& step : std::views::reverse(steps)) {
    const auto is_better = [&](const Step& other) {
      return &other != &step && other.signature && step.signature && other.signature->dominates(*step.signature);
    };
    if (std::ranges::any_of(steps, is_better)) step.signature.reset();
  }
}

std::span<ComboWalk::Node* const> ComboWalk::nodes_like(const Signature& signature) const {
  const auto found = by_circumstances_.find(signature.circumstances);
  if (found == by_circumstances_.end()) return {};
  duel_.effort().spend(found->second.size() / comparisons_in_a_tick);
  return found->second;
}

const ComboWalk::Node* ComboWalk::lap_start(const Signature& signature) const {
  for (const Node* node : std::views::reverse(nodes_like(signature))) {
    if (node->is_open && signature.dominates(node->signature)) return node;
  }
  return nullptr;
}

// Whether a position that `known` dominates needs no walk. A lap that loses some of a resource loses it at any level,
// and so must end. That does not follow where the maximum cut off a gain, or where an overdraft will forgive a cost.
bool ComboWalk::drop_for(Node& known, const Signature& signature) {
  const MovesetFeatures& features = duel_.features();
  std::optional<Index> drained;
  for (std::size_t index = 0; index < features.tested_resources.size(); ++index) {
    const Index resource = features.tested_resources[index];
    if (signature.means[index] == known.signature.means[index]) continue;
    if (!features.comes_back(resource)) return true;
    if (!known.was_full[resource] &&
        !duel_.project().resource_of(*features.exposures.attacker.archetype, resource).overdraws)
      drained = resource;
  }
  if (known.is_open) {
    if (!drained) return false;
    known.drained.set(*drained);
  }
  const Node* start = &known;
  while (!start->is_open && start->leads_back_to < start->number) start = &nodes_[start->leads_back_to];
  if (start->is_open) path_.back().node->leads_back_to = std::min(path_.back().node->leads_back_to, start->number);
  return true;
}

const ComboWalk::Node* ComboWalk::enter(const Step& step) {
  if (!step.signature) return nullptr;
  const Signature& signature = *step.signature;
  if (aim_ == Aim::loop && duel_.matchup().is_in_space() && !step.lead_up) note_repeat(step);
  repeated_ = lap_start(signature);
  if (repeated_ != nullptr) return repeated_;
  for (Node* known : std::views::reverse(nodes_like(signature))) {
    if (aim_ == Aim::damage && known->signature.means == signature.means && known->signature.wear == signature.wear &&
        known->signature.placement == signature.placement)
      return known;
    // A lap that drifts is followed until it settles or fails, so only a finished walk stands for its neighbours,
    // or one that has more in hand.
    const bool must_match = known->is_open && !has_lost_since(*known, step);
    const bool covers =
        must_match ? known->signature.dominates(signature) : known->signature.nearly_dominates(signature);
    if (aim_ == Aim::loop && covers && drop_for(*known, signature)) return nullptr;
  }
  if (step.lead_up && !lead_ups_.try_emplace(*step.lead_up, nodes_.size()).second) return nullptr;
  Node& node = nodes_.emplace_back(Node{.signature = signature,
                                        .number = nodes_.size(),
                                        .tick = tick_of(step.transition.end),
                                        .slot = step.transition.end.slot(),
                                        .progress = step.progress});
  by_circumstances_[signature.circumstances].push_back(&node);
  std::vector<Step> steps = steps_from(step.transition.end, Opens::no, step.progress);
  for (const Step& each : steps) node.was_full |= each.was_full;
  path_.push_back({.node = &node, .steps = std::move(steps)});
  return &node;
}

void ComboWalk::note_limits(Step& step, const Transition& startup, ComboLimits::Progress before) const {
  step.progress = limits_.after(before, step.transition.record.blows, step.transition.end);
  const ComboLimits::Progress ahead = limits_.after(step.progress, startup.record.blows, startup.end);
  if (ahead.leads_up) step.lead_up = limits_.situation_at(startup.end, ahead);
}

// Whether some of a limit has gone since that node, or of a resource that no wait but one on the ground brings back.
bool ComboWalk::has_lost_since(const Node& node, const Step& step) const {
  const MovesetFeatures& features = duel_.features();
  for (std::size_t index = 0; index < features.tested_resources.size(); ++index) {
    const Resource& rules =
        duel_.project().resource_of(*features.exposures.attacker.archetype, features.tested_resources[index]);
    if (step.signature && rules.resets == format::Resets::on_recovery && rules.regeneration == 0 &&
        step.signature->means[index] < node.signature.means[index])
      return true;
  }
  return step.progress.used > node.progress.used;
}

// No other timing wins back what such a round has lost, so it does not count.
void ComboWalk::note_repeat(const Step& step) {
  const Index slot = step.transition.end.slot();
  const auto is_same = [&](const Visit& visit) {
    return visit.node->slot == slot && !has_lost_since(*visit.node, step);
  };
  const auto before = std::ranges::find_if(path_.rbegin(), path_.rend(), is_same);
  if (before == path_.rend() || slot == no_index) return;
  const std::span<const Visit> round(before.base() - 1, path_.end());
  const auto hits = [](const Visit& visit) { return !visit.steps[visit.done].transition.record.blows.empty(); };
  if (std::ranges::none_of(round, hits)) return;
  for (const Visit& visit : round) {
    if (visit.node->slot != no_index) repeated_slots_.insert(visit.node->slot);
  }
}

// A step that leads somewhere new is met twice: on the way down, and again once that is known.
void ComboWalk::advance() {
  const std::size_t depth = path_.size();
  if (path_.back().done == path_.back().steps.size()) return finish_visit();
  const Node* next = enter(path_.back().steps[path_.back().done]);
  if (path_.size() > depth || repeated_ != nullptr) return;
  Visit& visit = path_.back();
  offer(*visit.node, visit.steps[visit.done++], next);
}

void ComboWalk::offer(Node& node, const Step& step, const Node* next) const {
  const Transition& transition = step.transition;
  const uint64_t damage = step.damage + (next == nullptr ? 0 : next->sequel.damage);
  if (aim_ == Aim::damage && damage > node.sequel.damage)
    node.sequel = {damage, transition.record, node.tick, tick_of(transition.end), next};
}

// A resource that was taken to drain may since have been found full, and then all that rested on it is walked again.
void ComboWalk::finish_visit() {
  Node& node = *path_.back().node;
  if ((node.drained & node.was_full).none()) return close();
  for (; &nodes_.back() != &node; nodes_.pop_back())
    by_circumstances_[nodes_.back().signature.circumstances].pop_back();
  std::erase_if(lead_ups_, [&](const auto& each) { return each.second > node.number; });
  node.drained.reset();
  path_.back().done = 0;
}

void ComboWalk::close() {
  Node& node = *path_.back().node;
  node.is_open = false;
  path_.pop_back();
  if (node.leads_back_to >= node.number) return;
  Node& before = *path_.back().node;
  before.leads_back_to = std::min(before.leads_back_to, node.leads_back_to);
  before.was_full |= node.was_full;
}

// A signature leaves out the stick's history, so the lap is played again from the first tick, until that has long gone.
std::optional<Loop> ComboWalk::confirm(Record record, const Node& again) {
  Loop loop{.take = {}, .lap_ticks = 0, .lap = {}};
  for (const Visit& visit : path_) {
    const Transition& transition = visit.steps[visit.done].transition;
    (visit.node->tick < again.tick ? record : loop.lap).append(transition.record);
    loop.lap_ticks = tick_of(transition.end) - again.tick;
  }
  if (loop.lap_ticks == 0 || loop.lap.blows.empty()) return std::nullopt;
  const uint32_t laps = 3 + (2U * duel_.project().settings.motion_ticks / loop.lap_ticks);
  for (uint32_t lap = 0; lap < laps; ++lap) record.append(loop.lap, int64_t{lap} * loop.lap_ticks);
  loop.take = duel_.replay(record.inputs, again.tick + (laps * loop.lap_ticks));

  const Record& played = loop.take.record;
  const auto start_key = [](const Start& start) { return std::pair(start.tick, start.slot); };
  const bool holds = std::ranges::equal(record.starts, played.starts, {}, start_key, start_key) &&
                     played.blows.size() == record.blows.size() && loop.take.free_at <= again.tick;
  if (!holds) return std::nullopt;
  // The first lap may follow a longer stun than the rest.
  std::ranges::transform(std::span(played.blows).last(loop.lap.blows.size()), loop.lap.blows.begin(), [&](Blow blow) {
    blow.tick -= (laps - 1) * loop.lap_ticks;
    return blow;
  });
  const uint32_t last_lap = loop.take.ticks - loop.lap_ticks;
  loop.lap.wounds.clear();
  std::ranges::copy_if(played.wounds, std::back_inserter(loop.lap.wounds),
                       [&](const Wound& wound) { return wound.tick > last_lap; });
  for (const auto& [aid, tick] : loop.take.aids) {
    if (tick > last_lap) loop.aids.push_back(aid);
  }
  return loop;
}

std::optional<Take> ComboWalk::best() const {
  if (best_arrival_ == nullptr) return std::nullopt;
  Record record = best_arrival_->whole_record();
  uint32_t tick = best_.start;
  for (const Sequel* sequel = &best_; sequel != nullptr && sequel->damage > 0;
       sequel = sequel->next == nullptr ? nullptr : &sequel->next->sequel) {
    record.append(sequel->transition, int64_t{tick} - sequel->start);
    tick += sequel->end - sequel->start;
  }
  return duel_.replay(record.inputs, tick);
}

}  // namespace riposte::compiler
