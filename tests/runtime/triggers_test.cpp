#include <fmt/format.h>
#include <gtest/gtest.h>

#include "support/rig.hpp"

namespace riposte::testing {
namespace {

// Moves x, y and z last 3 frames, and `long` 30.
std::string with_entry(std::string_view branches) {
  return fmt::format(R"({{"entry": [{}], "moves": {{"x": {{"length": 3}}, "y": {{"length": 3}}, "z": {{"length": 3}},
                                                    "long": {{"length": 30}}}}}})",
                     branches);
}

TEST(Release, NeedsTheInputHeldLongEnough) {
  const std::string moveset = with_entry(R"({"input": "A", "on": "release", "held": 30, "to": "x"})");
  EXPECT_EQ(starts(moveset, "10 press A, 40 release A"), "x@40");
  EXPECT_EQ(starts(moveset, "10 press A, 39 release A"), "");
}

TEST(Release, WithNoPressIsIgnored) {
  EXPECT_EQ(starts(with_entry(R"({"input": "A", "on": "release", "to": "x"})"), "5 release A, 9 tap A, 20 release A"),
            "x@9");
}

TEST(Release, DownAndUpBetweenTwoStepsAreOnePressAndOneRelease) {
  const std::string moveset = with_entry(R"({"input": "A", "to": "x"}, {"input": "A", "on": "release", "to": "y"})");
  EXPECT_EQ(starts(moveset, "1 press A, 1 release A", R"({"buffer": {"policy": "oldest"}})"), "x@1 y@4");
}

TEST(Hold, FiresOnceAPress) {
  const std::string moveset = with_entry(R"({"input": "A", "on": "hold", "held": 30, "to": "x"})");
  EXPECT_EQ(starts(moveset, "10 press A"), "x@40");
  EXPECT_EQ(starts(moveset, "10 press A, 40 release A"), "");
  EXPECT_EQ(starts(moveset, "10 press A, 50 release A, 60 press A"), "x@40 x@90");
}

TEST(Hold, TakesItsOwnPressAloneAndLeavesTheRelease) {
  constexpr std::string_view moveset = R"({"entry": [{"input": "A", "on": "hold", "held": 2, "to": "wind"}],
    "moves": {"a": {"length": 1}, "b": {"length": 1}, "let_go": {"length": 1},
              "wind": {"length": 20, "branches": [{"input": "A", "frames": [2, 20], "to": "a"}, {"input": "B", "frames": [2, 20], "to": "b"},
                                                  {"input": "A", "on": "release", "frames": [2, 20], "to": "let_go"}]}}})";
  EXPECT_EQ(starts(moveset, "1 press A, 9 release A"), "wind@3 let_go@9");
  EXPECT_EQ(starts(moveset, "1 tap B, 1 press A"), "wind@3 b@4");
}

TEST(DownAndUp, TestTheInputAsItIsAndConsumeNothing) {
  constexpr std::string_view moveset = R"({"entry": [{"input": "A", "on": "down", "held": 2, "to": "guard"}],
    "moves": {"guard": {"length": 5, "branches": [{"input": "A", "on": "up", "frames": [2, 5], "to": null}]}}})";
  Rig rig(moveset);
  EXPECT_EQ(rig.play(30, "1 press A, 15 release A"), "guard@3 guard@8 guard@13");
  EXPECT_EQ(rig.last(RIPOSTE_EVENT_MOVE_ENDED).tick, 15U);
}

const std::string& chords() {
  static const std::string moveset = with_entry(
      R"({"input": ["A", "B", "C"], "to": "z"}, {"input": ["A", "B"], "to": "y"}, {"input": "A", "to": "x"}, {"input": "D", "to": "long"})");
  return moveset;
}

TEST(Chord, IsMadeByThePressThatCompletesIt) {
  EXPECT_EQ(starts(chords(), "1 tap C, 2 tap A, 3 tap B"), "z@3");
  EXPECT_EQ(starts(with_entry(R"({"input": ["A", "B"], "to": "y"})"), "1 tap B, 3 tap A"), "y@3");
  EXPECT_EQ(starts(with_entry(R"({"input": ["A", "B"], "to": "y"})"), "1 tap B, 4 tap A"), "");
}

