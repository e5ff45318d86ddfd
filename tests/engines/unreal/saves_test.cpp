// What lasts beyond a frame: saves, streaming, sleep, recordings, verdicts and the watch on a baked file.
#include "RiposteHost/Saves.h"

#include "RiposteHost/BakeWatch.h"
#include "level.hpp"

namespace riposte::unreal_test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Actor& add_named(Level& level, const char* archetype, riposte_vector feet = {}) {
  Actor& actor = level.add(archetype, feet);
  actor.fighter->Name = archetype;
  actor.pose.bTravelsByTables = true;
  return actor;
}

void snap(Actor& actor) {
  actor.pose = std::exchange(actor.fighter->SnapPose, std::nullopt).value_or(actor.pose);
  actor.fall.bIsAirborne = actor.pose.bIsAirborne;
}

FLoadReport load(Level& level, std::span<const std::byte> save, std::span<const riposte_alias> aliases = {}) {
  FLoadReport report = FSaves::LoadFight(level.arena, save, aliases);
  for (const std::shared_ptr<Actor>& actor : level.actors) snap(*actor);
  return report;
}

riposte_status stream_in(Level& level, Actor& actor, std::span<const std::byte> save) {
  const riposte_status result = FSaves::StreamIn(level.arena, *actor.fighter, save, {}).Result;
  snap(actor);
  return result;
}

TEST(Saves, AFightGoesOnAlikeFromAnyFrameThoughItsActorsBeginInAnotherOrder) {
  for (const char* input : {"Shove", "Launch", "Fireball"}) {
    for (int frames = 1; frames < 50; frames += 6) {
      SCOPED_TRACE(input + std::to_string(frames));
      Level first("space");
      add_named(first, "blue").tap(input);
      const Actor& red = add_named(first, "red", {120, 0, 0});
      first.play(frames);
      const std::vector<std::byte> save = FSaves::SaveFight(first.arena);
      Level second("space");
      const Actor& red_again = add_named(second, "red", {0, 900, 0});
      add_named(second, "blue", {0, -900, 0});
      ASSERT_EQ(load(second, save).Result, RIPOSTE_OK);
      first.play(90);
      second.play(90);
      EXPECT_LT(red.fighter->Info().health, red.fighter->Info().max_health);
      EXPECT_EQ(red_again.fighter->Info().health, red.fighter->Info().health);
      EXPECT_NEAR(LevelDistance(red_again.pose.Feet, red.pose.Feet), 0, 0.1);
    }
  }
}

TEST(Saves, OneMadeInTheMiddleOfAFrameKeepsThatTicksBlow) {
  Level level;
  add_named(level, "knight").tap("Light");
  const Actor& raider = add_named(level, "raider", {100, 0, 0});
  for (int frame = 0; frame < 30; ++frame) {
    level.arena.BeginFrame(1.0 / 60);
    ASSERT_EQ(load(level, FSaves::SaveFight(level.arena)).Result, RIPOSTE_OK);
    level.arena.EndFrame();
  }
  EXPECT_EQ(raider.all(RIPOSTE_EVENT_CONTACT_TAKEN).size(), 1U);
}

TEST(Saves, AHostHearsThePresentEndAndTheSavedBegin) {
  Level level("space");
  Actor& blue = add_named(level, "blue");
  blue.tap("Volley");
  level.play(10);
  const std::vector<std::byte> save = FSaves::SaveFight(level.arena);
  blue.events.clear();
  load(level, save);
  level.play(1);
  EXPECT_EQ(blue.all(RIPOSTE_EVENT_MOVE_ENDED).size(), 1U);
  EXPECT_EQ(blue.all(RIPOSTE_EVENT_MOVE_STARTED).at(0).frame, 10U);
  EXPECT_EQ(blue.all(RIPOSTE_EVENT_PROJECTILE_ENDED).size(), 3U);
  EXPECT_EQ(blue.all(RIPOSTE_EVENT_PROJECTILE_LAUNCHED).size(), 3U);
}

