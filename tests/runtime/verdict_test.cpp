#include <fmt/format.h>
#include <gmock/gmock.h>

#include "support/random_content.hpp"
#include "support/rig.hpp"

namespace riposte::testing {
namespace {

// The verdicts of all presses but the A on tick 1 that starts `open`: 60 frames, with a hit on 5 and its window on 20
// to 30.
std::string verdicts_of(std::string_view branches, const std::string& script, std::string_view settings = "{}",
                        uint32_t ticks = 150) {
  Rig rig(fmt::format(
              R"({{"entry": [{{"input": "A", "to": "open"}}], "moves": {{"x": {{"length": 40}}, "y": {{"length": 40}},
    "dear": {{"length": 1, "cost": {{"mana": 130}}}}, "slow": {{"length": 1, "cooldown": 40}},
    "open": {{"length": 60, "hits": [{{"frames": [5, 5], "hit_stop": 20}}], "windows": [{{"tag": "Combat.Window.ComboBranch", "frames": [20, 30]}}], "branches": [{}]}}}}}})",
              branches),
          settings);
  rig.play(1, "1 tap A");
  rig.fighter.trace(true);
  rig.play(ticks, script);
  rig.fighter.finish_tracing();
  rig.play(0);
  return rig.verdicts;
}

constexpr std::string_view b_to_x = R"({"input": "B", "to": "x"})";
constexpr std::string_view b_or_c = R"({"input": "B", "to": "x"}, {"input": "C", "to": "y"})";

std::string guarded_by(std::string_view guard, const std::string& script = "22 tap B") {
  return verdicts_of(fmt::format(R"({{"input": "B", "to": "x", {}}})", guard), script);
}

TEST(Verdict, TooEarlyGivesTheBufferThatWouldCatchIt) {
  EXPECT_EQ(verdicts_of(b_to_x, "11 tap B"),
            "too_early: B on tick 11 expired 1 tick before open's window; a buffer of 9 would catch it\n");
  EXPECT_EQ(verdicts_of(b_to_x, "11 tap B", R"({"buffer": {"ticks": 9}})"), "fired: B on tick 11 started x\n");
  EXPECT_EQ(verdicts_of(b_to_x, "50 tap A"),
            "too_early: A on tick 50 expired 3 ticks before open ended; a buffer of 11 would catch it\n");
  EXPECT_EQ(verdicts_of(b_to_x, "2 stun 30, 4 tap A"),
            "too_early: A on tick 4 expired 20 ticks before the stun ended; a buffer of 28 would catch it\n");
  EXPECT_EQ(verdicts_of(b_to_x, "2 speed 0.5, 11 tap B"),
            "too_early: B on tick 11 expired 20 ticks before open's window; a buffer of 28 would catch it\n");
}

TEST(Verdict, HitStopCountsOnlyWhereTheBufferAgesInIt) {
  EXPECT_EQ(verdicts_of(b_to_x, "5 contact hit, 6 tap B"),
            "too_early: B on tick 6 expired 6 ticks before open's window; a buffer of 14 would catch it\n");
  EXPECT_EQ(verdicts_of(b_to_x, "5 contact hit, 6 tap B", R"({"buffer": {"ages_in_hit_stop": true}})"),
            "too_early: B on tick 6 expired 26 ticks before open's window; a buffer of 34 would catch it\n");
}

TEST(Verdict, TooLate) {
  EXPECT_EQ(verdicts_of(b_to_x, "33 tap B"),
            "too_late: B on tick 33 came 3 ticks after open's window to x closed; keeping it open to frame 33 would "
            "catch it\n");
  EXPECT_EQ(verdicts_of(b_to_x, "2 speed 2, 17 tap B"),
            "too_late: B on tick 17 came 1 tick after open's window to x closed; keeping it open to frame 32 would "
            "catch it\n");
}

TEST(Verdict, AMistimedPressIsToldWhatElseWouldStopIt) {
  EXPECT_EQ(guarded_by(R"("after": ["hit"])", "11 tap B"),
            "too_early: B on tick 11 expired 1 tick before open's window; a buffer of 9 would catch it, but it needs a "
            "hit first\n");
  EXPECT_EQ(guarded_by(R"("requires": ["Rage"], "buffer": 0)", "11 tap B"),
            "too_early: B on tick 11 expired 9 ticks before open's window; a buffer of 9 on the branch to x would "
            "catch it, but it needs the tag Rage\n");
  EXPECT_EQ(verdicts_of(b_to_x, "2 speed 0, 11 tap B"),
            "too_early: B on tick 11 came while the fighter was held by an execution or a speed of 0\n");
}

