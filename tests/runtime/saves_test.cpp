#include <gmock/gmock.h>

#include "standalone/repaired_save.hpp"
#include "standalone/world_exercise.hpp"
#include "support/fight.hpp"
#include "support/mob.hpp"
#include "support/random_content.hpp"
#include "support/space_project.hpp"

namespace riposte::testing {
namespace {

std::string words_of(const Loaded& loaded) {
  std::string words = loaded.status == RIPOSTE_OK ? "" : riposte_status_text(loaded.status);
  for (const riposte_loss& loss : loaded.losses) words += fmt::format("#{} {}; ", loss.fighter, loss.name);
  return words;
}

Files project_for(uint32_t seed) {
  constexpr std::array folders{"samples/oath", "samples/souls", "samples/dojo", "tests/fixtures/full",
                               "tests/platforms/space/content"};
  Random rng(seed);
  return seed < 2 * folders.size() ? read_files(source_path(folders.at(seed / 2))) : random_project(rng);
}

TEST(Saves, AWorldThatIsSavedAndLoadedOnEveryTickPlaysAsOneThatNeverIs) {
  std::size_t grants = 0;
  for (uint32_t seed = 0; seed < 20; ++seed) {
    const std::string bytes = bake(project_for(seed));
    const Tables tables(bytes.data(), bytes.size());
    WorldExercise kept(tables, seed);
    WorldExercise reloaded(tables, seed);
    for (uint32_t tick = 0; tick < 900; ++tick) {
      const std::vector<std::byte> save = reloaded.world.save();
      ASSERT_EQ(words_of(reloaded.world.load(save)), "") << "seed " << seed << ", tick " << tick;
      kept.play(tick, tick + 1);
      reloaded.play(tick, tick + 1);
      ASSERT_EQ(reloaded.world.save(), kept.world.save()) << "seed " << seed << ", tick " << tick;
      ASSERT_EQ(reloaded.letters_read, kept.letters_read) << "seed " << seed << ", tick " << tick;
    }
    grants += kept.grants;
  }
  EXPECT_GT(grants, 300U);
}

TEST(Saves, ALoadedWorldHasTheSameHashAtOnceAndAfterATick) {
  Mob mob(space_project());
  for (const double y : {-200, 0, 200}) mob.add_autonomous(300, y);
  for (uint32_t tick = 0; tick < 600; ++tick) {
    if (tick % 37 == 0) mob.world.fighter(mob.hero).force_move(tick / 37 % 4);
    World loaded(mob.tables, 80, 99);
    ASSERT_EQ(loaded.load(mob.world.save()).status, RIPOSTE_OK);
    loaded.tick([](const riposte_event&) {});
    mob.run(1);
    ASSERT_EQ(loaded.hash(), mob.world.hash()) << "tick " << tick;
    ASSERT_EQ(loaded.load(mob.world.save()).status, RIPOSTE_OK);
    ASSERT_EQ(loaded.hash(), mob.world.hash()) << "tick " << tick;
  }
}

TEST(Saves, AFighterGoesOnInItsMoveAfterAPatchThatRetimesItAndChangesItsDamage) {
  Rig before(fight());
  before.play(3, "1 tap A");
  Rig after(fight(R"({"frames": [9, 9], "damage": 25})"));
  after.join(in_front);
  ASSERT_EQ(words_of(after.fighter.load(before.fighter.save())), "");
  ASSERT_EQ(after.fighter.report_move(), RIPOSTE_OK);
  after.play(20);
  EXPECT_EQ(after.last(RIPOSTE_EVENT_MOVE_STARTED).frame, 3U);
  EXPECT_EQ(after.contacts(), "hit #1 for 25 @9");
}

TEST(Saves, ABlowThatHasLandedDoesNotLandAgainOnceAHitIsPutBeforeIt) {
  Rig before(fight());
  before.join(in_front);
  before.play(5, "1 tap A");
  ASSERT_EQ(before.contacts(), "hit #1 for 10 @5");
  Rig after(patched(fight(), "sword.moveset.json", R"({"moves": {"cut": {"hits": [
      {"frames": [2, 2], "damage": 1}, {"frames": [5, 7], "damage": 10}, {"frames": [9, 9], "damage": 3}]}}})"));
  after.join(in_front);
  ASSERT_EQ(words_of(after.fighter.load(before.fighter.save())), "");
  after.play(20);
  EXPECT_EQ(after.contacts(), "hit #1 for 3 @9");
}

TEST(Saves, AnEffectHappensOnceWhicheverWayAPatchMovesItAcrossTheSavedFrame) {
  const auto healing_on = [](int frame) {
    return fight("{}", fmt::format(R"({{"effects": [{{"frame": {}, "heal": 7}}]}})", frame));
  };
  for (const auto& [old_frame, new_frame] : {std::pair(5, 20), {20, 5}, {5, 6}, {20, 21}}) {
    Rig before(healing_on(old_frame));
    before.fighter.set_health(1);
    before.play(10, "1 tap B");
    Rig after(healing_on(new_frame));
    ASSERT_EQ(words_of(after.fighter.load(before.fighter.save())), "");
    after.play(40);
    EXPECT_EQ(after.fighter.info().health, 8U) << old_frame << " to " << new_frame;
  }
}

