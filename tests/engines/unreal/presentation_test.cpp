#include "RiposteHost/WalkPlanner.h"
#include "level.hpp"

namespace riposte::unreal_test {
namespace {

TEST(Clips, EveryAssetThatAMovePlaysIsListedForCooking) {
  Level level;
  const Actor& knight = level.add("knight");
  const Tables& tables = level.arena.Bake()->Tables;
  const std::set<std::string> listed = level.arena.Bake()->AssetPaths();
  std::set<std::string> played;
  for (uint32_t skeleton = 0; skeleton < tables.count(RIPOSTE_KIND_SKELETON); ++skeleton) {
    for (uint32_t weapon = 0; weapon < tables.count(RIPOSTE_KIND_WEAPON); ++weapon) {
      knight.fighter->View().equip(weapon, RIPOSTE_NONE, skeleton);
      for (uint32_t move = 0; knight.fighter->View().force_move(move) == RIPOSTE_OK; ++move) {
        level.play(1);
        if (knight.fighter->Clip.IsShowing()) played.insert(knight.fighter->Clip.Asset);
      }
    }
  }
  EXPECT_GT(played.size(), 20U);
  EXPECT_THAT(played, testing::IsSubsetOf(listed));
  EXPECT_THAT(listed, testing::Contains(testing::HasSubstr("Executed")));
  EXPECT_TRUE(load_bake("absent")->AssetPaths().empty());
}

TEST(Clips, AMontageThatTakesEachRateEndsWhereTheRuntimeSays) {
  Level level;
  const Actor& raider = level.add("raider");
  level.add("knight", {100, 0, 0});
  const FClipClock& clip = raider.fighter->Clip;
  raider.tap("Light");
  level.play(1);
  ASSERT_TRUE(clip.IsShowing());
  double montage = clip.Position;
  std::vector<double> rates;
  for (; clip.IsShowing(); level.play(1)) {
    EXPECT_FALSE(clip.HasDrifted(montage));
    EXPECT_TRUE(clip.HasDrifted(montage + 0.2));
    rates.push_back(clip.Rate());
    montage += clip.Rate() / 60;
  }
  // The event has the start of the last frame, and the montage has played through it.
  EXPECT_NEAR(montage - (rates.back() / 60), raider.all(RIPOSTE_EVENT_MOVE_ENDED).at(0).clip_time, 1e-3);
  EXPECT_EQ(std::ranges::count(rates, 0.0), raider.all(RIPOSTE_EVENT_HIT_STOP_STARTED).at(0).detail);
  EXPECT_EQ(rates.front(), raider.all(RIPOSTE_EVENT_MOVE_STARTED).at(0).play_rate);
  EXPECT_EQ(rates.back(), raider.all(RIPOSTE_EVENT_PLAY_RATE_CHANGED).at(0).play_rate);
}

TEST(Clips, TheDeadKeepTheirLastPoseUntilRevived) {
  Level level;
  const Actor& raider = level.add("raider");
  raider.fighter->View().set_health(0);
  level.play(200);
  EXPECT_THAT(raider.fighter->Clip.Asset, testing::HasSubstr("Fall"));
  EXPECT_TRUE(raider.fighter->Clip.IsShowing());
  EXPECT_EQ(raider.fighter->Clip.Rate(), 0);
  raider.fighter->View().revive(10);
  level.play(1);
  EXPECT_FALSE(raider.fighter->Clip.IsShowing());
}

TEST(Clips, AnExecutionsVictimPlaysItsClipThroughItsDeath) {
  Level level;
  const Actor& knight = level.add("knight");
  const Actor& raider = level.add("raider", {100, 0, 0});
  knight.fighter->View().set_target(RIPOSTE_TARGET_ASSIGNED, raider.fighter->Id);
  knight.force("execute");
  for (const int frames : {5, 65, 200}) {
    level.play(frames);
    EXPECT_THAT(raider.fighter->Clip.Asset, testing::HasSubstr("Executed"));
    EXPECT_TRUE(raider.fighter->Clip.IsShowing());
    EXPECT_EQ(raider.fighter->Clip.Rate() > 0, frames != 200);
  }
  EXPECT_EQ(raider.fighter->Info().health, 0U);
}

TEST(Executions, TurnTheVictimToThePerformer) {
  Level level;
  const Actor& knight = level.add("knight");
  const Actor& raider = level.add("raider", {70, 70, 0});
  knight.fighter->View().set_target(RIPOSTE_TARGET_ASSIGNED, raider.fighter->Id);
  knight.force("execute");
  level.play(5);
  EXPECT_NEAR(raider.fighter->SnapYaw.value(), -135, 1e-6);
  EXPECT_FALSE(knight.fighter->SnapYaw);
}

TEST(Clips, OnlyALoopThatFollowsItselfGoesOnUnbroken) {
  Level level;
  const Actor& knight = level.add("knight");
  knight.force("parry");
  level.play(1);
  for (const uint32_t loops : {0U, 1U}) {
    riposte_event event = knight.all(RIPOSTE_EVENT_MOVE_STARTED).at(0);
    event.loops = loops;
    FClipClock clip;
    for (const int type : {RIPOSTE_EVENT_MOVE_STARTED, RIPOSTE_EVENT_MOVE_ENDED, RIPOSTE_EVENT_MOVE_STARTED}) {
      event.type = static_cast<uint32_t>(type);
      clip.Apply(event, false);
    }
    EXPECT_EQ(clip.Serial, loops != 0 ? 1U : 2U);
  }
}

// The axe's first hack has 60 cm of root motion, which may be stretched by half.
TEST(Warp, FollowsTheTargetButNeverPastTheClampFromWhereItBegan) {
  Level level;
  Actor& raider = level.add("raider");
  Actor& knight = level.add("knight", {280, 0, 0});
  const FWarpTarget& warp = raider.fighter->Warp;
  raider.tap("Light");
  level.play(1);
  ASSERT_TRUE(warp.IsSet());
  EXPECT_NEAR(warp.Feet.x, 90, 0.1);
  raider.pose.Feet.x = 80;
  level.play(1);
  EXPECT_NEAR(warp.Feet.x, 90, 0.1);
  EXPECT_NEAR(raider.fighter->Info().position.x, 80, 0.1);
  knight.pose.Feet = {0, 280, 0};
  level.play(1);
  EXPECT_NEAR(warp.Feet.y, 90, 0.1);
  EXPECT_NEAR(warp.Yaw, 90, 0.1);
  raider.fighter->View().interrupt();
  level.play(1);
  EXPECT_FALSE(warp.IsSet());
}

TEST(Warp, ARollGoesWhereTheStickPointsOnScreen) {
  Level level;
  const Actor& knight = level.add("knight");
  const riposte_vector stick = StickInWorld(1, 0, 90);
  knight.fighter->View().set_stick(stick.x, stick.y);
  knight.tap("Evade");
  level.play(3);
  EXPECT_NEAR(knight.fighter->Warp.Feet.x, -250, 0.5);
  EXPECT_NEAR(knight.fighter->Warp.Feet.y, 0, 0.5);
}

TEST(Hands, ShowTheWeaponThatEachStrikesWith) {
  std::set<uint32_t> pairings;
  for (const char* project : {"oath", "full"}) {
    Level level(project);
    const Actor& actor = level.add("");
    const uint32_t weapons = actor.fighter->Tables().count(RIPOSTE_KIND_WEAPON);
    for (uint32_t pair = 0; pair < weapons * weapons; ++pair) {
      const uint32_t first = pair / weapons;
      const uint32_t second = pair % weapons;
      ASSERT_EQ(actor.fighter->View().equip(first, second), RIPOSTE_OK);
      const uint32_t pairing = actor.fighter->Info().pairing;
      pairings.insert(pairing);
      const uint32_t beside = pairing == RIPOSTE_PAIRING_PAIRED ? second : RIPOSTE_NONE;
      EXPECT_EQ(actor.fighter->WeaponIn(0), pairing == RIPOSTE_PAIRING_SWAPPED ? second : first);
      EXPECT_EQ(actor.fighter->WeaponIn(1), pairing == RIPOSTE_PAIRING_SWAPPED ? first : beside);
    }
  }
  EXPECT_EQ(pairings.size(), 3U);
}

TEST(Poses, ABladeKeepsItsLengthAndABodyTurnsTheShorterWay) {
  const FBladePose blade = BladeBetween({{}, {100, 0, 0}}, {{}, {0, 100, 0}}, 0.5);
  EXPECT_NEAR(LengthOf(blade.Tip), 100, 1e-9);
  EXPECT_NEAR(blade.Tip.x, blade.Tip.y, 1e-9);
  FBodyPose from;
  FBodyPose to;
  from.Yaw = 170;
  to.Yaw = -170;
  EXPECT_NEAR(PoseBetween(from, to, 0.5).Yaw, 180, 1e-9);
}

TEST(Walking, RenewsAPathOnlyWhenItIsWorthIt) {
  FWalkPlanner planner;
  riposte_intent intent{};
  EXPECT_EQ(planner.Update(intent, true, 0.01), EWalkCommand::Keep);
  intent.speed = 300;
  EXPECT_EQ(planner.Update(intent, false, 0.01), EWalkCommand::Go);
  EXPECT_EQ(planner.Update(intent, false, 0.01), EWalkCommand::Keep);
  EXPECT_EQ(planner.Update(intent, false, 0.3), EWalkCommand::Go);
  EXPECT_EQ(planner.Update(intent, true, 0.3), EWalkCommand::Keep);
  intent.destination.x = 30;
  EXPECT_EQ(planner.Update(intent, true, 0.01), EWalkCommand::Go);
  intent.destination.x = 60;
  EXPECT_EQ(planner.Update(intent, true, 0.01), EWalkCommand::Keep);
  intent.destination.x = 500;
  EXPECT_EQ(planner.Update(intent, true, 0.01), EWalkCommand::Go);
  intent.speed = 0;
  EXPECT_EQ(planner.Update(intent, true, 0.01), EWalkCommand::Stop);
  EXPECT_EQ(planner.Update(intent, true, 0.01), EWalkCommand::Keep);
}

}  // namespace
}  // namespace riposte::unreal_test