TEST(Verdict, TheBufferOfferedIsTheSmallestThatWorks) {
  std::size_t offers = 0;
  for (const char* speed : {"0.3", "0.5", "1", "1.3"}) {
    for (const char* ages : {"false", "true"}) {
      for (int tick = 3; tick < 20; ++tick) {
        const std::string script =
            fmt::format("2 speed {}, {}{} tap B", speed, *speed == '1' ? "5 contact hit, " : "", tick);
        const auto with = [&](int buffer) {
          return verdicts_of(b_to_x, script,
                             fmt::format(R"({{"buffer": {{"ticks": {}, "ages_in_hit_stop": {}}}}})", buffer, ages));
        };
        const std::string verdict = with(4);
        const std::size_t offer = verdict.find("buffer of ");
        if (offer == std::string::npos) continue;
        const int buffer = std::stoi(verdict.substr(offer + 10));
        EXPECT_THAT(with(buffer), ::testing::StartsWith("fired")) << script << ages;
        EXPECT_THAT(with(buffer - 1), ::testing::StartsWith("too_early")) << script << ages;
        ++offers;
      }
    }
  }
  EXPECT_GT(offers, 100U);
}

TEST(Verdict, NamesWhatShutTheBranch) {
  EXPECT_EQ(guarded_by(R"("requires": ["Air"])"),
            "missing_tag: B on tick 22 could not start x: it needs the tag Air\n");
  EXPECT_EQ(guarded_by(R"("blocked_by": ["Air"])", "2 add Air.High, 22 tap B"),
            "blocked: B on tick 22 could not start x: it is blocked by the tag Air\n");
  EXPECT_EQ(guarded_by(R"("after": ["hit", "block"])"),
            "wrong_outcome: B on tick 22 could not start x: it needs a hit or a blocked hit first\n");
  EXPECT_EQ(guarded_by(R"("below": {"mana": 90})"), "blocked: B on tick 22 could not start x: it needs 11 less mana\n");
  EXPECT_EQ(guarded_by(R"("target": {})"),
            "blocked: B on tick 22 could not start x: it needs a target, and there was none\n");
  EXPECT_EQ(verdicts_of(R"({"input": "B", "to": "dear"})", "22 tap B"),
            "cannot_pay: B on tick 22 could not start dear: it needs 30 more mana\n");
  EXPECT_EQ(verdicts_of(R"({"input": "B", "to": "slow"})", "2 force slow, 3 force open, 22 tap B"),
            "cooling_down: B on tick 22 could not start slow: its cooldown had 11 ticks left\n");
}

TEST(Verdict, NoBranch) {
  EXPECT_EQ(verdicts_of(b_to_x, "22 tap D"), "no_branch: D on tick 22 has no branch in this moveset\n");
  EXPECT_EQ(verdicts_of(b_to_x, "22 tap A"), "no_branch: A on tick 22 found no branch out of open\n");
  EXPECT_EQ(verdicts_of(b_to_x, "90 tap B"), "no_branch: B on tick 90 found no branch out of idle\n");
  EXPECT_EQ(guarded_by(R"("direction": "back")"),
            "no_branch: B on tick 22 could not start x: the stick was not in the branch's direction\n");
  EXPECT_EQ(guarded_by(R"("motion": ["back"])"),
            "no_branch: B on tick 22 could not start x: the stick had not made the motion in time\n");
  EXPECT_EQ(verdicts_of(R"({"input": ["B", "C"], "to": "x"})", "22 tap B"),
            "no_branch: B on tick 22 could not start x: the chord was not complete in time\n");
}

TEST(Verdict, LostNamesTheWinner) {
  EXPECT_EQ(verdicts_of(b_or_c, "15 tap B, 16 tap C"),
            "lost: B on tick 15 lost to the branch to y; a higher priority on the branch to x would win\nfired: C on "
            "tick 16 started y\n");
  EXPECT_EQ(verdicts_of(b_to_x, "15 tap B, 16 tap B"),
            "lost: B on tick 15 lost to another press, which started x\nfired: B on tick 16 started x\n");
  EXPECT_EQ(verdicts_of(R"({"input": "B", "to": "x"}, {"frames": [18, 18], "to": "y"})", "15 tap B"),
            "lost: B on tick 15 was still waiting when the branch to y left open\n");
}

TEST(Verdict, FlushedAndEvicted) {
  EXPECT_EQ(verdicts_of(b_to_x, "18 tap A, 19 tap B"),
            "flushed: A on tick 18 was flushed when later input started x\nfired: B on tick 19 started x\n");
  EXPECT_EQ(verdicts_of(b_to_x, "15 tap B, 17 interrupt"),
            "flushed: B on tick 15 was flushed when the fighter was interrupted\n");
  EXPECT_EQ(verdicts_of(b_to_x, "15 tap B", "{}", 16), "flushed: B on tick 15 was still waiting when play stopped\n");
  std::string flood = "15 tap B";
  for (int press = 0; press < 16; ++press) flood += ", 16 tap A";
  EXPECT_THAT(verdicts_of(b_to_x, flood),
              ::testing::StartsWith("evicted: B on tick 15 was pushed out of the full buffer by later input\n"));
}

