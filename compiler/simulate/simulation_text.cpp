#include <algorithm>
#include <numeric>

#include <fmt/format.h>

#include "simulate/left_to_game.hpp"
#include "simulate/plays.hpp"
#include "simulate/simulation_output.hpp"

namespace riposte::compiler {
namespace {

using Row = std::vector<std::string>;

// The first and last columns are words, and the rest are values.
std::string table_text(const std::vector<Row>& rows) {
  std::vector<std::size_t> widths(rows.front().size());
  for (const Row& row : rows) {
    for (std::size_t column = 0; column < row.size(); ++column)
      widths[column] = std::max(widths[column], display_width(row[column]));
  }
  std::string text;
  for (const Row& row : rows) {
    std::string line = padded(row.front(), widths.front());
    for (std::size_t column = 1; column + 1 < row.size(); ++column)
      line += fmt::format("  {:>{}}", row[column], widths[column]);
    line += "  " + row.back();
    text += line.substr(0, line.find_last_not_of(' ') + 1) + "\n";
  }
  return text + "\n";
}

uint64_t sum_of(std::span<const uint64_t> counts) { return std::accumulate(counts.begin(), counts.end(), uint64_t{0}); }

std::string percent(uint64_t part, uint64_t whole) {
  return fmt::format("{:.1f}%", 100 * static_cast<double>(part) / static_cast<double>(whole));
}

// The most frequent first: "finished 80.0%, stunned 20.0%".
std::string by_frequency(std::span<const uint64_t> counts, std::span<const ReasonWords> words) {
  std::vector<std::size_t> order(counts.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater(), [&](std::size_t index) { return counts[index]; });
  std::vector<std::string> parts;
  for (const std::size_t index : order) {
    if (counts[index] > 0)
      parts.push_back(fmt::format("{} {}", words[index].phrase, percent(counts[index], sum_of(counts))));
  }
  return fmt::format("{}", fmt::join(parts, ", "));
}

std::string outcome_text(const Simulation& simulation) {
  const Tally& tally = simulation.tally;
  std::string text =
      fmt::format("{}: {} of up to {:g} s, from seed {}\n\n", printable(simulation.encounter.document->name),
                  counted(tally.runs, "run"), simulation.seconds(simulation.encounter.ticks), simulation.seed);
  text += fmt::format("Wins: {} {}, {} {}, draws {}. A fight lasts {} on average.\n", simulation.side_name(0),
                      percent(tally.wins[0], tally.runs), simulation.side_name(1), percent(tally.wins[1], tally.runs),
                      simulation.metric("draw_rate").text(), simulation.metric("fight_seconds").text());
  if (simulation.encounter.lanes) {
    const auto mean = [&](uint32_t side) {
      return static_cast<double>(tally.base_damage.at(side)) / static_cast<double>(tally.runs);
    };
    text += fmt::format("Base damage a fight: {} deals {:.1f}, {} deals {:.1f}.\n", simulation.side_name(0), mean(0),
                        simulation.side_name(1), mean(1));
  }
  return text + "\n";
}

std::string strategies_text(const Simulation& simulation) {
  if (simulation.strategies_played() == 0) return "";
  std::vector<Row> rows{{"Strategy", "Granted", "Real", "Authored", "Why they differ"}};
  for (std::size_t index = 0; index < strategy_names.size(); ++index) {
    rows.push_back({std::string(strategy_names.at(index)), std::to_string(simulation.tally.strategies.at(index)),
                    simulation.metric(strategy_names.at(index)).text(),
                    Metric{"", Metric::Unit::share, simulation.authored_share(index)}.text(),
                    why_shares_differ(simulation, index)});
  }
  return table_text(rows);
}

// None where no effect changed anyone's health.
std::vector<Row> effect_rows(const Simulation& simulation) {
  const std::array<FighterTally, 2> sides = simulation.side_tallies();
  const auto is_any = [&](uint64_t FighterTally::* figure) { return sides[0].*figure + sides[1].*figure > 0; };
  const auto by_side = [&](uint64_t FighterTally::* figure) {
    return fmt::format("{:.1f} by {}, {:.1f} by {}", simulation.per_second(sides[0].*figure), simulation.side_name(0),
                       simulation.per_second(sides[1].*figure), simulation.side_name(1));
  };
  std::vector<Row> rows;
  if (is_any(&FighterTally::effect_damage)) rows.push_back({"Of that, effects", by_side(&FighterTally::effect_damage)});
  if (is_any(&FighterTally::own_damage))
    rows.push_back({"Own damage", "taken a second: " + by_side(&FighterTally::own_damage)});
  if (is_any(&FighterTally::healing)) rows.push_back({"Healing a second", by_side(&FighterTally::healing)});
  if (rows.empty()) return rows;
  rows.push_back({"Kills", fmt::format("{} by {}, {} by {}", sides[0].kills, simulation.side_name(0), sides[1].kills,
                                       simulation.side_name(1))});
  return rows;
}

// A fight with none of these is told without the figures of space.
bool is_in_space(const Simulation& simulation) {
  return simulation.project.rules.bodies_collide || simulation.tally.projectiles > 0 ||
         Value(*simulation.encounter.document)["expect"]["overlap_share"].is_given();
}

std::vector<Row> space_rows(const Simulation& simulation) {
  const auto of = [&](std::string_view key) { return simulation.metric(key).text(); };
  std::vector<Row> rows;
  if (is_in_space(simulation)) rows.push_back({"Bodies overlap", fmt::format("on {} of ticks", of("overlap_share"))});
  if (simulation.tally.wall_hits > 0) rows.push_back({"Knocked into walls", of("wall_hits") + " times a fight"});
  if (simulation.tally.escapes > 0) rows.push_back({"Throws escaped", of("escapes") + " a fight"});
  return rows;
}

std::string metrics_text(const Simulation& simulation) {
  const Tally& tally = simulation.tally;
  const auto of = [&](std::string_view key) { return simulation.metric(key).text(); };
  std::vector<Row> rows{
      {"Peak attackers", fmt::format("{} on one target, and {} tokens", of("peak_attackers"), of("peak_tokens"))},
      {"Leaked tokens", of("leaked_tokens")},
      {"Longest wait", of("longest_wait")},
      {"Damage a second",
       fmt::format("{} by {}, {} by {}", of("damage_dealt_per_second"), simulation.side_name(0),
                   Metric{"", Metric::Unit::amount, simulation.damage_per_second(simulation.side_tallies()[1])}.text(),
                   simulation.side_name(1))}};
  for (Row& row : effect_rows(simulation)) rows.push_back(std::move(row));
  const std::string_view enemies = simulation.encounter.lanes ? simulation.side_name(1) : "the enemies";
  rows.push_back(
      {"Time to kill", simulation.metric("time_to_kill").value
                           ? fmt::format("{} for one of {}, from its first wound", of("time_to_kill"), enemies)
                           : fmt::format("none of {} died", enemies)});
  if (tally.attacks_on_player > 0) {
    rows.push_back({"Off-screen attacks",
                    fmt::format("{} of {} ({}), after {} redirected", tally.off_screen_attacks, tally.attacks_on_player,
                                of("off_screen_share"), counted(tally.redirects, "request"))});
  }
  for (Row& row : space_rows(simulation)) rows.push_back(std::move(row));
  if (sum_of(tally.endings) > 0) rows.push_back({"Grants ended", by_frequency(tally.endings, ending_words)});
  return table_text(rows);
}

std::string fighters_text(const Simulation& simulation) {
  std::vector<Row> rows{{"Fighter", "Spawned", "Died", "Time to kill", "Damage a second", "Longest wait",
                         "Longest lull", "Redirected", "Attacks"}};
  for (const auto& [key, fighter] : simulation.tally.fighters) {
    std::vector<std::string> attacks;
    attacks.reserve(fighter.attacks.size());
    for (const auto& [name, count] : fighter.attacks) attacks.push_back(fmt::format("{} {}", name, count));
    rows.push_back(
        {fmt::format("{} ({})", simulation.project.names.fighters[key.second], simulation.side_name(key.first)),
         std::to_string(fighter.spawned), std::to_string(fighter.deaths),
         Metric{"", Metric::Unit::seconds, simulation.time_to_kill(fighter)}.text(),
         fmt::format("{:.1f}", simulation.damage_per_second(fighter)),
         fmt::format("{:.1f} s", simulation.seconds(fighter.longest_wait)),
         fmt::format("{:.1f} s", simulation.seconds(fighter.longest_lull)), std::to_string(fighter.redirects),
         why_idle(fighter).empty() ? fmt::format("{}", fmt::join(attacks, ", "))
                                   : "none, because " + why_idle(fighter)});
  }
  return table_text(rows);
}

std::string tactics_text(const Simulation& simulation, const TacticsResult& result) {
  const auto share = [](std::optional<double> value) { return Metric{"", Metric::Unit::share, value}.text(); };
  std::vector<Row> rows{{fmt::format("Tactics {}", simulation.project.names.tactics[result.tactics]), "Played", "A run",
                         "In runs", "Real", "Authored", ""}};
  const bool tells_damage = is_in_space(simulation);
  if (tells_damage) rows.front().insert(rows.front().end() - 1, "Damage a run");
  for (const auto& [noun, plays] : {std::pair("attack", &result.attacks), std::pair("response", &result.responses),
                                    std::pair("phase", &result.phases)}) {
    for (const PlayResult& play : *plays) {
      rows.push_back({fmt::format("{} {}", noun, play.name), std::to_string(play.played),
                      fmt::format("{:.1f}", play.per_run), share(play.share_of_runs), share(play.real_share),
                      share(play.authored_share), play.why_never});
      if (tells_damage)
        rows.back().insert(rows.back().end() - 1,
                           plays == &result.phases ? "-" : fmt::format("{:.1f}", play.damage_per_run));
      if (!play.why_never.empty()) rows.front().back() = "Why never";
    }
  }
  return rows.size() == 1 ? "" : table_text(rows);
}

}  // namespace

std::string why_shares_differ(const Simulation& simulation, std::size_t strategy) {
  const Tally& tally = simulation.tally;
  std::vector<std::string> reasons;
  const auto refusals = std::span(tally.refusals.at(strategy)).subspan(1);
  if (const uint64_t refused = sum_of(refusals); refused > 0) {
    reasons.push_back(
        fmt::format("it could not form in {} ({})", counted(refused, "draw"), by_frequency(refusals, refusal_words)));
  }
  uint64_t refused_elsewhere = 0;
  for (std::size_t other = 0; other < tally.refusals.size(); ++other)
    refused_elsewhere += other == strategy ? 0 : sum_of(tally.refusals.at(other));
  const bool is_above = tally.strategies.at(strategy) * whole_share > tally.authored.at(strategy);
  if (is_above && refused_elsewhere > 0) reasons.emplace_back("it takes the place of squads that cannot form");
  if (tally.forced.at(strategy) > 0) {
    reasons.push_back(fmt::format("{} by fighters whose strategy is forced", tally.forced.at(strategy)));
  } else if (sum_of(tally.forced) > 0 && tally.authored.at(strategy) > 0) {
    reasons.emplace_back("another strategy is forced");
  }
  return fmt::format("{}", fmt::join(reasons, "; "));
}

std::string simulation_text(const Simulation& simulation) {
  std::string text =
      outcome_text(simulation) + strategies_text(simulation) + metrics_text(simulation) + fighters_text(simulation);
  for (const TacticsResult& result : plays_of(simulation)) text += tactics_text(simulation, result);
  text += left_to_game_line(simulation.project, simulation.encounter);
  for (const std::string& missed : missed_bounds(simulation)) text += fmt::format("Out of bounds: {}\n", missed);
  return text + fmt::format("State hash: {:016x}\n", simulation.tally.hash);
}

}  // namespace riposte::compiler
