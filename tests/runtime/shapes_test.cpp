// Boxes, heights, blade paths and hurtboxes.
#include <cmath>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "riposte/world.hpp"
#include "support/random.hpp"
#include "support/space.hpp"

namespace riposte::testing {
namespace {

bool connects(const Files& files, riposte_vector place, std::string_view script = "1 tap A") {
  Duel duel(files, place);
  duel.play(25, script);
  return !duel.contacts().empty();
}

// A sweep from the right to the left at chest height, over frames 5 to 8.
constexpr std::string_view level_swing = R"({"frames": [5, 8],
  "path": [[[0, 30, 120], [0, 200, 120]], [[30, 0, 120], [200, 0, 120]], [[0, -30, 120], [0, -200, 120]]]})";

TEST(Boxes, AreTestedAgainstTheVictimsSurface) {
  const Files files = fight(R"({"reach": 250, "width": 60})");
  EXPECT_TRUE(connects(files, {284, 0, 0}));
  EXPECT_FALSE(connects(files, {286, 0, 0}));
  EXPECT_TRUE(connects(files, {200, -64, 0}));
  EXPECT_FALSE(connects(files, {200, -66, 0}));
  EXPECT_TRUE(connects(files, {274, 54, 0}));
  EXPECT_FALSE(connects(files, {276, 56, 0}));
  EXPECT_FALSE(connects(files, {-36, 0, 0}));
}

TEST(Heights, BoundArcsAndBoxes) {
  for (const char* shape : {R"("arc": 90)", R"("width": 60)"}) {
    const Files low = fight(fmt::format(R"({{"heights": [0, 50], {}}})", shape));
    EXPECT_TRUE(connects(low, {100, 0, 49}));
    EXPECT_FALSE(connects(low, {100, 0, 51}));
    const Files high = fight(fmt::format(R"({{"heights": [200, 400], {}}})", shape));
    EXPECT_FALSE(connects(high, {100, 0, 0}));
    EXPECT_TRUE(connects(high, {100, 0, 300}));
  }
}

TEST(Lunges, MeetAVictimWhomTheyPassBetweenTwoTicks) {
  for (const char* shape : {R"("arc": 90)", R"("width": 40)"}) {
    const Files lunge =
        with_moves(fight(fmt::format(R"({{"reach": 60, {}}})", shape)), R"({"moves": {"cut": {"root_motion": 6000}}})");
    // Its frames 5 to 7 carry it from 1,200 cm to 2,100.
    for (int x = 1310; x < 2190; x += 20) EXPECT_TRUE(connects(lunge, {1.0 * x, 0, 0})) << shape << " at " << x;
    EXPECT_FALSE(connects(lunge, {1150, 0, 0}));
    EXPECT_FALSE(connects(lunge, {2200, 0, 0}));
    EXPECT_FALSE(connects(lunge, {1700, 110, 0}));
  }
}

// Its frames 5 to 7 carry it from 800 cm to 1,400. B is a guard.
Files fast_lunge(std::string_view settings = "{}") {
  return with_moves(fight(R"({"reach": 100, "on_hit": {"victim": {"push": {"away": 300, "ticks": 5}}},
                              "cases": [{"when": {"target": {"aspect": [135, 180]}}, "damage_scale": 2}]})",
                          R"({"tags": ["Combat.Defence.Block"]})", settings),
                    R"({"moves": {"cut": {"root_motion": 4000}}})");
}

TEST(Lunges, StrikeFromTheSideOnWhichTheyMeetTheirVictim) {
  for (int step = 0; step < 20; ++step) {
    const double x = 820 + (30 * step);
    Duel guarded(fast_lunge(), {x, 0, 0});
    guarded.other.add_tag(guarded.tables.find(RIPOSTE_KIND_TAG, "Combat.Defence.Block"));
    guarded.play(8, "1 tap A");
    EXPECT_THAT(guarded.contacts(), ::testing::StartsWith("block")) << x;

    Duel open(fast_lunge(), {x, 0, 0});
    open.play(15, "1 tap A");
    EXPECT_THAT(open.contacts(), ::testing::StartsWith("hit #1 for 10 ")) << x;
    EXPECT_NEAR(open.last(RIPOSTE_EVENT_CONTACT_MADE).point.x, x - 35, 1) << x;
    EXPECT_NEAR(place_of(open.other).x, x + 300, 1) << x;
  }
}

TEST(Lunges, StillStabAVictimWhoFacesAwayInTheBack) {
  Duel duel(fast_lunge(), {900, 0, 0});
  duel.other.place({900, 0, 0}, 0);
  duel.play(8, "1 tap A");
  EXPECT_EQ(duel.contacts(), "hit #1 for 20 @5");
}

