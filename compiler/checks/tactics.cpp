// Weights, ranges and costs of tactics that cannot work.
#include <algorithm>

#include <fmt/format.h>

#include "checks/checks.hpp"
#include "checks/tactics_users.hpp"
#include "model/walks.hpp"

namespace riposte::compiler {
namespace {

bool are_all_zero(std::span<const uint32_t> weights) {
  return std::ranges::all_of(weights, [](uint32_t weight) { return weight == 0; });
}

void check_weights(const Tactics& tactics, const Value& root, Findings& findings) {
  const format::Tactics& numbers = tactics.numbers;
  const auto report = [&](Place place, std::string message, std::string hint) {
    if (findings.is_first(Code::zero_weights, place.node))
      findings.add(Code::zero_weights, place, std::move(message), std::move(hint));
  };
  const Value chance = root["strategies"]["support_chance"];
  const bool has_squads = !are_all_zero(std::span(numbers.weights).subspan(1));
  if (root["strategies"].is_valid() && chance.is_given() && has_squads == (numbers.support_chance == 0)) {
    report(chance.place(),
           has_squads ? R"("support_chance" is 0, so no strategy is ever drawn)"
                      : "it asks for support, but no squad strategy has a weight",
           has_squads ? "raise it, or remove the weights"
                      : R"(give "cooperative", "timed_tier_one" or "timed_tier_two" a weight)");
  }
  if (root["strafe"].is_valid() && are_all_zero(numbers.strafe.weights)) {
    report(root["strafe"]["toward"].place(), "every direction of the strafe weighs 0, so it only steps into the ring",
           R"(give "toward", "away", "left" or "right" a weight)");
  }
  // A phase may do nothing but play its opening, and then respond or pass on.
  if (root["attacks"].is_valid() && !tactics.attacks.empty() && !is_set(root["responses"]) && !is_set(root["phases"]) &&
      std::ranges::all_of(tactics.attacks, [](const Attack& attack) { return attack.numbers.weight == 0; })) {
    report(tactics.attacks.front().source["weight"].place(), "every attack weighs 0, so none is ever chosen",
           "give one a weight");
  }
}

// The field that says how far from its target it stands between attacks.
std::optional<Value> standing_distance(const Tactics& tactics, const Value& root) {
  if (!root["movement"].is_valid() || tactics.numbers.style == format::Style::chase) return std::nullopt;
  return tactics.numbers.style == format::Style::strafe ? root["strafe"]["outer_radius"] : root["positioning"]["range"];
}

void check_radii(const Tactics& tactics, const Value& root, Findings& findings) {
  const Value lose = root["perception"]["lose_radius"];
  const auto check = [&](const Value& distance, std::string_view consequence) {
    if (!distance.is_valid() || !lose.is_valid() || distance.number() <= lose.number() ||
        root["perception"]["acquire_radius"].number() > lose.number() ||
        !findings.is_first(Code::impossible_range, (distance.is_given() ? distance : lose).node()))
      return;
    findings.add(Code::impossible_range, (distance.is_given() ? distance : lose).place(),
                 fmt::format(R"("{}" is {}, and "lose_radius" is {}, so {})", distance.key(), distance.number(),
                             lose.number(), consequence),
                 R"(raise "lose_radius" under "perception")");
  };
  if (const auto distance = standing_distance(tactics, root))
    check(*distance, "it would walk away and lose its target");
  for (const Attack& attack : tactics.attacks) check(attack.source["min_range"], "the attack is never chosen");
}

void check_token_costs(const Project& project, std::span<const TacticsUser> users, Findings& findings) {
  const std::optional<uint32_t> largest = largest_pool(project, [](const Archetype&) { return true; });
  if (!largest) return;
  const auto report = [&](Code code, const Attack& attack, uint32_t max, std::string_view whose) {
    const Value tokens = attack.source["tokens"];
    if (!tokens.is_valid() || attack.numbers.tokens <= max ||
        !findings.is_first(Code::unpayable_attack, tokens.place().node))
      return;
    findings.add(code, tokens.place(),
                 fmt::format("{} costs {}, and the largest pool of {} holds {}", quote(attack.source.key()),
                             counted(attack.numbers.tokens, "token"), whose, max),
                 R"(lower "tokens", or raise "tokens" under "pool" in a fighter that it attacks)");
  };
  for (const Tactics& tactics : project.tactics) {
    for (const Attack* attack : attacks_and_responses(tactics))
      report(Code::unpayable_attack, *attack, *largest, "any fighter");
  }
  std::map<Index, std::optional<uint32_t>> by_faction;
  for (const TacticsUser& user : users) {
    const auto [hostile, is_new] = by_faction.try_emplace(user.faction);
    if (is_new) {
      hostile->second = largest_pool(
          project, [&](const Archetype& other) { return !project.are_allies(user.faction, other.faction); });
    }
    const std::optional<uint32_t> max = hostile->second;
    if (!max) continue;
    for (const Attack* attack : attacks_and_responses(project.tactics[user.tactics]))
      report(Code::unaffordable_move, *attack, *max, "an enemy of " + quote(project.names.fighters[user.archetype]));
  }
}

// Where the player stands alone, its pool is the only one that its enemies can draw on.
void check_costs_against_player(const Project& project, const Encounter& encounter, Findings& findings) {
  if (!encounter.is_valid || encounter.lanes || encounter.player.archetype == no_index) return;
  const Archetype& player = project.archetypes[encounter.player.archetype];
  const auto faction_of = [&](const Group& group) {
    return group.archetype == no_index ? no_index : project.archetypes[group.archetype].faction;
  };
  if (!player.source["pool"].is_valid() || encounter.groups.empty() ||
      !std::ranges::all_of(encounter.groups, [&](const Group& group) {
        return project.are_allies(faction_of(group), faction_of(encounter.groups.front()));
      }))
    return;
  for (const Group& group : encounter.groups) {
    if (group.tactics == no_index) continue;
    for (const Attack* each : attacks_and_responses(project.tactics[group.tactics])) {
      const Attack& attack = *each;
      if (!attack.source["tokens"].is_valid() || attack.numbers.tokens <= player.pool.tokens ||
          !findings.is_first(Code::unpayable_attack, attack.source["tokens"].place().node))
        continue;
      findings.add(
          Code::unaffordable_move, Value(*encounter.document)["player"]["fighter"].place(),
          fmt::format("the pool of {} holds {}, so the attack {}, which costs {}, never comes", quote(player.name),
                      counted(player.pool.tokens, "token"), quote(attack.source.key()), attack.numbers.tokens),
          R"(raise "tokens" under its "pool", or lower the attack's)");
    }
  }
}

}  // namespace

void check_tactics(const Project& project, Findings& findings) {
  const std::vector<TacticsUser> users = tactics_users(project);
  for (const Tactics* tactics : playable_tactics(project, users)) {
    check_weights(*tactics, tactics->source, findings);
    check_radii(*tactics, tactics->source, findings);
  }
  check_token_costs(project, users, findings);
  for (const Encounter& encounter : project.encounters) check_costs_against_player(project, encounter, findings);
  check_attack_strings(project, users, findings);
  check_partners(project, users, findings);
}

}  // namespace riposte::compiler
