#include <gtest/gtest.h>

#include "support/fight.hpp"

namespace riposte::testing {
namespace {

constexpr std::string_view cued =
    R"({"entry": [{"input": "A", "to": "m"}], "moves": {"then": {"length": 1}, "m": {"length": 12, "cooldown": 30,
  "cues": [{"name": "Two", "frame": 2}, {"name": "Three", "frame": 3}, {"name": "Eight", "frame": 8}], "branches": [{"input": "B", "frames": [6, 6], "to": "then"}]}}})";

std::string cues_at(const std::string& speed) {
  Rig rig(cued);
  rig.play(40, "1 speed " + speed + ", 1 tap A");
  return rig.log({RIPOSTE_EVENT_CUE, RIPOSTE_EVENT_MOVE_ENDED});
}

TEST(Speed, EveryFrameCrossedIsReported) {
  // On tick t the move has reached frame 1 + (t − 1) × speed, rounded down.
  EXPECT_EQ(cues_at("2"), "2 cue Two, 2 cue Three, 5 cue Eight, 7 move_ended m");
  EXPECT_EQ(cues_at("1.5"), "2 cue Two, 3 cue Three, 6 cue Eight, 9 move_ended m");
  EXPECT_EQ(cues_at("0.5"), "3 cue Two, 5 cue Three, 15 cue Eight, 25 move_ended m");
  EXPECT_EQ(cues_at("0"), "");
}

TEST(Speed, EveryFrameCrossedMayTakeABranch) {
  EXPECT_EQ(starts(cued, "1 speed 4, 1 tap A, 2 tap B"), "m@1 then@3");
  EXPECT_EQ(starts(cued, "1 speed 0.25, 1 tap A, 24 tap B"), "m@1 then@24");
}

TEST(Speed, BuffersCooldownsAndStunStayInTicks) {
  EXPECT_EQ(starts(cued, "1 speed 0.25, 1 tap A, 12 tap B"), "m@1");
  EXPECT_EQ(starts(cued, "1 speed 0.25, 1 tap A, 13 tap B"), "m@1 then@21");
  EXPECT_EQ(starts(cued, "1 speed 4, 1 tap A, 25 tap A"), "m@1 m@31");
  EXPECT_EQ(starts(cued, "1 speed 4, 1 stun 7, 1 tap A"), "m@8");
}

TEST(Speed, ALoopKeepsItsTimeAcrossItsEnds) {
  Rig rig(R"({"entry": [{"input": "A", "to": "m"}], "moves": {"m": {"length": 10, "next": "m", "loop": true}}})");
  EXPECT_EQ(rig.play(11, "1 speed 3, 1 tap A"), "m@1 m@5 m@8 m@11");
}

TEST(Speed, AHitIsNeverSteppedOver) {
  Rig rig(fight(R"({"frames": [3, 3]})"));
  rig.join(in_front);
  rig.play(20, "1 speed 3, 1 tap A");
  EXPECT_EQ(rig.contacts(), "hit #1 for 10 @2");
  EXPECT_EQ(rig.last(RIPOSTE_EVENT_MOVE_ENDED).tick, 8U);  // the frame held back is made up: 20 frames at 3 a tick
}

TEST(Speed, MultipliesTheArchetypesAndThePlayRate) {
  Files files = patched(fight(), "sword.weapon.json", R"({"animations": {"hero": {"cut": "Clip", "other": "Clip"}}})");
  files["hero.skeleton.json"] = R"({"clips": {"Clip": {"seconds": 0.5}}})";
  files["hero.fighter.json"] = R"({"weapon": "sword", "skeleton": "hero", "attack_speed": 1.5})";
  Rig rig(files);
  rig.fighter.spawn(0, 0);
  rig.play(5, "1 tap B");
  EXPECT_EQ(rig.last(RIPOSTE_EVENT_MOVE_STARTED).play_rate, 1.5);
  rig.play(6, "6 speed 2");
  EXPECT_EQ(rig.last(RIPOSTE_EVENT_PLAY_RATE_CHANGED).play_rate, 3.0);
  EXPECT_DOUBLE_EQ(rig.last(RIPOSTE_EVENT_PLAY_RATE_CHANGED).clip_time, 0.1);  // frame 7
  EXPECT_EQ(rig.fighter.info().frame, 10U);
  EXPECT_EQ(rig.fighter.set_speed(4.1), RIPOSTE_INVALID_ARGUMENT);
  EXPECT_EQ(rig.fighter.set_speed(-1), RIPOSTE_INVALID_ARGUMENT);
}

}  // namespace
}  // namespace riposte::testing
