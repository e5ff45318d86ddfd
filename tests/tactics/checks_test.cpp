#include <gmock/gmock.h>

#include "support/mob.hpp"
#include "support/workspace.hpp"

namespace riposte::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

std::vector<std::string> tactics_faults(std::string_view tactics, std::string_view hero = "{}") {
  return faults(mob_project(tactics, hero));
}

TEST(TacticsChecks, RangesAndRadiiThatCannotWorkNameTheirField) {
  const std::map<std::string, std::string> cases{
      {R"({"rest": [2, 1]})", "/rest"},
      {R"({"strafe": {"count": [3, 2]}})", "/strafe/count"},
      {R"({"strafe": {"inner_radius": 501}})", "/strafe/inner_radius"},
      {R"({"strafe": {"outer_radius": 249}})", "/strafe/outer_radius"},
      {R"({"strafe": {"outer_radius": 1501}})", "/strafe/outer_radius"},
      {R"({"movement": "flank", "perception": {"lose_radius": 399}})", "/perception/lose_radius"},
      {R"({"perception": {"acquire_radius": 1501}})", "/perception/acquire_radius"},
      {R"({"attacks": {"jab": {"min_range": 1501}}})", "/attacks/jab/min_range"}};
  for (const auto& [tactics, pointer] : cases)
    EXPECT_THAT(tactics_faults(tactics), ElementsAre("impossible-range " + pointer));
  EXPECT_THAT(tactics_faults(R"({"rest": [1, 1], "strafe": {"inner_radius": 500}})"), IsEmpty());
}

TEST(TacticsChecks, WeightsThatDrawNothing) {
  EXPECT_THAT(tactics_faults(R"({"attacks": {"jab": {"weight": 0}}})"),
              ElementsAre("zero-weights /attacks/jab/weight"));
  EXPECT_THAT(tactics_faults(R"({"attacks": {"jab": {"weight": -1}}})"), ElementsAre("schema /attacks/jab/weight"));
  EXPECT_THAT(tactics_faults(R"({"strategies": {"support_chance": 0.5}})"),
              ElementsAre("zero-weights /strategies/support_chance"));
  EXPECT_THAT(tactics_faults(R"({"strategies": {"support_chance": 0, "timed_tier_one": 1}})"),
              ElementsAre("zero-weights /strategies/support_chance"));
  EXPECT_THAT(tactics_faults(R"({"strafe": {"toward": 0, "away": 0, "left": 0, "right": 0}})"),
              ElementsAre("zero-weights /strafe/toward"));
}

TEST(TacticsChecks, ACostIsAnErrorAboveEveryPoolAndAWarningAboveEveryHostileOne) {
  const char* costly = R"({"attacks": {"jab": {"tokens": 4}}})";
  EXPECT_THAT(tactics_faults(costly), ElementsAre("unpayable-attack /attacks/jab/tokens"));
  EXPECT_THAT(tactics_faults(costly, R"({"pool": {"tokens": 4}})"), IsEmpty());
  EXPECT_THAT(faults(mob_project(costly, "{}", R"({"pool": {"tokens": 4}})")),
              ElementsAre("unaffordable-move /attacks/jab/tokens"));
}

TEST(TacticsChecks, AStringIsWalkedThroughItsMoveset) {
  EXPECT_THAT(tactics_faults(R"({"attacks": {"jab": {"inputs": ["A", "A"]}}})"), IsEmpty());
  EXPECT_THAT(tactics_faults(R"({"attacks": {"jab": {"inputs": ["C"]}}})"),
              ElementsAre("unplayable-attack /attacks/jab/inputs/0"));
  EXPECT_THAT(only_fault(mob_project(R"({"attacks": {"jab": {"inputs": ["A", "A", "A"]}}})")).message,
              HasSubstr(R"(step 3 of "jab" fires no branch from "cross")"));
  const auto with_entry = [](const std::string& step) {
    return faults(patched(mob_project(R"({"attacks": {"jab": {"inputs": [)" + step + "]}}}"), "sword.moveset.json",
                          R"({"entry": [{"input": "A", "on": "hold", "held": 30, "direction": "back", "to": "jab"},
                                        {"input": "B", "to": "slam"}, {"input": "D", "to": "finish"}]})"));
  };
  EXPECT_THAT(with_entry(R"({"input": "A", "direction": "back", "hold": 1})"), IsEmpty());
  EXPECT_THAT(with_entry(R"({"input": "A", "direction": "back", "hold": 0.2})"),
              ElementsAre("unplayable-attack /attacks/jab/inputs/0"));
  EXPECT_THAT(with_entry(R"({"input": "A", "hold": 1})"), ElementsAre("unplayable-attack /attacks/jab/inputs/0"));
  EXPECT_THAT(faults(mob_project("{}", "{}", R"({"weapon": null})")), ElementsAre("unplayable-attack /attacks/jab"));
}

