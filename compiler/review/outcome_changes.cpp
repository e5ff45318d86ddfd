#include "review/outcome_changes.hpp"

#include <cmath>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "review/combo_answers.hpp"
#include "simulate/estimates.hpp"
#include "simulate/left_to_game.hpp"

namespace riposte::compiler {
namespace {

// Null where no hit does damage.
Json best_combo_in(const Project& project, Index moveset) {
  TablesOnDemand tables(project);
  const Answer answer = best_combo_on_stage(project, tables, moveset, {}, false, 1);
  const auto found = std::ranges::find(answer.routes, "combo", &Answer::Route::kind);
  if (found == answer.routes.end()) return nullptr;
  std::vector<std::string_view> moves;
  for (const Start& start : found->take.record.starts)
    moves.push_back(project.movesets[moveset].move_names[start.slot]);
  return {{"damage", found->take.damage_in_play}, {"moves", moves}, {"stopped_short", answer.stopped_short}};
}

std::string combo_words(const Json& combo) {
  if (combo.is_null()) return "none";
  return fmt::format("{}{} ({})", combo["stopped_short"] == true ? "at least " : "", combo["damage"].get<uint64_t>(),
                     fmt::join(combo["moves"].get<std::vector<std::string>>(), ", "));
}

// A rename or tactics cannot change a combo, and the search is slow. A clip can, by how far it travels.
bool may_change_combos_of(const Difference& difference, std::string_view moveset) {
  if (difference.way == Difference::Way::renamed || difference.kind == Kind::tactics) return false;
  return difference.kind != Kind::moveset || names_match(difference.name, moveset) ||
         std::ranges::count(difference.heirs, moveset) > 0;
}

}  // namespace

std::vector<Difference> with_combo_changes(const Project& before, const Project& after,
                                           std::vector<Difference> differences) {
  for (Index index = 0; index < after.movesets.size(); ++index) {
    const std::string_view name = after.movesets[index].name;
    const Index old_index = before.names.movesets.find(name);
    if (old_index == no_index ||
        std::ranges::none_of(differences, [&](const Difference& each) { return may_change_combos_of(each, name); }))
      continue;
    const Json was = best_combo_in(before, old_index);
    const Json now = best_combo_in(after, index);
    // Of two combos that do the same, the search may give either.
    if (was.is_null() ? now.is_null() : !now.is_null() && was["damage"] == now["damage"]) continue;
    const auto place = std::ranges::find_if(
        differences, [&](const Difference& each) { return each.kind == Kind::moveset && each.name == name; });
    differences.insert(place, {.way = Difference::Way::changed,
                               .topic = "combo",
                               .field = "best combo",
                               .before = was,
                               .after = now,
                               .text = fmt::format("best combo: {} -> {}", combo_words(was), combo_words(now)),
                               .kind = Kind::moveset,
                               .name = std::string(name)});
  }
  return differences;
}

std::vector<Difference> figure_changes(const Project& before, const Project& after, std::optional<uint32_t> runs) {
  std::vector<Difference> changes;
  for (const Encounter& encounter : after.encounters) {
    const Index old_index = before.names.encounters.find(encounter.document->name);
    if (old_index == no_index) continue;
    const RunPlan plan{.runs = runs.value_or(encounter.runs), .seed = encounter.seed};
    const auto olds = estimate(before, before.encounters[old_index], plan);
    const auto news = estimate(after, encounter, plan);
    const bool is_partial = !moves_left_to_game(before, before.encounters[old_index]).empty() ||
                            !moves_left_to_game(after, encounter).empty();
    for (const std::string_view key : headline_metrics) {
      const Estimate& was = olds.at(key);
      const Estimate& now = news.at(key);
      if (was.metric.text() == now.metric.text()) continue;
      const bool may_be_chance = std::abs(now.metric.value.value_or(0) - was.metric.value.value_or(0)) <
                                 std::hypot(was.error.value_or(INFINITY), now.error.value_or(INFINITY));
      const auto json_of = [](const Estimate& each) { return each.metric.value ? Json(*each.metric.value) : Json(); };
      changes.push_back({.way = Difference::Way::changed,
                         .topic = "simulation",
                         .field = std::string(key),
                         .before = json_of(was),
                         .after = json_of(now),
                         .text = fmt::format("{}: {} -> {}{}{}", key, was.text(), now.text(),
                                             may_be_chance ? ", which may be chance" : "",
                                             is_partial ? ", without the hits that only a game finds" : ""),
                         .kind = Kind::encounter,
                         .name = encounter.document->name});
    }
  }
  return changes;
}

}  // namespace riposte::compiler