TEST(Chord, ASmallerBranchWaitsWhileItCouldStillForm) {
  EXPECT_EQ(starts(chords(), "1 tap A"), "x@3");
  EXPECT_EQ(starts(chords(), "1 tap A, 1 tap B"), "y@3");
  EXPECT_EQ(starts(chords(), "1 tap A", R"({"chord_ticks": 5})"), "x@6");
  EXPECT_EQ(starts(chords(), "1 tap D"), "long@1");
}

TEST(Chord, ThatIsShutMakesNothingWait) {
  const std::string moveset =
      with_entry(R"({"input": "A", "to": "x"}, {"input": ["A", "B"], "requires": ["Rage"], "to": "y"})");
  EXPECT_EQ(starts(moveset, "1 tap A"), "x@1");
  EXPECT_EQ(starts(moveset, "1 add Rage, 1 tap A, 2 tap B"), "y@2");
}

TEST(Chord, TheWaitEndsOnTheLastTickOfTheBufferOrWindow) {
  EXPECT_EQ(starts(chords(), "1 tap A", R"({"buffer": {"ticks": 1}})"), "x@2");
  constexpr std::string_view moveset =
      R"({"entry": [{"input": "D", "to": "open"}], "moves": {"x": {"length": 1}, "y": {"length": 1},
    "open": {"length": 20, "branches": [{"input": "A", "frames": [5, 10], "to": "x"}, {"input": ["A", "B"], "frames": [5, 20], "to": "y"}]}}})";
  EXPECT_EQ(starts(moveset, "1 tap D, 9 tap A"), "open@1 x@10");
  EXPECT_EQ(starts(moveset, "1 tap D, 9 tap A, 10 tap B"), "open@1 y@10");
}

TEST(Chord, TheWaitEndsWhenAnotherBranchWouldFire) {
  EXPECT_EQ(starts(chords(), "1 tap A, 2 tap D", R"({"buffer": {"policy": "oldest"}})"), "x@2 long@5");
}

TEST(Direction, IsTheStickAtThePress) {
  const std::string moveset = with_entry(
      R"({"input": "D", "to": "long"}, {"input": "A", "direction": ["back", "back_left"], "to": "x"}, {"input": "A", "to": "y"})");
  EXPECT_EQ(starts(moveset, "1 tap D, 25 stick back_left, 25 tap A, 26 stick forward"), "long@1 x@31");
  EXPECT_EQ(starts(moveset, "1 tap D, 25 tap A, 25 stick back"), "long@1 y@31");
}

TEST(Direction, IsTheStickNowForOtherTriggers) {
  EXPECT_EQ(starts(with_entry(R"({"input": "A", "on": "hold", "direction": "right", "to": "x"})"),
                   "1 press A, 7 stick right"),
            "x@7");
}

struct Tilt {
  double x;
  double y;
  double yaw;
  const char* move;
};

void expect_directions(std::string_view sideways, std::string_view settings, std::initializer_list<Tilt> tilts) {
  const std::string moveset = with_entry(fmt::format(
      R"({{"input": "A", "direction": "forward", "to": "x"}}, {{"input": "A", "direction": "{}", "to": "y"}},
         {{"input": "A", "direction": "neutral", "to": "z"}}, {{"input": "A", "to": "long"}})",
      sideways));
  for (const Tilt& tilt : tilts) {
    Rig rig(moveset, settings);
    rig.fighter.set_stick(tilt.x, tilt.y, tilt.yaw);
    EXPECT_EQ(rig.play(1, "1 tap A"), std::string(tilt.move) + "@1") << tilt.x << ", " << tilt.y << " at " << tilt.yaw;
  }
}

TEST(Direction, ComesFromEightEqualSectorsAboutTheReferenceYaw) {
  // tan 22.5 degrees is 0.41421.
  expect_directions("right", "{}",
                    {{1, 0.413, 0, "x"},
                     {1, 0.415, 0, "long"},
                     {0.413, 1, 0, "y"},
                     {0, 1, 90, "x"},
                     {-1, 0, 90, "y"},
                     {0, -1, -450, "x"},
                     {900, 0, 0, "x"},
                     {0.24, 0, 0, "z"},
                     {0.2, 0.2, 45, "x"}});
}

TEST(Direction, SeenFromTheSideUpStaysUpWhenTheFighterTurns) {
  expect_directions("up", R"({"stick": "side_view"})",
                    {{0, 1, 0, "y"}, {0, 1, 180, "y"}, {-1, 0, 180, "x"}, {0, -1, 180, "long"}});
}

