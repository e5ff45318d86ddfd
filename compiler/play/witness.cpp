#include "play/witness.hpp"

#include <fmt/format.h>

#include "analysis/stages.hpp"
#include "io/files.hpp"
#include "model/directions.hpp"
#include "source/canonical.hpp"

namespace riposte::compiler {
namespace {

std::string_view move_name(const Project& project, const Take& take, Index slot) {
  return project.movesets[take.matchup.moveset].move_names[slot];
}

std::string_view action_key(const Input& input) {
  return ScriptStep::action_keys.at(static_cast<std::size_t>(input.action));
}

std::string_view subject_name(const Project& project, const Take& take, const Input& input) {
  using Action = ScriptStep::Action;
  if (input.action < Action::stick) return project.names.inputs[input.subject];
  if (input.action == Action::stick)
    return name_of(static_cast<format::Direction>(input.subject), project.names.side_view.value_or(false));
  return input.action == Action::force ? move_name(project, take, input.subject) : project.names.tags[input.subject];
}

std::string fighter_text(const Project& project, const FighterSetup& fighter) {
  if (fighter.archetype != no_index) return quote(project.archetypes[fighter.archetype].name);
  if (fighter.weapon == no_index) return "moveset " + quote(project.movesets[fighter.moveset].name);
  return quote(project.weapons[fighter.weapon].name) +
         (fighter.off_hand == no_index ? "" : " and " + quote(project.weapons[fighter.off_hand].name));
}

std::string condition_text(const Project& project, const Matchup& matchup, Party party) {
  const uint32_t health = party == Party::attacker ? matchup.attacker_health : matchup.victim_health;
  std::string text = health == 0 ? "" : fmt::format(", at {} health", health);
  for (const Matchup::Amount& each : matchup.amounts) {
    if (each.party == party && each.is_primed)
      text += fmt::format(", with {} {}", each.amount, quote(project.names.resources[each.resource]));
  }
  return text;
}

std::string matchup_text(const Project& project, const Matchup& matchup) {
  std::string text =
      (matchup.attacker.archetype == no_index ? "With " : "As ") + fighter_text(project, matchup.attacker);
  if (matchup.stock != Matchup::Stock::usual)
    text += matchup.stock == Matchup::Stock::full ? ", with full resources" : ", with empty resources";
  text += condition_text(project, matchup, Party::attacker);
  if (matchup.outcome == 0) return text + ", hitting nothing";
  text += (matchup.victim.archetype == no_index ? ", against a victim with " : ", against ") +
          fighter_text(project, matchup.victim);
  if (matchup.outcome != format::outcome::hit)
    text += matchup.outcome == format::outcome::block ? " that blocks" : " that parries";
  text += condition_text(project, matchup, Party::victim);
  if (matchup.opening != no_index) text += fmt::format(", caught in {}", project.names.tags[matchup.opening]);
  if (!matchup.is_close) text += fmt::format(", from {:g} cm", runtime::to_centimetres(matchup.distance));
  if (const double aspect = 180 - matchup.yaw_of(Party::victim); matchup.aspect != 0)
    text += aspect == 180 ? ", from behind" : fmt::format(", from {:g} degrees off its facing", aspect);
  if (matchup.bearing != 0) text += fmt::format(", turned {:g} degrees away from it", matchup.yaw_of(Party::attacker));
  return text;
}

Json side_json(const Project& project, const Matchup& matchup, Party party) {
  const bool is_attacker = party == Party::attacker;
  const FighterSetup& fighter = is_attacker ? matchup.attacker : matchup.victim;
  Json side{{"immortal", true}};
  if (!matchup.is_in_space()) side["anchored"] = true;
  if (is_attacker && matchup.walks) side["walks"] = true;
  if (const uint32_t health = is_attacker ? matchup.attacker_health : matchup.victim_health; health != 0)
    side["health"] = health;
  if ((is_attacker ? matchup.bearing : matchup.aspect) != 0) side["yaw"] = matchup.yaw_of(party);
  for (const Matchup::Amount& each : matchup.amounts) {
    if (each.party == party) side["resources"][std::string(project.names.resources[each.resource])] = each.amount;
  }
  if (fighter.archetype != no_index) {
    side["fighter"] = project.archetypes[fighter.archetype].name;
    return side;
  }
  if (fighter.weapon != no_index) side["weapon"] = project.weapons[fighter.weapon].name;
  if (fighter.off_hand != no_index) side["off_hand"] = project.weapons[fighter.off_hand].name;
  return side;
}

Json opponent_json(const Project& project, const Take& take) {
  const Matchup& matchup = take.matchup;
  Json side = side_json(project, matchup, Party::victim);
  side["position"] = {runtime::to_centimetres(matchup.distance), 0};
  if (const std::string_view tag = defence_tag(matchup.outcome); !tag.empty())
    side["script"].push_back({{"tick", 1}, {"add_tag", tag}});
  if (matchup.opening != no_index && !take.record.blows.empty()) {
    const std::string_view tag = project.names.tags[matchup.opening];
    side["script"].push_back({{"tick", 1}, {"add_tag", tag}});
    side["script"].push_back({{"tick", take.record.blows.front().tick + 1}, {"remove_tag", tag}});
  }
  return side;
}

Json arena_json(const Arena& arena) {
  const auto level = [](runtime::Vector vector, double scale) {
    return Json::array({runtime::to_centimetres(vector.x) * scale, runtime::to_centimetres(vector.y) * scale});
  };
  Json json{{"size", level(arena.ground.max - arena.ground.min, 1)},
            {"clearance", runtime::to_centimetres(arena.clearance)}};
  for (const Box& box : arena.obstacles)
    json["obstacles"].push_back({{"position", level(box.min + box.max, 0.5)}, {"size", level(box.max - box.min, 1)}});
  return json;
}

}  // namespace

std::string take_text(const Project& project, const Take& take) {
  std::map<uint32_t, std::array<std::string, 3>> rows{{0, {"input", "starts", "hits for"}}};
  std::array<std::size_t, 3> widths{5, 6};
  const auto add = [&](uint32_t tick, std::size_t column, std::string_view text) {
    std::string& cell = rows[tick].at(column);
    cell += fmt::format("{}{}", cell.empty() ? "" : ", ", text);
    widths.at(column) = std::max(widths.at(column), display_width(cell));
  };
  const Record& record = take.record;
  for (const Input& input : record.inputs) {
    add(input.tick, 0,
        fmt::format("{}{} {}", input.action > ScriptStep::Action::stick ? "the game: " : "", action_key(input),
                    subject_name(project, take, input)));
  }
  for (const Start& start : record.starts) add(std::max(start.tick, 1U), 1, move_name(project, take, start.slot));
  for (const Blow& blow : record.blows)
    add(blow.tick, 2,
        blow.spare < 0 ? std::to_string(blow.damage) : fmt::format("{} (combo {})", blow.damage, blow.total));
  for (const Wound& wound : record.wounds)
    add(wound.tick, 2, fmt::format("{} by an effect (combo {})", wound.damage, wound.total));

  std::string text = matchup_text(project, take.matchup) + ":\n";
  constexpr std::size_t max_rows = 120;
  std::size_t shown = 0;
  for (const auto& [tick, cells] : rows) {
    if (shown++ == max_rows)
      return text + fmt::format("  … and {} more rows, which --json and -o give\n", rows.size() - max_rows);
    std::string row = fmt::format("{:>6}  {}  {}  {}", tick == 0 ? "tick" : std::to_string(tick),
                                  padded(cells[0], widths[0]), padded(cells[1], widths[1]), cells[2]);
    text += row.erase(row.find_last_not_of(' ') + 1) + "\n";
  }
  return text;
}

OutputJson take_json(const Project& project, const Take& take) {
  OutputJson json{{"moveset", project.movesets[take.matchup.moveset].name},
                  {"ticks", take.ticks},
                  {"damage", take.damage},
                  {"damage_in_play", take.damage_in_play}};
  json["inputs"] = json["moves"] = json["hits"] = json["effects"] = json["chances"] = OutputJson::array();
  for (const Input& input : take.record.inputs)
    json["inputs"].push_back({{"tick", input.tick}, {action_key(input), subject_name(project, take, input)}});
  for (const Start& start : take.record.starts)
    json["moves"].push_back({{"tick", std::max(start.tick, 1U)}, {"move", move_name(project, take, start.slot)}});
  for (const Blow& blow : take.record.blows)
    json["hits"].push_back(
        {{"tick", blow.tick}, {"move", move_name(project, take, blow.slot)}, {"damage", blow.damage}});
  for (const Wound& wound : take.record.wounds)
    json["effects"].push_back({{"tick", wound.tick}, {"damage", wound.damage}});
  for (const Index tag : take.chance_tags)
    json["chances"].push_back({{"tag", project.names.tags[tag]}, {"succeeds", take.matchup.luck == Luck::always}});
  return json;
}

std::string witness_text(const Project& project, const Take& take, std::string_view claim) {
  const Matchup& matchup = take.matchup;
  if (matchup.attacker.weapon == no_index)
    throw UsageError(fmt::format("a scenario needs a weapon, and none has the moveset {}",
                                 quote(project.movesets[matchup.moveset].name)));
  const auto has_contacts_of_game = [&](const Blow& blow) {
    return any_hit(*project.movesets[matchup.moveset].moves[blow.slot],
                   [](const Hit* hit) { return hit->traits.is_found_by_game != 0; });
  };
  if (!take.is_real && std::ranges::any_of(take.record.blows, has_contacts_of_game))
    throw UsageError(R"(this route lands a hit with "contact": "game", which a scenario has no game to find)");
  if (!take.is_real)
    throw UsageError(
        "a scenario draws its own chances, and none that was tried drew all that this route needs; "
        "make those chances 0 or 1 to save it");
  const OutputJson played = take_json(project, take);
  Json root{{"note", fmt::format("{}: {}", witness_mark, claim)},

            {"ticks", take.ticks},
            {"script", played["inputs"]},
            {"expect", played["moves"]}};
  root.update(side_json(project, matchup, Party::attacker));
  if (matchup.stage == Stage::corner) root["arena"] = arena_json(corner_of(project, matchup));
  if (matchup.outcome != 0) root["opponent"] = opponent_json(project, take);
  for (Json hit : played["hits"]) {
    hit["outcome"] = "hit";
    // A scenario sees it after the weapon's and the fighter's scales, and armour.
    hit.erase("damage");
    root["expect_contacts"].push_back(std::move(hit));
  }
  return canonical_text(root, Kind::scenario);
}

}  // namespace riposte::compiler
