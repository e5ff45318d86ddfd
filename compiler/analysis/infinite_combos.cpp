#include "analysis/infinite_combos.hpp"

#include <fmt/format.h>

#include "checks/move_graph.hpp"
#include "checks/open_frames.hpp"
#include "io/parallel.hpp"

namespace riposte::compiler {
namespace {

// Those that start the lap's moves. An attack that follows its approach has none of its own.
std::vector<const Link*> links_of(const Project& project, const Loop& loop) {
  std::vector<const Link*> links;
  Index before = loop.lap.starts.back().slot;
  for (const Start& start : loop.lap.starts) {
    const Move& left = *project.movesets[loop.take.matchup.moveset].moves[std::exchange(before, start.slot)];
    const Link& follower = link_after(left);
    if (start.branch != nullptr || follower.target == start.slot)
      links.push_back(start.branch != nullptr ? &start.branch->link : &follower);
  }
  return links;
}

const Blow& tightest_blow(const Loop& loop) { return *std::ranges::min_element(loop.lap.blows, {}, &Blow::spare); }

// `, through idle and against "ogre",`: what a designer needs in order to see it happen.
std::string circumstances_of(const Project& project, const Loop& loop) {
  const Matchup& matchup = loop.take.matchup;
  const auto& entry = project.movesets[matchup.moveset].entry.items;
  std::vector<std::string> parts;
  if (std::ranges::any_of(loop.lap.starts, [&](const Start& start) {
        return std::ranges::any_of(entry, [&](const Branch& each) { return &each == start.branch; });
      }))
    parts.emplace_back("through idle");
  if (matchup.walks) parts.emplace_back("walking in between hits");
  if (matchup.stage == Stage::corner) parts.emplace_back("only against a wall");
  if (const Archetype& wielder = archetype_of(project, matchup.attacker);
      wielder.numbers.attack_speed != format::scale_unit)
    parts.push_back("at the attack speed of " + quote(wielder.name));
  else if (!wielder.resources.empty())
    parts.push_back("as " + quote(wielder.name));
  if (tightest_blow(loop).is_held_by_reaction && matchup.victim.moveset != no_index &&
      matchup.victim.moveset != matchup.moveset)
    parts.push_back("against moveset " + quote(project.movesets[matchup.victim.moveset].name));
  if (matchup.opening != no_index) parts.emplace_back("from a counter hit");
  if (matchup.aspect != 0) parts.emplace_back(matchup.aspect > 90 * format::degree ? "from behind" : "from the side");
  if (matchup.attacker_health != 0) parts.push_back(fmt::format("at {} health", matchup.attacker_health));
  if (const Archetype& victim = archetype_of(project, matchup.victim); !victim.resources.empty())
    parts.push_back("against " + quote(victim.name));
  if (!loop.aids.empty()) parts.push_back("with " + listed(loop.aids, "and"));
  if (!loop.take.chance_tags.empty()) parts.push_back(luck_words(project, loop.take));
  return parts.empty() ? "" : ", " + listed(parts, "and") + ",";
}

// Arrows show the order, but name some moves again and again, so a long lap names each move once.
std::string lap_text(std::span<const std::string_view> names) {
  constexpr std::size_t widest_arrows = 60;
  if (std::string arrows = cycle_text(names); display_width(arrows) <= widest_arrows) return arrows;
  std::vector<std::string> parts;
  std::set<std::string_view> told;
  for (const std::string_view name : names) {
    if (!told.insert(name).second) continue;
    const auto times = std::ranges::count(names, name);
    parts.push_back(quote(name) + (times == 1 ? "" : fmt::format(" ({} times)", times)));
  }
  return "a loop of " + listed(parts, "and");
}

std::vector<std::string> game_tags_of(const Project& project, const Loop& loop) {
  std::set<Index> tags;
  for (const Input& input : loop.take.record.inputs) {
    const auto needs_it = [&](const Start& start) {
      return start.branch != nullptr &&
             satisfied_test(project, input.subject, start.branch->guard.required) != no_index;
    };
    if (input.action == ScriptStep::Action::add_tag && std::ranges::any_of(loop.lap.starts, needs_it))
      tags.insert(input.subject);
  }
  std::vector<std::string> names;
  names.reserve(tags.size());
  for (const Index tag : tags) names.push_back(quote(project.names.tags[tag]));
  return names;
}

}  // namespace

// An heir copies a move that it overrides, but not the text that the links come from.
LoopIdentity identity_of(const Project& project, const Loop& loop) {
  LoopIdentity places;
  for (const Link* link : links_of(project, loop)) places.insert(link->place.node);
  for (const Start& start : loop.lap.starts) {
    const Move& move = *project.movesets[loop.take.matchup.moveset].moves[start.slot];
    if (!move.hits.empty()) places.insert(move.hits.items.front().place.node);
  }
  return places;
}

std::vector<Index> played_movesets(const Project& project, const Roster& roster) {
  std::vector<bool> has_heir(project.movesets.size());
  for (const Moveset& moveset : project.movesets) {
    if (moveset.parent != no_index) has_heir[moveset.parent] = true;
  }
  std::vector<Index> played = project.parents_first;
  std::erase_if(played, [&](Index index) { return has_heir[index] && !roster.has_weapon_for(index); });
  return played;
}

std::vector<Infinites> find_infinites_in_each(const Project& project, const Roster& roster, TablesOnDemand& tables,
                                              std::span<const Index> movesets, uint64_t times) {
  std::vector<Infinites> found(movesets.size());
  for_each_in_parallel(movesets.size(), [&](std::size_t each) {
    Effort effort(times * usual_effort(project.movesets[movesets[each]]));
    found[each].loops = find_infinites(project, roster, tables, movesets[each], effort);
    if (effort.stopped_short()) found[each].unfinished = {movesets[each]};
  });
  return found;
}

Infinites find_all_infinites(const Project& project, uint64_t times) {
  TablesOnDemand tables(project);
  const Roster roster(project);
  Infinites all;
  std::set<LoopIdentity> seen;
  for (Infinites& found : find_infinites_in_each(project, roster, tables, played_movesets(project, roster), times)) {
    for (Loop& loop : found.loops) {
      if (seen.insert(identity_of(project, loop)).second) all.loops.push_back(std::move(loop));
    }
    std::ranges::copy(found.unfinished, std::back_inserter(all.unfinished));
  }
  return all;
}

std::string describe_loop(const Project& project, const Loop& loop) {
  uint64_t damage = 0;
  for (const Blow& blow : loop.lap.blows) damage += blow.damage;
  for (const Wound& wound : loop.lap.wounds) damage += wound.damage;
  const std::vector<std::string> tags = game_tags_of(project, loop);
  const std::vector<std::string_view> names = lap_names(project, loop);
  // A juggle may take many rounds to come back to the very same height, so one round is told.
  const std::size_t repeats = loop.lap.starts.size() / names.size();
  const std::size_t rounds = loop.take.matchup.is_in_space() && loop.lap.blows.size() % repeats == 0 ? repeats : 1;
  const bool is_even = damage % rounds == 0 && loop.lap_ticks % rounds == 0;
  return fmt::format(
      "{}{} never lets the victim {}{}: {} damage {}every {}", lap_text(names), circumstances_of(project, loop),
      tightest_blow(loop).is_held_by_reaction ? "out of its reaction" : "out of hit stun",
      tags.empty() ? "" : " while the game gives " + listed(tags, "and"), (damage + (rounds / 2)) / rounds,
      is_even ? "" : "about ", counted((loop.lap_ticks + (rounds / 2)) / rounds, "tick"));
}

Finding finding_of(const Project& project, const Loop& loop) {
  const Moveset& moveset = project.movesets[loop.take.matchup.moveset];
  const std::vector<const Link*> links = links_of(project, loop);
  const auto is_anywhere = [&](const Link* link) {
    return std::ranges::any_of(moveset.anywhere, [&](const Branch& branch) { return &branch.link == link; });
  };
  const auto closing =
      std::ranges::find_if(links, [&](const Link* link) { return link->is_loop || is_anywhere(link); });
  const Blow& tightest = tightest_blow(loop);
  // An effect may start the next move, with no link.
  const Place place = links.empty() ? moveset.moves[tightest.slot]->hits.items.front().place
                                    : (closing == links.end() ? links.front() : *closing)->place;
  const char* const stun = loop.aids.empty() ? "hit stun" : "stun";
  return {.code = Code::infinite_combo,
          .place = place,
          .message = (place.document == moveset.document ? "" : moveset.scope() + ", ") + describe_loop(project, loop),
          .hint = fmt::format(
              "take at least {} off the {} before {} lands, or add a cost or cooldown; `riposte route --infinite` "
              "shows the inputs",
              counted(static_cast<std::size_t>(tightest.spare) + 1, "tick"),
              tightest.is_held_by_reaction ? "victim's reaction" : stun, quote(moveset.move_names[tightest.slot]))};
}

bool seeks_infinites(const Project& project) {
  const auto chosen = project.settings.severities.find(Code::infinite_combo);
  return chosen == project.settings.severities.end() || chosen->second != Severity::off;
}

}  // namespace riposte::compiler