TEST(TacticsChecks, ACooperativeRecordNeedsAnAllyWhoCanPlayItsMove) {
  Files files = mob_project(R"({"strategies": {"cooperative": 1}})");
  EXPECT_THAT(faults(files), ElementsAre("no-partner /strategies/cooperative"));
  files = patched(files, "sword.weapon.json", R"({"cooperative": {"attack": "vault", "support": "boost"}})");
  EXPECT_THAT(faults(files), IsEmpty());
  EXPECT_THAT(faults(patched(files, "sword.weapon.json", R"({"cooperative": {"spacing": 300}})")),
              ElementsAre("impossible-range /cooperative/spacing"));

  files = patched(files, "sword.weapon.json", R"({"cooperative": {"support": "lift"}})");
  EXPECT_THAT(faults(files), ElementsAre("unknown-name /cooperative/support"));
  files["shield.moveset.json"] =
      R"({"entry": [{"input": "A", "to": "bash"}], "moves": {"bash": {"length": 9}, "lift": {"length": 9}}})";
  files["shield.weapon.json"] = R"({"type": "Sword", "moveset": "shield"})";
  files["bearer.fighter.json"] = R"({"weapon": "shield", "faction": "Blue", "tactics": "grunt"})";
  EXPECT_THAT(faults(files), ElementsAre("no-partner /cooperative/support"));
  EXPECT_THAT(faults(patched(files, "bearer.fighter.json", R"({"faction": "Pink"})")), IsEmpty());
}

TEST(EncounterChecks, WhatCannotBeStaged) {
  const Files files = patched(mob_project(), "brawl.encounter.json",
                              R"({"player": {"fighter": "hero"}, "groups": [{"fighter": "grunt"}]})");
  const std::map<std::string, std::string> cases{
      {R"({"player": {"position": [2001, 0]}})", "impossible-range /player/position"},
      {R"({"groups": [{"fighter": "hero"}]})", "schema /groups"},
      {R"({"groups": [{"fighter": "grunt", "force": {"attack": "jabb"}}]})", "unknown-name /groups/0/force/attack"},
      {R"({"expect": {"win_rate": {"min": 0.6, "max": 0.5}}})", "impossible-range /expect/win_rate/min"},
      {R"({"groups": [{"fighter": "grunt", "after": 60}]})", "impossible-range /groups/0/after"},
      {R"({"player": {"repeat": 5}})", "ignored-field /player/repeat"}};
  EXPECT_THAT(faults(files), IsEmpty());
  for (const auto& [patch, fault] : cases)
    EXPECT_THAT(faults(patched(files, "brawl.encounter.json", patch)), ElementsAre(fault));
}

TEST(EncounterChecks, ACostIsHeldAgainstItsOwnPlayer) {
  Files files = mob_project(R"({"attacks": {"jab": {"tokens": 4}}})");
  files["giant.fighter.json"] = R"({"pool": {"tokens": 5}})";
  files["brawl.encounter.json"] = R"({"player": {"fighter": "giant"}, "groups": [{"fighter": "grunt"}]})";
  EXPECT_THAT(faults(files), IsEmpty());
  EXPECT_THAT(faults(patched(files, "brawl.encounter.json", R"({"player": {"fighter": "hero"}})")),
              ElementsAre("unaffordable-move /player/fighter"));
}

TEST(TacticsChecks, SquadsThatCannotFormOrLand) {
  EXPECT_THAT(tactics_faults(R"({"strategies": {"timed_tier_one": 1, "joins": "never"}})"),
              ElementsAre("no-partner /strategies/timed_tier_one"));
  const Files files = patched(mob_project(), "sword.weapon.json",
                              R"({"cooperative": {"attack": "slam", "support": "boost", "distance": 185}})");
  EXPECT_THAT(faults(files), IsEmpty());
  EXPECT_THAT(faults(patched(files, "sword.weapon.json", R"({"cooperative": {"distance": 186}})")),
              ElementsAre("attack-out-of-reach /cooperative/distance"));
  EXPECT_THAT(faults(patched(files, "sword.weapon.json", R"({"cooperative": {"partner_tokens": 3}})")),
              ElementsAre("no-partner /cooperative/partner_tokens"));
}

TEST(TacticsRename, TacticsAndAttacksTakeTheirReferencesAlong) {
  const Workspace work(
      patched(mob_project(), "brawl.encounter.json",
              R"({"player": {"fighter": "hero"}, "groups": [{"fighter": "grunt", "force": {"attack": "jab"}}]})"));
  work.succeed("riposte rename tactics grunt bold && riposte rename attack jab poke && riposte validate --strict");
  EXPECT_THAT(work.read("grunt.fighter.json"), HasSubstr(R"("tactics": "bold")"));
  EXPECT_THAT(work.read("brawl.encounter.json"), HasSubstr(R"("attack": "poke")"));
  EXPECT_THAT(work.read("sword.moveset.json"), HasSubstr(R"("jab")")) << "the move of that name stays";
}

}  // namespace
}  // namespace riposte::testing
