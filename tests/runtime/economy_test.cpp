#include <fmt/format.h>
#include <gtest/gtest.h>

#include "support/fight.hpp"

namespace riposte::testing {
namespace {

TEST(Gain, ComesAtAMovesStartAndForEachVictimHit) {
  Rig rig(fight(R"({"gain": {"mana": 7}, "max_targets": 3})", R"({"gain": {"mana": 95}})",
                R"({"resources": {"mana": {"start": 0}}})"));
  rig.join(in_front);
  rig.join(in_front);
  rig.join(in_front).add_tag(rig.find(RIPOSTE_KIND_TAG, "Combat.Defence.Block"));
  rig.play(20, "1 tap A");
  EXPECT_EQ(rig.resource("mana"), 14);
  rig.play(21, "21 tap B");
  EXPECT_EQ(rig.resource("mana"), 100);
}

TEST(Regeneration, WaitsItsDelayAfterSpending) {
  Rig rig(fight("{}", R"({"cost": {"mana": 40}})",
                R"({"resources": {"mana": {"regen_per_second": 60, "regen_delay": 25}}})"));
  rig.play(25, "1 tap B");
  EXPECT_EQ(rig.resource("mana"), 60);
  rig.play(30);
  EXPECT_EQ(rig.resource("mana"), 65);
}

TEST(Overdraw, ActsOnTheLastPoint) {
  Rig rig(fight("{}", R"({"cost": {"mana": 400}})", R"({"resources": {"mana": {"start": 1, "overdraw": true}}})"));
  EXPECT_EQ(rig.play(90, "1 tap B, 40 tap B"), "other@1");
  EXPECT_EQ(rig.resource("mana"), 0);
}

TEST(Threshold, GatesABranchAndTakesNothing) {
  for (const auto& [mana, move] : {std::pair(29, ""), std::pair(30, "m@1"), std::pair(59, "m@1"), std::pair(60, "")}) {
    Rig rig(
        R"({"entry": [{"input": "A", "at_least": {"mana": 30}, "below": {"mana": 60}, "to": "m"}], "moves": {"m": {"length": 5}}})");
    rig.fighter.set_resource(0, mana);
    EXPECT_EQ(rig.play(20, "1 tap A"), move) << mana;
    EXPECT_EQ(rig.resource("mana"), mana);
  }
}

TEST(TimedTag, LastsItsTicksFromItsFrameAndOutlivesTheMove) {
  Rig rig(fight("{}", R"({"length": 4, "grants": [{"tag": "Air.High", "frame": 3, "ticks": 10}]})"));
  for (uint32_t tick = 1; tick <= 14; ++tick) {
    rig.play(tick, "1 tap B");
    EXPECT_EQ(rig.owns("Air"), tick >= 3 && tick <= 12) << tick;
  }
  rig.play(60, "20 tap B, 25 tap B");
  EXPECT_EQ(rig.log({RIPOSTE_EVENT_TAG_EXPIRED}), "13 tag_expired Air.High, 37 tag_expired Air.High");
}

}  // namespace
}  // namespace riposte::testing
