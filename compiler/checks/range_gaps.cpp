// Distances at which the tests of an AI leave it nothing to do.
#include <algorithm>

#include <fmt/format.h>

#include "checks/attack_strings.hpp"
#include "checks/checks.hpp"
#include "checks/move_graph.hpp"
#include "checks/reach.hpp"
#include "checks/tactics_users.hpp"
#include "math/fixed.hpp"

namespace riposte::compiler {
namespace {

struct Band {
  int32_t min;
  int32_t max;
  Place min_place;
  Place max_place;
  bool is_tested_from_below;  // so the AI does not back away to it, as it does to a `min_range`
};

const Conditions* target_tests(const Test* test) {
  const Conditions* conditions = test == nullptr ? nullptr : test->guard.conditions;
  return conditions != nullptr && conditions->needs_target ? conditions : nullptr;
}

Band band_of(const Test* test, int32_t min_range, Place min_range_place) {
  const Conditions* conditions = target_tests(test);
  if (conditions == nullptr) return {min_range, format::max_length, min_range_place, {}, false};
  const Value target = test->source["target"];
  const bool is_tested = conditions->min_distance > min_range;
  return {std::max(min_range, conditions->min_distance), conditions->max_distance,
          is_tested ? target["min_distance"].place() : min_range_place, target["max_distance"].place(), is_tested};
}

// Nearest first. A response or a phase that is kept to some distances is the designer's answer to those.
std::vector<Band> bands_of(const Tactics& tactics) {
  std::vector<Band> bands;
  for (const Attack& attack : tactics.attacks) {
    if (attack.numbers.weight > 0)
      bands.push_back(band_of(attack.when, attack.numbers.min_range, attack.source["min_range"].place()));
  }
  if (bands.empty()) return bands;
  const auto add_answer = [&](const Test* test) {
    Band band = band_of(test, 0, {});
    band.is_tested_from_below = false;
    if (band.min > 0 || band.max < format::max_length) bands.push_back(band);
  };
  for (const Response& response : tactics.responses) add_answer(response.attack.when);
  for (const Phase& phase : tactics.phases) add_answer(phase.when);
  std::ranges::stable_sort(bands, {}, &Band::min);
  return bands;
}

// The nearest that it comes by itself between attacks.
int32_t waiting_distance(const format::Tactics& numbers) {
  if (numbers.style == format::Style::chase) return 0;
  return numbers.style == format::Style::strafe ? numbers.strafe.inner_radius
                                                : numbers.positioning.range - numbers.positioning.tolerance;
}

void check_bands(const Tactics& tactics, int32_t touching, Findings& findings) {
  const std::vector<Band> bands = bands_of(tactics);
  if (bands.empty()) return;
  const auto report = [&](Place place, const std::string& where, std::string hint) {
    if (!findings.is_first(Code::range_gap, place.node)) return;
    findings.add(Code::range_gap, place, fmt::format("{} has no attack {}", quote(tactics.document->name), where),
                 std::move(hint));
  };
  const auto cm = [](int32_t length) { return runtime::to_centimetres(length); };
  if (bands.front().min > touching && std::ranges::any_of(bands, &Band::is_tested_from_below)) {
    report(bands.front().min_place, fmt::format("for a target nearer than {:g} cm", cm(bands.front().min)),
           R"(add a close attack, or use "min_range" in place of each "min_distance", so that it backs away)");
  }
  const Band* furthest = &bands.front();
  for (const Band& band : bands) {
    if (band.min > std::max(furthest->max + format::centimetre, touching)) {
      report(furthest->max_place, fmt::format("for a target between {:g} and {:g} cm", cm(furthest->max), cm(band.min)),
             "widen an attack's distances until they meet, or add an attack for the gap");
    }
    if (band.max > furthest->max) furthest = &band;
  }
  if (const int32_t waiting = waiting_distance(tactics.numbers); waiting > furthest->max) {
    report(furthest->max_place,
           fmt::format("for a target past {:g} cm, and waits at least {:g} cm away", cm(furthest->max), cm(waiting)),
           R"(raise "max_distance", or use "range" in its place, so that it closes in)");
  }
}

// At most the reach of the first hit that an attack's first step leads to. Nothing where that has no bound.
std::optional<int64_t> first_reach(const Project& project, const Archetype& fighter, const Attack& attack) {
  const Weapon& weapon = project.weapons[fighter.weapon];
  const Moveset* moveset = moveset_of(project, fighter);
  const auto steps = moveset == nullptr ? std::vector<std::vector<Index>>() : moves_of_steps(*moveset, attack, false);
  if (steps.empty() || steps.front().empty()) return weapon.reach;
  int64_t furthest = 0;
  for (Index slot : steps.front()) {
    // The AI looks past two wind-ups, and then goes by its weapon.
    for (int tries = 1; tries < 3 && slot != no_index && moveset->moves[slot]->hits.empty(); ++tries)
      slot = link_after(*moveset->moves[slot]).target;
    std::optional<int64_t> reach = weapon.reach;
    if (const auto hits = slot == no_index ? std::span<const Hit>() : moveset->moves[slot]->hits.items; !hits.empty()) {
      const auto first = std::ranges::min_element(hits, {}, [](const Hit& hit) { return hit.frames.first; });
      reach = hit_reach(project, weapon, *moveset, slot, static_cast<std::size_t>(first - hits.begin()));
    }
    if (!reach) return std::nullopt;
    furthest = std::max(furthest, *reach);
  }
  return project.rules.bodies_collide ? std::max<int64_t>(furthest, fighter.numbers.radius + format::centimetre)
                                      : furthest;
}

// With no `range`, an attack closes to its first hit's reach. That may be within the distance that its test needs.
void check_default_ranges(const Project& project, const TacticsUser& user, int32_t widest, Findings& findings) {
  const Index held = project.archetypes[user.archetype].weapon;
  if (held == no_index) return;
  const Weapon& weapon = project.weapons[held];
  for (const Attack& attack : project.tactics[user.tactics].attacks) {
    const Conditions* conditions = target_tests(attack.when);
    if (conditions == nullptr || attack.numbers.range != 0 || attack.numbers.weight == 0 ||
        (attack.weapon != no_index && attack.weapon != held))
      continue;
    const std::optional<int64_t> reach = first_reach(project, project.archetypes[user.archetype], attack);
    if (!reach || conditions->min_distance <= *reach + widest) continue;
    const Value distance = attack.when->source["target"]["min_distance"];
    if (!findings.is_first(Code::range_gap, distance.node())) continue;
    findings.add(
        Code::range_gap, distance.place(),
        fmt::format("{} needs a target past {} cm, and with {} it first closes to {}{:g} cm, so it never starts",
                    quote(attack.source.key()), distance.number(), quote(weapon.name),
                    *reach == weapon.reach ? "" : "within ", runtime::to_centimetres(*reach + widest)),
        R"(give it a "range"; to choose it from afar and then close in, use "min_range")");
  }
}

}  // namespace

void check_range_gaps(const Project& project, Findings& findings) {
  const auto [narrowest, widest] =
      std::ranges::minmax_element(project.archetypes, {}, [](const Archetype& each) { return each.numbers.radius; });
  const std::vector<TacticsUser> users = tactics_users(project);
  for (const TacticsUser& user : users) check_default_ranges(project, user, widest->numbers.radius, findings);
  for (const Tactics* tactics : playable_tactics(project, users))
    check_bands(*tactics, 2 * narrowest->numbers.radius, findings);
}

}  // namespace riposte::compiler
