#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "analysis/frame_advantage.hpp"
#include "support/fight.hpp"
#include "support/workspace.hpp"

namespace riposte::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

std::vector<std::string> entry_faults(const std::string& guard) {
  return faults(project_with(R"({"entry": [{"input": "A", "to": null, )" + guard + "}]}"));
}

TEST(ImpossibleBranch, ThresholdsAndTargetsThatNothingMeets) {
  EXPECT_THAT(entry_faults(R"("at_least": {"mana": 101})"), ElementsAre("impossible-branch /entry/0/at_least"));
  EXPECT_THAT(entry_faults(R"("at_least": {"mana": 50}, "below": {"mana": 50})"),
              ElementsAre("impossible-branch /entry/0/below"));
  EXPECT_THAT(entry_faults(R"("target": {"min_distance": 9, "max_distance": 8})"),
              ElementsAre("impossible-branch /entry/0/target"));
  EXPECT_THAT(entry_faults(R"("target": {"requires": ["Air.High"], "blocked_by": ["Air"]})"),
              ElementsAre("impossible-branch /entry/0/target"));
  EXPECT_THAT(entry_faults(R"("at_least": {"mana": 100}, "below": {"mana": 101}, "after": ["own_parry"])"), IsEmpty());
}

TEST(HiddenBranch, NotBehindAThresholdATargetOrAnExecution) {
  for (const std::string first :
       {R"("to": "cut", "at_least": {"mana": 1})", R"("to": "cut", "target": {})", R"("to": "other")"}) {
    const Files files = patched(fight("{}", R"({"execution": {}, "external": true})"), "sword.moveset.json",
                                R"({"entry": [{"input": "A", )" + first + R"(}, {"input": "A", "to": "cut"}]})");
    EXPECT_THAT(faults(files), IsEmpty()) << first;
  }
}

TEST(Movement, WhatCannotWorkIsRefused) {
  EXPECT_THAT(faults(fight("{}", R"({"warp": {}, "upper_body": {}})")), ElementsAre("schema /moves/other/warp"));
  EXPECT_THAT(faults(fight("{}", R"({"warp": {"min_scale": 2}})")), ElementsAre("schema /moves/other/warp/min_scale"));
  EXPECT_THAT(faults(fight("{}", R"({"warp": {"frames": [2, 31]}})")),
              ElementsAre("frames-out-of-range /moves/other/warp/frames"));
  EXPECT_THAT(faults(fight("{}", R"({"grants": [{"tag": "Rage", "frame": 31, "ticks": 1}]})")),
              ElementsAre("frames-out-of-range /moves/other/grants/0/frame"));
  EXPECT_THAT(faults(fight("{}", R"({"approach": {"move": "other"}})")),
              ElementsAre("schema /moves/other/approach/move"));
}

TEST(Movement, AnApproachIsOutOfReachOnlyPastBothPasses) {
  // The sweep finds a body of radius 35 up to 100 + 50 + 35 away.
  const auto at = [](const std::string& distance) {
    return faults(fight("{}", R"({"approach": {"move": "cut", "min_distance": )" + distance + "}}",
                        R"({"targeting": {"search_radius": 0}})"));
  };
  EXPECT_THAT(at("184"), IsEmpty());
  EXPECT_THAT(at("185"), ElementsAre("approach-out-of-reach /moves/other/approach/min_distance"));
}

TEST(Fighters, ALoadoutThatCannotPlayIsReported) {
  const Files oath = read_files(source_path("samples/oath"));
  EXPECT_EQ(only_fault(patched(oath, "spare.fighter.json", R"({"weapon": "katana", "off_hand": "polearm"})")).message,
            R"("katana" does not pair with "polearm", and will fight alone)");
  const Files with_giant = patched(oath, "giant.skeleton.json", "{}");
  EXPECT_THAT(faults(patched(with_giant, "spare.fighter.json", R"({"weapon": "katana", "skeleton": "giant"})")),
              ElementsAre("missing-animation /skeleton"));
  EXPECT_THAT(
      faults(patched(with_giant, "spare.scenario.json", R"({"weapon": "katana", "skeleton": "giant", "ticks": 1})")),
      ElementsAre("ignored-field /skeleton"));
}