TEST(Lunges, HitAVictimWhomTheyPushAheadOfThem) {
  for (const double x : {80, 300, 790}) {
    Duel duel(fast_lunge(R"({"physics": {"bodies_collide": true}})"), {x, 0, 0});
    duel.play(8, "1 tap A");
    EXPECT_THAT(duel.contacts(), ::testing::StartsWith("hit #1 for 10 ")) << x;
  }
}

TEST(Lunges, MayTravelByAPushOrInAShortWarp) {
  for (const char* travel :
       {R"({"effects": [{"frame": 5, "push": {"forward": 1500, "ticks": 3}}]})",
        R"({"length": 200, "root_motion": 1500, "warp": {"frames": [5, 7], "toward": "stick"}})"}) {
    for (int step = 1; step < 15; ++step) {
      const double x = 100 * step;
      Duel duel(with_moves(fight(R"({"reach": 100})"), fmt::format(R"({{"moves": {{"cut": {}}}}})", travel)),
                {x, 0, 0});
      duel.play(8, "1 tap A");
      EXPECT_THAT(duel.contacts(), ::testing::StartsWith("hit #1 for 10 ")) << travel << x;
    }
  }
}

TEST(Lunges, HitTheFirstVictimOnTheirWay) {
  Duel duel(fast_lunge(), {1050, 0, 0});
  duel.join({850, 0, 0}, 180);
  duel.play(8, "1 tap A");
  EXPECT_EQ(duel.contacts(), "hit #2 for 10 @5");
}

TEST(Paths, MeetVictimsInTheOrderOfTheSwing) {
  Duel duel(patched(fight(level_swing), "sword.weapon.json", R"({"sweeps": true})"), {60, -150, 0});
  duel.join({60, 150, 0});
  duel.join({150, 60, 0});
  duel.join({240, 0, 0});
  duel.join({-100, 0, 0});
  duel.play(25, "1 tap A");
  EXPECT_EQ(duel.contacts(), "hit #2 for 10 @5, hit #3 for 10 @6, hit #1 for 10 @8");
}

TEST(Paths, AreSweptWholeAtAnySpeedAndCarriedByRootMotion) {
  for (const char* speed : {"0.5", "1", "1.7", "3", "4"})
    EXPECT_TRUE(connects(fight(level_swing), {-20, -150, 0}, fmt::format("1 speed {}, 1 tap A", speed))) << speed;
  const Files lunge =
      with_moves(fight(R"({"path": [[[30, 0, 120], [60, 0, 120]]]})"), R"({"moves": {"cut": {"root_motion": 8000}}})");
  EXPECT_TRUE(connects(lunge, {2200, 0, 0}));
  EXPECT_FALSE(connects(lunge, {2200, 40, 0}));
}

TEST(Paths, TakeThePlaceOfTheGamesSocketsAndAnAnimationsComesFirst) {
  Duel duel(fight(level_swing), {150, 0, 0});
  duel.finds_contacts = false;
  duel.play(6, "1 tap A");
  duel.scene.sweep_blade(duel.fighter, 0, {0, 0, 900}, {0, 0, 1000});
  EXPECT_EQ(duel.scene.contacts().size(), 1U);

  Files files = patched(
      fight(level_swing), "sword.weapon.json",
      R"({"animations": {"giant": {"other": "c", "cut": {"clip": "c", "paths": [[[[300, 0, 100], [500, 0, 100]]]]}}}})");
  files["giant.skeleton.json"] = R"({"clips": {"c": {"seconds": 0.4}}})";
  Duel armed(files, {400, 0, 0});
  armed.fighter.equip(0, RIPOSTE_NONE, 0);
  armed.play(25, "1 tap A");
  EXPECT_EQ(armed.contacts(), "hit #1 for 10 @5");
  EXPECT_FALSE(connects(files, {400, 0, 0}));
}

