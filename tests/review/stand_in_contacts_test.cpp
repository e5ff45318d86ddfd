// What the searches make of numbers and contacts that only a game would supply.
#include <gmock/gmock.h>

#include "support/workspace.hpp"

namespace riposte::testing {
namespace {

using ::testing::HasSubstr;

Files with_a_jab_of(const std::string& fields) {
  return project_with(R"({"entry": [{"input": "A", "to": "jab"}],
      "moves": {"jab": {"length": 12, "hits": [{"frames": [3, 4], "damage": 10, )" +
                      fields + "}]}}}");
}

TEST(Searches, FindAnInfiniteWhoseContactsTheGameWouldFindButSaveNoScenarioOfIt) {
  const Files files = with_a_jab_of(R"("contact": "game", "hit_stun": 60)");
  EXPECT_EQ(only_fault(files).code, compiler::Code::infinite_combo);
  EXPECT_THAT(Workspace(files).run("riposte route --infinite -o a.scenario.json").err,
              HasSubstr("has no game to find"));
  EXPECT_THAT(faults(with_a_jab_of(R"("contact": "game", "hit_stun": 3)")), ::testing::IsEmpty());
}

TEST(Searches, SayWhereTheBestComboWouldDoOtherDamageInPlay) {
  const Files files = with_a_jab_of(R"("hit_stun": 3)");
  EXPECT_THAT(Workspace(files).succeed("riposte route"), HasSubstr(" does 10.\n"));
  EXPECT_THAT(Workspace(patched(files, "sword.weapon.json", R"({"damage_scale": 2})")).succeed("riposte route"),
              HasSubstr(" does 10, or 20 after armour and the damage scales"));
}

TEST(Searches, RankCombosByWhatTheVictimLoses) {
  Files files = project_with(R"({"entry": [{"input": "A", "to": "flurry"}, {"input": "B", "to": "smash"}], "moves": {
      "flurry": {"length": 40, "hits": [{"frames": [3, 3], "damage": 10, "hit_stun": 5},
                                        {"frames": [5, 5], "damage": 10, "hit_stun": 5}]},
      "smash": {"length": 40, "hits": [{"frames": [3, 3], "damage": 18, "damage_type": "Blunt"}]}}})",
                             R"({"damage_types": ["Blunt"], "armor_tables": {"glass": {"Blunt": {"percent": -100}}}})");
  files["a.fighter.json"] = R"({"weapon": "sword", "armor": "glass"})";
  EXPECT_THAT(Workspace(files).succeed("riposte route"), HasSubstr(" does 18, or 36 after armour"));
}

TEST(Searches, FindAComboWhosePressIsNeitherEarlyNorLate) {
  const Files files = project_with(R"({"entry": [{"input": "A", "to": "jab"}],
    "reactions": {"Combat.Reaction.Hit": "fall"}, "moves": {
      "fall": {"length": 50, "windows": [{"tag": "Combat.Defence.Invulnerable", "frames": [1, 20]},
                                         {"tag": "Combat.Defence.Invulnerable", "frames": [28, 50]}]},
      "jab": {"length": 90, "hits": [{"frames": [3, 3], "damage": 10}],
              "branches": [{"input": "B", "frames": [5, 45], "to": "stab"}]},
      "stab": {"length": 90, "hits": [{"frames": [3, 3], "damage": 50}]}}})");
  EXPECT_THAT(Workspace(files).succeed("riposte route"), HasSubstr(" does 60.\n"));
}

TEST(Searches, FindAComboThatWaitsForItsVictimToSlideIntoRange) {
  const Files files = project_with(R"({"entry": [{"input": "A", "to": "jab"}], "moves": {
      "jab": {"length": 90, "branches": [{"input": "B", "frames": [8, 50], "to": "stab"}], "hits": [
        {"frames": [5, 5], "damage": 10, "hit_stun": 60, "on_hit": {"victim": {"push": {"away": 120, "ticks": 40}}}}]},
      "stab": {"length": 90, "hits": [{"frames": [3, 3], "damage": 40, "reach": 200,
        "cases": [{"when": {"target": {"min_distance": 150, "max_distance": 165}}, "damage_scale": 2}]}]}}})");
  EXPECT_THAT(Workspace(files).succeed("riposte route"), HasSubstr(" does 90.\n"));
}

TEST(Simulations, NameTheHitsThatOnlyAGameCanFind) {
  Files files = with_a_jab_of(R"("contact": "game")");
  files["a.fighter.json"] = R"({"weapon": "sword"})";
  files["duel.encounter.json"] =
      R"({"seconds": 1, "runs": 1, "player": {"fighter": "a"}, "groups": [{"fighter": "a"}],
          "expect": {"fight_seconds": {"max": 5}}})";
  files["jab.scenario.json"] = R"({"weapon": "sword", "ticks": 12, "script": [{"tick": 1, "tap": "A"}],
                                   "opponent": {"fighter": "a"}, "expect": [{"move": "jab"}]})";
  const Workspace folder(files);
  for (const char* command :
       {"riposte simulate duel.encounter.json", "riposte test duel.encounter.json",
        "riposte simulate duel.encounter.json --tune a.fighter.json#/health --range 10 20 --goal win_rate=0.5"})
    EXPECT_THAT(folder.succeed(command), HasSubstr(R"(Left out: the hits of "jab" that have)")) << command;
  EXPECT_THAT(folder.succeed("riposte play jab.scenario.json"), HasSubstr("hit 1 opens, and its contacts are left to"));
  EXPECT_THAT(folder.succeed("riposte play jab.scenario.json --json"),
              ::testing::ContainsRegex(R"("left_to_game": ?true)"));
  EXPECT_THAT(folder.succeed("riposte test jab.scenario.json"), HasSubstr(R"(Left out: the hits of "jab" that have)"));
  files["sword.moveset.json"] = with_a_jab_of(R"("hit_stun": 3)").at("sword.moveset.json");
  EXPECT_THAT(Workspace(files).succeed("riposte simulate duel.encounter.json"), ::testing::Not(HasSubstr("Left out")));
}

}  // namespace
}  // namespace riposte::testing
