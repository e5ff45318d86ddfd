#include "review/report_fights.hpp"

#include <fmt/format.h>

#include "review/html_table.hpp"
#include "simulate/estimates.hpp"
#include "simulate/left_to_game.hpp"

namespace riposte::compiler {
namespace {

// A report must not take as long as a test of a million runs.
constexpr uint32_t max_report_runs = 50;

Html name_cell(const NameTable& names, Index index) { return cell(index == no_index ? "" : names[index]); }

Html fighters_table(const Project& project) {
  Html rows;
  for (const Archetype& fighter : std::span(project.archetypes).first(project.names.fighters.size())) {
    Html phases;
    for (const Phase& phase :
         fighter.tactics == no_index ? std::span<const Phase>() : std::span(project.tactics[fighter.tactics].phases))
      phases += Html(phases.markup().empty() ? "" : ", ") + project.names.tactics[phase.tactics];
    rows += Html::element("tr", row_head(fighter.name) + name_cell(project.names.factions, fighter.faction) +
                                    number_cell(fighter.numbers.health) + number_cell(fighter.numbers.poise) +
                                    number_cell(runtime::to_centimetres(fighter.numbers.walk_speed)) +
                                    name_cell(project.names.weapons, fighter.weapon) +
                                    name_cell(project.names.weapons, fighter.off_hand) +
                                    name_cell(project.names.skeletons, fighter.skeleton) +
                                    name_cell(project.names.tactics, fighter.tactics) + cell(phases));
  }
  if (rows.markup().empty()) return aside("The project has no fighters.");
  return table_of({"Fighter", "Faction", "Health", "Poise", "Walks, cm/s", "Weapon", "Off hand", "Skeleton", "Tactics",
                   "Later phases"},
                  rows);
}

Html results_table(const Project& project) {
  Html rows;
  Html notes;
  for (const Encounter& encounter : project.encounters) {
    const RunPlan plan{.runs = std::min(encounter.runs, max_report_runs), .seed = encounter.seed};
    const auto estimates = estimate(project, encounter, plan);
    Html cells = row_head(encounter.document->name) + number_cell(plan.runs);
    for (const std::string_view key : headline_metrics) cells += number_cell(estimates.at(key).text());
    rows += Html::element("tr", cells);
    if (const std::string line = left_to_game_line(project, encounter); !line.empty())
      notes += aside(fmt::format("{}. {}", encounter.document->name, line));
  }
  if (rows.markup().empty()) return aside("The project has no encounters.");
  return aside("Each figure has its 95% error. The wins and the damage dealt are the player's, or the first side's.") +
         table_of({"Encounter", "Runs", "Wins", "Lasts", "Deals a second", "Takes a second", "Time to kill"}, rows) +
         notes;
}

}  // namespace

Html fights_body(const Project& project) {
  return Html::element("h2", "Fighters") + fighters_table(project) + Html::element("h2", "Simulated encounters") +
         results_table(project);
}

}  // namespace riposte::compiler
