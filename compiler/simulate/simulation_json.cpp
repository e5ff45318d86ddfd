#include <fmt/format.h>

#include "diagnostics/json_output.hpp"
#include "simulate/left_to_game.hpp"
#include "simulate/plays.hpp"
#include "simulate/simulation_output.hpp"

namespace riposte::compiler {
namespace {

OutputJson number_or_null(std::optional<double> value) { return value ? OutputJson(*value) : OutputJson(); }

OutputJson counts_json(std::span<const uint64_t> counts, std::span<const ReasonWords> words) {
  OutputJson json = OutputJson::object();
  for (std::size_t index = 0; index < counts.size(); ++index) json[std::string(words[index].key)] = counts[index];
  return json;
}

OutputJson share_json(const Simulation& simulation, std::size_t strategy) {
  return {{"real", number_or_null(simulation.metric(strategy_names.at(strategy)).value)},
          {"authored", number_or_null(simulation.authored_share(strategy))},
          {"forced", simulation.tally.forced.at(strategy)},
          {"refused", counts_json(std::span(simulation.tally.refusals.at(strategy)).subspan(1), refusal_words)},
          {"why", why_shares_differ(simulation, strategy)}};
}

OutputJson fighters_json(const Simulation& simulation) {
  OutputJson rows = OutputJson::array();
  for (const auto& [key, fighter] : simulation.tally.fighters) {
    rows.push_back({{"fighter", simulation.project.names.fighters[key.second]},
                    {"side", simulation.side_name(key.first)},
                    {"spawned", fighter.spawned},
                    {"died", fighter.deaths},
                    {"time_to_kill", number_or_null(simulation.time_to_kill(fighter))},
                    {"damage_per_second", simulation.damage_per_second(fighter)},
                    {"effect_damage_per_second", simulation.per_second(fighter.effect_damage)},
                    {"healing_per_second", simulation.per_second(fighter.healing)},
                    {"kills", fighter.kills},
                    {"longest_wait", simulation.seconds(fighter.longest_wait)},
                    {"longest_lull", simulation.seconds(fighter.longest_lull)},
                    {"redirects", fighter.redirects},
                    {"why_idle", why_idle(fighter)},
                    {"attacks", fighter.attacks}});
  }
  return rows;
}

OutputJson plays_json(std::span<const PlayResult> plays, std::string_view noun) {
  OutputJson json = OutputJson::object();
  for (const PlayResult& play : plays) {
    OutputJson row{{"played", play.played}, {"per_run", play.per_run}, {"share_of_runs", play.share_of_runs}};
    if (noun != "phase") row["damage_per_run"] = play.damage_per_run;
    if (noun == "attack")
      row.update({{"real", number_or_null(play.real_share)}, {"authored", number_or_null(play.authored_share)}});
    row["why_never"] = play.why_never;
    json[std::string(play.name)] = std::move(row);
  }
  return json;
}

OutputJson tactics_json(const Simulation& simulation) {
  OutputJson json = OutputJson::object();
  for (const TacticsResult& result : plays_of(simulation)) {
    json[std::string(simulation.project.names.tactics[result.tactics])] = {
        {"attacks", plays_json(result.attacks, "attack")},
        {"responses", plays_json(result.responses, "response")},
        {"phases", plays_json(result.phases, "phase")}};
  }
  return json;
}

}  // namespace

std::string simulation_json(const Simulation& simulation) {
  const Tally& tally = simulation.tally;
  OutputJson json{{"encounter", simulation.encounter.document->name}, {"runs", tally.runs}, {"seed", simulation.seed}};
  for (std::size_t index = 0; index < strategy_names.size(); ++index) {
    const std::string name(strategy_names.at(index));
    json["strategies"][name] = tally.strategies.at(index);
    json["shares"][name] = share_json(simulation, index);
  }
  for (const Metric& metric : simulation.metrics()) {
    if (std::ranges::find(strategy_names, metric.key) != strategy_names.end()) continue;
    json[std::string(metric.key)] = metric.unit == Metric::Unit::count
                                        ? OutputJson(static_cast<uint64_t>(metric.value.value_or(0)))
                                        : number_or_null(metric.value);
  }
  json["attacks_on_player"] = tally.attacks_on_player;
  json["off_screen_attacks"] = tally.off_screen_attacks;
  json["redirects"] = tally.redirects;
  json["grants_ended"] = counts_json(tally.endings, ending_words);
  for (uint32_t side = 0; side < tally.wins.size(); ++side) {
    json["sides"].push_back({{"name", simulation.side_name(side)},
                             {"wins", tally.wins.at(side)},
                             {"win_rate", static_cast<double>(tally.wins.at(side)) / static_cast<double>(tally.runs)},
                             {"base_damage", tally.base_damage.at(side)}});
  }
  json["fighters"] = fighters_json(simulation);
  json["tactics"] = tactics_json(simulation);
  json["left_to_game"] = moves_left_to_game(simulation.project, simulation.encounter);
  json["out_of_bounds"] = missed_bounds(simulation);
  json["state_hash"] = fmt::format("{:016x}", tally.hash);
  return json_text(json) + "\n";
}

}  // namespace riposte::compiler
