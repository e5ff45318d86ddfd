#include <fmt/format.h>
#include <gtest/gtest.h>

#include "support/rig.hpp"

namespace riposte::testing {
namespace {

// `open` hits on frames 5 to 6 and 10 to 11, and B leads on from it under the guard given.
std::string guarded(std::string_view guard) {
  return fmt::format(R"({{"entry": [{{"input": "A", "to": "open"}}], "moves": {{"then": {{"length": 1}},
    "open": {{"length": 30, "hits": [{{"frames": [5, 6]}}, {{"frames": [10, 11]}}],
              "windows": [{{"tag": "Air.High", "frames": [20, 22]}}, {{"tag": "Combat.Window.ComboBranch", "frames": [2, 30]}}],
              "branches": [{{"input": "B", "buffer": 30, {}, "to": "then"}}]}}}}}})",
                     guard);
}

TEST(Tags, AChildSatisfiesItsParentAndNotTheReverse) {
  EXPECT_EQ(starts(guarded(R"("requires": ["Air"])"), "1 tap A, 2 tap B, 4 add Air.High"), "open@1 then@4");
  EXPECT_EQ(starts(guarded(R"("requires": ["Air.High"])"), "1 tap A, 2 tap B, 4 add Air"), "open@1 then@20");
  EXPECT_EQ(starts(guarded(R"("requires": ["Air"])"), "1 tap A, 2 tap B, 4 add Airless"), "open@1 then@20");
}

TEST(Tags, AllRequiredAndNoneBlocking) {
  EXPECT_EQ(starts(guarded(R"("requires": ["Rage", "Airless"])"), "1 tap A, 2 tap B, 3 add Rage, 7 add Airless"),
            "open@1 then@7");
  EXPECT_EQ(starts(guarded(R"("blocked_by": ["Rage", "Air"])"), "1 tap A, 20 tap B"), "open@1 then@23");
}

TEST(Tags, TheHostsAreCounted) {
  EXPECT_EQ(starts(guarded(R"("blocked_by": ["Rage"])"),
                   "1 add Rage, 1 add Rage, 1 tap A, 2 tap B, 5 remove Rage, 9 remove Rage"),
            "open@1 then@9");
}

TEST(Tags, OnlyTheMovesOwnWindowsOpenABranch) {
  EXPECT_EQ(starts(guarded(R"("window": "Air")"), "1 add Air, 1 tap A, 2 tap B"), "open@1 then@20");
}

TEST(Tags, AMoveOwnsItsTagsFromStartToEnd) {
  Rig rig(R"({"entry": [{"input": "A", "to": "leap"}], "moves": {"leap": {"length": 3, "tags": ["Air.High"]}}})");
  rig.play(3, "1 tap A");
  EXPECT_TRUE(rig.owns("Air"));
  EXPECT_FALSE(rig.owns("Airless"));
  rig.play(4);
  EXPECT_FALSE(rig.owns("Air"));
}

TEST(Tags, AFullListOfHostTagsIsReported) {
  std::vector<std::string> tags(33);
  for (std::size_t index = 0; index < tags.size(); ++index) tags[index] = fmt::format("T{}", index);
  Rig rig("{}", fmt::format(R"({{"tags": ["{}"]}})", fmt::join(tags, R"(", ")")));
  for (const std::string& tag : tags) {
    EXPECT_EQ(rig.fighter.add_tag(rig.find(RIPOSTE_KIND_TAG, tag)), tag == "T32" ? RIPOSTE_LIST_FULL : RIPOSTE_OK);
  }
  EXPECT_FALSE(rig.owns("T32"));
}

TEST(After, AContactCountsFromTheNextTick) {
  const std::string moveset = guarded(R"("after": ["hit", "parried"])");
  EXPECT_EQ(starts(moveset, "1 tap A, 2 tap B, 5 contact hit"), "open@1 then@6");
  EXPECT_EQ(starts(moveset, "1 tap A, 2 tap B, 5 contact block"), "open@1");
  EXPECT_EQ(starts(moveset, "1 tap A, 2 tap B, 5 contact block, 10 contact parried"), "open@1 then@11");
}

TEST(After, WhiffHoldsOnceTheLastHitHasClosedWithNoContact) {
  EXPECT_EQ(starts(guarded(R"("after": ["whiff"])"), "1 tap A, 2 tap B"), "open@1 then@12");
  EXPECT_EQ(starts(guarded(R"("after": ["whiff"])"), "1 tap A, 2 tap B, 5 contact block"), "open@1");
}

