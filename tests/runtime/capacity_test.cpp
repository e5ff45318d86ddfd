// Nothing is dropped for want of room, or stepped over for speed.
#include <fmt/format.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "support/fight.hpp"
#include "support/mob.hpp"

namespace riposte::testing {
namespace {

using compiler::Json;

TEST(Capacity, EveryGrantAndCooldownRunsToItsEnd) {
  Json moves;
  Json settings;
  for (int index = 0; index < 100; ++index) {
    const std::string tag = fmt::format("Buff.B{}", index);
    settings["tags"].push_back(tag);
    moves[fmt::format("m{}", index)] = {{"length", 1},
                                        {"external", true},
                                        {"cooldown", 500},
                                        {"grants", Json::array({{{"tag", tag}, {"ticks", 500}}})}};
  }
  Rig rig(Json{{"moves", moves}}.dump(), settings.dump());
  for (uint32_t move = 0; move < 100; ++move) {
    rig.fighter.force_move(move);
    rig.play(move + 1);
  }
  for (uint32_t move = 0; move < 100; ++move) {
    EXPECT_EQ(rig.fighter.cooldown(move), 400 + move);
    EXPECT_TRUE(rig.owns(fmt::format("Buff.B{}", move)));
  }
}

TEST(Capacity, ALingeringHitKeepsItsVictimsThroughLaterSwings) {
  const std::string hit = R"({"frames": [2, 3], "damage": 1, "arc": 360, "max_targets": 16})";
  Mob mob(patched(mob_project(), "sword.moveset.json",
                  fmt::format(R"({{"moves": {{"slam": {{"length": 5, "hits": [{0}, {0}]}}}}}})", hit)));
  std::vector<uint32_t> crowd(16);
  for (uint32_t& id : crowd) id = mob.add(100, 0);
  const uint32_t slam = mob.find(RIPOSTE_KIND_INPUT, "B");
  mob.world.fighter(mob.hero).press(slam);
  const riposte_event wave = mob.run_until(RIPOSTE_EVENT_HIT_OPENED, mob.hero);
  for (int tick = 0; tick < 60; ++tick) {
    if (tick % 10 == 5) mob.world.fighter(mob.hero).press(slam);
    riposte_contact_list& list = *mob.world.contacts();
    for (const uint32_t id : crowd) riposte_contact_init(&list.contacts[list.count++], &wave, id);
    mob.run(1);
  }
  EXPECT_EQ(mob.events(RIPOSTE_EVENT_CONTACT_MADE).size(), crowd.size() * 7 * 2);
}

TEST(Capacity, AWorldTakesAnyNumberOfCallsBetweenTwoTicks) {
  Mob mob(mob_project(), 1, 2001);
  for (int index = 0; index < 2000; ++index)
    EXPECT_EQ(mob.world.fighter(mob.add(500, index)).set_health(0), RIPOSTE_OK);
  EXPECT_EQ(mob.events(RIPOSTE_EVENT_DIED).size(), 2000U);
}

// Gives the moves that start, and the tick of each.
std::string feed_until(Rig& rig, Clock& clock, int64_t now) {
  std::string started;
  for (uint32_t due = clock.ticks_due(now); due > 0; --due) {
    clock.feed(rig.fighter);
    started = rig.play(rig.fighter.info().tick + 1);
  }
  return started;
}

TEST(Capacity, StickSamplesInAHitchCrowdOutNoPressAndNoMotion) {
  Rig rig(
      R"({"entry": [{"input": "A", "motion": ["back", "forward"], "to": "lunge"}], "moves": {"lunge": {"length": 90}}})");
  Clock clock(rig.tables);
  for (int64_t time = 0; time < 1'000'000; time += 500) {
    EXPECT_EQ(clock.set_stick(time, time < 400'000 ? -1 : 1, 0), RIPOSTE_OK);
    if (time == 440'000) clock.press(time, rig.find(RIPOSTE_KIND_INPUT, "A"));
  }
  EXPECT_EQ(feed_until(rig, clock, 1'000'000), "lunge@27");
}

TEST(Capacity, APausedClockOwesNoTicksAndIgnoresPresses) {
  Rig rig(fight());
  Clock clock(rig.tables);
  for (const int64_t start : {100'000, 9'100'000}) {
    clock.pause(start);
    clock.press(start + 1, rig.find(RIPOSTE_KIND_INPUT, "B"));
    EXPECT_EQ(clock.ticks_due(start + 5'000'000), clock.ticks_due(start));
    clock.resume(start + 8'900'000);
  }
  clock.press(18'010'000, rig.find(RIPOSTE_KIND_INPUT, "A"));
  EXPECT_EQ(feed_until(rig, clock, 18'100'000), "cut@13");
  EXPECT_EQ(rig.fighter.info().tick, 18U);
}

TEST(Capacity, APauseIgnoresAPressThatIsDeliveredEarlyOrLate) {
  Rig rig(fight());
  Clock clock(rig.tables);
  const uint32_t input = rig.find(RIPOSTE_KIND_INPUT, "A");
  clock.press(150'000, input);
  clock.pause(100'000);
  clock.resume(1'000'000);
  clock.pause(1'100'000);
  clock.resume(2'000'000);
  clock.press(500'000, input);
  EXPECT_EQ(feed_until(rig, clock, 2'100'000), "");
}

TEST(Capacity, AOneFrameParryCanParryAtEverySpeed) {
  for (const double speed : {1.3, 1.5, 2.0, 3.0, 4.0}) {
    for (int frame = 2; frame <= 8; ++frame) {
      Rig rig(fight("{}",
                    fmt::format(R"({{"windows": [{{"tag": "Combat.Defence.Parry", "frames": [{0}, {0}]}}]}})", frame)));
      rig.fighter.set_speed(speed);
      int open_ticks = 0;
      for (uint32_t tick = 1; tick <= 12; ++tick) {
        rig.play(tick, tick == 1 ? "1 tap B" : "");
        open_ticks += rig.owns("Combat.Defence.Parry") ? 1 : 0;
      }
      EXPECT_EQ(open_ticks, 1) << "frame " << frame << " at " << speed;
    }
  }
}

TEST(Approach, KeepsEveryPressThatWouldHaveCombinedWithoutIt) {
  constexpr std::string_view moveset = R"({"entry": [{"input": "A", "to": "cut"}], "moves": {
    "dash": {"length": 6}, "next": {"length": 90}, "cut": {"length": 90, "approach": {"move": "dash", "min_distance": 200},
    "branches": [{"input": "A", "frames": [20, 30], "to": "next"}]}}})";
  for (uint32_t tick = 2; tick <= 30; ++tick) {
    const auto play = [&](double distance) {
      Rig rig(moveset);
      rig.fighter.trace(true);
      rig.join({distance, 0, 0});
      const bool combines = rig.play(80, fmt::format("1 tap A, {} tap A", tick)).find("next") != std::string::npos;
      EXPECT_EQ(rig.verdicts.find("started next") != std::string::npos, combines) << tick << ": " << rig.verdicts;
      return combines;
    };
    const bool near = play(100);
    EXPECT_EQ(near, tick >= 12) << tick;
    EXPECT_TRUE(play(400) || !near) << tick;
  }
}

TEST(Approach, AVerdictNamesTheBufferThatWouldHaveCaughtThePress) {
  for (const uint32_t tick : {3U, 7U, 10U}) {
    const auto play = [&](int buffer) {
      Rig rig(R"({"entry": [{"input": "A", "to": "cut"}], "moves": {"dash": {"length": 6}, "next": {"length": 90},
        "cut": {"length": 90, "approach": {"move": "dash", "min_distance": 200},
                "branches": [{"input": "A", "frames": [20, 30], "to": "next"}]}}})",
              fmt::format(R"({{"buffer": {{"ticks": {}}}}})", buffer));
      rig.fighter.trace(true);
      rig.join({400, 0, 0});
      rig.play(80, fmt::format("1 tap A, {} tap A", tick));
      return rig.verdicts;
    };
    int enough = 8;
    while (play(enough).find("started next") == std::string::npos) ASSERT_LT(++enough, 30);
    EXPECT_THAT(play(8), ::testing::HasSubstr(fmt::format("a buffer of {} would", enough))) << tick;
  }
}

}  // namespace
}  // namespace riposte::testing
