// Moves that can put more projectiles in flight than a fighter may have.
#include <algorithm>
#include <cmath>
#include <functional>
#include <map>
#include <queue>

#include <fmt/format.h>

#include "checks/checks.hpp"
#include "checks/move_graph.hpp"
#include "checks/open_frames.hpp"
#include "checks/supplies.hpp"

namespace riposte::compiler {
namespace {

constexpr int64_t never = INT32_MAX;
// Each play adds a projectile at least, so more plays than this prove nothing new.
constexpr int64_t max_plays = format::max_projectiles + 1;

bool is_flown(const Hit& hit) { return hit.projectile != nullptr && hit.traits.is_found_by_game == 0; }

// Where it meets nobody. One that falls is taken to be shot on the level.
int64_t ticks_in_flight(const Project& project, const format::Projectile& flight) {
  if (flight.gravity_scale == 0 || flight.follows != 0) return flight.ticks;
  const double gravity = static_cast<double>(project.rules.gravity) * flight.gravity_scale / format::scale_unit;
  const double fall = std::sqrt(2 * std::max(flight.offset.up, 0) / gravity) * project.settings.tick_rate;
  return std::clamp<int64_t>(std::llround(fall), 1, flight.ticks);
}

int64_t most_in_flight(const Project& project, const Move& move, int64_t plays, int64_t period) {
  std::map<int64_t, int64_t> changes;
  for (const Hit& first : move.hits) {
    int64_t start = first.frames.first;
    int64_t count = 1;
    for (const Hit* hit = &first; hit != nullptr && is_flown(*hit); hit = hit->then()) {
      count *= hit->projectile->numbers.count;
      const int64_t end = start + ticks_in_flight(project, hit->projectile->numbers);
      for (int64_t play = 0; play < plays; ++play) {
        changes[start + (play * period)] += count;
        changes[end + (play * period)] -= count;
      }
      start = end;
    }
  }
  int64_t flying = 0;
  int64_t most = 0;
  for (const auto& [tick, change] : changes) most = std::max(most, flying += change);
  return most;
}

int64_t affordable_plays(const Project& project, const Move& move, int64_t period) {
  int64_t plays = max_plays;
  for (const Cost& cost : move.costs) {
    const Resource& resource = project.resources[cost.resource];
    const int64_t resting = resource.decays ? 0 : std::max<int64_t>(period - resource.regeneration_delay, 0);
    const int64_t loss = cost.amount - (resting * resource.regeneration /
                                        (int64_t{format::regeneration_unit} * project.settings.tick_rate));
    if (loss > 0) plays = std::min(plays, 1 + (std::max(resource.maximum - cost.amount, 0) / loss));
  }
  return plays;
}

// How soon a fighter can play each move again, by ways that nothing can close.
class Repeats {
 public:
  Repeats(const Project& project, const Moveset& moveset, std::span<const Index> granted)
      : project_(project), moveset_(moveset), granted_(granted), starts_(moveset.moves.size(), never) {
    for (const Branch& branch : moveset.entry) {
      if (is_free(branch)) reach(branch.link.target, 0);
    }
    while (!queue_.empty()) {
      const auto [tick, slot] = queue_.top();
      queue_.pop();
      const Move& move = *moveset.moves[slot];
      if (tick > starts_[slot] || move.cooldown > 0 || !move.costs.empty()) continue;
      for_each_exit(move, [&](Index target, int64_t after) { reach(target, starts_[slot] + after); });
    }
  }

  [[nodiscard]] int64_t period_of(Index slot) const {
    const Move& move = *moveset_.moves[slot];
    int64_t period = starts_[slot];
    for (Index at = slot; at != no_index && period < never; at = link_after(*moveset_.moves[at]).target) {
      const Move& each = *moveset_.moves[at];
      period = link_after(each).is_loop || has_landing(each) ? never : period + each.length;
    }
    for_each_exit(move, [&](Index target, int64_t after) {
      if (target == slot) period = std::min(period, after);
    });
    return std::max<int64_t>(period, move.cooldown);
  }