TEST(After, AnEarlierRunsOutcomeIsForgotten) {
  EXPECT_EQ(starts(guarded(R"("after": ["hit"])"), "1 tap A, 5 contact hit, 31 tap A, 33 tap B"), "open@1 open@31");
}

constexpr std::string_view stopper = R"({"entry": [{"input": "A", "to": "open"}], "moves": {"then": {"length": 1},
  "open": {"length": 20, "cost": {"mana": 50}, "cooldown": 100, "hits": [{"frames": [5, 6], "hit_stop": 10}, {"frames": [6, 6], "hit_stop": 2}],
           "branches": [{"input": "B", "frames": [12, 20], "to": "then"}, {"input": "C", "on": "hold", "held": 25, "frames": [2, 20], "to": "then"}]}}})";

TEST(HitStop, FreezesFramesAndTheBuffer) {
  Rig rig(stopper);
  EXPECT_EQ(rig.play(40, "1 tap A, 4 tap B, 5 contact hit"), "open@1 then@22");
  EXPECT_EQ(rig.log({RIPOSTE_EVENT_HIT_STOP_STARTED, RIPOSTE_EVENT_HIT_STOP_ENDED}),
            "5 hit_stop_started open, 15 hit_stop_ended open");
  EXPECT_EQ(starts(stopper, "1 tap A, 4 tap B, 5 contact hit", R"({"buffer": {"ages_in_hit_stop": true}})"), "open@1");
}

TEST(HitStop, FreezesCooldownsAndRegeneration) {
  Rig rig(stopper, R"({"resources": {"mana": {"regen_per_second": 60}}})");
  rig.play(15, "1 tap A, 5 contact hit");
  EXPECT_EQ(rig.resource("mana"), 55);
  EXPECT_EQ(rig.fighter.cooldown(rig.move("open")), 96U);
}

TEST(HitStop, HeldTimeCountsRealTicks) {
  EXPECT_EQ(starts(stopper, "1 tap A, 2 press C, 5 contact hit"), "open@1 then@27");
}

TEST(HitStop, TheLongestOfSeveralHolds) {
  Rig rig(stopper);
  rig.play(6, "1 tap A");
  for (const uint32_t hit : {1U, 0U, 1U}) rig.fighter.report_contact(1, hit, RIPOSTE_OUTCOME_HIT);
  EXPECT_EQ(rig.fighter.info().hit_stop, 10U);
}

constexpr std::string_view spell =
    R"({"entry": [{"input": "A", "to": "spell"}, {"input": "A", "to": "fizzle"}, {"input": "B", "to": "slow"}],
  "moves": {"spell": {"length": 2, "cost": {"mana": 40}}, "fizzle": {"length": 2}, "slow": {"length": 2, "cooldown": 20}}})";

TEST(Cost, IsPaidAtTheStartAndClosesTheBranchWhenShort) {
  Rig rig(spell);
  EXPECT_EQ(rig.play(30, "1 tap A, 10 tap A, 20 tap A"), "spell@1 spell@10 fizzle@20");
  EXPECT_EQ(rig.resource("mana"), 20);
}

TEST(Cost, RegenerationCarriesTheRemainder) {
  Rig rig(spell, R"({"resources": {"mana": {"start": 0, "regen_per_second": 7}}})");
  rig.play(59);
  EXPECT_EQ(rig.resource("mana"), 6);
  rig.play(600);
  EXPECT_EQ(rig.resource("mana"), 70);
  rig.play(2000);
  EXPECT_EQ(rig.resource("mana"), 100);
}

TEST(Cost, TheHostsAmountIsClamped) {
  Rig rig(spell);
  rig.fighter.set_resource(0, -5);
  EXPECT_EQ(rig.resource("mana"), 0);
  rig.fighter.set_resource(0, 500);
  EXPECT_EQ(rig.resource("mana"), 100);
}

TEST(Cost, AForcedMovePaysWhatItCan) {
  Rig rig(spell, R"({"resources": {"mana": {"start": 10}}})");
  EXPECT_EQ(rig.play(3, "3 force spell"), "spell@2");
  EXPECT_EQ(rig.resource("mana"), 0);
}

TEST(Cooldown, RunsFromTheStart) {
  EXPECT_EQ(starts(spell, "1 tap B, 15 tap B"), "slow@1 slow@21");
  EXPECT_EQ(starts(spell, "1 tap B, 12 tap B"), "slow@1");
}

}  // namespace
}  // namespace riposte::testing