TEST(Direction, TheWorldVectorOfThePressIsKept) {
  Rig rig(with_entry(R"({"input": "A", "to": "long"})"));
  rig.fighter.set_stick(0.5, -0.75, 123);
  rig.play(3, "1 tap A, 1 stick back");
  EXPECT_EQ(rig.fighter.info().aim_x, 0.5);
  EXPECT_EQ(rig.fighter.info().aim_y, -0.75);
}

const std::string& quarter_circle() {
  static const std::string moveset =
      with_entry(R"({"input": "A", "motion": ["right", "forward_right", "forward"], "to": "x"})");
  return moveset;
}

TEST(Motion, MatchesStaysInOrderWithOthersBetween) {
  EXPECT_EQ(starts(quarter_circle(), "1 stick right, 3 stick forward_right, 5 stick forward, 6 tap A"), "x@6");
  EXPECT_EQ(starts(quarter_circle(),
                   "1 stick right, 2 stick back, 3 stick forward_right, 4 stick neutral, 5 stick forward, 6 tap A"),
            "x@6");
  EXPECT_EQ(starts(quarter_circle(), "1 stick forward_right, 3 stick right, 5 stick forward, 6 tap A"), "");
}

TEST(Motion, OneStayIsOneStep) {
  const std::string lenient =
      with_entry(R"({"input": "A", "motion": [["right", "forward_right"], "forward_right", "forward"], "to": "x"})");
  for (const std::string& moveset : {quarter_circle(), lenient}) {
    EXPECT_EQ(starts(moveset, "3 stick forward_right, 8 stick forward, 9 tap A"), "");
  }
}

TEST(Motion, TheFirstStepEndsWithinTheToleranceAndTheLastWithinHalf) {
  const std::string motion = "1 stick right, 5 stick forward_right, 6 stick forward, ";
  EXPECT_EQ(starts(quarter_circle(), motion + "25 tap A"), "x@25");
  EXPECT_EQ(starts(quarter_circle(), motion + "26 tap A"), "");
  EXPECT_EQ(starts(quarter_circle(), motion + "8 stick neutral, 18 tap A"), "x@18");
  EXPECT_EQ(starts(quarter_circle(), motion + "8 stick neutral, 19 tap A"), "");
}

TEST(Motion, TheStickIsNeutralFromTheStart) {
  EXPECT_EQ(
      starts(with_entry(R"({"input": "A", "motion": ["neutral", "forward"], "to": "x"})"), "1 stick forward, 1 tap A"),
      "x@1");
}

TEST(Motion, AChargeAddsUpConsecutiveStaysOnItsFirstStep) {
  const std::string moveset =
      with_entry(R"({"input": "A", "motion": [["back", "back_right"], "forward"], "charge": 40, "to": "x"})");
  EXPECT_EQ(starts(moveset, "1 stick back, 20 stick back_right, 41 stick forward, 42 tap A"), "x@42");
  EXPECT_EQ(starts(moveset, "2 stick back, 20 stick back_right, 41 stick forward, 42 tap A"), "");
  EXPECT_EQ(starts(moveset, "1 stick back, 20 stick neutral, 21 stick back, 51 stick forward, 52 tap A"), "");
}

TEST(Motion, OneMotionGivesOneMoveWherePressAndReleaseBothCount) {
  constexpr std::string_view moveset = R"({
    "entry": [{"input": "A", "motion": ["right", "forward"], "to": "first"}, {"input": "A", "on": "release", "motion": ["right", "forward"], "to": "first"}],
    "moves": {"second": {"length": 9}, "first": {"length": 30, "branches": [
      {"input": "A", "motion": ["right", "forward"], "frames": [2, 30], "to": "second"},
      {"input": "A", "on": "release", "motion": ["right", "forward"], "frames": [2, 30], "to": "second"}]}}})";
  const std::string once = "1 stick right, 3 stick forward, 4 press A, 7 release A";
  EXPECT_EQ(starts(moveset, once), "first@4");
  EXPECT_EQ(starts(moveset, "1 stick right, 3 stick forward, 4 tap A", R"({"buffer": {"policy": "oldest"}})"),
            "first@4");
  EXPECT_EQ(starts(moveset, once + ", 9 stick right, 11 stick forward, 12 tap A"), "first@4 second@12");
}

}  // namespace
}  // namespace riposte::testing