 private:
  [[nodiscard]] bool is_free(const Branch& branch) const {
    const Guard& guard = branch.guard;
    return guard.required.empty() && guard.outcomes == 0 && guard.conditions == nullptr && branch.trigger.held == 0 &&
           branch.trigger.charge == 0 &&
           std::ranges::none_of(guard.blocking, [&](Index tag) { return any_satisfies(project_, granted_, tag); });
  }

  // With the ticks from the move's start.
  void for_each_exit(const Move& move, const std::function<void(Index, int64_t)>& use) const {
    OpenFrames open(project_, move);
    for (const Branch& branch : move.branches) {
      const FrameSet& frames = open.of(branch.guard);
      if (!is_free(branch) || frames.empty()) continue;
      // A cancel before the move's last launch would leave some out.
      const int64_t frame = std::max<int64_t>(frames.front().first, last_launch(move) + 1);
      if (frame <= frames.back().last) use(branch.link.target, std::max<int64_t>(frame - 1, 1));
    }
    if (!has_landing(move)) use(move.next.target, move.length);
  }

  static int64_t last_launch(const Move& move) {
    int64_t last = 0;
    for (const Hit& hit : move.hits) last = std::max<int64_t>(last, is_flown(hit) ? hit.frames.first : 0);
    return last;
  }

  void reach(Index slot, int64_t tick) {
    if (slot == no_index || tick >= starts_[slot]) return;
    starts_[slot] = tick;
    queue_.emplace(tick, slot);
  }

  using Arrival = std::pair<int64_t, Index>;

  const Project& project_;
  const Moveset& moveset_;
  std::span<const Index> granted_;
  std::vector<int64_t> starts_;  // the ticks from idle, by slot
  std::priority_queue<Arrival, std::vector<Arrival>, std::greater<>> queue_;
};

void check_move_launches(const Project& project, const Move& move, int64_t period, Findings& findings) {
  const int64_t limit = project.rules.max_projectiles;
  const int64_t once = most_in_flight(project, move, 1, 0);
  const bool is_by_repeats = once <= limit && period < never &&
                             most_in_flight(project, move, affordable_plays(project, move, period), period) > limit;
  const Value projectile = std::ranges::find_if(move.hits, is_flown)->projectile->source;
  if ((once <= limit && !is_by_repeats) || !findings.is_first(Code::too_many_projectiles, projectile.node())) return;
  const std::string cause = is_by_repeats
                                ? fmt::format("repeating {} every {} passes", quote(move.name),
                                              counted(static_cast<std::size_t>(period), "tick"))
                                : fmt::format("{} has {} in flight at once, which passes", quote(move.name), once);
  findings.add(Code::too_many_projectiles, projectile.place().key(),
               fmt::format(R"({} the "max_projectiles" of {}, so the oldest ends early)", cause, limit),
               fmt::format(R"(lower "ticks" or "count", {}or raise "max_projectiles" in riposte.json)",
                           is_by_repeats ? R"(give the move a "cooldown", )" : ""));
}

std::vector<Index> granted_tags(const Project& project) {
  const std::vector<TagSupply> supplies = tag_supplies(project);
  std::vector<Index> tags;
  for (Index tag = 0; tag < supplies.size(); ++tag) {
    if (supplies[tag].by_grant) tags.push_back(tag);
  }
  return tags;
}

}  // namespace

void check_projectile_counts(const Project& project, Findings& findings) {
  const auto launches = [](const Move* move) { return std::ranges::any_of(move->hits, is_flown); };
  std::optional<std::vector<Index>> granted;
  for (const Index index : project.parents_first) {
    const Moveset& moveset = project.movesets[index];
    if (std::ranges::none_of(moveset.moves, launches)) continue;
    if (!granted) granted = granted_tags(project);
    const Repeats repeats(project, moveset, *granted);
    for (Index slot = 0; slot < moveset.moves.size(); ++slot) {
      if (launches(moveset.moves[slot]))
        check_move_launches(project, *moveset.moves[slot], repeats.period_of(slot), findings);
    }
  }
}

}  // namespace riposte::compiler
