#include <gtest/gtest.h>

#include "support/rig.hpp"

namespace riposte::testing {
namespace {

// Started on tick 1, `open` is on frame n on tick n.
constexpr std::string_view fork = R"({
  "entry": [{"input": "A", "to": "open"}],
  "moves": {
    "open": {"length": 30, "windows": [{"tag": "Combat.Window.ComboBranch", "frames": [18, 22]}],
             "branches": [{"input": "B", "to": "left"}, {"input": "C", "to": "right"}]},
    "left": {"length": 10, "branches": [{"input": "C", "frames": [2, 10], "to": "then"}]},
    "right": {"length": 10, "branches": [{"input": "B", "frames": [2, 10], "to": "then"}]},
    "then": {"length": 5}}})";

TEST(Buffer, APressLastsForItsTicksAndNoLonger) {
  EXPECT_EQ(starts(fork, "1 tap A, 10 tap B"), "open@1 left@18");
  EXPECT_EQ(starts(fork, "1 tap A, 9 tap B"), "open@1");
  EXPECT_EQ(starts(fork, "1 tap A, 9 tap B", R"({"buffer": {"ticks": 9}})"), "open@1 left@18");
}

TEST(Buffer, AWindowIsInclusive) {
  EXPECT_EQ(starts(fork, "1 tap A, 22 tap B"), "open@1 left@22");
  EXPECT_EQ(starts(fork, "1 tap A, 23 tap B"), "open@1");
}

TEST(Buffer, TheNewestPressWinsAndTakesOlderOnesWithIt) {
  EXPECT_EQ(starts(fork, "1 tap A, 15 tap B, 16 tap C"), "open@1 right@18");
}

TEST(Buffer, TheOldestPolicyLeavesLaterPressesQueued) {
  EXPECT_EQ(starts(fork, "1 tap A, 15 tap B, 16 tap C", R"({"buffer": {"policy": "oldest"}})"),
            "open@1 left@18 then@19");
}

TEST(Buffer, PressesOfOneTickKeepTheirOrder) {
  EXPECT_EQ(starts(fork, "1 tap A, 18 tap C, 18 tap B"), "open@1 left@18");
  EXPECT_EQ(starts(fork, "1 tap A, 18 tap B, 18 tap C"), "open@1 right@18");
}

TEST(Buffer, AnIdleFighterTakesABranchOnTheTickThatItsMoveEnds) {
  EXPECT_EQ(starts(fork, "1 tap A, 23 tap A"), "open@1 open@31");
  EXPECT_EQ(starts(fork, "1 tap A, 22 tap A"), "open@1");
}

TEST(Buffer, ABranchMayHaveItsOwn) {
  constexpr std::string_view moveset =
      R"({"entry": [{"input": "A", "to": "open"}], "moves": {"just": {"length": 1}, "slow": {"length": 1},
    "open": {"length": 40, "branches": [{"input": "B", "frames": [30, 30], "buffer": 0, "to": "just"},
                                        {"input": "C", "frames": [30, 30], "buffer": 20, "to": "slow"}]}}})";
  EXPECT_EQ(starts(moveset, "1 tap A, 30 tap B"), "open@1 just@30");
  EXPECT_EQ(starts(moveset, "1 tap A, 29 tap B"), "open@1");
  EXPECT_EQ(starts(moveset, "1 tap A, 10 tap C"), "open@1 slow@30");
  EXPECT_EQ(starts(moveset, "1 tap A, 9 tap C"), "open@1");
}

TEST(Buffer, WhenFullItLosesTheOldestAndSaysSo) {
  std::string script = "1 tap A, 12 tap B";
  for (int press = 0; press < 16; ++press) script += ", 13 tap A";
  Rig rig(fork);
  EXPECT_EQ(rig.play(40, script), "open@1");
  EXPECT_EQ(rig.log({RIPOSTE_EVENT_INPUT_EVICTED}), "13 input_evicted B");
}

TEST(Buffer, InputThatNoBranchUsesTakesNoRoom) {
  std::string script = "1 tap A, 12 tap B";
  for (int press = 0; press < 40; ++press) script += ", 13 tap D";
  EXPECT_EQ(starts(fork, script), "open@1 left@18");
}

TEST(Buffer, AnInterruptionEmptiesIt) {
  EXPECT_EQ(starts(fork, "1 tap A, 4 tap A, 5 interrupt"), "open@1");
  EXPECT_EQ(starts(fork, "1 tap A, 5 interrupt, 5 tap A"), "open@1 open@5");
}

TEST(Choice, PriorityComesBeforeTheNewerPress) {
  constexpr std::string_view moveset =
      R"({"entry": [{"input": "A", "to": "a"}, {"input": "B", "priority": 1, "to": "b"}],
                                           "moves": {"a": {"length": 20}, "b": {"length": 20}}})";
  EXPECT_EQ(starts(moveset, "1 tap B, 1 tap A"), "b@1");
}

TEST(Choice, ABufferedEventComesBeforeAnAutomaticBranchListedEarlier) {
  constexpr std::string_view moveset =
      R"({"entry": [{"input": "A", "to": "open"}], "moves": {"auto": {"length": 1}, "b": {"length": 1},
    "open": {"length": 9, "branches": [{"frames": [5, 5], "to": "auto"}, {"input": "B", "frames": [5, 5], "to": "b"}]}}})";
  EXPECT_EQ(starts(moveset, "1 tap A, 2 tap B"), "open@1 b@5");
  EXPECT_EQ(starts(moveset, "1 tap A"), "open@1 auto@5");
}

TEST(Choice, AMovesOwnBranchComesBeforeAnywhere) {
  constexpr std::string_view moveset = R"({"entry": [{"input": "A", "to": "open"}],
    "anywhere": [{"input": "B", "frames": [2, 9], "to": "any"}],
    "moves": {"own": {"length": 1}, "any": {"length": 1},
              "open": {"length": 9, "branches": [{"input": "B", "frames": [5, 6], "to": "own"}]}}})";
  EXPECT_EQ(starts(moveset, "1 tap A, 5 tap B"), "open@1 own@5");
  EXPECT_EQ(starts(moveset, "1 tap A, 7 tap B"), "open@1 any@7");
  EXPECT_EQ(starts(moveset, "1 tap B"), "");
}

TEST(Choice, AHigherBranchThatIsNotYetOpenHoldsNothingBack) {
  constexpr std::string_view moveset =
      R"({"entry": [{"input": "A", "to": "open"}], "moves": {"finisher": {"length": 1}, "dodge": {"length": 1},
    "open": {"length": 40, "branches": [{"input": "B", "frames": [30, 40], "buffer": 40, "priority": 9, "to": "finisher"},
                                        {"input": "C", "frames": [5, 40], "to": "dodge"}]}}})";
  EXPECT_EQ(starts(moveset, "1 tap A, 2 tap B, 3 tap C"), "open@1 dodge@5");
}

}  // namespace
}  // namespace riposte::testing
