#include <cmath>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "support/mob.hpp"
#include "support/random.hpp"

namespace riposte::testing {
namespace {

riposte_place forced_step(Mob& mob, riposte_vector from, uint32_t direction, double number) {
  const uint32_t id = mob.add(from.x, from.y);
  mob.world.force(id, RIPOSTE_FORCE_STRAFE_DIRECTION, direction);
  mob.world.force(id, direction <= RIPOSTE_STRAFE_AWAY ? RIPOSTE_FORCE_STRAFE_DISTANCE : RIPOSTE_FORCE_STRAFE_ANGLE,
                  number);
  return mob.world.find_place(id, RIPOSTE_STYLE_STRAFE).value();
}

MATCHER_P2(is_at, x, y, "") {
  *result_listener << "is at " << arg.x << ", " << arg.y;
  return distance(arg, {static_cast<double>(x), static_cast<double>(y), 0}) < 0.1;
}

TEST(Strafe, StepsAreClampedIntoTheRingInPolarForm) {
  Mob mob(mob_project());
  EXPECT_THAT(forced_step(mob, {400, 0, 0}, RIPOSTE_STRAFE_TOWARD, 100).destination, is_at(300, 0));
  EXPECT_THAT(forced_step(mob, {400, 0, 0}, RIPOSTE_STRAFE_TOWARD, 800).destination, is_at(280, 0)) << "never across";
  EXPECT_THAT(forced_step(mob, {0, -400, 0}, RIPOSTE_STRAFE_AWAY, 300).destination, is_at(0, -470));
  EXPECT_THAT(forced_step(mob, {400, 0, 0}, RIPOSTE_STRAFE_RIGHT, 30).destination, is_at(346.41, 200));
  EXPECT_THAT(forced_step(mob, {100, 0, 0}, RIPOSTE_STRAFE_LEFT, 90).destination, is_at(0, -280));
  EXPECT_THAT(forced_step(mob, {0, 0, 0}, RIPOSTE_STRAFE_AWAY, 10).destination, is_at(-280, 0))
      << "backward from its facing";
  Mob narrow(mob_project(R"({"strafe": {"inner_radius": 300, "outer_radius": 340}})"));
  EXPECT_THAT(forced_step(narrow, {900, 0, 0}, RIPOSTE_STRAFE_AWAY, 100).destination, is_at(320, 0));
}

TEST(Strafe, AnUnreachableStepPullsBackFromTheWallOrHolds) {
  Mob mob(mob_project());
  mob.build_walls({{420, -500, 900, 500}});
  const riposte_place pulled = forced_step(mob, {300, 0, 0}, RIPOSTE_STRAFE_AWAY, 150);
  EXPECT_THAT(pulled.raw, is_at(450, 0));
  EXPECT_THAT(pulled.destination, is_at(370, 0));
  EXPECT_EQ(pulled.holds, 0U);
  const riposte_place near_the_wall = forced_step(mob, {400, 0, 0}, RIPOSTE_STRAFE_AWAY, 150);
  EXPECT_THAT(near_the_wall.destination, is_at(400, 0)) << "never behind the fighter";
  EXPECT_EQ(near_the_wall.holds, 1U);
  mob.build_walls({{270, -500, 900, 500}});
  EXPECT_EQ(forced_step(mob, {100, 0, 0}, RIPOSTE_STRAFE_AWAY, 200).holds, 1U) << "220 is inside the inner radius";
}

TEST(Strafe, EveryDestinationLiesInTheRingWithNarrowRingsAndWalls) {
  uint32_t repaired = 0;
  uint32_t held = 0;
  for (uint32_t seed = 0; seed < 40; ++seed) {
    Random rng(seed);
    const uint32_t inner = rng.between(0, 500);
    const uint32_t outer = inner + rng.pick(std::array{0U, 1U, 59U, 61U, 400U});
    Mob mob(mob_project(fmt::format(R"({{"strafe": {{"inner_radius": {}, "outer_radius": {}, "angle": [0, 120]}}}})",
                                    inner, outer)),
            seed);
    mob.build_walls({{150, -300, 450, 100}, {-600, 200, 0, 420}, {-500, -500, -200, -250}});
    const uint32_t id = mob.add(0, 0);
    for (int trial = 0; trial < 500; ++trial) {
      const runtime::Vector wanted = runtime::read_vector({rng.around(900), rng.around(900), 0}).value();
      mob.world.fighter(id).place(runtime::to_public(mob.map->nearest_free(wanted).value()));
      const riposte_place step = mob.world.find_place(id, RIPOSTE_STYLE_STRAFE).value();
      held += step.holds;
      if (step.holds != 0) continue;
      repaired += distance(step.raw, step.destination) > 0 ? 1U : 0U;
      ASSERT_THAT(distance(step.destination, {}),
                  ::testing::AllOf(::testing::Ge(inner - 0.02), ::testing::Le(outer + 0.02)))
          << seed;
      const runtime::Vector end = runtime::read_vector(step.destination).value();
      ASSERT_LE(runtime::length(mob.map->nearest_free(end).value() - end), 2 * format::centimetre) << seed;
    }
  }
  EXPECT_GT(repaired, 100U);
  EXPECT_GT(held, 100U);
}

TEST(Strafe, ASeriesHasItsCountOfStepsAndWaitsAndEveryExitResetsIt) {
  Mob mob(mob_project(
      R"({"arrival_radius": 1, "strafe": {"wait": [0.5, 0.5], "speed": 1, "inner_radius": 0, "outer_radius": 1400}})"));
  const uint32_t id = mob.add(100, 0);
  mob.world.force(id, RIPOSTE_FORCE_STRAFE_DIRECTION, RIPOSTE_STRAFE_AWAY);
  mob.world.force(id, RIPOSTE_FORCE_STRAFE_DISTANCE, 60);
  mob.world.force(id, RIPOSTE_FORCE_STRAFE_COUNT, 3);
  mob.world.order(id, RIPOSTE_ORDER_STRAFE, mob.hero);
  mob.run(60);
  mob.world.order(id, RIPOSTE_ORDER_STRAFE, mob.hero);
  // Each step is 10 ticks of walking and 30 of waiting.
  const riposte_event ended = mob.run_until(RIPOSTE_EVENT_ORDER_ENDED, id);
  EXPECT_EQ(ended.detail, RIPOSTE_ORDER_ENDED_DONE);
  EXPECT_EQ(ended.tick, 60U + 120 + 1);
  EXPECT_THAT(mob.place(id), is_at(100 + (5 * 60), 0));
}

TEST(Strafe, TheCountIsDrawnFromTwoToFive) {
  Mob mob(mob_project(R"({"arrival_radius": 10000, "strafe": {"wait": [0.5, 0.5]}})"));
  const uint32_t id = mob.add(400, 0);
  std::set<uint32_t> counts;
  for (int series = 0; series < 40; ++series) {
    mob.world.order(id, RIPOSTE_ORDER_STRAFE, mob.hero);
    counts.insert(mob.run_until([&] { return mob.info(id).orders == 0; }) / 30);
  }
  EXPECT_THAT(counts, ::testing::ElementsAre(2, 3, 4, 5));
}

TEST(Strafe, AggravationCancelsIntoAnAttackRequest) {
  const char* patient =
      R"({"strafe": {"count": [200, 200], "aggravated_within": 100}, "perception": {"acquire_radius": 900}})";
  Mob mob(mob_project(patient));
  const uint32_t ordered = mob.add(400, 0);
  const uint32_t autonomous = mob.add_autonomous(-400, 0);
  mob.world.order(ordered, RIPOSTE_ORDER_STRAFE, mob.hero);
  mob.run(100);
  EXPECT_EQ(mob.held(), 0U);
  mob.world.provoke(ordered, mob.hero);
  mob.run(1);
  EXPECT_EQ(mob.events(RIPOSTE_EVENT_ORDER_ENDED).at(0).detail, RIPOSTE_ORDER_ENDED_AGGRAVATED);
  EXPECT_EQ(mob.info(ordered).activity, RIPOSTE_ACTIVITY_CLOSING);
  mob.world.fighter(mob.hero).place(mob.place(autonomous));
  mob.run(1);
  EXPECT_EQ(mob.info(autonomous).tokens, 1U);
}

TEST(Strafe, DrawsItsRingAndItsRawAndRepairedPoints) {
  Mob mob(mob_project());
  mob.build_walls({{420, -500, 900, 500}});
  mob.draw();
  forced_step(mob, {300, 0, 0}, RIPOSTE_STRAFE_AWAY, 150);
  mob.world.order(1, RIPOSTE_ORDER_STRAFE, mob.hero);
  mob.run(1);
  std::vector<std::string> drawn;
  drawn.reserve(mob.shapes.size());
  for (const riposte_shape& shape : mob.shapes)
    drawn.push_back(fmt::format("{} {:.0f} {:.0f} {}", shape.purpose, shape.from.x, shape.to.x, shape.radius));
  EXPECT_THAT(drawn, ::testing::ElementsAre("6 0 0 250", "6 0 0 500", "7 450 450 0", "8 450 370 0"));
}

TEST(Positioning, EachStyleHasItsPoint) {
  Mob mob(mob_project(R"({"positioning": {"crowd_penalty": 0}})"));
  const auto best = [&](double x, double y, uint32_t style) {
    return mob.world.find_place(mob.add(x, y), style)->destination;
  };
  EXPECT_THAT(best(900, 0, RIPOSTE_STYLE_MAINTAIN_RING), is_at(400, 0));
  EXPECT_THAT(best(400, 10, RIPOSTE_STYLE_FLANK), is_at(-200, 346.41));
  EXPECT_THAT(best(400, -10, RIPOSTE_STYLE_FLANK), is_at(-200, -346.41));
  EXPECT_NEAR(std::abs(bearing({}, best(400, 0, RIPOSTE_STYLE_CIRCLE_STRAFE))), 40, 0.01);
}

TEST(Positioning, CirclingGoesAllTheWayRound) {
  Mob mob(mob_project());
  const uint32_t id = mob.add(400, 0);
  mob.world.order(id, RIPOSTE_ORDER_CIRCLE_STRAFE, mob.hero);
  double turned = 0;
  for (int tick = 0; tick < 900; ++tick) {
    const double before = bearing({}, mob.place(id));
    mob.run(1);
    turned += std::remainder(bearing({}, mob.place(id)) - before, 360);
    ASSERT_NEAR(mob.range(id), 400, 60);
  }
  EXPECT_GT(std::abs(turned), 360);
}

TEST(Positioning, PrefersSightAndRoom) {
  Mob mob(mob_project());
  mob.build_walls({{150, -60, 200, 60}});
  const riposte_vector seeing = mob.world.find_place(mob.add(545, 0), RIPOSTE_STYLE_MAINTAIN_RING)->destination;
  EXPECT_NEAR(std::abs(bearing({}, seeing)), 30, 0.01);
  const riposte_vector second = mob.world.find_place(mob.add(540, 0), RIPOSTE_STYLE_MAINTAIN_RING)->destination;
  EXPECT_THAT(second, is_at(seeing.x, -seeing.y)) << "it leaves room where the first is going";
}

TEST(Positioning, ScoresTheHostsCandidatesOnceProjected) {
  Mob mob(mob_project());
  mob.build_walls({{-100, 380, 100, 600}});
  mob.world.scene()->candidates = [](void*, uint32_t, uint32_t, riposte_vector* points, uint32_t) {
    points[0] = {900, 0, 0};
    points[1] = {NAN, 0, 0};
    points[2] = {0, 400, 0};
    return 3U;
  };
  const riposte_place found = mob.world.find_place(mob.add(600, 0), RIPOSTE_STYLE_MAINTAIN_RING).value();
  EXPECT_THAT(found.raw, is_at(0, 400));
  EXPECT_THAT(found.destination, is_at(0, 380));
}

TEST(Positioning, RangeRefreshesEveryTickAndTheDestinationOnlyOnAnIntervalAndByAMargin) {
  Mob mob(mob_project());
  mob.uses_stages = true;
  const uint32_t id = mob.add(400, 0);
  mob.world.order(id, RIPOSTE_ORDER_MAINTAIN_RING, mob.hero);
  mob.run(1);
  mob.world.fighter(mob.hero).place({-60, 0, 0});
  mob.run(90);
  EXPECT_THAT(mob.place(id), is_at(400, 0)) << "60 of ring error, less 15 of travel, is within the margin of 50";
  mob.world.fighter(mob.hero).place({-300, 0, 0});
  mob.build_walls({{0, -50, 50, 50}});
  EXPECT_EQ(mob.info(id).in_range + mob.info(id).can_see, 2U);
  mob.run(1);
  EXPECT_EQ(mob.info(id).in_range, 0U);
  EXPECT_EQ(mob.run_until([&] { return mob.world.intents()[1].speed > 0; }), 29U);
  EXPECT_EQ(mob.info(id).can_see, 0U);
}

}  // namespace
}  // namespace riposte::testing
