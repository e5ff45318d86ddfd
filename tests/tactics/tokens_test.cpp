#include <gmock/gmock.h>

#include "support/mob.hpp"

namespace riposte::testing {
namespace {

TEST(Tokens, ARequestIsAllOrNothing) {
  Mob mob(mob_project());
  const uint32_t first = mob.add(200, 0);
  const uint32_t second = mob.add(0, 200);
  EXPECT_EQ(mob.ask(first, 2).result, RIPOSTE_ANSWER_GRANTED);
  EXPECT_EQ(mob.ask(second, 2).reason, RIPOSTE_DENIED_NO_TOKENS);
  EXPECT_EQ(mob.held(), 2U);
  EXPECT_EQ(mob.ask(second, 4).reason, RIPOSTE_DENIED_TOO_COSTLY);
  EXPECT_EQ(mob.ask(second, 1).holder, second);
  EXPECT_EQ(mob.held(), 3U);
}

TEST(Tokens, AskingTwiceHoldsOnceAndReleasingTwiceDoesNothing) {
  Mob mob(mob_project());
  const uint32_t id = mob.add(200, 0);
  mob.ask(mob.add(0, 200), 1);
  mob.ask(id, 1);
  EXPECT_EQ(mob.ask(id, 1).result, RIPOSTE_ANSWER_GRANTED);
  EXPECT_EQ(mob.held(), 2U);
  EXPECT_EQ(mob.ask(id, 2).result, RIPOSTE_ANSWER_GRANTED);
  EXPECT_EQ(mob.ask(id, 3).reason, RIPOSTE_DENIED_NO_TOKENS);
  EXPECT_EQ(mob.held(), 3U);
  mob.world.release(id);
  mob.world.release(id);
  EXPECT_EQ(mob.held(), 1U);
  EXPECT_EQ(mob.events(RIPOSTE_EVENT_TOKENS_RETURNED).size(), 1U);
}

TEST(Tokens, NobodyAttacksAnEmptyPoolAnAllyOrItself) {
  Mob mob(mob_project("{}", R"({"pool": {"tokens": 0}})"));
  const uint32_t id = mob.add(200, 0);
  for (const uint32_t target : {mob.hero, mob.add(0, 200), id, 77U, RIPOSTE_NONE})
    EXPECT_EQ(mob.world.request_tokens(id, target, 1)->reason, RIPOSTE_DENIED_NO_TARGET);
}

TEST(Tokens, OneEngagementAllowsOneAttackerOrSquad) {
  Mob mob(
      mob_project(R"({"strategies": {"timed_tier_one": 1, "tier_one_size": 2}})", R"({"pool": {"engagements": 1}})"));
  const std::array ids{mob.add(200, 0), mob.add(0, 200), mob.add(0, -900)};
  mob.run(1);
  mob.attack(ids[0]);
  EXPECT_EQ(mob.info(mob.hero).pool_holders, 2U);
  EXPECT_EQ(mob.ask(ids[2], 1).reason, RIPOSTE_DENIED_ENGAGED);
  mob.world.release(ids[0]);
  EXPECT_EQ(mob.ask(ids[2], 1).reason, RIPOSTE_DENIED_ENGAGED) << "the squad outlives its leader";
  mob.world.release(ids[1]);
  EXPECT_EQ(mob.ask(ids[2], 1).result, RIPOSTE_ANSWER_GRANTED);
}

TEST(Tokens, TheGapAndTheHolderCooldownSpaceGrants) {
  Mob mob(mob_project("{}", R"({"pool": {"gap": 0.1, "holder_cooldown": 0.5}})"));
  const uint32_t first = mob.add(200, 0);
  const uint32_t second = mob.add(0, 200);
  mob.ask(first, 1);
  mob.world.release(first);
  EXPECT_EQ(mob.ask(second, 1).reason, RIPOSTE_DENIED_TOO_SOON);
  EXPECT_EQ(mob.ask(first, 1).reason, RIPOSTE_DENIED_COOLING_DOWN);
  EXPECT_EQ(mob.run_until([&] { return mob.ask(second, 1).result == RIPOSTE_ANSWER_GRANTED; }), 6U);
  EXPECT_EQ(mob.run_until([&] { return mob.ask(first, 1).result == RIPOSTE_ANSWER_GRANTED; }), 24U);
}

TEST(Tokens, EachWayOfEndingReturnsThemOnce) {
  using Ending = std::function<void(Mob&, uint32_t)>;
  const std::vector<std::pair<uint32_t, Ending>> endings{
      {RIPOSTE_RETURNED_DIED, [](Mob& mob, uint32_t id) { mob.world.fighter(id).set_health(0); }},
      {RIPOSTE_RETURNED_STUNNED, [](Mob& mob, uint32_t id) { mob.world.fighter(id).stun(1); }},
      {RIPOSTE_RETURNED_RETARGETED,
       [](Mob& mob, uint32_t id) { mob.world.fighter(id).set_target(RIPOSTE_TARGET_ASSIGNED, 9); }},
      {RIPOSTE_RETURNED_DESPAWNED, [](Mob& mob, uint32_t id) { mob.world.despawn(id); }},
      {RIPOSTE_RETURNED_TARGET_LOST, [](Mob& mob, uint32_t) { mob.world.fighter(mob.hero).set_health(0); }},
      {RIPOSTE_RETURNED_TARGET_LOST,
       [](Mob& mob, uint32_t) { mob.world.fighter(mob.hero).set_option(RIPOSTE_OPTION_UNATTACKABLE, true); }},
      {RIPOSTE_RETURNED_EXPIRED, [](Mob& mob, uint32_t) { mob.run(29); }}};
  for (const bool has_plan : {false, true}) {
    for (const auto& [reason, end] : endings) {
      Mob mob(mob_project("{}", R"({"pool": {"lease": 0.5}})"));
      const uint32_t id = mob.add(900, 0);
      has_plan ? mob.attack(id) : mob.ask(id, 1);
      EXPECT_EQ(mob.held(), 1U);
      end(mob, id);
      mob.run(1);
      EXPECT_EQ(mob.held(), 0U) << reason;
      mob.world.release(id);
      mob.run(60);
      const auto returned = mob.events(RIPOSTE_EVENT_TOKENS_RETURNED, id);
      ASSERT_EQ(returned.size(), 1U) << reason;
      EXPECT_EQ(returned[0].detail, reason);
      EXPECT_EQ(mob.info(mob.hero).pool_engagements, 0U);
    }
  }
}

TEST(Tokens, ThoseOfADespawnedTargetNeverReachTheOneInItsSeat) {
  Mob mob(mob_project());
  const uint32_t id = mob.add(200, 0);
  const uint32_t other = mob.add(0, 200);
  mob.ask(id, 2);
  mob.world.despawn(mob.hero);
  mob.hero = mob.world.spawn(mob.find(RIPOSTE_KIND_ARCHETYPE, "hero"), {});
  mob.ask(other, 3);
  mob.run(1);
  EXPECT_EQ(mob.info(id).tokens, 0U);
  EXPECT_EQ(mob.held(), 3U);
}

TEST(Tokens, AnExecutionByTheTargetRevokesAllAndDeniesMore) {
  Mob mob(mob_project());
  const std::array ids{mob.add(100, 0), mob.add(0, 900), mob.add(0, -900)};
  mob.ask(ids[1], 1);
  mob.attack(ids[2]);
  mob.world.fighter(mob.hero).press(mob.find(RIPOSTE_KIND_INPUT, "D"));
  mob.run(2);
  EXPECT_EQ(mob.moves(mob.hero), "finish");
  EXPECT_EQ(mob.held(), 0U);
  EXPECT_EQ(mob.events(RIPOSTE_EVENT_TOKENS_RETURNED, ids[2]).at(0).detail, RIPOSTE_RETURNED_REVOKED);
  EXPECT_EQ(mob.ask(ids[1], 1).reason, RIPOSTE_DENIED_EXECUTING);
  EXPECT_EQ(mob.run_until([&] { return mob.ask(ids[1], 1).result == RIPOSTE_ANSWER_GRANTED; }), 29U);
}

// Two cheap attackers overlap, so that the pool is never whole of its own accord.
uint32_t ticks_until_the_slam(const char* hero) {
  Mob mob(mob_project("{}", hero));
  const std::array cheap{mob.add(200, 0), mob.add(0, 200)};
  const uint32_t boss = mob.add(0, -200);
  for (uint32_t tick = 0; tick < 600; ++tick, mob.run(1)) {
    if (tick % 10 == 0) mob.world.release(cheap.at(tick / 10 % 2));
    for (const uint32_t id : cheap) mob.ask(id, 1);
    if (mob.ask(boss, 3).result == RIPOSTE_ANSWER_GRANTED) return tick;
  }
  return RIPOSTE_NONE;
}

TEST(Tokens, AWaitingRequestAgesPastCheapOnes) {
  // From tick 60 the pool is reserved; the two holders then let go on ticks 60 and 70.
  EXPECT_EQ(ticks_until_the_slam(R"({"pool": {"reserve_after": 1}})"), 70U);
  EXPECT_EQ(ticks_until_the_slam(R"({"pool": {"reserve_after": 600}})"), RIPOSTE_NONE);
}

TEST(Tokens, ARequestThatIsNotRepeatedStopsHoldingThePool) {
  Mob mob(mob_project("{}", R"({"pool": {"reserve_after": 0, "request_timeout": 0.5}})"));
  const std::array ids{mob.add(200, 0), mob.add(0, 200), mob.add(0, -200)};
  mob.ask(ids[0], 1);
  mob.ask(ids[1], 3);
  mob.run(1);
  EXPECT_EQ(mob.ask(ids[2], 1).reason, RIPOSTE_DENIED_RESERVED);
  EXPECT_EQ(mob.run_until([&] { return mob.ask(ids[2], 1).result == RIPOSTE_ANSWER_GRANTED; }), 30U);
}

TEST(Redirection, GoesToTheNearestEligibleHostileOnScreen) {
  for (const bool has_plan : {false, true}) {
    Mob mob(mob_project());
    const uint32_t asker = mob.add(-200, 0);
    const uint32_t stunned = mob.add(150, 0);
    mob.off_screen = {asker, mob.add(-160, 0)};
    mob.add(500, 0);
    const uint32_t near = mob.add(300, 0);
    mob.world.fighter(stunned).stun(99);
    mob.run(1);
    mob.draw();
    const riposte_answer answer = has_plan ? mob.attack(asker) : mob.ask(asker, 2);
    EXPECT_EQ(answer.result, RIPOSTE_ANSWER_REDIRECTED);
    EXPECT_EQ(answer.holder, near);
    EXPECT_EQ(mob.info(asker).tokens, 0U);
    EXPECT_EQ(mob.info(near).tokens, has_plan ? 1U : 2U);
    EXPECT_EQ(mob.info(near).role, RIPOSTE_ROLE_LEADER | RIPOSTE_ROLE_STAND_IN);
    EXPECT_EQ(mob.events(RIPOSTE_EVENT_REQUEST_REDIRECTED, asker).at(0).other, near);
    EXPECT_EQ(mob.shapes.at(0).purpose, RIPOSTE_DRAW_REDIRECT);
    EXPECT_EQ(mob.shapes.at(0).to.x, 300);
  }
}

TEST(Redirection, WithNobodyOnScreenOrNoPlayerTheRequesterIsGranted) {
  Mob mob(mob_project());
  const uint32_t asker = mob.add(-200, 0);
  const uint32_t other = mob.add(200, 0);
  mob.run(1);
  mob.off_screen = {asker, other};
  EXPECT_EQ(mob.ask(asker, 1).holder, asker);
  mob.world.release(asker);
  mob.off_screen = {asker};
  mob.world.set_option(mob.hero, RIPOSTE_AGENT_PLAYER, false);
  EXPECT_EQ(mob.ask(asker, 1).holder, asker);
}

}  // namespace
}  // namespace riposte::testing
