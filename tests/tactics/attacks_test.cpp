#include <fmt/format.h>
#include <gmock/gmock.h>

#include "support/mob.hpp"

namespace riposte::testing {
namespace {

std::string draw_attacks(Mob& mob, uint32_t id, uint32_t draws, uint32_t ticks_between = 0) {
  std::string initials;
  for (; draws > 0; --draws, mob.run(ticks_between)) {
    const auto attack = mob.tables.attack(mob.info(id).tactics, mob.world.draw_attack(id));
    initials += attack ? attack->name[0] : '-';
  }
  return initials;
}

TEST(Attacks, AreDrawnByWeight) {
  Mob mob(
      mob_project(R"({"attacks": {"slam": {"inputs": ["B"], "weight": 3}, "never": {"inputs": ["A"], "weight": 0}}})"));
  const std::string drawn = draw_attacks(mob, mob.add(300, 0), 10'000);
  EXPECT_NEAR(static_cast<double>(std::ranges::count(drawn, 's')), 7500, 175);
  EXPECT_EQ(std::ranges::count(drawn, 'n'), 0);
}

TEST(Attacks, KeepTheirCooldownNoRepeatAndLeastRange) {
  Mob cooling(mob_project(R"({"attacks": {"jab": {"cooldown": 0.5}}})"));
  EXPECT_EQ(draw_attacks(cooling, cooling.add(300, 0), 7, 10), "j--j--j");

  Mob varied(mob_project(
      R"({"attacks": {"jab": {"no_repeat": true, "weight": 1000000}, "slam": {"inputs": ["B"], "weight": 0.001}}})"));
  EXPECT_EQ(draw_attacks(varied, varied.add(300, 0), 6), "jsjsjs");
  Mob alone(mob_project(R"({"attacks": {"jab": {"no_repeat": true}}})"));
  EXPECT_EQ(draw_attacks(alone, alone.add(300, 0), 3), "jjj");

  Mob shy(mob_project(R"({"attacks": {"jab": {"min_range": 200}}})"));
  EXPECT_EQ(draw_attacks(shy, shy.add(199, 0), 1), "-");
  EXPECT_EQ(draw_attacks(shy, shy.add(200, 0), 1), "j");
}

TEST(Attacks, OneThatTheFighterCannotPayForIsNotChosenAndAForcedOneAlwaysIs) {
  Mob mob(patched(mob_project(R"({"attacks": {"slam": {"inputs": ["B"], "weight": 0, "cooldown": 9}}})"),
                  "sword.moveset.json", R"({"moves": {"jab": {"cost": {"mana": 10}}}})"));
  const uint32_t id = mob.add(300, 0);
  mob.world.fighter(id).set_resource(0, 9);
  EXPECT_EQ(mob.attack(id).reason, RIPOSTE_DENIED_NO_ATTACK);
  mob.world.force(id, RIPOSTE_FORCE_ATTACK, mob.tables.find_attack(0, "SLAM"));
  EXPECT_EQ(draw_attacks(mob, id, 3), "sss");
  EXPECT_EQ(mob.world.force(id, RIPOSTE_FORCE_ATTACK, 2), RIPOSTE_INVALID_ARGUMENT);
  mob.world.force(id, RIPOSTE_FORCE_ATTACK, -1);
  EXPECT_EQ(draw_attacks(mob, id, 1), "-");
}

TEST(Attacks, AWaitingAgentKeepsTheCostlyAttackThatItChose) {
  Mob mob(mob_project(R"({"attacks": {"slam": {"inputs": ["B"], "tokens": 3}}})"));
  const uint32_t id = mob.add(300, 0);
  mob.ask(mob.add(0, 300), 1);
  while (mob.attack(id).result == RIPOSTE_ANSWER_GRANTED) mob.world.release(id);
  for (int tick = 0; tick < 50; ++tick, mob.run(1)) ASSERT_EQ(mob.attack(id).reason, RIPOSTE_DENIED_NO_TOKENS);
}

std::string play_attack(std::string_view inputs, std::string_view moveset = "{}", std::string_view grunt = "{}") {
  Mob mob(patched(mob_project(fmt::format(R"({{"attacks": {{"jab": {{"inputs": {}}}}}}})", inputs), "{}", grunt),
                  "sword.moveset.json", moveset));
  const uint32_t id = mob.add(400, 0);
  mob.attack(id);
  const riposte_event returned = mob.run_until(RIPOSTE_EVENT_TOKENS_RETURNED, id);
  EXPECT_EQ(mob.world.fighter(id).info().move, RIPOSTE_NONE);
  return mob.moves(id) +
         (returned.detail == RIPOSTE_RETURNED_FINISHED ? "" : fmt::format("(ended by {})", returned.detail));
}

TEST(AttackStrings, HitAOneFrameWindowAtAnySpeedAndThroughHitStop) {
  for (const double speed : {0.3, 1.0, 1.7, 4.0}) {
    EXPECT_EQ(play_attack(R"(["A", "A"])", R"({"moves": {"jab": {"hits": [{"frames": [9, 10], "hit_stop": 30}]}}})",
                          fmt::format(R"({{"attack_speed": {}}})", speed)),
              "jab cross")
        << speed;
  }
}

TEST(AttackStrings, PlayChordsDirectionsMotionsAndCharges) {
  const char* moveset = R"({"entry": [{"input": "A", "motion": ["back", "forward"], "charge": 30, "to": "boost"},
    {"input": "A", "motion": ["right", "forward_right", "forward"], "to": "vault"}, {"input": ["A", "B"], "to": "slam"},
    {"input": "A", "direction": "back", "to": "cross"}, {"input": "A", "to": "jab"}]})";
  EXPECT_EQ(play_attack(R"(["A"])", moveset), "jab");
  EXPECT_EQ(play_attack(R"([{"input": ["A", "B"]}])", moveset), "slam");
  EXPECT_EQ(play_attack(R"([{"input": "A", "direction": "back"}])", moveset), "cross");
  EXPECT_EQ(play_attack(R"([{"input": "A", "motion": ["right", "forward_right", "forward"]}])", moveset), "vault");
  EXPECT_EQ(play_attack(R"([{"input": "A", "motion": ["back", "forward"], "wait": 0.5}])", moveset), "boost");
}

