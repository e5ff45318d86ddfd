// AI attacks that land before a player could react.
#include <algorithm>
#include <cstdlib>
#include <functional>
#include <set>

#include <fmt/format.h>

#include "checks/checks.hpp"
#include "checks/move_graph.hpp"
#include "checks/reach.hpp"
#include "checks/step_triggers.hpp"
#include "checks/tactics_users.hpp"

namespace riposte::compiler {
namespace {

struct WindUp {
  uint64_t ticks;  // before the first hit lands
  const Move* move;
};

// The ticks that one attack of one fighter takes.
struct Timing {
  const Project& project;
  uint64_t speed;    // its attack speed
  int64_t distance;  // the furthest from which it starts, to the target's surface

  [[nodiscard]] uint64_t ticks_of(uint64_t frames) const { return ((frames * format::scale_unit) + speed - 1) / speed; }

  // From a hit's first frame. Nothing where it harms no enemy.
  [[nodiscard]] std::optional<uint64_t> flight_of(const Hit& first) const {
    uint64_t ticks = 0;
    for (const Hit* hit = &first; hit != nullptr; hit = hit->then()) {
      if (hit->projectile == nullptr) return ticks;
      const format::Projectile& flight = hit->projectile->numbers;
      // It may only mark where its `then` will strike.
      if (hit->is_for_allies() ||
          (hit->then() != nullptr && hit->damage == 0 && hit->hit_stun == 0 && hit->effects == nullptr)) {
        ticks += flight.ticks;
        continue;
      }
      const int64_t way = (flight.is_from_target != 0 ? std::max(flight.offset.up, std::abs(flight.offset.forward))
                                                      : distance - flight.offset.forward) -
                          flight.radius;
      // One that only falls takes up to its whole time.
      const int64_t still = flight.gravity_scale > 0 ? flight.ticks : 1;
      const int64_t flown = flight.speed == 0 ? still : way * project.settings.tick_rate / flight.speed;
      return ticks + static_cast<uint64_t>(flight.follows != 0 ? 1 : std::clamp<int64_t>(flown, 1, flight.ticks));
    }
    return std::nullopt;
  }
};

// Nothing where no hit follows by itself, or where a branch or a jump leaves the time open.
std::optional<WindUp> wind_up_of(const Moveset& moveset, Index slot, const Timing& timing) {
  std::optional<WindUp> soonest;
  for (uint64_t frames = 0; slot != no_index && timing.ticks_of(frames) <= timing.project.rules.reaction_ticks;) {
    const Move& move = *moveset.moves[slot];
    if (move.is_execution) break;
    for (const Hit& hit : move.hits) {
      const std::optional<uint64_t> flight = timing.flight_of(hit);
      const uint64_t ticks = timing.ticks_of(frames + hit.frames.first - 1) + flight.value_or(0);
      if (flight && (!soonest || ticks < soonest->ticks)) soonest = WindUp{ticks, &move};
    }
    if (has_landing(move) && jumps(move)) break;
    frames += move.length;
    slot = link_after(move).target;
  }
  return soonest;
}

int64_t starting_distance(const Tactics& tactics, const Attack& attack) {
  const int64_t range = attack.numbers.range != 0 ? attack.numbers.range : tactics.numbers.perception.acquire_radius;
  const Conditions* conditions = attack.when == nullptr ? nullptr : attack.when->guard.conditions;
  return conditions != nullptr && conditions->needs_target ? std::min<int64_t>(range, conditions->max_distance) : range;
}

// Of the entry branches that the step may take, up to the first that is sure to be taken.
std::optional<WindUp> shortest_wind_up(const Moveset& moveset, const AttackStep& step, const Timing& timing) {
  std::vector<const Branch*> fired;
  for (const Branch& branch : moveset.entry) {
    if (fires(step, branch.trigger)) fired.push_back(&branch);
  }
  std::ranges::stable_sort(fired, std::greater(), &Branch::priority);
  std::optional<WindUp> shortest;
  for (const Branch* branch : fired) {
    const std::optional<WindUp> found = wind_up_of(moveset, branch->link.target, timing);
    if (found && (!shortest || found->ticks < shortest->ticks)) shortest = found;
    const Guard& guard = branch->guard;
    if (guard.required.empty() && guard.blocking.empty() && guard.outcomes == 0 && guard.conditions == nullptr) break;
  }
  return shortest;
}

// The fighters that encounters have only as their player. Tactics then stand in for a person.
std::set<Index> players_of(const Project& project) {
  std::set<Index> players;
  for (const Encounter& encounter : project.encounters) players.insert(encounter.player.archetype);
  for (const Encounter& encounter : project.encounters) {
    for (const Group& group : encounter.groups) players.erase(group.archetype);
  }
  return players;
}

}  // namespace

void check_reaction_time(const Project& project, Findings& findings) {
  const uint32_t needed = project.rules.reaction_ticks;
  if (needed == 0) return;
  const std::set<Index> players = players_of(project);
  const int32_t widest = widest_target(project);
  for (const TacticsUser& user : tactics_users(project)) {
    const Archetype& fighter = project.archetypes[user.archetype];
    const Moveset* moveset = moveset_of(project, fighter);
    const uint64_t speed = fighter.numbers.attack_speed;
    if (moveset == nullptr || speed == 0 || players.contains(user.archetype)) continue;
    for (const Attack& attack : project.tactics[user.tactics].attacks) {
      if (attack.steps.empty() || (attack.weapon != no_index && attack.weapon != fighter.weapon)) continue;
      const Timing timing{project, speed, starting_distance(project.tactics[user.tactics], attack) - widest};
      const auto wind_up = shortest_wind_up(*moveset, attack.steps.front(), timing);
      if (!wind_up) continue;
      const uint64_t ticks = wind_up->ticks;
      if (ticks >= needed || !findings.is_first(Code::unfair_attack, attack.source["inputs"].node())) continue;
      findings.add(
          Code::unfair_attack, attack.source.place().key(),
          fmt::format(R"({} of {} hits with {} after {}, and "reaction_time" is {})", quote(attack.source.key()),
                      quote(fighter.name), quote(wind_up->move->name), counted(ticks, "tick"), counted(needed, "tick")),
          R"(start the move's first hit later, or lower the fighter's "attack_speed")");
    }
  }
}

}  // namespace riposte::compiler
