#include "math/sweep.hpp"

#include <cmath>
#include <limits>
#include <numbers>

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "support/fight.hpp"
#include "support/random.hpp"

namespace riposte::testing {
namespace {

constexpr double radian = 180 / std::numbers::pi;

// A level blade from the fighter's middle, 150 long.
riposte_status hold_blade(Rig& rig, double degrees, uint32_t hand = 0) {
  const riposte_vector at = rig.fighter.info().position;
  return rig.scene.sweep_blade(
      rig.fighter, hand, {at.x, at.y, 100},
      {at.x + (150 * std::cos(degrees / radian)), at.y + (150 * std::sin(degrees / radian)), 100});
}

Files always_active(std::string_view settings = "{}") {
  return patched(
      project_with(
          R"({"entry": [{"input": "A", "to": "spin"}], "moves": {"spin": {"length": 900, "hits": [{"frames": [1, 900], "damage": 1}]}}})",
          settings),
      "sword.weapon.json", R"({"blade_radius": 0.1, "sweeps": true})");
}

void join_post(Rig& rig, double distance, double degrees) {
  const riposte_vector at = rig.fighter.info().position;
  rig.join({}).set_body(
      {0,
       0,
       {at.x + (distance * std::cos(degrees / radian)), at.y + (distance * std::sin(degrees / radian)), 0},
       0,
       0.5,
       180});
}

std::string victims_of_swing(Rig& rig, double from, double to, uint32_t ticks, uint32_t hand = 0) {
  rig.finds_contacts = false;
  std::string victims;
  for (uint32_t tick = 0; tick <= ticks; ++tick) {
    rig.play(rig.fighter.info().tick + 1, "1 tap A");
    hold_blade(rig, from + ((to - from) * tick / ticks), hand);
    rig.scene.resolve();
    for (const riposte_contact& contact : rig.scene.contacts()) victims += std::to_string(contact.victim);
  }
  return victims;
}

TEST(Sweep, AThinFastBladeHitsAtAnyTickRateAndAnyPlace) {
  // 170 degrees in a tenth of a second, past posts a centimetre thick. The third stands 2 cm beyond the tip.
  for (const uint32_t rate : {10U, 20U, 30U, 60U, 120U, 240U, 1000U}) {
    for (const double far_out : {0.0, 9.9e8}) {
      Rig rig(always_active(fmt::format(R"({{"tick_rate": {}}})", rate)));
      rig.fighter.place({far_out, -far_out, 0});
      join_post(rig, 149, 41.3);
      join_post(rig, 120, -37.7);
      join_post(rig, 152, 3);
      join_post(rig, 100, 95);
      EXPECT_EQ(victims_of_swing(rig, -85, 85, rate / 10), "21") << rate << " at " << far_out;
    }
  }
}

TEST(Sweep, AHalfTurnInOneTickPassesThroughTheFront) {
  Rig rig(always_active());
  join_post(rig, 100, 180);
  join_post(rig, 100, 0);
  EXPECT_EQ(victims_of_swing(rig, -90, 90, 1), "2");
}

TEST(Sweep, OnlyTheHitsHandCounts) {
  Rig rig(always_active());
  join_post(rig, 100, 0);
  EXPECT_EQ(victims_of_swing(rig, -40, 40, 1, 1), "");
}

TEST(Sweep, FollowsTheBodyButNotATeleportOrAnOldPose) {
  for (const auto& [teleported, ticks_later, contacts] :
       {std::tuple(0U, 1U, 1U), std::tuple(1U, 1U, 0U), std::tuple(0U, 2U, 0U)}) {
    Rig rig(always_active());
    rig.finds_contacts = false;
    rig.join({100, 250, 0});
    rig.play(1, "1 tap A");
    hold_blade(rig, 0);
    rig.play(1 + ticks_later);
    rig.fighter.set_body({0, teleported, {0, 500, 0}, 0, 0, 0});
    hold_blade(rig, 0);
    EXPECT_EQ(rig.scene.contacts().size(), contacts);
  }
}

TEST(Sweep, BadPlacesAreRefusedAndAPointIsABlade) {
  Rig rig(always_active());
  rig.finds_contacts = false;
  rig.join({});
  rig.play(1, "1 tap A");
  const uint64_t before = rig.fighter.hash();
  for (const double bad : {std::numeric_limits<double>::quiet_NaN(), -std::numeric_limits<double>::infinity(), 1.1e9}) {
    EXPECT_EQ(rig.scene.sweep_blade(rig.fighter, 0, {}, {0, bad, 0}), RIPOSTE_INVALID_ARGUMENT);
    EXPECT_EQ(rig.fighter.place({0, 0, bad}), RIPOSTE_INVALID_ARGUMENT);
    EXPECT_EQ(rig.fighter.place({}, bad), RIPOSTE_INVALID_ARGUMENT);
    EXPECT_EQ(rig.fighter.set_body({0, 0, {}, 0, bad, 0}), RIPOSTE_INVALID_ARGUMENT);
    EXPECT_EQ(rig.fighter.set_damage_scale(bad), RIPOSTE_INVALID_ARGUMENT);
  }
  EXPECT_EQ(rig.scene.sweep_blade(rig.fighter, 0, {}, {2001, 0, 0}), RIPOSTE_INVALID_ARGUMENT);
  EXPECT_EQ(rig.fighter.hash(), before);
  EXPECT_EQ(rig.scene.sweep_blade(rig.fighter, 0, {0, 0, 90}, {0, 0, 90}), RIPOSTE_OK);
  EXPECT_EQ(rig.scene.contacts().size(), 1U);
}

TEST(Geometry, AStillBladeTouchesWhereSamplingInDoublesSaysItDoes) {
  Random rng(5);
  const auto point = [&] { return riposte_vector{rng.around(150), rng.around(150), rng.around(150)}; };
  std::size_t touches = 0;
  for (int round = 0; round < 3000; ++round) {
    const std::array<riposte_vector, 3> points{point(), point(), point()};
    const auto& [base, end, bottom] = points;
    double gap = 1e9;
    for (int sample = 0; sample <= 1000; ++sample) {
      const double along = sample / 1000.0;
      const double z = std::lerp(base.z, end.z, along);
      gap = std::min(gap,
                     std::hypot(std::lerp(base.x, end.x, along) - bottom.x, std::lerp(base.y, end.y, along) - bottom.y,
                                z - std::clamp(z, bottom.z, bottom.z + 100)) -
                         60);
    }
    if (std::abs(gap) < 0.1) continue;
    const runtime::Pose pose{runtime::read_vector(base).value(), runtime::read_vector(end).value()};
    const runtime::Capsule capsule{runtime::read_vector(bottom).value(), int64_t{100} * format::centimetre,
                                   int64_t{60} * format::centimetre};
    ASSERT_EQ(runtime::first_touch(pose, pose, {}, capsule).has_value(), gap < 0) << round;
    touches += gap < 0 ? 1 : 0;
  }
  EXPECT_GT(touches, 300U);
}

TEST(Geometry, AnglesAgreeWithTheCLibrary) {
  for (int tenths = 0; tenths < 3600; ++tenths) {
    const double degrees = tenths / 10.0;
    const runtime::Vector direction = runtime::direction_at(runtime::to_fixed(degrees, format::degree));
    ASSERT_NEAR(static_cast<double>(direction.x) / runtime::unit_length, std::cos(degrees / radian), 2e-5);
    ASSERT_NEAR(static_cast<double>(direction.y) / runtime::unit_length, std::sin(degrees / radian), 2e-5);
    const int64_t heading = runtime::heading(std::llround(1e6 * std::cos(degrees / radian)),
                                             std::llround(1e6 * std::sin(degrees / radian)));
    ASSERT_NEAR(runtime::to_degrees(heading), degrees, 1e-3);
  }
}

}  // namespace
}  // namespace riposte::testing
