#include "review/combo_answers.hpp"

#include <fmt/format.h>

namespace riposte::compiler {
namespace {

// The moveset's own damage need not be what its two fighters see.
std::string scales_clause(const Take& take) {
  if (take.damage_in_play == take.damage) return "";
  return fmt::format(", or {} after armour and the damage scales of weapon and fighter", take.damage_in_play);
}

}  // namespace

std::string luck_clause(const Project& project, const Take& take) {
  return take.chance_tags.empty() ? "" : ", " + luck_words(project, take);
}

void note_escapable(const Moveset& moveset, Index slot, Answer& answer) {
  const std::string name(moveset.move_names[slot]);
  if (can_be_escaped(*moveset.moves[slot]) && std::ranges::count(answer.escapable, name) == 0)
    answer.escapable.push_back(name);
}

Answer infinites_answer(const Project& project, Index moveset, uint64_t times) {
  Infinites found;
  if (moveset == no_index) {
    found = find_all_infinites(project, times);
  } else {
    TablesOnDemand tables(project);
    found = std::move(find_infinites_in_each(project, Roster(project), tables, std::array{moveset}, times).front());
  }
  Answer answer{.routes = {}, .otherwise = "No infinite combo was found.", .stopped_short = !found.unfinished.empty()};
  for (Loop& loop : found.loops) {
    answer.routes.push_back({"infinite",
                             project.movesets[loop.take.matchup.moveset].scope() + ", " + describe_loop(project, loop),
                             std::move(loop.take)});
  }
  return answer;
}

Answer best_combo_on_stage(const Project& project, TablesOnDemand& tables, Index index, std::span<const Index> tags,
                           bool in_corner, uint64_t times) {
  const std::string scope = project.movesets[index].scope();
  Answer answer{.routes = {}, .otherwise = "No hit that a player can reach " + scope + " does damage."};
  for (const bool with_links : {true, false}) {
    Effort effort(4 * times * usual_effort(project.movesets[index]));
    BestCombo best = find_best_combo(project, tables, index, tags, with_links, in_corner, effort);
    answer.stopped_short = answer.stopped_short || effort.stopped_short();
    if (best.take) {
      std::string claim = fmt::format("the most damaging true combo {}{}{} does {}{}{}", scope,
                                      in_corner ? " against a wall" : "", with_links ? "" : " that never passes idle",
                                      best.take->damage, scales_clause(*best.take), luck_clause(project, *best.take));
      answer.routes.insert(answer.routes.begin(), {"combo", std::move(claim), std::move(*best.take)});
    }
    if (!best.endless) break;
    if (answer.routes.empty())
      answer.routes.push_back(
          {"infinite", scope + ", " + describe_loop(project, *best.endless), std::move(best.endless->take)});
  }
  return answer;
}

Answer best_combo_answer(const Project& project, Index index, std::span<const Index> tags, uint64_t times) {
  const Moveset& moveset = project.movesets[index];
  TablesOnDemand tables(project);
  Answer answer = best_combo_on_stage(project, tables, index, tags, false, times);
  // The corner is worth telling only for what the open does not give.
  const auto endless = [](const Answer::Route& route) { return route.kind == "infinite"; };
  const bool has_loop = std::ranges::any_of(answer.routes, endless);
  const uint64_t damage =
      answer.routes.empty() || endless(answer.routes.front()) ? 0 : answer.routes.front().take.damage_in_play;
  Answer cornered = has_loop ? Answer{} : best_combo_on_stage(project, tables, index, tags, true, times);
  answer.stopped_short = answer.stopped_short || cornered.stopped_short;
  for (Answer::Route& route : cornered.routes) {
    if (endless(route) || route.take.damage_in_play > damage) answer.routes.push_back(std::move(route));
  }
  for (Index slot = 0; slot < moveset.moves.size(); ++slot) note_escapable(moveset, slot, answer);
  return answer;
}

void measure_distances(const Project& project, Answer& answer) {
  TablesOnDemand tables(project);
  for (Answer::Route& route : answer.routes) {
    route.spacing = route.kind == "move" ? bring_into_reach(project, tables, route.take)
                                         : Spacing{.distances = starting_distances(project, tables, route.take)};
  }
}

}  // namespace riposte::compiler
