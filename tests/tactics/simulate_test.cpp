#include <fmt/format.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "simulate/battle.hpp"
#include "support/mob.hpp"
#include "support/random.hpp"
#include "support/workspace.hpp"

namespace riposte::testing {
namespace {

using nlohmann::json;
using ::testing::HasSubstr;

Files brawl(std::string_view encounter = "{}", std::string_view tactics = "{}") {
  Files files = patched(mob_project(R"({"perception": {"acquire_radius": 1500}})"), "grunt.tactics.json", tactics);
  files["brawl.encounter.json"] = R"({"seconds": 20, "runs": 6, "player": {"fighter": "hero"},
    "groups": [{"fighter": "grunt", "count": 5, "position": [500, 0], "spread": 200}]})";
  return patched(files, "brawl.encounter.json", encounter);
}

json simulated(const Files& files, const std::string& options = "") {
  return json::parse(Workspace(files).succeed("riposte simulate brawl.encounter.json --json " + options));
}

TEST(Simulate, TheSampleShowsEveryStrategyAndIsTheSameOnAnyNumberOfThreads) {
  const auto with = [](const std::string& options) {
    return Workspace().succeed(
        "riposte simulate \"$SOURCE/samples/oath/encounters/mob.encounter.json\" --json --runs 9 " + options);
  };
  const std::string alone = with("--threads 1");
  EXPECT_EQ(alone, with("--threads 2"));
  EXPECT_EQ(alone, with("--threads 7"));
  const json result = json::parse(alone);
  EXPECT_NE(result["state_hash"], json::parse(with("--seed 2"))["state_hash"]);
  for (const char* strategy : {"solo", "cooperative", "timed_tier_one", "timed_tier_two"})
    EXPECT_GT(result["strategies"][strategy], 0) << strategy;
  EXPECT_EQ(result["peak_tokens"], 5);
  EXPECT_EQ(result["leaked_tokens"], 0);
}

TEST(Simulate, SaysWhyARealShareIsNotTheAuthoredOne) {
  const char* tactics = R"({"strategies": {"support_chance": 0.8, "solo": 1, "timed_tier_one": 3}})";
  const json lone = simulated(
      brawl(R"({"groups": [{"fighter": "grunt", "position": [300, 0]}]})", tactics))["shares"]["timed_tier_one"];
  EXPECT_NEAR(lone["authored"].get<double>(), 0.6, 1e-5);
  EXPECT_EQ(lone["real"], 0);
  EXPECT_GT(lone["refused"]["no_ally"], 0);
  EXPECT_THAT(lone["why"].get<std::string>(), HasSubstr("could not form"));
  EXPECT_EQ(simulated(brawl("{}", tactics), "--strategy solo")["shares"]["solo"]["real"], 1);
}

TEST(Simulate, SaysWhyAFighterNeverAttacked) {
  const auto why = [](const Files& files) {
    return simulated(files)["fighters"].back()["why_idle"].get<std::string>();
  };
  EXPECT_EQ(why(brawl()), "");
  EXPECT_THAT(why(brawl("{}", R"({"perception": {"acquire_radius": 10}})")), HasSubstr("never saw a target"));
  EXPECT_THAT(why(patched(brawl(), "hero.fighter.json", R"({"pool": {"lease": 0.1}})")), HasSubstr("lease ran out"));
  const Files too_near = brawl("{}", R"({"attacks": {"jab": {"min_range": 900}}})");
  EXPECT_THAT(why(too_near), HasSubstr("min_range"));
  EXPECT_EQ(simulated(too_near)["longest_lull"], 20);
}

TEST(Simulate, DamageAndTimeToKillAreThoseOfTheFight) {
  // Jabs of 1 on ticks 5, 65 and 125 kill a fighter of 3 health.
  Files files = brawl(R"({"runs": 1, "groups": [{"fighter": "post", "position": [100, 0]}],
                          "player": {"script": [{"tick": 1, "tap": "A"}], "repeat": 60}})");
  files["post.fighter.json"] = R"({"health": 3})";
  const json result = simulated(files);
  EXPECT_EQ(result["win_rate"], 1);
  EXPECT_EQ(result["time_to_kill"], 2);
  EXPECT_DOUBLE_EQ(result["fight_seconds"].get<double>(), 125.0 / 60);
  EXPECT_DOUBLE_EQ(result["damage_dealt_per_second"].get<double>(), 3 / (125.0 / 60));
}