TEST(Paths, AgreeWithAFineGrainedSwing) {
  // The blade turns about the fighter at a steady rate, so its true way is known.
  uint32_t hits = 0;
  for (uint32_t seed = 0; seed < 30; ++seed) {
    Random rng(seed);
    const uint32_t poses = rng.between(3, 9);
    const double first = rng.around(3);
    const double turn = rng.around(2) * (poses - 1);
    const double length = rng.between(100, 400);
    std::vector<std::string> path;
    path.reserve(poses);
    for (uint32_t pose = 0; pose < poses; ++pose) {
      const double angle = first + (turn * pose / (poses - 1));
      path.push_back(fmt::format("[[0, 0, 100], [{}, {}, 100]]", length * std::cos(angle), length * std::sin(angle)));
    }
    Files files = fight(fmt::format(R"({{"frames": [5, {}], "max_targets": 16, "path": [{}]}})", rng.between(5, 11),
                                    fmt::join(path, ",")));
    files["thin.fighter.json"] = R"({"radius": 1})";
    Rig rig(files);
    std::vector<std::pair<const Fighter*, double>> gaps;
    for (int victim = 0; victim < 16; ++victim) {
      const riposte_vector place{rng.around(300), rng.around(300), 0};
      double gap = INFINITY;
      for (int step = 0; step <= 20'000; ++step) {
        const double angle = first + (turn * step / 20'000);
        const double along = std::clamp((place.x * std::cos(angle)) + (place.y * std::sin(angle)), 0.0, length);
        gap = std::min(gap, std::hypot(place.x - (along * std::cos(angle)), place.y - (along * std::sin(angle))) - 3);
      }
      gaps.emplace_back(&rig.join(place, 0, "thin"), gap);
    }
    rig.play(25, fmt::format("1 speed {}, 1 tap A", rng.pick(std::array{1.0, 1.5, 4.0})));
    for (const auto& [victim, gap] : gaps) {
      if (std::abs(gap) < 1) continue;
      ASSERT_EQ(victim->info().health < 100, gap < 0) << seed << ": " << gap;
      hits += gap < 0 ? 1 : 0;
    }
  }
  EXPECT_GT(hits, 60U);
}

Files with_parts(std::string_view hit) {
  Files files = fight(hit, R"({"hurtboxes": [{"frames": [1, 10], "height": 100}]})",
                      R"({"tags": ["Part.Head", "Part.Tail", "Broken"],
    "cases": [{"name": "head", "when": {"target": {"requires": ["Part.Head"]}}, "damage_scale": 3}]})");
  files["beast.fighter.json"] = R"({"weapon": "sword", "hurtboxes": [
    {}, {"at": [100, 0, 120], "radius": 20, "height": 40, "tags": ["Part.Head"], "blocked_by": ["Broken"]},
    {"at": [-900, 0, 0], "tags": ["Part.Tail"]}]})";
  return files;
}

TEST(Hurtboxes, LendTheirTagsToTheCasesOfTheContactThatTouchesThemFirst) {
  Duel duel(with_parts("{}"), {180, 0, 0}, "beast");
  duel.play(30, "1 tap A");
  EXPECT_EQ(duel.last(RIPOSTE_EVENT_CONTACT_MADE).hurtbox, 2U);
  EXPECT_FALSE(duel.other.has_tag(duel.find(RIPOSTE_KIND_TAG, "Part.Head")));
  duel.play(60, "31 #1 add Broken, 31 tap A");
  EXPECT_EQ(duel.contacts(), "hit #1 for 30 @5, hit #1 for 10 @35");
  EXPECT_EQ(duel.other.hurtbox(2).value_or(riposte_hurtbox{}).position.x, 80);
  EXPECT_EQ(duel.other.hurtbox(2).value_or(riposte_hurtbox{}).is_on, 0U);
  EXPECT_FALSE(duel.other.hurtbox(4));
}

TEST(Hurtboxes, OfAMoveReplaceTheFightersOnTheirFrames) {
  const Files files = with_parts(R"({"heights": [130, 170]})");
  EXPECT_TRUE(connects(files, in_front));
  EXPECT_FALSE(connects(files, in_front, "1 tap A, 1 #1 tap B"));
  EXPECT_TRUE(connects(files, in_front, "7 tap A, 1 #1 tap B"));
}

TEST(Hurtboxes, AreFoundInAWorldHoweverFarTheyStandOut) {
  const Rig rig(with_parts("{}"));
  World world(rig.tables, 200, 1);
  const uint32_t attacker = world.spawn(RIPOSTE_DEFAULT_ARCHETYPE, {});
  const uint32_t beast = world.spawn(rig.find(RIPOSTE_KIND_ARCHETYPE, "beast"), {1030, 0, 0});
  // With few agents, a search would look at them all.
  for (int filler = 0; filler < 100; ++filler) world.spawn(RIPOSTE_DEFAULT_ARCHETYPE, {0, 9000, 0});
  world.fighter(attacker).equip(0);
  world.fighter(attacker).press(0);
  for (int tick = 0; tick < 9; ++tick) world.tick([](const riposte_event&) {});
  EXPECT_EQ(world.fighter(beast).info().health, 90U);
}

TEST(Hurtboxes, AGamesOwnContactMayNameOneAndItsHitIsNotSought) {
  Duel duel(with_parts(R"({"contact": "game"})"), in_front, "beast");
  duel.play(7, "1 tap A");
  EXPECT_EQ(duel.contacts(), "");
  const riposte_event opened = duel.last(RIPOSTE_EVENT_HIT_OPENED);
  riposte_contact contact{};
  riposte_contact_init(&contact, &opened, 1);
  contact.hurtbox = 2;
  duel.scene.add_contact(contact);
  duel.scene.resolve();
  EXPECT_EQ(duel.contacts(), "hit #1 for 30 @7");
}

}  // namespace
}  // namespace riposte::testing
