#include <cmath>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "support/mob.hpp"
#include "support/random.hpp"
#include "support/space.hpp"

namespace riposte::testing {
namespace {

constexpr riposte_vector down_range{1000, 0, 0};

// On frame 5, A launches one that flies 30 cm a tick. Each argument is merged into its part.
Files shooting(std::string_view projectile = "{}", std::string_view hit = "{}", std::string_view settings = "{}") {
  Files parts = patched({{"hit", R"({"projectile": {"speed": 1800, "ticks": 120, "radius": 15}})"}}, "hit", hit);
  parts = patched(parts, "hit", fmt::format(R"({{"projectile": {}}})", projectile));
  return fight(parts.at("hit"), "{}", settings);
}

struct Range : Duel {
  explicit Range(const Files& files, riposte_vector place = down_range) : Duel(files, place) {
    fighter.set_target(RIPOSTE_TARGET_ASSIGNED, 1);
    other.set_target(RIPOSTE_TARGET_ASSIGNED, 0);
  }

  riposte_event ending(uint32_t id = 0) { return last(RIPOSTE_EVENT_PROJECTILE_ENDED, id); }
};

TEST(Projectiles, FlyFromTheNextTickAndNeverFreezeTheirOwner) {
  Range range(shooting("{}", R"({"hit_stop": 9})"));
  range.play(6, "1 tap A");
  EXPECT_NEAR(range.fighter.projectile(0).value_or(riposte_projectile{}).position.x, 30, 0.01);
  range.play(60);
  EXPECT_EQ(range.contacts(), "hit #1 for 10 @37");
  EXPECT_EQ(range.last(RIPOSTE_EVENT_CONTACT_MADE).flags, uint32_t{RIPOSTE_CONTACT_LATE});
  EXPECT_EQ(range.log({RIPOSTE_EVENT_HIT_STOP_STARTED}), "");
  EXPECT_EQ(range.ending().detail, uint32_t{RIPOSTE_PROJECTILE_SPENT});
  EXPECT_NEAR(range.ending().goal.x, 950, 0.1);
  EXPECT_FALSE(range.fighter.projectile(0));
}

TEST(Projectiles, HaveNoReachAndOutliveTheirOwnerWithTheScalesOfTheirLaunch) {
  Range near_by(shooting(R"({"offset": [0, 500, 100], "aim": "facing"})"), in_front);
  near_by.play(130, "1 tap A");
  EXPECT_EQ(near_by.contacts(), "");
  EXPECT_EQ(near_by.ending().tick, 125U);

  Range range(shooting("{}", "{}", R"({"statuses": {"Rage": {"damage_dealt": 3}}})"));
  range.fighter.set_damage_scale(2);
  range.play(10, "1 add Rage, 1 tap A, 7 remove Rage");
  range.fighter.set_damage_scale(1);
  range.fighter.set_health(0);
  range.play(60);
  EXPECT_EQ(range.contacts(), "hit #1 for 60 @37");
}

TEST(Projectiles, PassThroughIFramesAndAreBlockedFromTheWayThatTheyCame) {
  Range rolled(shooting());
  rolled.play(130, "1 tap A, 30 #1 add Combat.Defence.Invulnerable, 42 #1 remove Combat.Defence.Invulnerable");
  EXPECT_EQ(rolled.contacts(), "");

  Range blocked(shooting(
      "{}", R"({"on_block": {"victim": {"push": {"away": 50}}, "attacker": {"stun": 9, "push": {"away": 9}}}})"));
  blocked.play(10, "1 tap A, 1 #1 add Combat.Defence.Block");
  blocked.fighter.place({2000, 0, 0});
  blocked.play(60);
  EXPECT_EQ(blocked.contacts(), "block #1 for 0 @37");
  EXPECT_NEAR(place_of(blocked.other).x, 1050, 0.01);
  EXPECT_EQ(blocked.log({RIPOSTE_EVENT_STUN_STARTED, RIPOSTE_EVENT_PUSHED}), "");
}

TEST(Projectiles, GoForwardAtPointBlank) {
  for (const double x : {70.0, 90.0, 100.0, 110.0}) {
    Range range(shooting(R"({"offset": [100, 0, 100]})", R"({"on_block": {"victim": {"push": {"away": 50}}}})"),
                {x, 0, 0});
    range.play(30, "1 tap A, 1 #1 add Combat.Defence.Block");
    EXPECT_EQ(range.contacts(), "block #1 for 0 @6") << x;
    EXPECT_EQ(place_of(range.other).x, x + 50);
  }
}

TEST(Projectiles, GoForALockThatIsTooFarForTheAttackToFind) {
  Duel duel(shooting(), {900, 900, 0});
  duel.fighter.set_target(RIPOSTE_TARGET_LOCKED, 1);
  duel.play(60, "1 tap A");
  EXPECT_EQ(duel.other.info().health, 90U);
}

TEST(Projectiles, FanUpAndDownInSideView) {
  Range range(shooting(R"({"count": 2, "fan": 60, "aim": "facing"})", "{}", R"({"stick": "side_view"})"));
  range.play(5, "1 tap A");
  const riposte_vector velocity = range.fighter.projectile(1).value_or(riposte_projectile{}).velocity;
  EXPECT_EQ(velocity.y, 0);
  EXPECT_NEAR(velocity.z, 900, 0.1);
}

TEST(Enemies, CloseToWhereTheirAttackReallyConnects) {
  for (const char* shape :
       {R"("projectile": {"speed": 1800, "ticks": 120, "radius": 5, "count": 2, "fan": 30})",
        R"("projectile": {"speed": 1000, "ticks": 120, "radius": 5, "gravity_scale": 1, "aim": "facing"})",
        R"("path": [[[20, 0, 120], [100, 0, 60]], [[20, 0, 150], [250, 0, 400]]])",
        R"("heights": [178, 300], "reach": 100)", R"("reach": 100)"}) {
    const Files files =
        with_moves(mob_project(R"({"movement": "chase", "perception": {"acquire_radius": 1400}})",
                               R"({"hurtboxes": [{"radius": 15, "height": 180}]})"),
                   fmt::format(R"({{"moves": {{"jab": {{"hits": [{{"frames": [5, 6], {}}}]}}}}}})", shape));
    Mob mob(files);
    const uint32_t grunt = mob.add_autonomous(900, 0);
    mob.run(400);
    EXPECT_FALSE(mob.events(RIPOSTE_EVENT_CONTACT_MADE, grunt).empty()) << shape;
  }
}

TEST(Projectiles, AllowForGravityAndEndOnTheGround) {
  for (const double height : {-300.0, 0.0, 400.0}) {
    Range range(shooting(R"({"gravity_scale": 1, "radius": 0})"), {1000, 200, height});
    range.play(130, "1 tap A");
    EXPECT_EQ(range.ending().detail, uint32_t{RIPOSTE_PROJECTILE_SPENT}) << height;
    EXPECT_NEAR(range.ending().goal.z, height + 90, 35) << height;
  }
  Range dropped(shooting(R"({"gravity_scale": 1, "aim": "facing"})"));
  dropped.play(130, "1 tap A");
  EXPECT_EQ(dropped.ending().detail, uint32_t{RIPOSTE_PROJECTILE_HIT_GROUND});
  EXPECT_EQ(dropped.ending().goal.z, 0);
  EXPECT_NEAR(dropped.ending().goal.x, 1800 * std::sqrt(0.1), 1);
}

TEST(Projectiles, LieOverTheirFanAndEachHasItsOwnVictims) {
  Range range(shooting(R"({"count": 3, "fan": 20})"), {150, 0, 0});
  range.play(5, "1 tap A");
  for (uint32_t index = 0; index < 3; ++index) {
    const riposte_vector velocity = range.fighter.projectile(index).value_or(riposte_projectile{}).velocity;
    EXPECT_NEAR(bearing({}, velocity), (10.0 * index) - 10, 0.01);
  }
  range.play(30);
  EXPECT_EQ(range.other.info().health, 70U);
}

TEST(Projectiles, PierceUpToTheirMostTargetsNearestFirst) {
  Range range(shooting(R"({"speed": 100000})", R"({"max_targets": 2})"));
  range.join({700, 0, 0});
  range.join({400, 0, 0});
  range.play(9, "1 tap A");
  EXPECT_EQ(range.contacts(), "hit #3 for 10 @6, hit #2 for 10 @6");
}

TEST(Projectiles, HomeByTheirDegreesASecond) {
  Range range(shooting(R"({"homing": 180, "aim": "facing", "speed": 600, "ticks": 400})"), {0, 900, 10});
  range.play(20, "1 tap A");
  const riposte_vector velocity = range.fighter.projectile(0).value_or(riposte_projectile{}).velocity;
  EXPECT_NEAR(bearing({}, velocity), 45, 0.05);
  EXPECT_NEAR(distance({}, velocity), 600, 0.1);
  range.play(200);
  EXPECT_EQ(range.other.info().health, 90U);
}

TEST(Projectiles, EndAtAWallWhereTheirThenStartsAndSparesThoseBehindIt) {
  Range range(shooting(R"({"then": {"damage": 25, "max_targets": 16, "projectile": {"radius": 300, "ticks": 1}}})"));
  range.build_wall(900);
  range.join({800, 200, 0});
  range.join({500, 200, 0});
  range.play(130, "1 tap A");
  EXPECT_EQ(range.contacts(), "hit #2 for 25 @37");
  EXPECT_EQ(range.last(RIPOSTE_EVENT_CONTACT_MADE).index, RIPOSTE_HIT_THEN);
  EXPECT_NEAR(range.ending().goal.x, 900, 0.5);
  EXPECT_EQ(range.log({RIPOSTE_EVENT_PROJECTILE_LAUNCHED}), "5 projectile_launched cut, 36 projectile_launched cut");
}

TEST(Projectiles, AThenReplacesTheStunOnlyWhereItHasOneOfItsOwn) {
  const auto stun_left_with = [](int own) {
    Range range(
        shooting(fmt::format(R"({{"then": {{"hit_stun": {}, "projectile": {{"radius": 300, "ticks": 1}}}}}})", own),
                 R"({"hit_stun": 200})"));
    range.play(60, "1 tap A");
    EXPECT_EQ(range.last(RIPOSTE_EVENT_CONTACT_MADE).index, RIPOSTE_HIT_THEN);
    return range.other.info().stun;
  };
  EXPECT_GT(stun_left_with(0), 140U);
  EXPECT_EQ(stun_left_with(3), 0U);
}

TEST(Projectiles, ThatClashEndEachOtherAtAnySpeedAndOnlyIfBothDo) {
  for (const char* speed : {"1800", "100000"}) {
    Range range(shooting(fmt::format(R"({{"clashes": true, "speed": {}}})", speed)));
    range.play(130, "1 tap A, 1 #1 tap A");
    EXPECT_EQ(range.contacts() + range.contacts(1), "");
    EXPECT_EQ(range.ending(1).detail, uint32_t{RIPOSTE_PROJECTILE_CLASHED});
    EXPECT_NEAR(range.ending().goal.x, 485, 0.2);
  }
  Range plain(shooting());
  plain.play(130, "1 tap A, 1 #1 tap A");
  EXPECT_EQ(plain.contacts(1), "hit #0 for 10 @37");
}

TEST(Projectiles, ClashInAWorldAsInAScene) {
  const Rig rig(shooting(R"({"clashes": true, "speed": 6000, "radius": 40, "count": 3, "fan": 90, "ticks": 20})"));
  std::ptrdiff_t clashes = 0;
  for (uint32_t seed = 0; seed < 20; ++seed) {
    Random rng(seed);
    World world(rig.tables, 12, 1);
    Scene scene(rig.tables);
    std::deque<Fighter> fighters;
    for (uint32_t id = 0; id < 12; ++id) {
      const riposte_vector place{rng.around(1500), rng.around(1500), 0};
      const double yaw = rng.below(360);
      Fighter& fighter = fighters.emplace_back(rig.tables);
      fighter.spawn(id);
      fighter.place(place, yaw);
      scene.add(fighter);
      FighterView agent = world.fighter(world.spawn(RIPOSTE_DEFAULT_ARCHETYPE, place, yaw));
      agent.equip(0);
      agent.press(0);
      fighter.equip(0);
      fighter.press(0);
    }
    std::set<std::array<uint32_t, 4>> in_world;
    std::set<std::array<uint32_t, 4>> in_scene;
    const auto note = [](auto& endings, const riposte_event& event) {
      if (event.type == RIPOSTE_EVENT_PROJECTILE_ENDED)
        endings.insert({event.detail, event.tick, event.fighter, event.projectile});
    };
    for (int tick = 0; tick < 30; ++tick) {
      world.tick([&](const riposte_event& event) { note(in_world, event); });
      for (Fighter& each : fighters) each.step(scene.handle());
      for (const Fighter& each : fighters) scene.find_in_reach(each);
      scene.resolve();
      for (Fighter& each : fighters) {
        while (const riposte_event* event = each.next_event()) note(in_scene, *event);
      }
    }
    ASSERT_EQ(in_world, in_scene) << seed;
    clashes +=
        std::ranges::count_if(in_world, [](const auto& ending) { return ending[0] == RIPOSTE_PROJECTILE_CLASHED; });
  }
  EXPECT_GT(clashes, 30);
}

TEST(Projectiles, GiveTheirOwnerATagWhileAnyFlies) {
  Range range(with_moves(shooting(R"({"owner_tag": "Rage"})"),
                         R"({"entry": [{"input": "A", "blocked_by": ["Rage"], "to": "cut"}]})"));
  EXPECT_EQ(range.play(60, "1 tap A, 22 tap A, 38 tap A"), "cut@1 cut@38");
}

TEST(Projectiles, PastTheMostTheOldestEndsWithoutItsThen) {
  Range range(shooting(R"({"speed": 60, "then": {"projectile": {"radius": 1, "ticks": 1}}})", "{}",
                       R"({"max_projectiles": 2})"));
  range.play(50, "1 tap A, 21 tap A, 41 tap A");
  EXPECT_EQ(range.log({RIPOSTE_EVENT_PROJECTILE_ENDED}), "45 projectile_ended cut");
  EXPECT_EQ(range.ending().detail, uint32_t{RIPOSTE_PROJECTILE_REPLACED});
  EXPECT_EQ(range.ending().projectile, 1U);
  EXPECT_EQ(range.last(RIPOSTE_EVENT_PROJECTILE_LAUNCHED).projectile, 3U);
}

TEST(Areas, APoolAtTheTargetsFeetBurnsEverySoOftenAndStaysThere) {
  Range range(shooting(R"({"speed": 0, "from": "target", "radius": 100, "every": 30})", R"({"interrupts": false})"));
  range.play(70, "1 tap A");
  range.other.place({1200, 0, 0});
  range.play(130);
  EXPECT_EQ(range.contacts(), "hit #1 for 10 @6, hit #1 for 10 @36, hit #1 for 10 @66");
  EXPECT_EQ(range.ending().detail, uint32_t{RIPOSTE_PROJECTILE_RAN_OUT});
}

TEST(Areas, AnAuraFollowsItsOwnerAndGivesAlliesOnlyItsEffect) {
  Range range(
      shooting(R"({"speed": 0, "follows": true, "radius": 100, "affects": "allies"})",
               R"({"max_targets": 16, "on_hit": {"victim": {"heal": 5, "stun": 7}}})", R"({"factions": {"Blue": {}}})"),
      in_front);
  Fighter& ally = range.join({2000, 0, 0});
  for (Fighter* each : {&range.fighter, &range.other, &ally}) each->set_health(50);
  range.fighter.set_faction(0);
  ally.set_faction(0);
  range.play(30, "1 tap A, 1 #2 add Combat.Defence.Block");
  EXPECT_EQ(ally.info().health, 50U);
  range.fighter.place({1950, 0, 0});
  range.play(40);
  EXPECT_EQ(range.fighter.info().health, 55U);
  EXPECT_EQ(range.other.info().health, 50U);
  EXPECT_EQ(ally.info().health, 55U);
  EXPECT_EQ(range.log({RIPOSTE_EVENT_STUN_STARTED, RIPOSTE_EVENT_CONTACT_MADE}), "");
  EXPECT_EQ(range.log({RIPOSTE_EVENT_STUN_STARTED}, 2), "31 stun_started ");
}

TEST(Projectiles, ThatAffectAllDoNotMeetTheirOwnerOnTheWayOut) {
  Range range(shooting(R"({"affects": "all"})"));
  range.play(60, "1 tap A");
  EXPECT_EQ(range.contacts(), "hit #1 for 10 @37");
}

TEST(Projectiles, ThatTheGameFliesAreNotLaunchedAndItsContactsAreLate) {
  Range range(shooting(R"({"asset": "fx/bolt", "then": {"damage": 25, "projectile": {"radius": 9, "ticks": 1}}})",
                       R"({"contact": "game"})"));
  range.play(6, "1 tap A");
  EXPECT_FALSE(range.fighter.projectile(0));
  const riposte_event opened = range.last(RIPOSTE_EVENT_HIT_OPENED);
  const auto rules =
      range.tables.projectile(opened.moveset, opened.move, opened.index).value_or(riposte_projectile_rules{});
  EXPECT_EQ(rules.speed, 1800);
  EXPECT_STREQ(rules.asset, "fx/bolt");
  riposte_contact contact{};
  riposte_contact_init(&contact, &opened, 1);
  range.scene.add_contact(contact);
  contact.hit += RIPOSTE_HIT_THEN;
  range.scene.add_contact(contact);
  range.scene.resolve();
  EXPECT_EQ(range.other.info().health, 65U);
  EXPECT_EQ(range.last(RIPOSTE_EVENT_CONTACT_MADE).flags, uint32_t{RIPOSTE_CONTACT_LATE});
  contact.hit += RIPOSTE_HIT_THEN;
  range.scene.add_contact(contact);
  EXPECT_EQ(range.scene.resolve(), RIPOSTE_INVALID_ARGUMENT);
}

TEST(Projectiles, EndWhenTheirOwnerDespawns) {
  const Rig rig(shooting(R"({"then": {"projectile": {"radius": 1, "ticks": 1}}})"));
  World world(rig.tables, 2, 1);
  const uint32_t id = world.spawn(RIPOSTE_DEFAULT_ARCHETYPE, {});
  world.fighter(id).equip(0);
  world.fighter(id).press(0);
  for (int tick = 0; tick < 9; ++tick) world.tick([](const riposte_event&) {});
  world.despawn(id);
  std::vector<std::pair<uint32_t, uint32_t>> events;
  world.read_events([&](const riposte_event& event) { events.emplace_back(event.type, event.detail); });
  EXPECT_THAT(events,
              ::testing::ElementsAre(::testing::Pair(RIPOSTE_EVENT_PROJECTILE_ENDED, RIPOSTE_PROJECTILE_DESPAWNED)));
}

TEST(Projectiles, SurviveARollbackAndARebake) {
  Range range(shooting(R"({"owner_tag": "Rage"})"));
  range.play(15, "1 tap A");
  Fighter copy(range.tables);
  ASSERT_EQ(copy.restore(range.fighter.state()), RIPOSTE_OK);
  EXPECT_EQ(copy.hash(), range.fighter.hash());

  Range edited(with_moves(shooting(R"({"owner_tag": "Rage"})", R"({"damage": 30})"),
                          R"({"moves": {"a_new_first": {"length": 1, "external": true}}})"));
  uint32_t lost = 0;
  ASSERT_EQ(edited.fighter.migrate(range.fighter, &lost), RIPOSTE_OK);
  EXPECT_EQ(lost, 0U);
  edited.play(60);
  EXPECT_EQ(edited.contacts(), "hit #1 for 30 @37");

  Rig without(fight());
  ASSERT_EQ(without.fighter.migrate(range.fighter, &lost), RIPOSTE_OK);
  EXPECT_EQ(lost, uint32_t{RIPOSTE_LOST_PROJECTILE});
  EXPECT_FALSE(without.owns("Rage"));
}

TEST(Projectiles, AgreeWithAFineGrainedFlightAgainstThinAndMovingVictims) {
  uint32_t hits = 0;
  uint32_t misses = 0;
  for (uint32_t seed = 0; seed < 40; ++seed) {
    Random rng(seed);
    const double speed = rng.pick(std::array{900.0, 9000.0, 100'000.0});
    const double gravity = speed > 1000 ? rng.below(3) : 0;
    const double radius = rng.below(12);
    Files files = shooting(
        fmt::format(R"({{"speed": {}, "radius": {}, "ticks": 30, "gravity_scale": {}, "offset": [0, 0, 2000]}})", speed,
                    radius, gravity),
        R"({"max_targets": 16, "hit_stun": 0, "interrupts": false})");
    files = with_moves(files, R"({"moves": {"other": {"length": 40, "root_motion": 2400}}})");
    files["thin.fighter.json"] = R"({"weapon": "sword", "radius": 3, "height": 20})";
    Rig rig(files);
    rig.fighter.set_target(RIPOSTE_TARGET_ASSIGNED, RIPOSTE_NONE);
    std::vector<std::pair<const Fighter*, double>> gaps;
    for (int index = 0; index < 16; ++index) {
      // It passes near the projectile's way at some moment, running along Y or standing.
      const double moment = rng.between(20, 480) / 1000.0;
      const double pace = rng.one_in(2) ? 3600 : 0;
      const auto height_at = [&](double time) { return 2000 - (1000 * gravity * time * time); };
      const riposte_vector start{(speed * moment) + rng.around(5), rng.around(15) - (pace * (moment + (5 / 60.0))),
                                 height_at(moment) - 10 + rng.around(20)};
      double gap = INFINITY;
      for (int step = -4000; step <= 4000; ++step) {
        const double time = std::clamp(moment + (step * 0.03 / speed), 0.0, 0.5);
        const double height = height_at(time);
        gap = std::min(gap, std::hypot((speed * time) - start.x, start.y + (pace * (time + (5 / 60.0))),
                                       height - std::clamp(height, start.z + 3, start.z + 17)) -
                                3 - radius);
      }
      Fighter& victim = rig.join(start, 90, "thin");
      victim.set_option(RIPOSTE_OPTION_SELF_MOVING, true);
      if (pace > 0) victim.press(1);
      gaps.emplace_back(&victim, gap);
    }
    rig.play(40, "1 tap A");
    for (const auto& [victim, gap] : gaps) {
      if (std::abs(gap) < 0.5) continue;
      ASSERT_EQ(victim->info().health < 100, gap < 0) << seed << ": " << gap;
      ++(gap < 0 ? hits : misses);
    }
  }
  EXPECT_GT(hits, 100U);
  EXPECT_GT(misses, 100U);
}

}  // namespace
}  // namespace riposte::testing