TEST(Verdict, TellsOfTheBranchThatCameNearest) {
  constexpr std::string_view several =
      R"({"input": "B", "direction": "back", "to": "y"}, {"input": "B", "requires": ["Rage"], "to": "y"},
    {"input": "B", "to": "dear"}, {"input": "B", "frames": [45, 50], "to": "x"})";
  EXPECT_THAT(verdicts_of(several, "22 tap B"), ::testing::StartsWith("cannot_pay"));
  EXPECT_EQ(verdicts_of(several, "35 tap B"),
            "too_early: B on tick 35 expired 2 ticks before open's window; a buffer of 10 would catch it\n");
}

TEST(Verdict, APressFiresThroughItsHoldReleaseOrChord) {
  EXPECT_EQ(guarded_by(R"("on": "hold", "held": 20)", "3 press B"), "fired: B on tick 3 started x\n");
  EXPECT_EQ(guarded_by(R"("on": "release", "held": 20)", "3 press B, 25 release B"), "fired: B on tick 3 started x\n");
  EXPECT_EQ(guarded_by(R"("on": "down")", "3 press B"), "fired: B on tick 3 started x\n");
  EXPECT_EQ(verdicts_of(R"({"input": ["B", "C"], "to": "x"})", "21 tap B, 22 tap C"),
            "fired: B on tick 21 started x\nfired: C on tick 22 started x\n");
  constexpr std::string_view too_soon = "too_early: B on tick 8 was let go 3 ticks too soon for x\n";
  EXPECT_EQ(guarded_by(R"("on": "release", "held": 20)", "8 press B, 25 release B"), too_soon);
  EXPECT_EQ(guarded_by(R"("on": "hold", "held": 19)", "8 press B, 25 release B"), too_soon);
}

TEST(Verdict, TextIsCutToItsBuffer) {
  const riposte_verdict verdict{RIPOSTE_VERDICT_FIRED, 0, 7, 0, 0, 0, 0, 0, 0, 0, "A", "", "jab", "", 0, 0, 0, ""};
  std::array<char, 10> text{};
  EXPECT_EQ(riposte_verdict_text(&verdict, text.data(), text.size()),
            std::string_view("A on tick 7 started jab").size());
  EXPECT_STREQ(text.data(), "A on tick");
}

std::string random_script(Random& rng, std::size_t& presses) {
  constexpr std::array actions{"tap A",         "tap B",      "tap C",         "tap D",     "press A",
                               "press B",       "press C",    "release A",     "release B", "release C",
                               "stick forward", "stick back", "stick neutral", "add Rage",  "remove Rage"};
  std::string script;
  for (uint32_t tick = 1; tick < 400; tick += rng.below(rng.one_in(20) ? 40 : 5)) {
    const std::string action =
        rng.one_in(40) ? rng.pick(std::array{"stun 9", "interrupt", "speed 2.5", "speed 0.6"}) : rng.pick(actions);
    presses += action.starts_with("tap") || action.starts_with("press") ? 1U : 0U;
    script += fmt::format("{} {}, {} #1 tap A,", tick, action, tick + 1);
  }
  return script;
}

TEST(Verdict, OneThatIsUnreadGoesWithItsTracerAndIsCopiedWithItsFighter) {
  Rig rig(project_with(R"({"entry": [{"input": "A", "to": "jab"}], "moves": {"jab": {"length": 9}}})"));
  const auto unread = [](Fighter& fighter) {
    std::string words;
    while (const riposte_event* event = fighter.next_event())
      words += event->verdict != nullptr ? verdict_text(*event->verdict) : "event; ";
    return words;
  };
  rig.fighter.trace(true);
  rig.fighter.press(0);
  rig.fighter.step();
  Fighter copy(rig.fighter);
  ASSERT_EQ(rig.fighter.load(rig.fighter.save()).status, RIPOSTE_OK);
  EXPECT_EQ(unread(rig.fighter), "event; ");
  EXPECT_THAT(unread(copy), ::testing::HasSubstr("A on tick 1 started jab"));
}

TEST(Verdict, EveryPressGetsOneAndTracingChangesNoPlay) {
  for (uint32_t seed = 0; seed < 60; ++seed) {
    Random rng(seed);
    const Files files = random_project(rng);
    std::size_t presses = 0;
    const std::string script = random_script(rng, presses);
    Rig plain(files);
    Rig traced(files);
    traced.fighter.trace(true);
    for (Rig* rig : {&plain, &traced}) rig->join({120, 0, 0});
    ASSERT_EQ(traced.play(400, script), plain.play(400, script)) << "seed " << seed;
    traced.fighter.finish_tracing();
    traced.play(0);
    ASSERT_EQ(traced.fighter.hash(), plain.fighter.hash()) << "seed " << seed;
    ASSERT_EQ(static_cast<std::size_t>(std::ranges::count(traced.verdicts, '\n')), presses) << "seed " << seed;
    ASSERT_EQ(plain.verdicts, "");
  }
}

}  // namespace
}  // namespace riposte::testing
