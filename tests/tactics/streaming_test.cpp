#include <gmock/gmock.h>

#include "support/mob.hpp"

namespace riposte::testing {
namespace {

constexpr const char* slow_attacker = R"({"attacks": {"jab": {"cooldown": 3}}, "rest": [0, 0]})";

// The ticks from now until it next begins an attack.
uint32_t wait_for_attack(Mob& mob, uint32_t id) {
  mob.forget_events();
  return mob.run_until([&] { return !mob.events(RIPOSTE_EVENT_ATTACK_BEGAN, id).empty(); });
}

uint32_t start_resting(Mob& mob) {
  const uint32_t id = mob.add(100, 0);
  mob.world.order(id, RIPOSTE_ORDER_ATTACK, mob.hero);
  mob.run_until(RIPOSTE_EVENT_TOKENS_RETURNED, id);
  return id;
}

TEST(Streaming, NoTimePassesForASleeperOrForOneThatIsUnloadedAndBroughtBack) {
  Mob undisturbed(mob_project(slow_attacker));
  const uint32_t expected = wait_for_attack(undisturbed, start_resting(undisturbed));
  EXPECT_GT(expected, 100U);
  for (const bool unloads : {false, true}) {
    Mob mob(mob_project(slow_attacker));
    const uint32_t id = start_resting(mob);
    const std::vector<std::byte> save = mob.world.save_agent(id);
    ASSERT_EQ(unloads ? mob.world.unload(id) : mob.world.sleep(id), RIPOSTE_OK);
    EXPECT_NE(mob.add(2000, 0), id) << "its place stays reserved";
    mob.run(500);
    ASSERT_EQ(unloads ? mob.world.load_agent(save).status : mob.world.wake(id), RIPOSTE_OK);
    EXPECT_EQ(mob.info(id).order, RIPOSTE_ORDER_ATTACK);
    EXPECT_EQ(wait_for_attack(mob, id), expected);
  }
}

TEST(Streaming, ASleeperIsNotHitListedOrOrderedAndGivesItsTokensBack) {
  Mob mob(mob_project());
  const uint32_t id = mob.add(100, 0);
  mob.attack(id);
  ASSERT_EQ(mob.world.sleep(id), RIPOSTE_OK);
  EXPECT_EQ(mob.held(), 0U);
  EXPECT_EQ(mob.events(RIPOSTE_EVENT_TOKENS_RETURNED, id).at(0).detail, RIPOSTE_RETURNED_SLEPT);
  mob.world.fighter(mob.hero).force_move(mob.tables.find_move(0, "jab"));
  mob.run(20);
  EXPECT_THAT(mob.events(RIPOSTE_EVENT_CONTACT_TAKEN), ::testing::IsEmpty());
  EXPECT_EQ(mob.world.next(mob.hero), RIPOSTE_NONE);
  EXPECT_EQ(mob.world.stop(id), RIPOSTE_ASLEEP);
  EXPECT_EQ(mob.world.fighter(id).place({50, 0, 0}), RIPOSTE_OK);
  mob.world.wake(id);
  mob.world.fighter(mob.hero).force_move(mob.tables.find_move(0, "jab"));
  EXPECT_EQ(mob.run_until(RIPOSTE_EVENT_CONTACT_TAKEN, id).other, mob.hero);
}

TEST(Streaming, ALoadedWorldListsItsSleepersAndNoOthers) {
  Mob mob(mob_project());
  const std::array ids{mob.add(100, 0), mob.add(200, 0), mob.add(300, 0), mob.add(400, 0)};
  mob.world.sleep(ids[0]);
  mob.world.unload(ids[1]);
  mob.world.sleep(ids[3]);
  World loaded(mob.tables, 80, 1);
  ASSERT_EQ(loaded.load(mob.world.save()).status, RIPOSTE_OK);
  EXPECT_EQ(loaded.next_sleeper(), ids[0]);
  EXPECT_EQ(loaded.next_sleeper(ids[0]), ids[3]);
  EXPECT_EQ(loaded.next_sleeper(ids[3]), RIPOSTE_NONE);
}

TEST(Streaming, TheOrdersOfASleeperEndWhenItIsDespawned) {
  Mob mob(mob_project());
  const uint32_t id = mob.add(2000, 0);
  mob.world.order(id, RIPOSTE_ORDER_ATTACK, mob.hero);
  mob.run(1);
  mob.world.sleep(id);
  mob.run(9);
  ASSERT_EQ(mob.world.despawn(id), RIPOSTE_OK);
  const std::vector<riposte_event> ended = mob.events(RIPOSTE_EVENT_ORDER_ENDED, id);
  ASSERT_EQ(ended.size(), 1U);
  EXPECT_EQ(ended[0].detail, RIPOSTE_ORDER_ENDED_STOPPED);
  EXPECT_EQ(ended[0].tick, 10U);
}

TEST(Streaming, AVictimThatIsPutToSleepIsReleased) {
  Mob mob(mob_project());
  const uint32_t id = mob.add(100, 0);
  mob.world.fighter(mob.hero).press(mob.find(RIPOSTE_KIND_INPUT, "D"));
  mob.run_until(RIPOSTE_EVENT_SEIZED, id);
  ASSERT_EQ(mob.world.sleep(id), RIPOSTE_OK);
  mob.run(1);
  EXPECT_EQ(mob.events(RIPOSTE_EVENT_RELEASED, id).at(0).other, mob.hero);
  mob.world.wake(id);
  mob.run(60);
  EXPECT_EQ(mob.events(RIPOSTE_EVENT_RELEASED, id).size(), 1U);
}

TEST(Streaming, APoolStaysRightWhereItsOwnerLeavesAndComesBackWithinATick) {
  for (const int way : {0, 1, 2}) {
    Mob mob(mob_project());
    mob.ask(mob.add(300, 0), 2);
    const std::vector<std::byte> save = mob.world.save_agent(mob.hero);
    ASSERT_EQ((mob.world.*
               std::array{&World::sleep, &World::unload, &World::despawn}.at(static_cast<std::size_t>(way)))(mob.hero),
              RIPOSTE_OK);
    EXPECT_EQ(mob.world.restore(mob.world.snapshot()), RIPOSTE_OK);
    ASSERT_EQ(way == 0 ? mob.world.wake(mob.hero) : mob.world.load_agent(save).status, RIPOSTE_OK);
    EXPECT_EQ(mob.held(), 2U);
    mob.world.release(1);
    EXPECT_EQ(mob.held(), 0U);
  }
}

TEST(Streaming, AnAgentComesBackInAnotherWorldButNeverOverAnotherAndNoIdIsGivenTwice) {
  Mob mob(mob_project());
  const uint32_t id = mob.add(300, 0);
  mob.world.fighter(id).set_health(7);
  const std::vector<std::byte> save = mob.world.save_agent(id);
  EXPECT_EQ(mob.world.load_agent(save).status, RIPOSTE_ID_IN_USE);
  World other(mob.tables, 2, 0);
  ASSERT_EQ(other.load_agent(save).status, RIPOSTE_OK);
  EXPECT_EQ(other.fighter(id).info().health, 7U);
  EXPECT_EQ(other.spawn(RIPOSTE_DEFAULT_ARCHETYPE, {}), 0U);
  EXPECT_EQ(World(mob.tables, 1, 0).load_agent(save).status, RIPOSTE_MEMORY_TOO_SMALL);

  std::set<uint32_t> given{id};
  for (int turn = 0; turn < 3; ++turn) {
    mob.world.despawn(id);
    const uint32_t newcomer = mob.add(0, 0);
    EXPECT_TRUE(given.insert(newcomer).second);
    EXPECT_EQ(mob.world.load_agent(save).status, RIPOSTE_ID_IN_USE);
    mob.world.despawn(newcomer);
    ASSERT_EQ(mob.world.load_agent(save).status, RIPOSTE_OK);
  }
}

TEST(Streaming, AWorldWhosePlacesAreAllReservedIsFull) {
  Mob mob(mob_project(), 1, 2);
  const uint32_t id = mob.add(300, 0);
  mob.world.unload(id);
  EXPECT_EQ(mob.world.spawn(RIPOSTE_DEFAULT_ARCHETYPE, {}), RIPOSTE_NONE);
  EXPECT_EQ(mob.world.wake(id), RIPOSTE_ASLEEP);
  EXPECT_EQ(mob.world.despawn(id), RIPOSTE_OK);
  EXPECT_NE(mob.world.spawn(RIPOSTE_DEFAULT_ARCHETYPE, {}), RIPOSTE_NONE);
}

TEST(Snapshots, TheirSizeFollowsTheLivingWhateverTheCapacityOrThePast) {
  const auto size_with = [](uint32_t capacity, uint32_t departed) {
    Mob mob(mob_project(), 1, capacity);
    std::vector<uint32_t> ids;
    while (ids.size() < departed + 6) ids.push_back(mob.add(100.0 * static_cast<double>(ids.size()), 0));
    for (uint32_t index = 0; index < departed; ++index)
      index < departed / 2 ? mob.world.despawn(ids[index]) : mob.world.unload(ids[index]);
    const uint64_t hash = mob.world.hash();
    const std::vector<std::byte> snapshot = mob.world.snapshot();
    while (mob.world.spawn(RIPOSTE_DEFAULT_ARCHETYPE, {}) != RIPOSTE_NONE) continue;
    EXPECT_EQ(mob.world.restore(snapshot), RIPOSTE_OK);
    EXPECT_EQ(mob.world.hash(), hash);
    return snapshot.size();
  };
  EXPECT_EQ(size_with(2048, 0), size_with(7, 0));
  EXPECT_EQ(size_with(2048, 2000), size_with(7, 0) + 16);
}

}  // namespace
}  // namespace riposte::testing
