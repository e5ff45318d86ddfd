#include <cmath>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "math/random.hpp"
#include "support/mob.hpp"
#include "support/random.hpp"

namespace riposte::testing {
namespace {

using ::testing::ElementsAre;

Files with_pairs(const Files& files) {
  return patched(files, "sword.weapon.json",
                 R"({"cooperative": {"attack": "vault", "support": "boost", "distance": 300, "spacing": 120}})");
}

std::array<uint32_t, 4> draw_strategies(const Files& files, uint32_t draws, uint32_t allies = 3) {
  Mob mob(files);
  std::vector<uint32_t> ids;
  for (uint32_t index = 0; index <= allies; ++index) ids.push_back(mob.add(300, index * 50));
  mob.run(1);
  std::array<uint32_t, 4> counts{};
  for (; draws > 0; --draws) {
    mob.attack(ids[0]);
    ++counts.at(mob.info(ids[0]).strategy);
    for (const uint32_t id : ids) mob.world.release(id);
    mob.world.read_events([](const riposte_event&) {});
  }
  return counts;
}

// Within four standard errors.
void expect_shares(const std::array<uint32_t, 4>& counts, const std::array<double, 4>& shares) {
  const double draws = counts[0] + counts[1] + counts[2] + counts[3];
  for (std::size_t index = 0; index < counts.size(); ++index) {
    const double share = shares.at(index);
    EXPECT_NEAR(counts.at(index), draws * share, 4 * std::sqrt(draws * share * (1 - share))) << "strategy " << index;
  }
}

TEST(Weights, ZeroOneOneOverEveryRollIsNeverHalfHalf) {
  for (const uint32_t one : {1U, 1000U}) {
    const std::array<uint32_t, 3> weights{0, one, one};
    std::array<uint32_t, 3> wins{};
    for (uint32_t roll = 0; roll < 2 * one; ++roll) ++wins.at(runtime::weighted_index(weights, roll).value());
    EXPECT_EQ(wins, weights);
  }
}

TEST(Strategies, SharesMatchTheWeightsOverAHundredThousandDraws) {
  const Files files = with_pairs(mob_project(
      R"({"strategies": {"support_chance": 0.8, "solo": 1, "cooperative": 2, "timed_tier_one": 3, "timed_tier_two": 4}})"));
  expect_shares(draw_strategies(files, 100'000), {0.2 + 0.08, 0.16, 0.24, 0.32});
}

TEST(Strategies, OneThatIsNotFeasibleLeavesTheRestInProportion) {
  const Files files = mob_project(R"({"strategies": {"cooperative": 50, "timed_tier_one": 1, "timed_tier_two": 3}})");
  expect_shares(draw_strategies(files, 10'000), {0, 0, 0.25, 0.75});
}

TEST(Strategies, AZeroWeightNeverWinsAndNothingFeasibleIsSolo) {
  EXPECT_THAT(draw_strategies(mob_project(R"({"strategies": {"cooperative": 1}})"), 200), ElementsAre(200, 0, 0, 0));
  EXPECT_THAT(draw_strategies(mob_project(R"({"strategies": {"timed_tier_one": 1}})"), 200, 0),
              ElementsAre(200, 0, 0, 0));
}

TEST(Strategies, EachRefusalSaysWhyAndTakesNoTokens) {
  const auto refusal = [](uint32_t strategy, const std::function<void(Mob&)>& arrange) {
    Mob mob(patched(mob_project(), "statue.fighter.json",
                    R"({"weapon": "sword", "faction": "Red", "walk_speed": 0, "tactics": "grunt"})"));
    const uint32_t id = mob.add(300, 0);
    arrange(mob);
    mob.run(1);
    const uint32_t before = mob.held();
    mob.world.force(id, RIPOSTE_FORCE_STRATEGY, strategy);
    mob.attack(id);
    EXPECT_EQ(mob.info(id).strategy, RIPOSTE_STRATEGY_SOLO);
    EXPECT_EQ(mob.held(), before + 1);
    return mob.events(RIPOSTE_EVENT_STRATEGY_REFUSED, id).at(0).index;
  };
  constexpr uint32_t timed = RIPOSTE_STRATEGY_TIMED_TIER_ONE;
  EXPECT_EQ(refusal(timed, [](Mob& mob) { mob.add(1600, 0); }), RIPOSTE_REFUSED_NO_ALLY);
  EXPECT_EQ(refusal(timed, [](Mob& mob) { mob.world.fighter(mob.add(0, 300)).set_faction(RIPOSTE_NONE); }),
            RIPOSTE_REFUSED_NO_ALLY);
  EXPECT_EQ(refusal(timed, [](Mob& mob) { mob.off_screen = {mob.add(0, 300)}; }), RIPOSTE_REFUSED_OFF_SCREEN);
  EXPECT_EQ(refusal(timed, [](Mob& mob) { mob.ask(mob.add(0, 300), 2); }), RIPOSTE_REFUSED_NO_TOKENS);
  EXPECT_EQ(refusal(timed, [](Mob& mob) { mob.add(0, 100, "statue"); }), RIPOSTE_REFUSED_NO_WAY);
  EXPECT_EQ(refusal(RIPOSTE_STRATEGY_COOPERATIVE, [](Mob& mob) { mob.add(0, 300); }), RIPOSTE_REFUSED_NO_MOVE);
}

TEST(Timed, TierOneTakesThreeAndTierTwoThePoolsCapacity) {
  for (const auto& [strategy, size] :
       {std::pair{RIPOSTE_STRATEGY_TIMED_TIER_ONE, 3U}, std::pair{RIPOSTE_STRATEGY_TIMED_TIER_TWO, 64U}}) {
    Mob mob(mob_project("{}", R"({"pool": {"tokens": 64}})"));
    const uint32_t leader = mob.add(1000, 0);
    for (int index = 0; index < 70; ++index) mob.add(0, 1000 - (index * 10));
    mob.run(1);
    mob.world.force(leader, RIPOSTE_FORCE_STRATEGY, strategy);
    mob.attack(leader);
    EXPECT_EQ(mob.held(), size);
    EXPECT_EQ(mob.info(leader + 70).squad, mob.info(leader).squad) << "the nearest joins";
    EXPECT_EQ(mob.info(leader + 1).tokens, 0U);
  }
}

// The ticks between the first and the last of the members' first blows.
uint32_t spread_of_blows(Mob& mob, const std::vector<uint32_t>& ids) {
  mob.run(1);
  mob.world.force(ids[0], RIPOSTE_FORCE_STRATEGY, RIPOSTE_STRATEGY_TIMED_TIER_TWO);
  mob.attack(ids[0]);
  EXPECT_EQ(mob.info(mob.hero).pool_holders, ids.size());
  mob.run_until([&] { return mob.held() == 0; });
  std::set<uint32_t> ticks;
  for (const uint32_t id : ids) ticks.insert(mob.events(RIPOSTE_EVENT_CONTACT_MADE, id).at(0).tick);
  return *ticks.rbegin() - *ticks.begin();
}

TEST(Timed, MembersAtEqualDistancesAllStrikeOnOneTick) {
  Mob mob(mob_project());
  EXPECT_EQ(spread_of_blows(mob, {mob.add(600, 0), mob.add(0, 600), mob.add(-600, 0)}), 0U);
}

TEST(Timed, EachWaitsTheLongestTravelLessItsOwn) {
  Mob mob(mob_project(R"({"strategies": {"timed_tier_one": 1}})"));
  const uint32_t far = mob.add(750, 0);
  const uint32_t near = mob.add(0, 450);
  mob.run(1);
  mob.attack(far);
  // 600 and 300 cm to go, at 6 cm a tick.
  const uint32_t first = mob.run_until([&] { return mob.range(far) < 750; });
  EXPECT_EQ(first, 1U);
  EXPECT_EQ(mob.run_until([&] { return mob.range(near) < 450; }), 50U);
}

TEST(Timed, BlowsLandWithinTwoTicksWhateverTheSpeedsStartupsAndWalls) {
  Files files = mob_project(
      R"({"attacks": {"slam": {"inputs": ["B"], "range": 120}, "late": {"inputs": [{"input": "A", "wait": 0.3}]}}})",
      R"({"pool": {"tokens": 6, "lease": 30}})");
  files = patched(files, "sword.moveset.json", R"({"moves": {"dash": {"length": 9},
    "slam": {"approach": {"move": "dash", "min_distance": 100}, "root_motion": 20, "warp": {"offset": 60}}}})");
  for (int kind = 0; kind < 4; ++kind) {
    files[fmt::format("kind{}.fighter.json", kind)] = fmt::format(
        R"({{"weapon": "sword", "faction": "Red", "tactics": "grunt", "walk_speed": {}, "attack_speed": {}, "turn_speed": {}}})",
        170 + (kind * 233), 0.6 + (kind * 0.55), 90 + (kind * 200));
  }
  for (uint32_t seed = 0; seed < 60; ++seed) {
    Random rng(seed);
    Mob mob(files, seed);
    if (seed % 2 == 0) mob.build_walls({{250, -200, 300, 200}, {-200, -330, 100, -280}});
    std::vector<uint32_t> ids;
    while (ids.size() < 2 + (seed % 5)) {
      const riposte_vector place{rng.around(1000), rng.around(1000), 0};
      if (distance(place, {}) > 200 && distance(place, {}) < 400) continue;
      ids.push_back(mob.add(place.x, place.y, fmt::format("kind{}", rng.below(4))));
      mob.world.fighter(ids.back()).place(place, rng.around(180));
    }
    EXPECT_LE(spread_of_blows(mob, ids), 2U) << "seed " << seed;
  }
}

TEST(Timed, MembersCloseOnThePredictedPosition) {
  Mob mob(mob_project(R"({"strategies": {"timed_tier_one": 1, "prediction": 0.5}})"));
  mob.uses_stages = true;
  const uint32_t leader = mob.add(1200, 0);
  mob.add(1200, 100);
  const auto walk = [&] {
    mob.world.fighter(mob.hero).place({0, 4.0 * mob.tick, 0});
    mob.run(1);
  };
  while (mob.tick < 60) walk();
  mob.attack(leader);
  mob.draw();
  for (int ticks = 0; ticks < 9; ++ticks) walk();
  // 4 cm a tick for 30 ticks.
  EXPECT_NEAR(mob.info(leader).predicted.y, mob.place(mob.hero).y + 120, 1);
  EXPECT_EQ(mob.world.intents()[1].destination.y, mob.info(leader).predicted.y);
  EXPECT_EQ(std::ranges::count(mob.shapes, RIPOSTE_DRAW_ROUTE, &riposte_shape::purpose), 2);
  EXPECT_EQ(std::ranges::count(mob.shapes, RIPOSTE_DRAW_PREDICTION, &riposte_shape::purpose), 2);
}

TEST(Cooperative, TheFurtherAttacksAndTheNearerSupportsFromBetween) {
  for (const bool leader_is_further : {false, true}) {
    Mob mob(with_pairs(mob_project(R"({"strategies": {"cooperative": 1}, "arrival_radius": 1})")));
    const uint32_t far = mob.add(480, 640);
    const uint32_t near = mob.add(-200, 0);
    mob.run(1);
    mob.attack(leader_is_further ? far : near);
    EXPECT_NE(mob.info(near).role & RIPOSTE_ROLE_SUPPORT, 0U);
    const riposte_event started = mob.run_until(RIPOSTE_EVENT_MOVE_STARTED, far);
    EXPECT_LE(distance(mob.place(far), {180, 240, 0}), 1);
    EXPECT_LE(distance(mob.place(near), {108, 144, 0}), 1);
    EXPECT_EQ(mob.events(RIPOSTE_EVENT_MOVE_STARTED, near).at(0).tick, started.tick);
    EXPECT_EQ(mob.moves(far) + " " + mob.moves(near), "vault boost");
    mob.run(31);
    EXPECT_EQ(mob.held(), 0U);
  }
}

TEST(Cooperative, BothMovesComeFromTheAttackersWeaponAndThePartnerMustHaveIts) {
  Files files = with_pairs(mob_project(R"({"strategies": {"cooperative": 1}})"));
  files["axe.weapon.json"] = R"({"type": "Axe", "moveset": "axe"})";
  files["axeman.fighter.json"] = R"({"weapon": "axe", "faction": "Pink", "tactics": "grunt"})";
  const auto strategy = [&](const char* moves, double axeman_at) {
    Mob mob(patched(patched(files, "axe.moveset.json",
                            R"({"entry": [{"input": "A", "to": "chop"}], "moves": {"chop": {"length": 9}}})"),
                    "axe.moveset.json", moves));
    const uint32_t id = mob.add(400, 0);
    mob.add(0, axeman_at, "axeman");
    mob.run(1);
    mob.attack(id);
    return mob.info(id).strategy;
  };
  const char* boost = R"({"moves": {"BOOST": {"length": 9}}})";
  EXPECT_EQ(strategy(boost, 200), RIPOSTE_STRATEGY_COOPERATIVE);
  EXPECT_EQ(strategy(boost, 600), RIPOSTE_STRATEGY_SOLO);
  EXPECT_EQ(strategy("{}", 200), RIPOSTE_STRATEGY_SOLO);
}

TEST(Cooperative, APairBreaksUpWhenOneIsLateOrLost) {
  for (const bool is_lost : {false, true}) {
    Mob mob(with_pairs(mob_project(R"({"strategies": {"cooperative": 1}})")));
    const uint32_t id = mob.add(400, 0);
    const uint32_t partner = mob.add(0, 300);
    mob.run(1);
    mob.attack(id);
    is_lost ? mob.world.fighter(partner).stun(5)
            : mob.world.fighter(partner).set_option(RIPOSTE_OPTION_SELF_MOVING, false);
    EXPECT_EQ(mob.run_until([&] { return mob.held() == 0; }), is_lost ? 1U : 181U);
    EXPECT_EQ(mob.events(RIPOSTE_EVENT_TOKENS_RETURNED, id).at(0).detail,
              is_lost ? RIPOSTE_RETURNED_PARTNER_LOST : RIPOSTE_RETURNED_TIMED_OUT);
    EXPECT_EQ(mob.moves(id), "");
  }
}

}  // namespace
}  // namespace riposte::testing