// What `cut` does to a victim in all, and what is lost, where its fields are patched after so many ticks.
std::string patched_after(uint32_t ticks, const std::string& old_fields, const std::string& new_fields) {
  const auto files = [](const std::string& fields) {
    return project_with(R"({"entry": [{"input": "A", "to": "cut"}], "moves": {"cut": {"length": 40, )" + fields +
                        "}}}");
  };
  const auto damage_to = [](const Fighter& fighter) { return fighter.info().max_health - fighter.info().health; };
  Rig before(files(old_fields));
  const auto& first_victim = before.join(in_front);
  before.play(ticks, "1 tap A");
  Rig after(files(new_fields));
  const auto& victim = after.join(in_front);
  const std::string losses = words_of(after.fighter.load(before.fighter.save()));
  after.play(100);
  return fmt::format("{}{}", losses, damage_to(first_victim) + damage_to(victim));
}

std::string hits_at(std::initializer_list<std::pair<int, int>> frames_and_damage, std::string_view more = "") {
  std::vector<std::string> hits;
  for (const auto& [frame, damage] : frames_and_damage)
    hits.push_back(fmt::format(R"({{"frames": [{}, {}], "damage": {}{}}})", frame, frame + 2, damage, more));
  return fmt::format(R"("hits": [{}])", fmt::join(hits, ", "));
}

TEST(Saves, EachBlowLandsOnceWhereAPatchRemovesRetimesOrChangesIt) {
  for (const uint32_t ticks : {10U, 12U, 15U, 19U}) {
    EXPECT_EQ(patched_after(ticks, hits_at({{10, 5}, {30, 5}}), hits_at({{30, 5}})), "10") << ticks;
    EXPECT_EQ(patched_after(ticks, hits_at({{20, 1}}), hits_at({{4, 1}})), "1") << ticks;
    EXPECT_EQ(patched_after(ticks, hits_at({{10, 1}, {20, 2}}), hits_at({{20, 4}, {30, 8}})), "9") << ticks;
    EXPECT_EQ(patched_after(ticks, hits_at({{10, 1}, {20, 2}}), hits_at({{20, 2}, {10, 1}})), "3") << ticks;
  }
}

TEST(Saves, AProjectileInFlightStaysWithItsOwnHit) {
  const auto shots = [](std::initializer_list<std::pair<int, int>> hits) {
    return hits_at(hits, R"(, "projectile": {"speed": 100, "ticks": 90, "radius": 10})");
  };
  EXPECT_EQ(patched_after(12, shots({{10, 1}}), shots({{4, 9}, {10, 1}})), "1");
  EXPECT_EQ(patched_after(7, shots({{5, 1}, {10, 50}}), shots({{10, 50}})), "#0 cut; 50");
}

TEST(Saves, AMoveThatCouldGoOnOnlyByRepeatingOrSkippingAPartIsReportedLost) {
  const auto healing_on = [](int frame) {
    return hits_at({{15, 3}}) + fmt::format(R"(, "effects": [{{"frame": {}, "heal": 7}}])", frame);
  };
  EXPECT_EQ(patched_after(9, healing_on(10), healing_on(25)), "3");
  EXPECT_EQ(patched_after(12, healing_on(10), healing_on(25)), "#0 cut; 0");
  EXPECT_EQ(patched_after(16, healing_on(10), healing_on(25)), "3");
}

TEST(Saves, AnAttackGoesOnWhereItsMovesetHasBeenRenamedOrTheGameHasLetGoOfItsButton) {
  const Files files = mob_project(R"({"attacks": {"jab": {"inputs": [{"input": "A", "hold": 0.1}]}}})");
  Mob before(files);
  const uint32_t striker = before.add(100, 0);
  before.attack(striker);
  before.run_until(RIPOSTE_EVENT_MOVE_STARTED, striker);
  before.world.fighter(striker).release(before.find(RIPOSTE_KIND_INPUT, "A"));
  Files renamed = patched(files, "sword.weapon.json", R"({"moveset": "sabre"})");
  renamed["sabre.moveset.json"] = renamed.extract("sword.moveset.json").mapped();
  Mob after(renamed);
  ASSERT_EQ(words_of(after.world.load(before.world.save())), "");
  EXPECT_EQ(after.run_until(RIPOSTE_EVENT_TOKENS_RETURNED, striker).detail, RIPOSTE_RETURNED_FINISHED);
}