TEST(Fighters, TheirFiguresAndPropertiesReachTheRuntime) {
  const Rig rig(read_files(source_path("tests/fixtures/full")));
  const riposte_archetype_info duelist = rig.tables.archetype(rig.find(RIPOSTE_KIND_ARCHETYPE, "duelist")).value();
  EXPECT_EQ((std::array{duelist.walk_speed, duelist.turn_speed, duelist.radius, duelist.height}),
            (std::array{300.0, 500.0, 30.0, 170.0}));
  EXPECT_EQ(rig.tables.property(duelist.properties, "rank").value().integer, 4);
}

TEST(FrameAdvantage, IsStunLessTheFramesAfterTheLastHitOpens) {
  const auto compilation = compile(fight(
      "{}",
      R"({"hits": [{"frames": [20, 24], "hit_stun": 14, "block_stun": 3}, {"frames": [4, 26], "hit_stun": 50}]})"));
  const compiler::Moveset& moveset = compilation.project.movesets.at(0);
  const auto advantage = compiler::frame_advantage(compilation.project, moveset, *moveset.moves.at(1));
  EXPECT_EQ(advantage.on_hit, 4);
  EXPECT_EQ(advantage.on_block, -7);
}

TEST(Scenarios, AStartingFigureAboveItsMaximumIsReported) {
  EXPECT_THAT(faults(patched(fight(), "a.scenario.json",
                             R"({"weapon": "sword", "ticks": 1, "health": 101, "resources": {"mana": 101}})")),
              ElementsAre("ignored-field /health", "ignored-field /resources/mana"));
}

TEST(Scenarios, EachKindOfExpectationCanFail) {
  const Workspace work(
      patched(fight(), "a.scenario.json", R"({"weapon": "sword", "ticks": 30, "script": [{"tick": 1, "tap": "A"}],
    "expect_contacts": [{"outcome": "hit", "damage": 11}], "expect_presses": [{"verdict": "too_late"}], "expect_state": [{"resources": {"mana": 5}, "tags": ["Rage"]}],
    "opponent": {"expect_state": [{"tick": 6, "health": 89, "position": [150, 0]}]}})"));
  const Outcome outcome = work.run("riposte test");
  EXPECT_EQ(outcome.status, 1);
  for (const char* line :
       {"contact 1: expected hit for 11, got cut: hit for 10 on tick 5",
        "press 1: expected too_late, got A on tick 1 fired",
        "state 1: expected mana 5, with Rage, after tick 30, got mana 100, without Rage, after tick 30",
        "the opponent's state 1: expected health 89, at [150, 0], after tick 6, got health 90, at [150, 0], after tick "
        "6"}) {
    EXPECT_THAT(outcome.out, HasSubstr(line));
  }
}

TEST(Scenarios, PlayPrintsEachVerdictInWordsAndInJson) {
  const Workspace work(
      patched(fight(), "a.scenario.json",
              R"({"weapon": "sword", "ticks": 40, "script": [{"tick": 1, "tap": "A"}, {"tick": 12, "tap": "B"}]})"));
  constexpr std::string_view words = "B on tick 12 expired 1 tick before cut ended; a buffer of 9 would catch it";
  EXPECT_THAT(work.succeed("riposte play a.scenario.json"), HasSubstr(words));
  const compiler::Json last =
      compiler::Json::parse(work.succeed("riposte play a.scenario.json --json"))["events"].back();
  EXPECT_EQ(
      last,
      compiler::Json::parse(
          R"({"tick": 22, "type": "press_verdict", "input": "B", "verdict": "too_early", "cause": "move_end", "press_tick": 12, "from": null, "to": "other",
    "by": "entry", "branch": 1, "subject": "cut", "amount": 1, "buffer": 9, "text": ")" +
          std::string(words) + "\"}"));
}

}  // namespace
}  // namespace riposte::testing