TEST(Saves, TheReportNamesWhoIsAbsentAndWhoWasNotSaved) {
  Level first;
  add_named(first, "raider");
  add_named(first, "knight", {500, 0, 0}).fighter->SetAsleep(true);
  Level second;
  const Actor& archer = add_named(second, "archer", {0, 700, 0});
  const Actor& knight = add_named(second, "knight");
  archer.fighter->View().set_health(7);
  const FLoadReport report = load(second, FSaves::SaveFight(first.arena));
  EXPECT_THAT(report.Absent, ElementsAre("raider"));
  EXPECT_THAT(report.Unsaved, ElementsAre("archer"));
  second.play(2);
  EXPECT_EQ(archer.fighter->Info().health, 7U);
  EXPECT_EQ(archer.fighter->Info().archetype, second.find(RIPOSTE_KIND_ARCHETYPE, "archer"));
  EXPECT_NE(archer.agent().tactics, RIPOSTE_NONE);
  EXPECT_NEAR(archer.pose.Feet.y, 700, 0.01);
  EXPECT_TRUE(knight.fighter->IsAsleep());
  EXPECT_FALSE(archer.fighter->IsAsleep());
}

TEST(Saves, ARenamedThingIsALossUnlessItHasAnAlias) {
  Level before("edited");
  add_named(before, "squire").fighter->Name = "knight";
  const std::vector<std::byte> save = FSaves::SaveFight(before.arena);
  Level after;
  add_named(after, "knight");
  const FLoss loss = load(after, save).Losses.at(0);
  EXPECT_EQ(loss.Fighter, "knight");
  EXPECT_EQ(loss.Kind, RIPOSTE_KIND_ARCHETYPE);
  EXPECT_EQ(loss.Name, "squire");
  const std::array<riposte_alias, 1> aliases{{{RIPOSTE_KIND_ARCHETYPE, "squire", "knight"}}};
  EXPECT_TRUE(load(after, save, aliases).Losses.empty());
}

TEST(Saves, DamagedBytesChangeNothing) {
  Level level;
  const Actor& knight = add_named(level, "knight");
  const std::vector<std::byte> save = FSaves::SaveFight(level.arena);
  knight.tap("Light");
  level.play(3);
  const uint64_t hash = knight.fighter->World().hash();
  for (std::size_t index = 0; index < save.size(); ++index) {
    std::vector<std::byte> damaged = save;
    damaged[index] ^= std::byte{0x40};
    ASSERT_NE(load(level, damaged).Result, RIPOSTE_OK) << index;
    ASSERT_NE(load(level, std::span(save).first(index)).Result, RIPOSTE_OK) << index;
  }
  EXPECT_NE(FSaves::LoadFighter(*knight.fighter, save, {}).Result, RIPOSTE_OK);
  EXPECT_EQ(knight.fighter->World().hash(), hash);
}

TEST(Saves, AFighterTakesItsHealthToAnotherLevelButNotItsPlaceOrTheGamesTags) {
  Level first;
  const Actor& knight = add_named(first, "knight", {800, 0, 0});
  const uint32_t rooted = first.find(RIPOSTE_KIND_TAG, "State.Rooted");
  knight.fighter->View().set_health(33);
  knight.fighter->SetHostTags({rooted});
  const std::vector<std::byte> save = FSaves::SaveFighter(*knight.fighter);
  EXPECT_TRUE(knight.fighter->View().has_tag(rooted));
  Level second;
  const Actor& again = add_named(second, "knight");
  ASSERT_EQ(FSaves::LoadFighter(*again.fighter, save, {}).Result, RIPOSTE_OK);
  again.tap("Light");
  second.play(1);
  EXPECT_EQ(again.fighter->Info().health, 33U);
  EXPECT_EQ(again.fighter->Info().frame, 1U);
  EXPECT_LT(again.fighter->Info().position.x, 50);
  EXPECT_FALSE(again.fighter->View().has_tag(rooted));
}