TEST(AttackStrings, HoldAndPause) {
  const char* moveset = R"({"moves": {"jab": {"length": 60, "branches": [
    {"input": "A", "on": "release", "held": 30, "frames": [2, 60], "to": "slam"},
    {"input": "A", "frames": [8, 20], "to": "cross"}, {"input": "A", "frames": [40, 50], "to": "vault"}]}}})";
  EXPECT_EQ(play_attack(R"([{"input": "A", "hold": 0.5}])", moveset), "jab slam");
  EXPECT_EQ(play_attack(R"(["A", "A"])", moveset), "jab cross");
  EXPECT_EQ(play_attack(R"(["A", {"input": "A", "wait": 0.4}])", moveset), "jab vault");
}

TEST(AttackStrings, StopWhereABranchNeverOpens) {
  EXPECT_EQ(
      play_attack(
          R"(["A", "A"])",
          R"({"moves": {"jab": {"branches": [{"input": "A", "frames": [9, 15], "after": ["block"], "to": "cross"}]}}})"),
      "jab");
  EXPECT_EQ(play_attack(R"(["A"])", R"({"entry": [{"input": "A", "target": {"requires": ["Rage"]}, "to": "jab"}]})"),
            fmt::format("(ended by {})", int{RIPOSTE_RETURNED_UNPLAYABLE}));
}

TEST(AttackStrings, AnAbortLetsGoOfAHeldInput) {
  Mob mob(patched(
      mob_project(R"({"attacks": {"jab": {"inputs": [{"input": "A", "hold": 5}]}}})"), "sword.moveset.json",
      R"({"moves": {"jab": {"next": "jab", "loop": true, "branches": [{"input": "A", "on": "up", "frames": [2, 20], "to": null}]}}})"));
  const uint32_t id = mob.add(100, 0);
  mob.attack(id);
  mob.run(50);
  EXPECT_NE(mob.world.fighter(id).info().move, RIPOSTE_NONE);
  mob.world.release(id);
  mob.run(1);
  EXPECT_EQ(mob.world.fighter(id).info().move, RIPOSTE_NONE);
}

}  // namespace
}  // namespace riposte::testing
