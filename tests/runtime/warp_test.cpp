#include <limits>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "support/fight.hpp"

namespace riposte::testing {
namespace {

using ::testing::DoubleNear;
using ::testing::Pointwise;

Files warping(std::string_view warp = "{}", int root_motion = 80) {
  return patched(fight(), "sword.moveset.json",
                 fmt::format(R"({{"moves": {{"cut": {{"root_motion": {}, "warp": {}}}}}}})", root_motion, warp));
}

// On frame 1: goal x, goal y, yaw, travel, scale, shortfall.
std::array<double, 6> planned(const Files& files, std::optional<riposte_vector> target, const std::string& before = "",
                              double root_motion_left = -1) {
  Rig rig(files);
  if (target) rig.join(*target);
  rig.play(1, before + "1 tap A, 1 stick neutral");
  const riposte_warp warp = rig.fighter.warp(rig.scene.handle(), root_motion_left).value();
  return {warp.goal.x, warp.goal.y, warp.yaw, warp.travel, warp.scale, warp.shortfall};
}

auto is_about(std::array<double, 6> numbers) { return Pointwise(DoubleNear(0.01), numbers); }

TEST(Warp, ScalesRootMotionToReachTheOffset) {
  EXPECT_THAT(planned(warping(), riposte_vector{120, 160, 0}), is_about({60, 80, 53.13, 100, 1.25, 0}));
  EXPECT_THAT(planned(warping(), riposte_vector{200, 0, 0}, "", 125), is_about({100, 0, 0, 100, 0.8, 0}));
}

TEST(Warp, IsClampedAndReportsItsShortfall) {
  EXPECT_THAT(planned(warping(), riposte_vector{0, -300, 0}), is_about({0, -200, 270, 120, 1.5, 80}));
  EXPECT_THAT(planned(warping(), riposte_vector{110, 0, 0}), is_about({10, 0, 0, 40, 0.5, 0}));
  EXPECT_THAT(planned(warping(R"({"max_scale": 2, "offset": 50})"), riposte_vector{300, 0, 0}),
              is_about({250, 0, 0, 160, 2, 90}));
}

TEST(Warp, InsideTheOffsetOnlyTurnsUnlessItBacksOff) {
  EXPECT_THAT(planned(warping(), riposte_vector{0, 40, 0}), is_about({0, -60, 90, 0, 0, 0}));
  EXPECT_THAT(planned(warping(R"({"back_off": true, "turn": false})"), riposte_vector{0, 40, 0}),
              is_about({0, -60, 0, 60, 0.75, 0}));
}

TEST(Warp, WithNoTargetFollowsTheStickAtThePress) {
  EXPECT_THAT(planned(warping(), std::nullopt, "1 stick right, "), is_about({0, 80, 90, 80, 1, 0}));
  EXPECT_THAT(planned(warping(), std::nullopt), is_about({80, 0, 0, 80, 1, 0}));
  EXPECT_THAT(planned(warping(R"({"toward": "stick"})"), in_front, "1 stick back, "),
              is_about({-80, 0, 180, 80, 1, 0}));
}

TEST(Warp, NeverDividesByZero) {
  EXPECT_THAT(planned(warping("{}", 0), riposte_vector{250, 0, 0}), is_about({150, 0, 0, 0, 1, 150}));
  EXPECT_THAT(planned(warping(), riposte_vector{0, 0, 0}), is_about({-100, 0, 0, 0, 0, 0}));
}

TEST(Warp, RunsUpToTheFirstHitAndTracksAMovingTarget) {
  Rig rig(warping());
  rig.fighter.set_option(RIPOSTE_OPTION_SELF_MOVING, true);
  Fighter& target = rig.join({180, 0, 0});
  rig.play(2, "1 tap A");
  EXPECT_NEAR(rig.fighter.info().position.x, 32, 0.01);
  riposte_warp warp{};
  EXPECT_EQ(riposte_fighter_get_warp(rig.fighter.handle(), rig.tables.handle(), nullptr,
                                     std::numeric_limits<double>::quiet_NaN(), &warp),
            RIPOSTE_INVALID_ARGUMENT);
  target.place({195, 0, 0});
  rig.play(10);
  EXPECT_NEAR(rig.fighter.info().position.x, 95, 0.02);
  EXPECT_EQ(rig.log({RIPOSTE_EVENT_WARP_STARTED, RIPOSTE_EVENT_WARP_ENDED}),
            "1 warp_started Target, 6 warp_ended Target");
  EXPECT_FALSE(rig.fighter.warp(rig.scene.handle()));
}

TEST(RootMotion, ComesFromTheClipsSectionAndFollowsTheFacing) {
  Files files = patched(fight(), "sword.weapon.json",
                        R"({"animations": {"hero": {"cut": "Walk", "other": {"clip": "Walk", "section": "Half"}}}})");
  files["hero.skeleton.json"] =
      R"({"clips": {"Walk": {"seconds": 0.6, "root_motion": 90, "sections": {"Half": [0, 0.3]}}}})";
  for (const bool moves_itself : {false, true}) {
    Rig rig(files);
    rig.fighter.equip(0, RIPOSTE_NONE, 0);
    rig.fighter.place({}, 90);
    rig.fighter.set_option(RIPOSTE_OPTION_SELF_MOVING, moves_itself);
    rig.play(40, "1 tap B");
    EXPECT_EQ(rig.fighter.info().position.y, moves_itself ? 45 : 0);
  }
}

TEST(UpperBody, NamesItsSlotAndLetsTheFighterWalk) {
  Rig rig(fight("{}", R"({"upper_body": {"slot": "Arms"}})"));
  rig.play(2, "1 tap B");
  EXPECT_STREQ(rig.last(RIPOSTE_EVENT_MOVE_STARTED).slot, "Arms");
  EXPECT_STREQ(rig.last(RIPOSTE_EVENT_MOVE_STARTED).split_bone, "spine_01");
  EXPECT_EQ(rig.fighter.info().can_walk, 1U);
  rig.play(32, "31 tap A");
  EXPECT_EQ(rig.fighter.info().can_walk, 0U);
}

}  // namespace
}  // namespace riposte::testing
