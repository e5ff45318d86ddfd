#include "support/random_content.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace riposte::testing {
namespace {

using compiler::Json;

constexpr std::array inputs{"A", "B", "C", "D"};
constexpr std::array directions{"neutral", "forward", "back", "left", "right", "forward_right"};
constexpr std::array move_names{"jab", "Kick", "斬り上げ", "d/f+1,2", "236", "Death 2", "~0", "\"quoted\""};

Json random_trigger(Dice& dice) {
  Json branch{{"input", dice.pick(inputs)}};
  if (dice.one_in(6)) {
    branch["input"] = Json::array({"A", dice.pick(std::span(inputs).subspan(1))});
  } else if (dice.one_in(4)) {
    branch["on"] = dice.pick(std::array{"release", "hold", "down"});
    branch["held"] = dice.below(4);
  } else if (dice.one_in(6)) {
    branch["motion"] = Json::array({dice.pick(directions), Json::array({"forward", "neutral"})});
  }
  if (dice.one_in(6)) branch["direction"] = dice.pick(directions);
  if (dice.one_in(5)) branch["buffer"] = dice.below(14);
  return branch;
}

Json random_branches(Dice& dice, uint32_t length) {
  Json branches = Json::array();
  for (uint32_t left = dice.between(length == 0 ? 4 : 0, 5); left > 0; --left) {
    Json& branch = branches.emplace_back(random_trigger(dice));
    branch["to"] = dice.pick(move_names);
    if (dice.one_in(4)) branch["priority"] = dice.below(3);
    if (dice.one_in(6))
      branch[dice.one_in(2) ? "requires" : "blocked_by"] = Json::array({dice.one_in(2) ? "Air" : "Rage"});
    if (length == 0) continue;
    branch["loop"] = true;
    if (dice.one_in(2)) branch["frames"] = {dice.between(2, 8), dice.between(9, length)};
    if (dice.one_in(5)) branch["after"] = Json::array({dice.pick(std::array{"hit", "block", "whiff"})});
  }
  return branches;
}

void add_combat(Json& move, Dice& dice) {
  constexpr std::array defences{"Combat.Defence.Block", "Combat.Defence.Parry", "Combat.Defence.Armor",
                                "Combat.Defence.Invulnerable"};
  move["root_motion"] = dice.below(120);
  if (dice.one_in(2)) move["windows"].push_back({{"tag", dice.pick(defences)}, {"frames", {1, 12}}});
  if (dice.one_in(2)) move["warp"] = {{"back_off", dice.one_in(2)}};
  if (dice.one_in(4)) move["approach"] = {{"move", "dash"}, {"min_distance", 150}};
  if (dice.one_in(4)) move["grants"].push_back({{"tag", "Rage"}, {"ticks", dice.between(1, 40)}});
  if (dice.one_in(8)) move["execution"] = Json::object();
  move["hits"][0].update(
      {{"gain", {{"Grit", 1}}}, {"block_drain", {{"mana", dice.below(50)}}}, {"max_targets", dice.between(1, 2)}});
}

Json random_move(Dice& dice) {
  const uint32_t length = dice.between(12, 24);
  Json move{{"length", length}, {"external", true}, {"branches", random_branches(dice, length)}};
  move["windows"].push_back(
      {{"tag", "Combat.Window.ComboBranch"}, {"frames", {dice.between(3, 9), dice.between(9, length)}}});
  if (dice.one_in(3)) move["windows"].push_back({{"tag", "Air.High"}, {"frames", {1, dice.between(1, 8)}}});
  for (uint32_t hits = dice.between(1, 2); hits > 0; --hits) {
    move["hits"].push_back({{"frames", {dice.between(2, 5), dice.between(5, 8)}},
                            {"damage", dice.below(30)},
                            {"hit_stun", dice.below(20)},
                            {"block_stun", dice.below(9)},
                            {"hit_stop", dice.below(4)}});
  }
  if (dice.one_in(3)) move["cues"].push_back({{"name", "Whoosh"}, {"frame", dice.between(1, 12)}});
  if (dice.one_in(3)) move["cost"] = {{"mana", dice.below(60)}, {"Grit", dice.below(3)}};
  if (dice.one_in(4)) move["cooldown"] = dice.below(60);
  if (dice.one_in(6)) move.update({{"next", dice.pick(move_names)}, {"loop", true}});
  add_combat(move, dice);
  return move;
}

// NOLINTNEXTLINE(misc-no-recursion): the tests' own JSON is shallow
std::string scrambled_text(const Json& json, Dice& dice) {
  if (!json.is_structured()) return json.dump(-1, ' ', dice.one_in(2));
  std::vector<std::string> parts;
  for (const auto& item : json.items()) {
    parts.push_back((json.is_object() ? Json(item.key()).dump() + ":" : "") + scrambled_text(item.value(), dice));
  }
  if (json.is_object()) dice.shuffle(parts);
  const std::string inside = fmt::format("{}", fmt::join(parts, dice.pick(std::array{",", ", ", ",\r\n\t"})));
  return json.is_object() ? "{" + inside + "}" : "[" + inside + "]";
}

}  // namespace

Files random_project(Dice& dice) {
  Json moveset{{"entry", random_branches(dice, 0)}};
  for (const char* name : move_names) moveset["moves"][name] = random_move(dice);
  moveset["moves"].update({{"dash", {{"length", 6}, {"external", true}}}, {"reel", {{"length", 9}}}});
  moveset["reactions"]["Combat.Reaction"] = "reel";
  moveset["anywhere"].push_back({{"input", "D"}, {"frames", {dice.between(2, 10), 30}}, {"to", dice.pick(move_names)}});
  Json settings{{"chord_ticks", dice.below(4)}};
  settings["buffer"] = {{"ticks", dice.below(12)}, {"policy", dice.one_in(2) ? "newest" : "oldest"}};
  settings["resources"] = {{"mana", {{"regen_per_second", 12.5}}}, {"Grit", {{"max", 9}, {"regen_per_second", 2}}}};
  Files files = project_with(moveset.dump(), settings.dump());
  Json derived{{"extends", "sword"}};
  derived["moves"][dice.pick(move_names)] = random_move(dice);
  files["axe.moveset.json"] = derived.dump();
  files["quick.fighter.json"] = R"({"weapon": "sword", "health": 400, "attack_speed": 1.7})";
  files["axe.weapon.json"] =
      R"({"type": "Axe", "moveset": "axe", "dual_wield": {"Sword": {"moveset": "sword"}, "Axe": {"moveset": "axe"}}})";
  return files;
}

std::string scrambled(const std::string& text, Dice& dice) { return scrambled_text(Json::parse(text), dice); }

}  // namespace riposte::testing