TEST(Simulate, TestEnforcesBoundsAndOnlyATerminalGetsProgress) {
  EXPECT_EQ(Workspace(brawl(R"({"expect": {"peak_tokens": {"max": 3}}})")).succeed("riposte test"),
            "1 passed, 0 failed\n");
  const Workspace work(brawl(R"({"expect": {"win_rate": {"min": 0.5}}})"));
  const Outcome failed = work.run("riposte test --junit out.xml");
  EXPECT_EQ(failed.status, 1);
  EXPECT_THAT(failed.out, HasSubstr("win_rate is 0, and must be at least 0.5"));
  EXPECT_THAT(work.read("out.xml"), HasSubstr("<failure"));
  EXPECT_EQ(work.run("riposte simulate brawl.encounter.json").err, "");
  EXPECT_THAT(work.succeed("script -qec 'riposte simulate brawl.encounter.json' /dev/null"), HasSubstr("3 of 6 runs"));
}

TEST(Simulate, PlayPrintsOneRunWithEachEventsFighter) {
  const Workspace folder(patched(mob_project(R"({"perception": {"acquire_radius": 1500}})"), "e.encounter.json",
                                 R"({"seconds": 9, "player": {"fighter": "hero", "script": [{"tick": 5, "tap": "A"}]},
    "groups": [{"fighter": "grunt", "count": 2, "position": [400, 0], "spread": 90}]})"));
  const auto trace = compiler::Json::parse(folder.succeed("riposte play e.encounter.json --seed 4 --json"));
  const auto summary =
      compiler::Json::parse(folder.succeed("riposte simulate e.encounter.json --seed 4 --runs 1 --json"));
  EXPECT_EQ(trace["state_hash"], summary["state_hash"]);
  std::map<std::string, int> counts;
  for (const compiler::Json& event : trace["events"]) {
    EXPECT_EQ(event["archetype"], event["fighter"] == 0 ? "hero" : "grunt");
    ++counts[event["type"] == "attack_began" ? event["attack"] : event["type"]];
  }
  EXPECT_GT(counts["jab"], 0);
  EXPECT_EQ(counts["jab"], summary["attacks_on_player"]);
  EXPECT_EQ(counts["press_verdict"], 1);
}

// Blue sends the "hero" and Red the "grunt". Each walks 6 cm a tick, and has a power of 2.
class LaneWar {
 public:
  LaneWar(const std::string& blue, const std::string& red, const std::string& lane = "{}", uint64_t seed = 1)
      : compilation_(compile(files(blue, red, lane))),
        bytes_(bake(compilation_)),
        tables_(bytes_.data(), bytes_.size()),
        setup_(compilation_.project, tables_, compilation_.project.encounters.front()),
        battle_(compiler::start_battle(setup_, seed)) {}

  compiler::Battlefield& after(uint32_t ticks) {
    while (battle_->field.tick() < ticks && battle_->play_tick()) {
    }
    return battle_->field;
  }

 private:
  static Files files(const std::string& blue, const std::string& red, const std::string& lane) {
    Files files = mob_project("{}", R"({"walk_speed": 360, "lane": {"power": 2}})", R"({"lane": {"power": 2}})");
    files["war.encounter.json"] = fmt::format(R"({{"lanes": {{"length": 1200, "safe_zone": 500, "sides": [
      {{"faction": "Blue", "units": ["hero"] {}}}, {{"faction": "Red", "units": ["grunt"] {}}}]}}}})",
                                              blue, red);
    return patched(files, "hero.fighter.json", R"({"lane": )" + lane + "}");
  }

  compiler::Compilation compilation_;
  std::string bytes_;
  Tables tables_;
  compiler::EncounterSetup setup_;
  std::unique_ptr<compiler::Battle> battle_;
};

constexpr const char* sends_nothing = R"(, "script": [])";

