#include "level.hpp"

namespace riposte::unreal_test {
namespace {

TEST(Arena, LandsABlowOnTheSameTickAtAnyFrameRate) {
  std::set<uint32_t> ticks;
  for (const int frame_rate : {15, 30, 60, 144}) {
    Level level;
    const Actor& knight = level.add("knight");
    const Actor& raider = level.add("raider", {100, 0, 0});
    knight.tap("Light");
    level.play(frame_rate, frame_rate);
    EXPECT_EQ(knight.fighter->Info().tick, 60U);
    ASSERT_EQ(raider.all(RIPOSTE_EVENT_CONTACT_TAKEN).size(), 1U);
    ticks.insert(raider.all(RIPOSTE_EVENT_CONTACT_TAKEN)[0].tick);
  }
  EXPECT_EQ(ticks.size(), 1U);
}

TEST(Arena, PlaysOneTickAFrameThroughJitterAndDropsMostOfAHitch) {
  Level level;
  const Actor& knight = level.add("knight");
  for (uint32_t frame = 1; frame <= 100; ++frame) {
    level.arena.Advance(frame % 2 == 0 ? 1.1 / 60 : 0.9 / 60);
    ASSERT_EQ(knight.fighter->Info().tick, frame);
  }
  for (const double seconds : {10.0, -1.0, std::nan("")}) level.arena.Advance(seconds);
  EXPECT_EQ(knight.fighter->Info().tick, 115U);
}

TEST(Arena, AHandlerMayRemoveAndAddFighters) {
  Level level;
  const Actor& knight = level.add("knight");
  Actor& raider = level.add("raider", {100, 0, 0});
  const uint32_t victim = raider.fighter->Id;
  std::size_t heard = 0;
  raider.on_event = [&](const riposte_event& event) {
    if (event.type != RIPOSTE_EVENT_CONTACT_TAKEN) return;
    // As a component does when its actor is destroyed: this drops every reference but the arena's own.
    level.arena.Remove(victim);
    raider.fighter = nullptr;
    level.actors.pop_back();
    level.add("archer", {900, 0, 0});
    level.arena.Advance(1);
    heard = raider.events.size();
  };
  knight.tap("Light");
  level.play(15, 15);
  EXPECT_GT(heard, 0U);
  EXPECT_EQ(knight.fighter->Info().tick, 60U);
  EXPECT_GT(level.actors.back()->fighter->Info().tick, 0U);
  EXPECT_NE(level.actors.back()->fighter->Id, victim);
}

TEST(Arena, AHandlerThatAlwaysCausesAnotherEventDoesNotHang) {
  Level level;
  Actor& knight = level.add("knight");
  knight.on_event = [&](const riposte_event& event) {
    if (event.type == RIPOSTE_EVENT_MOVE_STARTED) knight.force("cut_1");
  };
  knight.tap("Light");
  level.play(3);
  EXPECT_EQ(knight.fighter->Info().tick, 3U);
  EXPECT_GT(knight.all(RIPOSTE_EVENT_MOVE_STARTED).size(), 8U);
}

TEST(Arena, ManyCallsInOneFrameLoseNoEvent) {
  Level level;
  const Actor& knight = level.add("knight");
  for (int call = 0; call < 1000; ++call) knight.force("cut_1");
  EXPECT_TRUE(knight.events.empty());
  level.play(1);
  EXPECT_EQ(knight.all(RIPOSTE_EVENT_MOVE_STARTED).size(), 1000U);
}

TEST(Arena, AFighterThatOutlivesItIsRefused) {
  const std::shared_ptr<FFighter> fighter = Level().add("knight").fighter;
  EXPECT_EQ(fighter->View().press(0), RIPOSTE_INVALID_ARGUMENT);
  EXPECT_EQ(fighter->GiveOrder(RIPOSTE_ORDER_MOVE, RIPOSTE_NONE), RIPOSTE_NONE);
}

TEST(Arena, AReloadStartsTheRunningClipAgainWhereItWas) {
  Level level;
  const Actor& knight = level.add("knight");
  knight.tap("Light");
  level.play(5);
  const FClipClock before = knight.fighter->Clip;
  EXPECT_EQ(level.arena.Reload(load_bake("absent")), std::nullopt);
  EXPECT_EQ(level.arena.Reload(load_bake("oath")), 0U);
  EXPECT_EQ(knight.fighter->Clip.Serial, before.Serial) << "the tables are the same";
  EXPECT_EQ(level.arena.Reload(load_bake("edited")), 0U);
  EXPECT_EQ(knight.fighter->Clip.Serial, before.Serial + 1);
  EXPECT_NEAR(knight.fighter->Clip.Position, before.Position, 1e-4);
  level.play(1);
  EXPECT_EQ(knight.fighter->Info().frame, 6U);
  EXPECT_STREQ(knight.all(RIPOSTE_EVENT_MOVE_ENDED).at(0).move_name, "cut_1");

  EXPECT_NE(level.arena.Reload(load_bake("full")).value() & RIPOSTE_LOST_MOVE, 0U);
  level.play(1);
  EXPECT_FALSE(knight.fighter->Clip.IsShowing());
}

FBladePose blade_at(double degrees) { return {{0, 0, 100}, Along({0, 0, 100}, StickInWorld(0, 1, degrees), 140)}; }

// The blade turns from `from` to `to` within the one frame in which the first cut's hit opens and closes.
std::size_t blows_of_a_swing(double from, double to, bool teleports = false) {
  Level level;
  Actor& knight = level.add("knight");
  const Actor& raider = level.add("raider", {130, 0, 0});
  const riposte_hit_info hit = knight.fighter->Tables()
                                   .hit(knight.fighter->Info().moveset,
                                        knight.fighter->Tables().find_move(knight.fighter->Info().moveset, "cut_1"), 0)
                                   .value();
  knight.pose.Blades[0] = blade_at(from);
  knight.tap("Light");
  level.play(static_cast<int>(hit.first_frame) - 1);
  knight.pose.Blades[0] = blade_at(to);
  knight.pose.bTeleported = teleports;
  level.play(1, 60.0 / (hit.last_frame - hit.first_frame + 1));
  level.play(30);
  return raider.all(RIPOSTE_EVENT_CONTACT_TAKEN).size();
}

TEST(Contacts, ABladeHitsWhatItPassesThroughAndNothingElseInReach) {
  EXPECT_EQ(blows_of_a_swing(-80, 80), 1U);
  EXPECT_EQ(blows_of_a_swing(-80, -60), 0U);
  EXPECT_EQ(blows_of_a_swing(-80, 80, true), 0U);
}

TEST(Contacts, AHandWithNoBladeUsesReach) {
  Level level;
  Actor& knight = level.add("knight");
  const Actor& raider = level.add("raider", {100, 0, 0});
  const uint32_t axe = level.find(RIPOSTE_KIND_WEAPON, "axe");
  ASSERT_EQ(knight.fighter->View().equip(axe, axe), RIPOSTE_OK);
  knight.pose.Blades[0] = blade_at(180);
  knight.force("right_hack");
  level.play(60);
  EXPECT_TRUE(raider.all(RIPOSTE_EVENT_CONTACT_TAKEN).empty());
  knight.force("left_hack");
  level.play(60);
  EXPECT_EQ(raider.all(RIPOSTE_EVENT_CONTACT_TAKEN).size(), 1U);
}

TEST(Contacts, AReportedOneLandsAndABadOneSpoilsNothing) {
  Level level;
  Actor& knight = level.add("knight");
  const Actor& raider = level.add("raider", {100, 0, 0});
  knight.pose.bUsesReach = false;
  knight.tap("Light");
  level.play(60);
  ASSERT_TRUE(raider.all(RIPOSTE_EVENT_CONTACT_TAKEN).empty());
  riposte_contact contact{};
  riposte_contact_init(&contact, &knight.all(RIPOSTE_EVENT_HIT_OPENED).at(0), raider.fighter->Id);
  EXPECT_TRUE(knight.fighter->AddContact(contact));
  contact.has_origin = 1;
  contact.origin.x = std::nan("");
  EXPECT_FALSE(knight.fighter->AddContact(contact));
  level.play(1);
  EXPECT_EQ(raider.all(RIPOSTE_EVENT_CONTACT_TAKEN).size(), 1U);
}

TEST(Tags, TheGamesBlockABranchAndAreNotReportedBack) {
  Level level;
  const Actor& knight = level.add("knight");
  const FBake& bake = *level.arena.Bake();
  EXPECT_EQ(bake.NearestTag("Weather.Rain"), RIPOSTE_NONE);
  ASSERT_TRUE(knight.fighter->SetHostTags({bake.NearestTag("state.rooted.ByVines")}));
  EXPECT_TRUE(knight.fighter->OwnTags().empty());
  knight.tap("Evade");
  level.play(20);
  EXPECT_TRUE(knight.all(RIPOSTE_EVENT_MOVE_STARTED).empty());
  ASSERT_TRUE(knight.fighter->SetHostTags({}));
  knight.tap("Evade");
  level.play(5);
  EXPECT_THAT(knight.fighter->OwnTags(), testing::ElementsAre(bake.NearestTag("Combat.Defence.Invulnerable")));
}

TEST(Tags, OneThatIsMirroredBackStillEnds) {
  Level level;
  Actor& knight = level.add("knight");
  const uint32_t staggered = level.find(RIPOSTE_KIND_TAG, "State.Staggered");
  knight.on_sync = [&] {
    const std::vector<uint32_t> own = knight.fighter->OwnTags();
    knight.fighter->SetHostTags({own.begin(), own.end()});
  };
  knight.force("stagger");
  level.play(30);
  EXPECT_THAT(knight.fighter->OwnTags(), testing::ElementsAre(staggered));
  level.play(40);
  EXPECT_FALSE(knight.fighter->View().has_tag(staggered));
}

}  // namespace
}  // namespace riposte::unreal_test