TEST(Streaming, AFighterReturnsInAnotherActorWithItsIdItsMoveItsPlaceAndItsOrder) {
  Level level;
  const Actor& raider = add_named(level, "raider", {300, 0, 0});
  const uint32_t id = raider.fighter->Id;
  const uint32_t rooted = level.find(RIPOSTE_KIND_TAG, "State.Rooted");
  raider.fighter->View().set_health(33);
  raider.force("evade");
  raider.fighter->GiveOrder(RIPOSTE_ORDER_MOVE, RIPOSTE_NONE, {300, 800, 0});
  level.play(5);
  raider.fighter->SetHostTags({rooted});
  const riposte_fighter_info before = raider.fighter->Info();
  const std::vector<std::byte> save = FSaves::StreamOut(level.arena, id);
  level.play(60);
  ASSERT_TRUE(level.arena.Reload(load_bake("edited")));
  Actor& again = add_named(level, "knight", {-900, 0, 0});
  const uint32_t stopgap = again.fighter->Id;
  ASSERT_EQ(stream_in(level, again, save), RIPOSTE_OK);
  EXPECT_EQ(again.fighter->Id, id);
  EXPECT_FALSE(again.fighter->World().agent(stopgap));
  EXPECT_NE(raider.fighter->View().set_health(1), RIPOSTE_OK);
  EXPECT_NEAR(again.pose.Feet.x, before.position.x, 0.01);
  level.play(1);
  EXPECT_EQ(again.fighter->Info().health, 33U);
  EXPECT_EQ(again.fighter->Info().frame, before.frame + 1);
  EXPECT_STREQ(again.all(RIPOSTE_EVENT_MOVE_STARTED).at(0).move_name, "evade");
  EXPECT_FALSE(again.fighter->View().has_tag(level.find(RIPOSTE_KIND_TAG, "State.Rooted")));
  level.play(400);
  EXPECT_GT(again.pose.Feet.y, 700);
}

TEST(Streaming, APushGoesOnWhereItStoppedThoughTheFightWasSavedMeanwhile) {
  Level first("space");
  add_named(first, "blue").tap("Shove");
  const Actor& red = add_named(first, "red", {120, 0, 0});
  first.play(14);
  ASSERT_GT(red.fighter->Info().push_ticks, 0U);
  const std::vector<std::byte> save = FSaves::StreamOut(first.arena, red.fighter->Id);
  Level second("space");
  add_named(second, "blue");
  ASSERT_EQ(load(second, FSaves::SaveFight(first.arena)).Result, RIPOSTE_OK);
  Actor& again = add_named(second, "red");
  ASSERT_EQ(stream_in(second, again, save), RIPOSTE_OK);
  second.play(60);
  EXPECT_NEAR(again.pose.Feet.x, 420, 0.1);
}

TEST(Streaming, RefusesOtherBytesAndASecondReturn) {
  Level level;
  const uint32_t id = add_named(level, "raider").fighter->Id;
  const std::vector<std::byte> fight = FSaves::SaveFight(level.arena);
  const std::vector<std::byte> save = FSaves::StreamOut(level.arena, id);
  EXPECT_TRUE(FSaves::StreamOut(level.arena, id).empty());
  Actor& first = add_named(level, "raider");
  Actor& second = add_named(level, "raider");
  const uint64_t hash = first.fighter->World().hash();
  EXPECT_EQ(stream_in(level, first, fight), RIPOSTE_BAD_SAVE);
  EXPECT_EQ(stream_in(level, first, std::span(save).first(save.size() - 1)), RIPOSTE_BAD_SAVE);
  EXPECT_EQ(stream_in(level, *level.actors[0], save), RIPOSTE_NOT_FOUND);
  EXPECT_NE(load(level, save).Result, RIPOSTE_OK);
  FSaves::ForgetStreamed(level.arena, fight);
  EXPECT_EQ(first.fighter->World().hash(), hash);
  ASSERT_EQ(stream_in(level, first, save), RIPOSTE_OK);
  EXPECT_EQ(stream_in(level, second, save), RIPOSTE_ID_IN_USE);
  FSaves::ForgetStreamed(level.arena, save);
  EXPECT_TRUE(first.fighter->World().agent(id));
}

