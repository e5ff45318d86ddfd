#include <fmt/format.h>
#include <gtest/gtest.h>

#include "support/fight.hpp"

namespace riposte::testing {
namespace {

uint32_t target_among(std::initializer_list<riposte_vector> places, const std::string& before = "") {
  Rig rig(fight());
  for (const riposte_vector& place : places) rig.join(place);
  rig.play(1, before + "1 tap A");
  return rig.fighter.info().target;
}

TEST(Acquisition, TheSweepComesBeforeTheNearest) {
  // A sphere of 50 goes 100 along the aim, and a body has a radius of 35.
  EXPECT_EQ(target_among({{-60, 0, 0}, {185, 0, 0}}), 2U);
  EXPECT_EQ(target_among({{-60, 0, 0}, {186, 0, 0}}), 1U);
  EXPECT_EQ(target_among({{-60, 0, 0}, {100, 85, 0}}), 2U);
  EXPECT_EQ(target_among({{-60, 0, 0}, {100, 86, 0}}), 1U);
  EXPECT_EQ(target_among({{-60, 0, 0}, {100, 0, 141}}), 1U);
  EXPECT_EQ(target_among({{150, 0, 0}, {0, -150, 0}}, "1 stick left, "), 2U);
}

TEST(Acquisition, TheSweepTakesTheFirstTouchedAndTiesGoByPlace) {
  // The first is nearer, at 131, and is touched at 81; the second, at 150, is touched at 65.
  EXPECT_EQ(target_among({{102, 82.4, 0}, {150, 0, 0}}), 2U);
  EXPECT_EQ(target_among({{0, 300, 0}, {0, -300, 0}}), 2U);
  EXPECT_EQ(target_among({{0, 0, 0}}), 1U);
}

TEST(Acquisition, TheSearchReachesABodysSurface) {
  EXPECT_EQ(target_among({{-381, 508, 0}}), 1U);
  EXPECT_EQ(target_among({{-381, 509, 0}}), RIPOSTE_NONE);
}

TEST(Acquisition, OneFilterComesFirstInBothPasses) {
  Rig rig(fight());
  rig.join(in_front).set_health(0);
  rig.join({120, 0, 0});
  rig.join({-100, 0, 0}).set_option(RIPOSTE_OPTION_UNATTACKABLE, true);
  rig.join({-300, 0, 0});
  rig.scene.handle()->may_target = [](void*, uint32_t, uint32_t candidate) { return candidate == 2 ? 0U : 1U; };
  rig.play(1, "1 tap A");
  EXPECT_EQ(rig.fighter.info().target, 4U);
}

TEST(Acquisition, EachAttackClearsTheOldTargetAndOtherMovesLeaveIt) {
  Rig rig(fight());
  Fighter& other = rig.join({300, 0, 0});
  rig.play(20, "1 tap A");
  other.place({3000, 0, 0});
  rig.play(50, "21 tap B");
  EXPECT_EQ(rig.fighter.info().target, 1U);
  rig.play(51, "51 tap A");
  EXPECT_EQ(rig.fighter.info().target, RIPOSTE_NONE);
}

TEST(LockOn, AimsANeutralStickFollowsTheResultAndStaysOnAMiss) {
  Rig rig(fight());
  rig.finds_contacts = false;
  Fighter& ahead = rig.join(in_front);
  Fighter& behind = rig.join({-150, 0, 0});
  rig.fighter.set_target(RIPOSTE_TARGET_LOCKED, 2);
  rig.play(20, "1 tap A");
  EXPECT_EQ(rig.fighter.info().target, 2U);
  rig.play(40, "21 stick forward, 21 tap A");
  EXPECT_EQ(rig.fighter.info().lock, 1U);
  ahead.place({5000, 0, 0});
  behind.place({5000, 0, 0});
  rig.play(41, "41 tap A");
  EXPECT_EQ((std::array{rig.fighter.info().target, rig.fighter.info().lock}), (std::array{RIPOSTE_NONE, 1U}));
}

Files approaching(std::string_view attack = "{}") {
  const Files files = patched(
      fight("{}", R"({"approach": {"move": "dash", "locked_move": "step"}, "cost": {"mana": 30}})"),
      "sword.moveset.json",
      R"({"moves": {"dash": {"length": 10, "branches": [{"input": "A", "frames": [2, 10], "to": "cut"}]}, "step": {"length": 6}}})");
  return patched(files, "sword.moveset.json", fmt::format(R"({{"moves": {{"other": {}}}}})", attack));
}

std::string approach_from(double distance, uint32_t mode, std::string_view script = "1 tap B", uint32_t target = 1) {
  Rig rig(approaching());
  rig.join({distance, 0, 0});
  rig.fighter.set_target(mode, target);
  return rig.play(40, script);
}

TEST(Approach, ComesFirstBeyondItsDistance) {
  EXPECT_EQ(approach_from(300, RIPOSTE_TARGET_FREE), "other@1");
  EXPECT_EQ(approach_from(301, RIPOSTE_TARGET_FREE), "dash@1 other@11");
  EXPECT_EQ(approach_from(301, RIPOSTE_TARGET_LOCKED), "step@1 other@7");
  EXPECT_EQ(approach_from(636, RIPOSTE_TARGET_FREE), "other@1");
}

TEST(Approach, AnAiUsesItsAssignedTargetAndAStaleOneIsNone) {
  EXPECT_EQ(approach_from(5000, RIPOSTE_TARGET_ASSIGNED), "dash@1 other@11");
  EXPECT_EQ(approach_from(400, RIPOSTE_TARGET_ASSIGNED, "1 tap B", 99), "other@1");
}

TEST(Approach, LeadsToTheAttackOnlyIfItEndsNormally) {
  EXPECT_EQ(approach_from(400, RIPOSTE_TARGET_FREE, "1 tap B, 5 tap A"), "dash@1 cut@5");
  EXPECT_EQ(approach_from(400, RIPOSTE_TARGET_FREE, "1 tap B, 5 interrupt"), "dash@1");
}

TEST(Approach, TheAttackIsPaidForWhenItStarts) {
  for (const bool is_robbed : {false, true}) {
    Rig rig(approaching());
    rig.join({400, 0, 0});
    rig.play(10, "1 tap B");
    EXPECT_EQ(rig.resource("mana"), 100);
    if (is_robbed) rig.fighter.set_resource(0, 29);
    EXPECT_EQ(rig.play(11), is_robbed ? "dash@1" : "dash@1 other@11");
    EXPECT_EQ(rig.resource("mana"), is_robbed ? 29 : 70);
  }
}

TEST(Approach, IsNotClampedEvenWithNoRootMotion) {
  Rig rig(approaching(R"({"warp": {"offset": 60, "name": "Foe"}})"));
  rig.fighter.set_option(RIPOSTE_OPTION_SELF_MOVING, true);
  rig.join({300, 400, 0});
  rig.play(10, "1 tap B");
  const riposte_fighter_info info = rig.fighter.info();
  EXPECT_NEAR(info.position.x, 264, 0.1);  // 440 of the 500
  EXPECT_NEAR(info.position.y, 352, 0.1);
  EXPECT_NEAR(info.yaw, 53.13, 0.01);
  EXPECT_EQ(rig.log({RIPOSTE_EVENT_WARP_STARTED}), "1 warp_started Foe");
}

TEST(TargetGuard, TestsDistanceHealthAndTags) {
  const auto fires = [](double distance, uint32_t health, const std::string& script) {
    Rig rig(
        R"({"entry": [{"input": "A", "to": "m", "target": {"min_distance": 100, "max_distance": 200, "health_below": 30, "requires": ["Air"], "blocked_by": ["Rage"]}}], "moves": {"m": {"length": 1}}})");
    rig.join({0, distance, 0}).set_health(health);
    return !rig.play(2, script + "2 tap A").empty();
  };
  const std::string airborne = "1 #1 add Air.High, ";
  EXPECT_TRUE(fires(100, 29, airborne));
  EXPECT_TRUE(fires(200, 29, airborne));
  EXPECT_FALSE(fires(99, 29, airborne));
  EXPECT_FALSE(fires(201, 29, airborne));
  EXPECT_FALSE(fires(150, 30, airborne));
  EXPECT_FALSE(fires(150, 0, airborne));
  EXPECT_FALSE(fires(150, 29, "1 add Air.High, "));
  EXPECT_FALSE(fires(150, 29, airborne + "1 #1 add Rage, "));
}

TEST(DebugDrawing, ShowsAcquisitionWarpGoalsAndSweeps) {
  Rig rig(patched(fight(), "sword.moveset.json", R"({"moves": {"cut": {"warp": {}}}})"));
  rig.finds_contacts = false;
  rig.join({0, 400, 0});
  std::vector<riposte_shape> shapes;
  rig.scene.handle()->context = &shapes;
  rig.scene.handle()->draw = [](void* context, const riposte_shape* shape) {
    static_cast<std::vector<riposte_shape>*>(context)->push_back(*shape);
  };
  rig.play(5, "1 tap A");
  rig.scene.sweep_blade(rig.fighter, 0, {0, 0, 100}, {90, 0, 100});
  const auto drawn = [&](std::size_t index) {
    const riposte_shape& shape = shapes.at(index);
    return std::array<double, 5>{static_cast<double>(shape.purpose), shape.to.x, shape.to.y, shape.to.z, shape.radius};
  };
  EXPECT_EQ(drawn(0), (std::array<double, 5>{RIPOSTE_DRAW_AIM, 100, 0, 90, 50}));
  EXPECT_EQ(drawn(1), (std::array<double, 5>{RIPOSTE_DRAW_SEARCH, 0, 0, 0, 600}));
  EXPECT_EQ(drawn(2), (std::array<double, 5>{RIPOSTE_DRAW_WARP_GOAL, 0, 300, 0, 0}));
  EXPECT_EQ(drawn(3), (std::array<double, 5>{RIPOSTE_DRAW_BLADE, 90, 0, 100, 2}));
}

}  // namespace
}  // namespace riposte::testing
