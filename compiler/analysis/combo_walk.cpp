#include "analysis/combo_walk.hpp"

#include <ranges>

namespace riposte::compiler {
namespace {

bool keeps_stun(const Transition& transition) {
  return transition.end.spare >= 0 &&
         std::ranges::none_of(transition.record.blows, [](const Blow& blow) { return blow.spare < 0; });
}

uint32_t tick_of(const Position& position) { return position.fighter().tick; }

}  // namespace

std::optional<Loop> ComboWalk::walk_from(const Reach::Arrival& arrival) {
  for (const Transition& opening : transitions_.transitions_from(arrival.transition.end)) {
    const Node* next = opening.end.spare >= 0 ? enter(opening.end) : nullptr;
    while (!path_.empty() && repeated_ == nullptr) advance();
    if (repeated_ != nullptr) {
      Record lead = arrival.whole_record();
      lead.append(opening.record);
      std::optional<Loop> loop = confirm(std::move(lead), *repeated_);
      repeated_ = nullptr;
      while (!path_.empty()) close();
      if (loop) return loop;
      transitions_.duel().effort().cut_short();
    }
    uint64_t damage = opening.end.total + (next == nullptr ? 0 : next->damage);
    for (const Blow& blow : opening.record.blows) damage = std::max(damage, blow.total);
    if (damage <= best_.damage) continue;
    best_ = {tick_of(arrival.transition.end), damage, opening.record, tick_of(opening.end), next};
    best_arrival_ = &arrival;
  }
  return std::nullopt;
}

const ComboWalk::Node* ComboWalk::enter(const Position& position) {
  Signature signature = transitions_.signature(position);
  if (const auto known = nodes_.find(signature); known != nodes_.end()) {
    if (known->second.is_open) repeated_ = &known->second;
    return &known->second;
  }
  if (const auto failed = failed_means_.find(signature.circumstances); failed != failed_means_.end()) {
    transitions_.duel().effort().spend(failed->second.size() / 16);
    for (const auto* means : std::views::reverse(failed->second)) {
      if (std::ranges::equal(*means, signature.means, std::greater_equal())) return nullptr;
    }
  }
  const auto node = nodes_.emplace(std::move(signature), Node{.tick = tick_of(position)}).first;
  std::vector<Transition> transitions = transitions_.transitions_from(position);
  // A transition that closes a loop goes first, so that the loop found is a short one.
  const auto closing = std::ranges::find_if(transitions, [&](const Transition& transition) {
    const auto known = keeps_stun(transition) ? nodes_.find(transitions_.signature(transition.end)) : nodes_.end();
    return known != nodes_.end() && known->second.is_open;
  });
  if (closing != transitions.end()) std::iter_swap(transitions.begin(), closing);
  path_.push_back({.node = node, .transitions = std::move(transitions)});
  return &node->second;
}

// A transition that leads somewhere new is met twice: on the way down, and again once that is known.
void ComboWalk::advance() {
  const std::size_t depth = path_.size();
  if (path_.back().done == path_.back().transitions.size()) return close();
  const Transition& transition = path_.back().transitions[path_.back().done];
  const Node* next = keeps_stun(transition) ? enter(transition.end) : nullptr;
  if (path_.size() > depth || repeated_ != nullptr) return;
  offer(path_.back().node->second, transition, next);
  ++path_.back().done;
}

void ComboWalk::offer(Node& node, const Transition& transition, const Node* next) const {
  uint64_t damage = next == nullptr ? 0 : next->damage;
  for (const Blow& blow : transition.record.blows) {
    if (blow.spare < 0) break;
    damage += blow.damage;
  }
  if (aim_ == Aim::damage && damage > node.damage)
    node = {node.tick, damage, transition.record, tick_of(transition.end), next};
}

void ComboWalk::close() {
  auto& [signature, node] = *path_.back().node;
  node.is_open = false;
  if (aim_ == Aim::loop) failed_means_[signature.circumstances].push_back(&signature.means);
  path_.pop_back();
}

// A signature leaves out the stick's history, so the lap is played again from the first tick, until that has long gone.
std::optional<Loop> ComboWalk::confirm(Record record, const Node& again) {
  Loop loop{.take = {}, .lap_ticks = 0, .lap = {}};
  for (const Visit& visit : path_) {
    const Transition& transition = visit.transitions[visit.done];
    (visit.node->second.tick < again.tick ? record : loop.lap).append(transition.record);
    loop.lap_ticks = tick_of(transition.end) - again.tick;
  }
  if (loop.lap_ticks == 0 || loop.lap.blows.empty()) return std::nullopt;
  const uint32_t laps = 3 + (2U * transitions_.duel().project().settings.motion_ticks / loop.lap_ticks);
  const std::size_t first_blow = record.blows.size();
  for (uint32_t lap = 0; lap < laps; ++lap) record.append(loop.lap, int64_t{lap} * loop.lap_ticks);
  loop.take = transitions_.duel().replay(record.inputs, again.tick + (laps * loop.lap_ticks));

  const Record& played = loop.take.record;
  const auto start_key = [](const Start& start) { return std::pair(start.tick, start.slot); };
  const bool holds = std::ranges::equal(record.starts, played.starts, {}, start_key, start_key) &&
                     played.blows.size() == record.blows.size() &&
                     std::ranges::all_of(std::span(played.blows).subspan(first_blow),
                                         [](const Blow& blow) { return blow.spare >= 0; });
  return holds ? std::optional(std::move(loop)) : std::nullopt;
}

std::optional<Take> ComboWalk::best() const {
  if (best_arrival_ == nullptr) return std::nullopt;
  Record record = best_arrival_->whole_record();
  uint32_t tick = best_.tick;
  for (const Node* node = &best_; node != nullptr && node->damage > 0; node = node->next) {
    record.append(node->transition, int64_t{tick} - node->tick);
    tick += node->transition_end - node->tick;
  }
  return transitions_.duel().replay(record.inputs, tick);
}

}  // namespace riposte::compiler
