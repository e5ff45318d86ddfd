#include "support/random_content.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace riposte::testing {
namespace {

using compiler::Json;

constexpr std::array inputs{"A", "B", "C", "D"};
constexpr std::array directions{"neutral", "forward", "back", "left", "right", "forward_right"};
constexpr std::array move_names{"jab", "Kick", "斬り上げ", "d/f+1,2", "236", "Death 2", "~0", "\"quoted\""};

Json random_trigger(Random& rng) {
  Json branch{{"input", rng.pick(inputs)}};
  if (rng.one_in(6)) {
    branch["input"] = Json::array({"A", rng.pick(std::span(inputs).subspan(1))});
  } else if (rng.one_in(4)) {
    branch["on"] = rng.pick(std::array{"release", "hold", "down"});
    branch["held"] = rng.below(4);
  } else if (rng.one_in(6)) {
    branch["motion"] = Json::array({rng.pick(directions), Json::array({"forward", "neutral"})});
  }
  if (rng.one_in(6)) branch["direction"] = rng.pick(directions);
  if (rng.one_in(5)) branch["buffer"] = rng.below(14);
  return branch;
}

Json random_branches(Random& rng, uint32_t length) {
  Json branches = Json::array();
  for (uint32_t left = rng.between(length == 0 ? 4 : 0, 5); left > 0; --left) {
    Json& branch = branches.emplace_back(random_trigger(rng));
    branch["to"] = rng.pick(move_names);
    if (rng.one_in(4)) branch["priority"] = rng.below(3);
    if (rng.one_in(6))
      branch[rng.one_in(2) ? "requires" : "blocked_by"] = Json::array({rng.one_in(2) ? "Air" : "Rage"});
    if (length == 0) continue;
    branch["loop"] = true;
    if (rng.one_in(2)) branch["frames"] = {rng.between(2, 8), rng.between(9, length)};
    if (rng.one_in(5)) branch["after"] = Json::array({rng.pick(std::array{"hit", "block", "whiff"})});
  }
  return branches;
}

void add_combat(Json& move, Random& rng) {
  constexpr std::array defences{"Combat.Defence.Block", "Combat.Defence.Parry", "Combat.Defence.Armor",
                                "Combat.Defence.Invulnerable"};
  move["root_motion"] = rng.below(120);
  if (rng.one_in(2)) move["windows"].push_back({{"tag", rng.pick(defences)}, {"frames", {1, 12}}});
  if (rng.one_in(2)) move["warp"] = {{"back_off", rng.one_in(2)}};
  if (rng.one_in(4)) move["approach"] = {{"move", "dash"}, {"min_distance", 150}};
  if (rng.one_in(4)) move["grants"].push_back({{"tag", "Rage"}, {"ticks", rng.between(1, 40)}});
  if (rng.one_in(8)) move["execution"] = Json::object();
  move["hits"][0].update(
      {{"gain", {{"Grit", 1}}}, {"block_drain", {{"mana", rng.below(50)}}}, {"max_targets", rng.between(1, 2)}});
}

Json random_move(Random& rng) {
  const uint32_t length = rng.between(12, 24);
  Json move{{"length", length}, {"external", true}, {"branches", random_branches(rng, length)}};
  move["windows"].push_back(
      {{"tag", "Combat.Window.ComboBranch"}, {"frames", {rng.between(3, 9), rng.between(9, length)}}});
  if (rng.one_in(3)) move["windows"].push_back({{"tag", "Air.High"}, {"frames", {1, rng.between(1, 8)}}});
  for (uint32_t hits = rng.between(1, 2); hits > 0; --hits) {
    move["hits"].push_back({{"frames", {rng.between(2, 5), rng.between(5, 8)}},
                            {"damage", rng.below(30)},
                            {"hit_stun", rng.below(20)},
                            {"block_stun", rng.below(9)},
                            {"hit_stop", rng.below(4)}});
  }
  if (rng.one_in(3)) move["cues"].push_back({{"name", "Whoosh"}, {"frame", rng.between(1, 12)}});
  if (rng.one_in(3)) move["cost"] = {{"mana", rng.below(60)}, {"Grit", rng.below(3)}};
  if (rng.one_in(4)) move["cooldown"] = rng.below(60);
  if (rng.one_in(6)) move.update({{"next", rng.pick(move_names)}, {"loop", true}});
  add_combat(move, rng);
  return move;
}

// NOLINTNEXTLINE(misc-no-recursion): the tests' own JSON is shallow
std::string scrambled_text(const Json& json, Random& rng) {
  if (!json.is_structured()) return json.dump(-1, ' ', rng.one_in(2));
  std::vector<std::string> parts;
  for (const auto& item : json.items()) {
    parts.push_back((json.is_object() ? Json(item.key()).dump() + ":" : "") + scrambled_text(item.value(), rng));
  }
  if (json.is_object()) rng.shuffle(parts);
  const std::string inside = fmt::format("{}", fmt::join(parts, rng.pick(std::array{",", ", ", ",\r\n\t"})));
  return json.is_object() ? "{" + inside + "}" : "[" + inside + "]";
}

}  // namespace

Files random_project(Random& rng) {
  Json moveset{{"entry", random_branches(rng, 0)}};
  for (const char* name : move_names) moveset["moves"][name] = random_move(rng);
  moveset["moves"].update({{"dash", {{"length", 6}, {"external", true}}}, {"reel", {{"length", 9}}}});
  moveset["reactions"]["Combat.Reaction"] = "reel";
  moveset["anywhere"].push_back({{"input", "D"}, {"frames", {rng.between(2, 10), 30}}, {"to", rng.pick(move_names)}});
  // Searching such a tangle of branches would take most of each test's time.
  Json settings{{"chord_ticks", rng.below(4)}, {"severities", {{"infinite-combo", "off"}}}};
  settings["buffer"] = {{"ticks", rng.below(12)}, {"policy", rng.one_in(2) ? "newest" : "oldest"}};
  settings["resources"] = {{"mana", {{"regen_per_second", 12.5}}}, {"Grit", {{"max", 9}, {"regen_per_second", 2}}}};
  Files files = project_with(moveset.dump(), settings.dump());
  Json derived{{"extends", "sword"}};
  derived["moves"][rng.pick(move_names)] = random_move(rng);
  files["axe.moveset.json"] = derived.dump();
  files["quick.fighter.json"] = R"({"weapon": "sword", "health": 400, "attack_speed": 1.7})";
  files["axe.weapon.json"] =
      R"({"type": "Axe", "moveset": "axe", "dual_wield": {"Sword": {"moveset": "sword"}, "Axe": {"moveset": "axe"}}})";
  return files;
}

std::string scrambled(const std::string& text, Random& rng) { return scrambled_text(Json::parse(text), rng); }

}  // namespace riposte::testing
