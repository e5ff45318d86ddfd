#include <gtest/gtest.h>

#include "support/rig.hpp"

namespace riposte::testing {
namespace {

struct Press {
  int64_t time;
  uint32_t input;
};

// As a game does: each frame hands over the presses that came since the last, then runs the ticks due.
void run_at(Rig& rig, double frames_per_second, std::span<const Press> presses, int64_t until) {
  Clock clock(rig.tables, 5'000'000);
  int64_t elapsed = 0;
  for (int frame = 1; elapsed < until; ++frame) {
    elapsed = std::min(until, static_cast<int64_t>(frame * 1e6 / frames_per_second));
    for (; !presses.empty() && presses.front().time <= elapsed; presses = presses.subspan(1)) {
      clock.press(5'000'000 + presses.front().time, presses.front().input);
    }
    for (uint32_t due = clock.ticks_due(5'000'000 + elapsed); due > 0; --due) {
      clock.feed(rig.fighter);
      rig.play(rig.fighter.info().tick + 1);
    }
  }
}

TEST(Clock, AOneFrameWindowPlaysTheSameAtAnyFrameRate) {
  constexpr std::string_view moveset = R"({"entry": [{"input": "A", "to": "open"}], "moves": {"just": {"length": 5},
    "open": {"length": 30, "branches": [{"input": "B", "frames": [20, 20], "buffer": 0, "to": "just"}]}}})";
  // Tick 20 takes the input from 19/60 s up to 20/60 s.
  for (const auto& [time, expected] : {std::pair(316'666, "open@1"), std::pair(316'667, "open@1 just@20"),
                                       std::pair(333'333, "open@1 just@20"), std::pair(333'334, "open@1")}) {
    for (const double rate : {15.0, 30.0, 59.94, 144.0}) {
      Rig rig(moveset);
      run_at(rig, rate, std::array{Press{0, 0}, Press{time, 1}}, 1'000'000);
      EXPECT_EQ(rig.play(0), expected) << time << " at " << rate;
      EXPECT_EQ(rig.fighter.info().tick, 60U);
    }
  }
}

TEST(Clock, AHitchCrossesEveryCueInOrder) {
  Rig rig(R"({"entry": [{"input": "A", "to": "run"}], "moves": {"run": {"length": 10, "next": "run", "loop": true,
              "cues": [{"name": "Right", "frame": 8}, {"name": "Left", "frame": 3}]}}})");
  run_at(rig, 1, std::array{Press{0, 0}}, 416'667);
  EXPECT_EQ(rig.log({RIPOSTE_EVENT_CUE}), "3 cue Left, 8 cue Right, 13 cue Left, 18 cue Right, 23 cue Left");
}

TEST(Clock, LateInputGoesToTheNextTickAndAFullQueueIsReported) {
  Rig rig(R"({"entry": [{"input": "A", "to": "jab"}], "moves": {"jab": {"length": 5}}})");
  Clock clock(rig.tables);
  for (uint32_t tick = 1; tick <= 4; ++tick) {
    if (tick == 4) clock.press(0, 0);
    clock.feed(rig.fighter);
    rig.play(tick);
  }
  EXPECT_EQ(rig.play(4), "jab@4");
  EXPECT_EQ(clock.ticks_due(-1), 0U);
  for (int queued = 0; queued < 256; ++queued) ASSERT_EQ(clock.press(queued, 0), RIPOSTE_OK);
  EXPECT_EQ(clock.press(0, 0), RIPOSTE_LIST_FULL);
}

}  // namespace
}  // namespace riposte::testing