TEST(Saves, AnAliasFindsARenamedMoveThroughAChainAndNeverHidesOneThatIsStillThere) {
  const auto with_move = [](const std::string& name) {
    return project_with(R"({"entry": [{"input": "A", "to": ")" + name + R"("}], "moves": {")" + name +
                        R"(": {"length": 20, "cooldown": 50}}})");
  };
  Rig first(with_move("jab"));
  first.play(4, "1 tap A");
  const std::vector<std::byte> save = first.fighter.save();
  const std::array<riposte_alias, 3> aliases{
      {{RIPOSTE_KIND_MOVE, "poke", "thrust"}, {RIPOSTE_KIND_MOVE, "JAB", "poke"}, {RIPOSTE_KIND_MOVE, "poke", "jab"}}};
  Rig third(with_move("thrust"));
  EXPECT_EQ(words_of(third.fighter.load(save, aliases)), "");
  EXPECT_EQ(third.fighter.info().frame, 4U);
  EXPECT_EQ(third.fighter.cooldown(0), first.fighter.cooldown(0));
  EXPECT_EQ(words_of(Rig(with_move("jab")).fighter.load(save, aliases)), "");

  const Loaded loaded = third.fighter.load(save);
  EXPECT_EQ(words_of(loaded), "#0 jab; #0 jab; ");
  EXPECT_EQ(loaded.losses.at(0).what, RIPOSTE_LOST_MOVE);
  EXPECT_EQ(loaded.losses.at(1).what, RIPOSTE_LOST_COOLDOWN);
  EXPECT_EQ(third.fighter.info().move, RIPOSTE_NONE);
}

TEST(Saves, AWorldReportsWhatEachAgentHasLostAndItsTokensComeBack) {
  Mob before(mob_project());
  const uint32_t striker = before.add(100, 0);
  before.add(900, 0);
  before.attack(striker);
  before.run_until(RIPOSTE_EVENT_MOVE_STARTED, striker);
  before.world.fighter(before.hero).add_tag(before.find(RIPOSTE_KIND_TAG, "Rage"));
  const Files files = mob_project(R"({"attacks": {"jab": null, "slam": {"inputs": ["B"]}}})");
  Mob after(patched(files, "riposte.json", R"({"tags": []})"));
  const std::vector<std::byte> save = before.world.save();
  EXPECT_EQ(words_of(after.world.load(save)), "#0 Rage; #1 jab; ");
  EXPECT_EQ(after.held(), 1U);
  EXPECT_EQ(after.run_until(RIPOSTE_EVENT_TOKENS_RETURNED, striker).detail, RIPOSTE_RETURNED_MIGRATED);
  EXPECT_EQ(after.held(), 0U);
}

TEST(Saves, WhatWasFullStaysFullAndAMaximumThatTheGameSetStays) {
  Mob before(mob_project("{}", "{}", R"({"health": 50})"));
  const std::array ids{before.add(500, 0), before.add(600, 0), before.add(700, 0)};
  before.world.fighter(ids[1]).set_health(40);
  before.world.fighter(ids[2]).set_max_health(200);
  for (const auto& [health, expected] : {std::pair("80", "80/80 40/80 200/200 "), {"30", "30/30 30/30 200/200 "}}) {
    Mob after(mob_project("{}", "{}", std::string(R"({"health": )") + health + "}"));
    after.world.load(before.world.save());
    std::string found;
    for (const uint32_t id : ids)
      found += fmt::format("{}/{} ", after.world.fighter(id).info().health, after.world.fighter(id).info().max_health);
    EXPECT_EQ(found, expected);
  }
}

TEST(Saves, BytesThatAreCutShortOfAnotherKindTooNewOrTooLargeChangeNothing) {
  Mob mob(mob_project());
  mob.add_autonomous(300, 0);
  std::vector<std::byte> save = mob.world.save();
  mob.run(30);
  const uint64_t hash = mob.world.hash();
  for (std::size_t size = 0; size < save.size(); ++size)
    ASSERT_EQ(mob.world.load(std::span(save).first(size)).status, RIPOSTE_BAD_SAVE);
  EXPECT_EQ(mob.world.load(mob.world.save_agent(1)).status, RIPOSTE_BAD_SAVE);
  EXPECT_EQ(mob.world.fighter(0).load(save).status, RIPOSTE_BAD_SAVE);
  EXPECT_EQ(World(mob.tables, 1, 0).load(save).status, RIPOSTE_MEMORY_TOO_SMALL);
  const auto info = detail::query<riposte_save_info>(riposte_save_get_info, save.data(), save.size()).value();
  EXPECT_EQ(info.kind, RIPOSTE_SAVED_WORLD);
  EXPECT_EQ(info.capacity, 2U);
  save[offsetof(runtime::SaveHeader, version)] = std::byte{99};
  EXPECT_EQ(mob.world.load(save).status, RIPOSTE_SAVE_TOO_NEW);
  EXPECT_EQ(mob.world.hash(), hash);
}

TEST(Saves, ABufferThatIsTooSmallKeepsWhatItHad) {
  Mob mob(mob_project());
  std::vector<std::byte> buffer(100, std::byte{7});
  std::size_t size = 0;
  EXPECT_EQ(riposte_world_save(mob.world.handle(), mob.tables.handle(), buffer.data(), buffer.size(), &size),
            RIPOSTE_MEMORY_TOO_SMALL);
  EXPECT_EQ(size, mob.world.save().size());
  EXPECT_THAT(buffer, ::testing::Each(std::byte{7}));
}

}  // namespace
}  // namespace riposte::testing
