#include <gtest/gtest.h>

#include "support/rig.hpp"

namespace riposte::testing {
namespace {

std::string timeline(Rig& rig) {
  return rig.log({RIPOSTE_EVENT_MOVE_STARTED, RIPOSTE_EVENT_MOVE_ENDED, RIPOSTE_EVENT_WINDOW_OPENED,
                  RIPOSTE_EVENT_WINDOW_CLOSED, RIPOSTE_EVENT_HIT_OPENED, RIPOSTE_EVENT_HIT_CLOSED, RIPOSTE_EVENT_CUE});
}

constexpr std::string_view swing = R"({"entry": [{"input": "A", "to": "swing"}], "moves": {"dodge": {"length": 1},
  "swing": {"length": 8, "hits": [{"frames": [3, 4]}], "cues": [{"name": "Whoosh", "frame": 1}, {"name": "Clang", "frame": 5}],
            "windows": [{"tag": "Rage", "frames": [2, 8]}, {"tag": "Air", "frames": [6, 6]}],
            "branches": [{"input": "B", "frames": [2, 8], "to": "dodge"}]}}})";

TEST(Timeline, ReportsEachThingOnItsFrame) {
  Rig rig(swing);
  rig.play(20, "1 tap A");
  EXPECT_EQ(
      timeline(rig),
      "1 move_started swing, 1 cue Whoosh, 2 window_opened Rage, 3 hit_opened swing, 5 hit_closed swing, 5 cue Clang, "
      "6 window_opened Air, 7 window_closed Air, 9 window_closed Rage, 9 move_ended swing");
}

TEST(Timeline, AMoveCutShortClosesWhatItOpenedAndOpensNothingMore) {
  Rig rig(swing);
  rig.play(20, "1 tap A, 5 tap B");
  EXPECT_EQ(timeline(rig),
            "1 move_started swing, 1 cue Whoosh, 2 window_opened Rage, 3 hit_opened swing, 5 hit_closed swing, "
            "5 window_closed Rage, 5 move_ended swing, 5 move_started dodge, 6 move_ended dodge");
}

TEST(Timeline, TheHostMayInterruptWhileItReadsTheEvents) {
  Rig rig(swing);
  rig.play(2, "1 tap A");
  rig.fighter.step();
  std::vector<uint32_t> types;
  while (const riposte_event* event = rig.fighter.next_event()) {
    if (event->type == RIPOSTE_EVENT_HIT_OPENED) rig.fighter.interrupt();
    types.push_back(event->type);
  }
  EXPECT_EQ(types, (std::vector<uint32_t>{RIPOSTE_EVENT_HIT_OPENED, RIPOSTE_EVENT_HIT_CLOSED,
                                          RIPOSTE_EVENT_WINDOW_CLOSED, RIPOSTE_EVENT_MOVE_ENDED}));
  const std::string before = timeline(rig);
  rig.play(20);
  EXPECT_EQ(timeline(rig), before);
}

TEST(Timeline, AWindowThatSpansASelfLoopStaysOpen) {
  Rig rig(R"({"entry": [{"input": "A", "to": "guard"}], "moves": {"guard": {"length": 3, "next": "guard", "loop": true,
              "windows": [{"tag": "Rage", "frames": [1, 3]}, {"tag": "Air", "frames": [2, 3]}]}}})");
  rig.play(7, "1 tap A, 6 interrupt");
  EXPECT_EQ(rig.log({RIPOSTE_EVENT_WINDOW_OPENED, RIPOSTE_EVENT_WINDOW_CLOSED}),
            "1 window_opened Rage, 2 window_opened Air, 4 window_closed Air, 5 window_opened Air, 5 window_closed "
            "Rage, 5 window_closed Air");
}

constexpr std::string_view chain =
    R"({"entry": [{"input": "A", "to": "first"}, {"input": "C", "to": "end"}], "moves": {"end": {"length": 1},
  "first": {"length": 10, "next": "second"},
  "second": {"length": 10, "cost": {"mana": 60}, "branches": [{"input": "B", "frames": [2, 2], "to": "end"}]}}})";

TEST(Next, StartsWithNoBranchTakenAndNoAgeing) {
  EXPECT_EQ(starts(chain, "1 tap A, 11 tap C"), "first@1 second@11");
  EXPECT_EQ(starts(chain, "1 tap A, 3 tap B"), "first@1 second@11 end@12");
  EXPECT_EQ(starts(chain, "1 tap A, 2 tap B"), "first@1 second@11");
}

TEST(Next, ThatCannotBePaidLeavesTheFighterIdleOnThatTick) {
  EXPECT_EQ(starts(chain, "1 tap A, 11 tap C", R"({"resources": {"mana": {"start": 59}}})"), "first@1 end@11");
}

Files animated(std::string_view entry) {
  Files files = project_with(
      R"({"entry": [{"input": "A", "to": "cut"}], "moves": {"cut": {"length": 30, "hits": [{"frames": [13, 14]}]}}})");
  files["hero.skeleton.json"] =
      R"({"clips": {"Cut": {"seconds": 0.75, "asset": "/Game/Cut"}, "Combo": {"seconds": 2, "sections": {"B": [1, 1.6]}}}})";
  return patched(files, "sword.weapon.json", R"({"animations": {"hero": {"cut": )" + std::string(entry) + "}}}");
}

riposte_event play_on_hero(Rig& rig) {
  rig.fighter.equip(0, RIPOSTE_NONE, 0);
  rig.play(40, "1 tap A");
  return rig.last(RIPOSTE_EVENT_MOVE_STARTED);
}

TEST(Animation, AClipIsFittedToItsMove) {
  Rig rig(animated(R"("Cut")"));
  const riposte_event started = play_on_hero(rig);
  EXPECT_STREQ(started.clip, "Cut");
  EXPECT_STREQ(started.asset, "/Game/Cut");
  EXPECT_EQ(started.play_rate, 1.5);  // 0.75 s in half a second
  EXPECT_EQ(started.blend_in, 0.1);
}

TEST(Animation, AStrikeLandsOnTheFirstHitsFrame) {
  Rig rig(animated(R"({"clip": "Combo", "section": "B", "strike": 0.15})"));
  const riposte_event started = play_on_hero(rig);
  EXPECT_STREQ(started.section, "B");
  EXPECT_EQ(started.clip_time, 1.0);
  EXPECT_EQ(started.play_rate, 0.75);  // 0.15 s in 12 frames
  const riposte_event struck = rig.last(RIPOSTE_EVENT_PLAY_RATE_CHANGED);
  EXPECT_EQ(struck.tick, 13U);
  EXPECT_EQ(struck.clip_time, 1.15);
  EXPECT_EQ(struck.play_rate, 1.5);  // 0.45 s in 18 frames
}

TEST(Animation, ALoopPlaysAtItsOwnRate) {
  Rig rig(animated(R"({"clip": "Combo", "playback": "loop"})"));
  const riposte_event started = play_on_hero(rig);
  EXPECT_EQ(started.play_rate, 1.0);
  EXPECT_EQ(started.loops, 1U);
}

}  // namespace
}  // namespace riposte::testing
