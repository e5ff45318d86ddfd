// Pushes, gravity, landing, walls and walking.
#include <cmath>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "support/space.hpp"

namespace riposte::testing {
namespace {

Files pushing(std::string_view push, std::string_view settings = "{}") {
  return fight(R"({"on_hit": {"victim": {"push": )" + std::string(push) + "}}}", "{}", settings);
}

// B jumps 250 cm, which takes 60 ticks.
Files jumping(std::string_view patch = "{}", std::string_view settings = "{}") {
  return with_moves(fight("{}", R"({"length": 10, "effects": [{"push": {"up": 250, "forward": 300}}]})", settings),
                    patch);
}

TEST(Pushes, SlideExactlyTheirDistanceAndSlowToAStop) {
  Duel duel(pushing(R"({"away": 200, "ticks": 10})"));
  for (uint32_t ticks = 0; ticks <= 12; ++ticks) {
    duel.play(5 + ticks, "1 tap A");
    const double left = 1 - (std::min(ticks, 10U) / 10.0);
    EXPECT_NEAR(place_of(duel.other).x, 100 + (200 * (1 - (left * left))), 0.01) << ticks;
  }
  EXPECT_EQ(place_of(duel.other).x, 300);
  const riposte_event pushed = duel.last(RIPOSTE_EVENT_PUSHED, 1);
  EXPECT_EQ(pushed.detail, 10U);
  EXPECT_EQ(pushed.velocity.x, 1200);
  EXPECT_EQ(pushed.goal.x, 300);
}

TEST(Pushes, GoByTheFightersOwnFacingAndWaitInHitStop) {
  Duel duel(fight(R"({"hit_stop": 6, "on_hit": {"victim": {"push": {"forward": -50, "right": 30}}}})"));
  duel.play(11, "1 tap A");
  EXPECT_EQ(place_of(duel.other).x, 100);
  duel.play(30);
  EXPECT_EQ(place_of(duel.other).x, 150);
  EXPECT_EQ(place_of(duel.other).y, -30);
}

TEST(Pushes, APullStopsAtTheSourcesBody) {
  Duel duel(pushing(R"({"away": -500})"), {170, 0, 0});
  duel.play(30, "1 tap A");
  EXPECT_EQ(place_of(duel.other).x, 70);
}

TEST(Pushes, AddToRootMotionAndOutlastACancel) {
  Duel duel(with_moves(fight("{}", R"({"length": 4, "root_motion": [40, -20], "effects": [{"push": {"forward": 100}}],
                                       "branches": [{"frames": [3, 3], "to": "cut"}]})"),
                       "{}"),
            {900, 0, 0});
  EXPECT_EQ(duel.play(40, "1 tap B"), "other@1 cut@3");
  EXPECT_EQ(place_of(duel.fighter).x, 120);
  EXPECT_EQ(place_of(duel.fighter).y, -10);
}

TEST(Pushes, SpareAVictimThatIsNotInterruptedButMoveTheDead) {
  const std::string push = R"("on_hit": {"victim": {"push": {"away": 100}}})";
  Duel armored(fight("{" + push + "}"));
  armored.play(30, "1 #1 add Combat.Defence.Armor, 1 tap A");
  EXPECT_EQ(place_of(armored.other).x, 100);
  Duel uninterrupted(fight(R"({"interrupts": false, )" + push + "}"));
  uninterrupted.play(30, "1 tap A");
  EXPECT_EQ(place_of(uninterrupted.other).x, 100);
  Duel killed(fight(R"({"damage": 500, )" + push + "}"));
  killed.play(30, "1 #1 add Combat.Defence.Armor, 1 tap A");
  EXPECT_EQ(killed.other.info().health, 0U);
  EXPECT_EQ(place_of(killed.other).x, 200);
}

TEST(Pushes, ALaunchRisesItsHeightAndLandsAtItsDistanceAtAnyTickRate) {
  for (const uint32_t rate : {30U, 60U, 144U, 1000U}) {
    Duel duel(jumping("{}", R"({"tick_rate": )" + std::to_string(rate) + "}"), {900, 0, 0});
    double peak = 0;
    for (uint32_t tick = 1; tick < rate; ++tick) {
      duel.play(tick, "1 tap B");
      peak = std::max(peak, place_of(duel.fighter).z);
      ASSERT_TRUE(duel.owns("Combat.State.Airborne")) << rate << " " << tick;
      ASSERT_NEAR(place_of(duel.fighter).x, 300.0 * tick / rate, 0.01);
    }
    duel.play(rate);
    EXPECT_NEAR(peak, 250, 0.05) << rate;
    EXPECT_EQ(duel.last(RIPOSTE_EVENT_LANDED).tick, rate);
    EXPECT_EQ(place_of(duel.fighter).x, 300);
    EXPECT_EQ(place_of(duel.fighter).z, 0);
    EXPECT_FALSE(duel.owns("Combat.State.Airborne"));
  }
}

TEST(Pushes, OneWithNoUpKeepsTheVerticalSpeedAndASlamReplacesIt) {
  Duel kept(jumping(R"({"moves": {"cut": {"effects": [{"push": {"right": 50}}]}}})"), {900, 0, 0});
  kept.play(100, "1 tap B, 21 tap A");
  EXPECT_EQ(kept.last(RIPOSTE_EVENT_LANDED).tick, 60U);
  EXPECT_EQ(place_of(kept.fighter).x, 100);
  EXPECT_EQ(place_of(kept.fighter).y, 50);

  Duel slammed(jumping(R"({"moves": {"cut": {"effects": [{"push": {"up": -100, "ticks": 2}}]}}})"), {900, 0, 0});
  slammed.play(34, "1 tap B, 31 tap A");
  EXPECT_NEAR(place_of(slammed.fighter).z, 50, 0.05);
  slammed.play(100);
  EXPECT_EQ(slammed.last(RIPOSTE_EVENT_LANDED).tick, 35U);
}

TEST(Gravity, AMoveWithNoneHangsInTheAir) {
  Duel duel(jumping(R"({"moves": {"cut": {"gravity_scale": 0}}})"), {900, 0, 0});
  duel.play(14, "1 tap B");
  const double height = place_of(duel.fighter).z;
  duel.play(34, "15 tap A");
  EXPECT_EQ(place_of(duel.fighter).z, height);
  duel.play(36);
  EXPECT_LT(place_of(duel.fighter).z, height);
}

TEST(Landing, AMoveWaitsForItInTheAirAndFollowsItsEndOnTheGround) {
  const Files files =
      jumping(R"({"moves": {"other": {"land": "down"}, "cut": {"land": "down"}, "down": {"length": 5}}})");
  EXPECT_EQ(Duel(files, {900, 0, 0}).play(100, "1 tap B"), "other@1 down@60");
  EXPECT_EQ(Duel(files, {900, 0, 0}).play(100, "1 tap A"), "cut@1 down@21");
  EXPECT_EQ(Duel(with_moves(files, R"({"moves": {"other": {"length": 90}}})"), {900, 0, 0}).play(100, "1 tap B"),
            "other@1 down@60");
}

TEST(Landing, StartsInStunAndInDeathAndKeepsTheVictimStunned) {
  for (const char* damage : {"10", "500"}) {
    Duel duel(with_moves(
        fight(std::string(R"({"hit_stun": 5, "on_hit": {"victim": {"push": {"up": 250}}}, "damage": )") + damage + "}"),
        R"({"reactions": {"Combat.Reaction": "fly"}, "moves": {"fly": {"length": 8, "land": "down"}, "down": {"length": 9}}})"));
    duel.play(70, "1 tap A");
    EXPECT_EQ(duel.log({RIPOSTE_EVENT_MOVE_STARTED}, 1), "5 move_started fly, 65 move_started down");
    EXPECT_EQ(duel.other.has_tag(duel.find(RIPOSTE_KIND_TAG, "Combat.State.Stunned")), duel.other.info().health > 0);
  }
}

TEST(Landing, ABranchOnTheLastFrameStaysOpenWhileItWaitsAndEndsTheStun) {
  Duel duel(with_moves(fight(R"({"hit_stun": 20, "on_hit": {"victim": {"push": {"up": 250}}}})"), R"({
    "reactions": {"Combat.Reaction.Hit": "fly"},
    "moves": {"fly": {"length": 8, "land": "cut", "branches": [{"input": "B", "frames": [8, 8], "to": "other"}]}}})"));
  duel.play(30, "1 tap A");
  EXPECT_FALSE(duel.other.has_tag(duel.find(RIPOSTE_KIND_TAG, "Combat.State.Stunned")));
  duel.play(50, "40 #1 tap B");
  EXPECT_EQ(duel.log({RIPOSTE_EVENT_MOVE_STARTED}, 1), "5 move_started fly, 40 move_started other");
}

Files with_wall_reaction(const Files& files, const std::string& tag = "Combat.Reaction.Wall") {
  return with_moves(files, R"({"reactions": {")" + tag + R"(": "splat"}, "moves": {"splat": {"length": 30}}})");
}

TEST(Walls, StopKnockbackAndStartTheReactionWithTheStunRunningOn) {
  Duel duel(with_wall_reaction(pushing(R"({"away": 200, "ticks": 10})")));
  duel.build_wall(180);
  duel.play(40, "1 tap A");
  EXPECT_NEAR(place_of(duel.other).x, 180, 0.1);
  EXPECT_EQ(duel.log({RIPOSTE_EVENT_HIT_WALL, RIPOSTE_EVENT_MOVE_STARTED, RIPOSTE_EVENT_STUN_ENDED}, 1),
            "8 hit_wall , 8 move_started splat, 17 stun_ended splat");
}

TEST(Walls, StartNoReactionFromABlockOrFromAParentsEntry) {
  Duel blocked(with_wall_reaction(fight(R"({"on_block": {"victim": {"push": {"away": 200}}}})")));
  blocked.build_wall(180);
  blocked.play(40, "1 #1 add Combat.Defence.Block, 1 tap A");
  EXPECT_EQ(blocked.log({RIPOSTE_EVENT_HIT_WALL, RIPOSTE_EVENT_MOVE_STARTED}, 1), "8 hit_wall ");

  Duel parent(with_moves(with_wall_reaction(pushing(R"({"away": 200})"), "Combat.Reaction"),
                         R"({"moves": {"other": {"land": "cut"}}})"));
  parent.build_wall(180);
  parent.play(40, "1 tap A");
  EXPECT_EQ(parent.log({RIPOSTE_EVENT_MOVE_STARTED}, 1), "5 move_started splat");
}

TEST(GameMovedBodies, GetThePushAsAnEventAndSayWhenTheyLandOrMeetAWall) {
  Duel duel(with_moves(with_wall_reaction(pushing(R"({"away": 300, "up": 250})")),
                       R"({"moves": {"splat": {"length": 3, "land": "other"}}})"));
  duel.other.set_option(RIPOSTE_OPTION_SELF_MOVING, false);
  duel.play(5, "1 tap A");
  const riposte_event pushed = duel.last(RIPOSTE_EVENT_PUSHED, 1);
  EXPECT_EQ(pushed.detail, 60U);
  EXPECT_EQ(pushed.velocity.x, 300);
  EXPECT_NEAR(pushed.velocity.z, 1000, 0.01);
  EXPECT_EQ(pushed.flags, uint32_t{RIPOSTE_PUSH_LAUNCH | RIPOSTE_PUSH_KNOCKBACK});
  duel.other.set_option(RIPOSTE_OPTION_AIRBORNE, true);
  duel.play(20);
  duel.other.report_wall();
  duel.other.report_wall();
  duel.play(50);
  duel.other.set_option(RIPOSTE_OPTION_AIRBORNE, false);
  duel.play(52);
  EXPECT_EQ(duel.log({RIPOSTE_EVENT_MOVE_STARTED}, 1), "20 move_started splat, 51 move_started other");
  EXPECT_EQ(place_of(duel.other).x, 100);
}

TEST(GameEffects, PushAwayFromTheirSourceAndAreRefusedOutOfRange) {
  Duel duel(fight(), {0, 100, 0});
  riposte_effect blast = no_effect();
  blast.source = 0;
  for (const double bad : {std::nan(""), 1e300, 100'001.0}) {
    blast.push_away = bad;
    EXPECT_EQ(duel.other.apply_effect(blast, duel.scene.handle()), RIPOSTE_INVALID_ARGUMENT);
  }
  blast.push_away = 50;
  ASSERT_EQ(duel.other.apply_effect(blast, duel.scene.handle()), RIPOSTE_OK);
  duel.play(12);
  EXPECT_EQ(place_of(duel.other).y, 150);
}

TEST(Ground, IsWhereTheFighterWasPlacedUnlessTheSceneSays) {
  Duel placed(jumping(), {900, 0, 0});
  placed.fighter.place({0, 0, 500});
  placed.play(100, "1 tap B");
  EXPECT_EQ(place_of(placed.fighter).z, 500);

  // A ramp up to X = 200, and then a drop.
  Duel duel(fight(), {-900, 0, 0});
  duel.scene.handle()->ground = [](void*, uint32_t, const riposte_vector* place, double* height) {
    *height = place->x <= 200 ? std::max(place->x, 0.0) / 2 : -100;
    return 1U;
  };
  duel.fighter.set_option(RIPOSTE_OPTION_WALKS, true);
  duel.play(30, "1 stick forward");
  EXPECT_NEAR(place_of(duel.fighter).z, 100, 0.1);
  EXPECT_FALSE(duel.owns("Combat.State.Airborne"));
  duel.play(32);
  EXPECT_TRUE(duel.owns("Combat.State.Airborne"));
  duel.play(70);
  EXPECT_EQ(place_of(duel.fighter).z, -100);
  EXPECT_EQ(duel.log({RIPOSTE_EVENT_LANDED}), "58 landed ");
}

TEST(Ground, ThatIsSoughtOnlyDownwardStillCarriesBodiesUpASlope) {
  Duel duel(jumping("{}", R"({"physics": {"bodies_collide": true}})"), {600, 0, 120});
  duel.scene.handle()->ground = [](void*, uint32_t, const riposte_vector* place, double* height) {
    *height = place->x / 5;
    return *height <= place->z ? 1U : 0U;
  };
  duel.fighter.set_option(RIPOSTE_OPTION_WALKS, true);
  duel.play(150, "1 stick forward, 20 tap B");
  EXPECT_GT(place_of(duel.other).x, 650);
  for (const Fighter* each : {&duel.fighter, &duel.other}) EXPECT_NEAR(place_of(*each).z, place_of(*each).x / 5, 0.01);
}

TEST(Ground, AnswersThatAreNotFiniteOrAreHugeAreRefused) {
  static double answer = 0;
  for (const double bad : {std::nan(""), 1e300, -HUGE_VAL}) {
    answer = bad;
    Duel duel(jumping(), {900, 0, 0});
    duel.scene.handle()->ground = [](void*, uint32_t, const riposte_vector*, double* height) {
      *height = answer;
      return 1U;
    };
    duel.scene.handle()->raycast = [](void*, uint32_t, const riposte_vector*, const riposte_vector*,
                                      riposte_vector* hit) {
      *hit = {answer, answer, answer};
      return 1U;
    };
    duel.play(100, "1 tap B");
    EXPECT_EQ(duel.last(RIPOSTE_EVENT_LANDED).tick, 60U);
    EXPECT_EQ(place_of(duel.fighter).x, 0);
    EXPECT_EQ(place_of(duel.fighter).z, 0);
  }
}

TEST(Walking, GoesByTheTiltWhileTheFighterCanAndTurnsToTheStickOrTheLock) {
  Duel duel(fight(), {900, 0, 0});
  duel.fighter.set_option(RIPOSTE_OPTION_WALKS, true);
  duel.fighter.set_stick(0, 0.5);
  duel.play(60);
  EXPECT_NEAR(place_of(duel.fighter).y, 200, 0.2);
  EXPECT_EQ(duel.fighter.info().yaw, 90);
  duel.play(80, "61 tap A");
  EXPECT_NEAR(place_of(duel.fighter).y, 200, 0.2);

  duel.fighter.place({0, 0, 0}, 90);
  duel.fighter.set_target(RIPOSTE_TARGET_LOCKED, 1);
  duel.fighter.set_stick(-1, -1);
  duel.play(140);
  const riposte_vector place = place_of(duel.fighter);
  EXPECT_NEAR(std::hypot(place.x, place.y), 400, 0.5);
  EXPECT_NEAR(duel.fighter.info().yaw, 13.5, 0.5);
}

TEST(RootMotion, AClipsDriftDoesNotLeaveTheLineOfASideView) {
  for (const auto& [stick, drift] : {std::pair("top_down", 12), std::pair("side_view", 0)}) {
    Files files = patched(fight("{}", "{}", fmt::format(R"({{"stick": "{}"}})", stick)), "sword.weapon.json",
                          R"({"animations": {"hero": {"cut": "c", "other": "c"}}})");
    files["hero.skeleton.json"] = R"({"clips": {"c": {"seconds": 0.5, "root_motion": [90, 12]}}})";
    files["dancer.fighter.json"] = R"({"weapon": "sword", "skeleton": "hero"})";
    Duel duel(files, {900, 0, 0}, "dancer");
    duel.play(40, "1 #1 tap B");
    EXPECT_NEAR(place_of(duel.other).x, 810, 0.1);
    EXPECT_NEAR(place_of(duel.other).y, -drift, 0.1) << stick;
  }
}

TEST(Walking, KeepsToXInSideViewAndSlidesAlongAWall) {
  Duel side(fight("{}", "{}", R"({"stick": "side_view"})"), {900, 0, 0});
  side.fighter.set_option(RIPOSTE_OPTION_WALKS, true);
  side.fighter.set_stick(-1, 1);
  side.play(60);
  EXPECT_NEAR(place_of(side.fighter).x, -400, 0.5);
  EXPECT_EQ(place_of(side.fighter).y, 0);
  EXPECT_EQ(side.fighter.info().yaw, 180);

  Duel walled(fight(), {-900, 0, 0});
  walled.build_wall(50);
  walled.fighter.set_option(RIPOSTE_OPTION_WALKS, true);
  walled.play(60, "1 stick forward_right");
  EXPECT_NEAR(place_of(walled.fighter).x, 50, 0.1);
  EXPECT_NEAR(place_of(walled.fighter).y, 282.8, 0.5);
}

}  // namespace
}  // namespace riposte::testing