TEST(Streaming, KeepsAPlaceUntilItIsForgotten) {
  FArena arena(load_bake("oath"), 1, 1);
  const auto add = [&] { return arena.Add(RIPOSTE_DEFAULT_ARCHETYPE, std::make_shared<Actor>()); };
  const std::vector<std::byte> save = FSaves::StreamOut(arena, add()->Id);
  EXPECT_EQ(add(), nullptr);
  FSaves::ForgetStreamed(arena, save);
  EXPECT_NE(add(), nullptr);
}

TEST(Sleep, HoldsAMoveItsClipAndItsBodyAndNothingMeetsIt) {
  Level level;
  const Actor& knight = add_named(level, "knight");
  const Actor& raider = add_named(level, "raider", {100, 0, 0});
  raider.force("evade");
  level.play(1);
  raider.fighter->SetAsleep(true);
  const riposte_fighter_info before = raider.fighter->Info();
  knight.tap("Light");
  level.play(60);
  EXPECT_EQ(raider.fighter->Info().frame, before.frame);
  EXPECT_NEAR(raider.pose.Feet.x, before.position.x, 0.01);
  EXPECT_EQ(raider.fighter->Clip.ShownRate(), 0);
  EXPECT_TRUE(knight.all(RIPOSTE_EVENT_CONTACT_MADE).empty());
  raider.fighter->SetAsleep(false);
  level.play(1);
  EXPECT_EQ(raider.fighter->Info().frame, before.frame + 1);
}

std::size_t recorded_in(int seconds, Recorder::Keeps keeps) {
  Level level;
  const Actor& knight = add_named(level, "knight");
  level.arena.StartRecording(2, keeps);
  level.play(1);
  // Most of this is the tables.
  const std::size_t opening = level.arena.ReadRecording().size();
  std::size_t size = opening;
  for (int second = 0; second < seconds; ++second) {
    knight.tap("Light");
    level.play(60);
    size = (keeps == Recorder::Keeps::everything ? size : 0) + level.arena.ReadRecording().size();
  }
  return size - opening;
}

TEST(Recordings, GrowWithThePlayOrKeepItsLastSeconds) {
  const std::size_t short_take = recorded_in(15, Recorder::Keeps::everything);
  EXPECT_GT(recorded_in(45, Recorder::Keeps::everything), 2 * short_take);
  EXPECT_LT(recorded_in(45, Recorder::Keeps::last_seconds), short_take);
}

TEST(Verdicts, SayWhyAPressDidNotComeOutAndOutlastAReload) {
  Level level;
  Actor& knight = add_named(level, "knight");
  knight.on_sync = [&] { knight.fighter->SetTraced(true); };
  level.play(1);
  knight.tap("Light");
  level.play(2);
  ASSERT_TRUE(level.arena.Reload(load_bake("edited")));
  level.play(1);
  knight.tap("Parry");
  level.play(60);
  EXPECT_THAT(knight.fighter->Verdicts(), ElementsAre(HasSubstr("started cut_1"), HasSubstr("Parry")));
  level.arena.Remove(knight.fighter->Id);
  level.play(1);
}

TEST(BakeWatch, SeesEachChangeOnceAndTheFirstReadingAsNone) {
  FBakeWatch watch;
  const std::array<uint8_t, 3> bytes{1, 2, 3};
  EXPECT_TRUE(watch.IsDue(0));
  EXPECT_FALSE(watch.IsDue(0.3));
  EXPECT_TRUE(watch.IsDue(0.3));
  EXPECT_FALSE(watch.HasChanged(bytes.data(), 2));
  EXPECT_TRUE(watch.HasChanged(&bytes[1], 2));
  EXPECT_FALSE(watch.HasChanged(&bytes[1], 2));
}

}  // namespace
}  // namespace riposte::unreal_test
