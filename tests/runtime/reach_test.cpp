// Hits, executions, targeting and the AI share one geometry.
#include <gmock/gmock.h>

#include "support/fight.hpp"
#include "support/mob.hpp"

namespace riposte::testing {
namespace {

using ::testing::IsEmpty;

constexpr std::string_view giant = R"({"radius": 150, "height": 500})";

TEST(Reach, AnArcMeetsTheEdgeOfAWideBody) {
  for (const auto& [y, health] : {std::pair(170.0, 90U), std::pair(200.0, 100U)}) {
    Rig rig(patched(fight(R"({"arc": 20})"), "giant.fighter.json", giant));
    const Fighter& victim = rig.join({140, y, 0}, 180, "giant");
    rig.play(9, "1 tap A");
    EXPECT_EQ(victim.info().health, health) << y;
  }
}

TEST(Reach, ATargetIsFoundByItsSurface) {
  Rig rig(patched(fight(), "giant.fighter.json", giant));
  rig.join({0, 740, 0}, 180, "giant");
  rig.join({0, -640, 0});
  rig.play(1, "1 tap A");
  EXPECT_EQ(rig.fighter.info().target, 1U);
}

TEST(Reach, OnlyARangedWeaponReachesAnotherFloor) {
  for (const auto& [style, health] : {std::pair("melee", 100U), std::pair("ranged", 90U)}) {
    Rig rig(patched(fight(), "sword.weapon.json", std::string(R"({"reach": 500, "style": ")") + style + "\"}"));
    const Fighter& victim = rig.join({100, 0, 300});
    rig.play(9, "1 tap A");
    EXPECT_EQ(victim.info().health, health) << style;
  }
}

TEST(Reach, NoHitExecutionOrTargetGoesThroughAWall) {
  for (const bool has_wall_callback : {true, false}) {
    Mob mob(mob_project());
    const uint32_t grunt = mob.add(120, 0);
    mob.build_walls({{50, -900, 70, 900}});
    if (!has_wall_callback) mob.world.scene()->wall = nullptr;
    FighterView hero = mob.world.fighter(mob.hero);
    hero.press(mob.find(RIPOSTE_KIND_INPUT, "A"));
    mob.run(30);
    EXPECT_EQ(hero.info().target, RIPOSTE_NONE);
    hero.set_target(RIPOSTE_TARGET_ASSIGNED, grunt);
    hero.press(mob.find(RIPOSTE_KIND_INPUT, "D"));
    mob.run(30);
    EXPECT_EQ(mob.moves(mob.hero), "jab");
    hero.force_move(mob.tables.find_move(hero.info().moveset, "finish"));
    mob.run(30);
    EXPECT_THAT(mob.events(RIPOSTE_EVENT_CONTACT_MADE), IsEmpty());
    EXPECT_THAT(mob.events(RIPOSTE_EVENT_SEIZED), IsEmpty());
  }
}

TEST(Reach, ADashStopsAtAWallEvenOnTheFrameThatTheGameForces) {
  Mob mob(patched(mob_project(), "sword.moveset.json", R"({"moves": {"vault": {"length": 4, "root_motion": 800}}})"));
  mob.build_walls({{50, -900, 70, 900}});
  FighterView hero = mob.world.fighter(mob.hero);
  hero.set_option(RIPOSTE_OPTION_SELF_MOVING, true);
  hero.force_move(mob.tables.find_move(hero.info().moveset, "vault"));
  mob.run(9);
  EXPECT_NEAR(mob.place(mob.hero).x, 50, 0.1);
}

TEST(Reach, ADashStopsAtAWallOfNoThickness) {
  Mob mob(patched(mob_project(), "sword.moveset.json", R"({"moves": {"vault": {"length": 8, "root_motion": 800}}})"));
  mob.world.scene()->raycast = [](void*, uint32_t, const riposte_vector* from, const riposte_vector* to,
                                  riposte_vector* hit) {
    *hit = {65, 0, 0};
    return (from->x < 65) != (to->x < 65) ? 1U : 0U;
  };
  FighterView hero = mob.world.fighter(mob.hero);
  hero.set_option(RIPOSTE_OPTION_SELF_MOVING, true);
  hero.force_move(mob.tables.find_move(hero.info().moveset, "vault"));
  mob.run(9);
  EXPECT_NEAR(mob.place(mob.hero).x, 65, 0.1);
}

TEST(Reach, TheOrderOfSpawningDoesNotChooseATarget) {
  const auto seized_side = [](double first, double second) {
    Mob mob(mob_project());
    for (const double y : {first, second}) mob.add(10, y);
    mob.world.fighter(mob.hero).press(mob.find(RIPOSTE_KIND_INPUT, "D"));
    return mob.place(mob.run_until(RIPOSTE_EVENT_TARGET_CHANGED, mob.hero).other).y;
  };
  EXPECT_EQ(seized_side(150, -150), seized_side(-150, 150));
  EXPECT_EQ(seized_side(13, -7), seized_side(-7, 13));
}

TEST(Reach, ABodyThatIsMovedAfterTheStepIsFound) {
  Mob mob(mob_project());
  for (int index = 0; index < 30; ++index) mob.add(-9000, 600 * index);
  FighterView far = mob.world.fighter(mob.add(5000, 0));
  mob.world.fighter(mob.hero).press(mob.find(RIPOSTE_KIND_INPUT, "A"));
  mob.run(4);
  mob.world.step([](const riposte_event&) {});
  far.place({100, 0, 0});
  mob.world.find_in_reach();
  EXPECT_EQ(mob.world.contacts()->count, 1U);
}

TEST(Reach, AnAiStrikesAGiantFromItsSurfaceAndNobodyOnALedge) {
  Mob large(mob_project(R"({"movement": "chase", "perception": {"acquire_radius": 1500}})", giant));
  const uint32_t grunt = large.add_autonomous(900, 0);
  large.run_until(RIPOSTE_EVENT_CONTACT_MADE, grunt);
  EXPECT_GT(large.range(grunt), 150 + 35);

  Mob above(mob_project(R"({"movement": "chase", "perception": {"acquire_radius": 1500}})"));
  above.world.fighter(above.hero).place({0, 0, 300});
  const uint32_t below = above.add_autonomous(120, 0);
  above.run(300);
  EXPECT_EQ(above.info(below).target, above.hero);
  EXPECT_THAT(above.events(RIPOSTE_EVENT_ATTACK_BEGAN), IsEmpty());
}

TEST(Reach, ADistanceThatTwoBodiesCannotComeWithinIsReported) {
  const Files files = mob_project(R"({"attacks": {"jab": {"range": 150}}})", giant);
  EXPECT_THAT(faults(files), ::testing::ElementsAre("unreachable-distance /attacks/jab/range"));
  EXPECT_THAT(faults(patched(files, "hero.fighter.json", R"({"radius": 115})")), IsEmpty());
}

}  // namespace
}  // namespace riposte::testing