TEST(Lanes, AStockGrowsByOneACooldownUpToItsMost) {
  const char* stock = R"({"cooldown": 1, "start_stock": 0, "max_stock": 2})";
  LaneWar eager(R"(, "script": [{"tick": 1, "unit": "hero"}], "repeat": 1)", sends_nothing, stock);
  EXPECT_EQ(eager.after(60).combatants.size(), 0U);
  EXPECT_EQ(eager.after(61).combatants.size(), 1U);
  EXPECT_EQ(eager.after(121).combatants.size(), 2U);
  LaneWar patient(
      R"(, "script": [{"tick": 900, "unit": "hero"}, {"tick": 900, "unit": "hero"}, {"tick": 900, "unit": "hero"}])",
      sends_nothing, stock);
  EXPECT_EQ(patient.after(900).combatants.size(), 2U);
}

TEST(Lanes, AFleeingUnitIsLeftAloneAndTakesItsPowerOnce) {
  const std::string one_hero = R"(, "script": [{"tick": 1, "unit": "hero"}])";
  // The hero enters the far safe zone on tick 117.
  LaneWar late(one_hero, R"(, "script": [{"tick": 125, "unit": "grunt"}])");
  const compiler::Tally& tally = late.after(2000).tally;
  EXPECT_EQ(tally.base_damage, (std::array<uint64_t, 2>{2, 2}));
  EXPECT_EQ(tally.peak_attackers, 0U);
  EXPECT_EQ(LaneWar(one_hero, R"(, "script": [{"tick": 1, "unit": "grunt"}])").after(2000).tally.peak_attackers, 1U);
}

TEST(Lanes, TheSpawnerAnswersTheLaneWhereItIsMostOutmatched) {
  for (uint32_t seed = 0; seed < 12; ++seed) {
    const int lane = static_cast<int>(seed % 3) + 1;
    // Its first unit goes anywhere, and is gone when it picks again on tick 301.
    LaneWar war(fmt::format(R"(, "script": [{{"tick": 290, "unit": "hero", "lane": {}}}])", lane),
                R"(, "think_every": 5)", R"({"power": 9})", seed);
    const compiler::Battlefield& field = war.after(301);
    const auto place = [&](const auto& each) { return field.world().fighter(each.first).info().position; };
    const auto newest = std::ranges::max_element(field.combatants, {}, [&](const auto& each) { return place(each).x; });
    EXPECT_EQ(newest->second.side, 1U);
    EXPECT_EQ(place(*newest).y, (lane - 2) * 800);
  }
}

TEST(ArenaMap, ARouteGoesRoundObstaclesAndEndsAtItsGoal) {
  constexpr int64_t cm = format::centimetre;
  const compiler::ArenaMap map(
      {.ground = {{-1000 * cm, -1000 * cm, 0}, {1000 * cm, 1000 * cm, 0}},
       .clearance = 20 * cm,
       .obstacles = {{{-80 * cm, -280 * cm, 0}, {80 * cm, 280 * cm, 0}}, {{300 * cm, 0, 0}, {400 * cm, 990 * cm, 0}}}});
  const runtime::Vector west{-500 * cm, 0, 0};
  EXPECT_FALSE(map.is_in_sight(west, {200 * cm, 0, 0}));
  EXPECT_NEAR(static_cast<double>(map.route(west, {500 * cm, 0, 0}).value().length) / cm, 500 + 200 + 500, 10);
  Random rng(3);
  const auto anywhere = [&] {
    return map.nearest_free({static_cast<int64_t>(rng.around(990)) * cm, static_cast<int64_t>(rng.around(990)) * cm, 0})
        .value();
  };
  for (int walk = 0; walk < 300; ++walk) {
    runtime::Vector place = anywhere();
    const runtime::Vector goal = anywhere();
    for (int corners = 0; corners < 8 && place != goal; ++corners) {
      const runtime::Vector corner = map.route(place, goal).value().corner;
      ASSERT_TRUE(map.is_in_sight(place, corner));
      place = corner;
    }
    ASSERT_TRUE(place == goal);
  }
}

}  // namespace
}  // namespace riposte::testing
