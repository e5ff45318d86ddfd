// A mob under a million ticks of everything that can end a grant.
#include <gmock/gmock.h>

#include "support/mob.hpp"
#include "support/random.hpp"

namespace riposte::testing {
namespace {

constexpr uint32_t pool_size = 4;
constexpr uint32_t lease = 180;

Files soak_project() {
  Files files = mob_project(
      R"({"rest": [0, 0.1], "attacks": {"pair": {"inputs": ["A", "A"]}}, "strafe": {"count": [1, 1], "wait": [0, 0]},
    "strategies": {"solo": 1, "cooperative": 1, "timed_tier_one": 1, "timed_tier_two": 1}, "perception": {"acquire_radius": 9000, "lose_radius": 9000}})",
      R"({"pool": {"tokens": 4, "lease": 3, "gap": 0.05}})", R"({"health": 1000000})");
  files["boss.fighter.json"] = R"({"weapon": "sword", "faction": "Red", "tactics": "boss", "health": 1000000})";
  files["boss.tactics.json"] = R"({"movement": "maintain_ring", "attacks": {"slam": {"inputs": ["B"], "tokens": 3}},
    "perception": {"acquire_radius": 9000, "lose_radius": 9000}})";
  return patched(files, "sword.weapon.json", R"({"cooperative": {"attack": "vault", "support": "boost"}})");
}

class Soak {
 public:
  Soak() : mob_(soak_project()), heroes_{mob_.hero, add_hero()}, boss_(mob_.add_autonomous(500, 0, "boss")) {
    for (uint32_t& id : grunts_) id = add_grunt();
  }

  void play_tick() {
    meddle();
    const auto read = [&](const riposte_event& event) { count(event); };
    mob_.world.step(read);
    check_pools();
    mob_.world.find_in_reach();
    mob_.world.resolve(read);
  }

  std::map<uint32_t, uint32_t> endings;
  std::map<uint32_t, uint32_t> strategies;
  uint32_t slams = 0;
  uint32_t longest_boss_wait = 0;

 private:
  uint32_t add_hero() {
    const uint32_t id =
        mob_.world.spawn(mob_.find(RIPOSTE_KIND_ARCHETYPE, "hero"), {rng_.around(300), rng_.around(300), 0});
    mob_.world.set_option(id, RIPOSTE_AGENT_PLAYER, true);
    return id;
  }
  uint32_t add_grunt() { return mob_.add_autonomous(rng_.around(600), rng_.around(600)); }

  void meddle() {
    World& world = mob_.world;
    uint32_t& grunt = grunts_.at(rng_.below(grunts_.size()));
    uint32_t& hero = heroes_.at(rng_.below(heroes_.size()));
    const uint32_t anyone = rng_.one_in(9) ? boss_ : grunt;
    if (rng_.one_in(150)) world.fighter(anyone).set_health(0);
    if (rng_.one_in(10)) world.fighter(anyone).revive(1'000'000);
    if (rng_.one_in(40)) world.fighter(anyone).stun(rng_.between(1, 40));
    if (rng_.one_in(60)) world.fighter(anyone).set_target(RIPOSTE_TARGET_ASSIGNED, hero);
    if (rng_.one_in(30) && mob_.off_screen.erase(anyone) == 0 && rng_.one_in(4)) mob_.off_screen.insert(anyone);
    if (rng_.one_in(300)) world.fighter(hero).press(mob_.find(RIPOSTE_KIND_INPUT, "D"));
    if (rng_.one_in(300)) world.fighter(hero).place({rng_.around(900), rng_.around(900), 0});
    if (rng_.one_in(3000)) world.fighter(hero).set_health(0);
    if (rng_.one_in(20)) world.fighter(hero).revive(1'000'000);
    if (rng_.one_in(200)) {
      world.despawn(grunt);
      mob_.off_screen.erase(grunt);
      grunt = add_grunt();
    }
    if (rng_.one_in(4000)) {
      world.despawn(hero);
      hero = add_hero();
    }
  }

  // The events keep a ledger of their own, which the pools must match.
  void count(const riposte_event& event) {
    if (event.type == RIPOSTE_EVENT_TOKENS_GRANTED) {
      EXPECT_TRUE(
          ledger_.emplace(event.fighter, Entry{event.other, static_cast<uint32_t>(event.amount), ticks_}).second);
      ++strategies[event.detail];
    } else if (event.type == RIPOSTE_EVENT_TOKENS_RETURNED) {
      EXPECT_EQ(ledger_.erase(event.fighter), 1U);
      ++endings[event.detail];
    } else if (event.type == RIPOSTE_EVENT_ATTACK_BEGAN && event.fighter == boss_) {
      ++slams;
    }
  }

  void check_pools() {
    std::array<uint32_t, 2> held{};
    for (const auto& [id, entry] : ledger_) {
      const riposte_agent_info holder = mob_.info(id);
      const bool has_plan = holder.strategy != RIPOSTE_NONE && holder.target == entry.target &&
                            ticks_ - entry.since <= lease &&
                            (holder.activity == RIPOSTE_ACTIVITY_CLOSING ||
                             holder.activity == RIPOSTE_ACTIVITY_ATTACKING || entry.since == ticks_);
      if (!has_plan || holder.tokens != entry.tokens) FAIL() << "agent " << id << " on tick " << ticks_;
      held.at(entry.target == heroes_[0] ? 0 : 1) += entry.tokens;
    }
    for (std::size_t index = 0; index < held.size(); ++index) {
      if (mob_.info(heroes_.at(index)).pool_held != held.at(index) || held.at(index) > pool_size)
        FAIL() << "tick " << ticks_;
    }
    longest_boss_wait = std::max(longest_boss_wait, mob_.info(boss_).waited);
    ++ticks_;
  }

  struct Entry {
    uint32_t target;
    uint32_t tokens;
    uint32_t since;
  };

  Random rng_{11};
  Mob mob_;
  std::array<uint32_t, 2> heroes_;
  uint32_t boss_;
  std::array<uint32_t, 9> grunts_{};
  std::map<uint32_t, Entry> ledger_;
  uint32_t ticks_ = 0;
};

TEST(Soak, AMillionTicksLeakNothingAndNeverStarveTheBoss) {
  Soak soak;
  for (uint32_t tick = 0; tick < 1'000'000 && !HasFailure(); ++tick) soak.play_tick();
  // A wait is the requests ahead of it, each of which holds for at most a lease.
  EXPECT_LE(soak.longest_boss_wait, 60 + (4 * lease));
  EXPECT_GT(soak.slams, 2000U);
  for (uint32_t strategy = 0; strategy < 4; ++strategy) EXPECT_GT(soak.strategies[strategy], 1000U);
  for (uint32_t reason = RIPOSTE_RETURNED_STUNNED; reason <= RIPOSTE_RETURNED_PARTNER_LOST; ++reason)
    EXPECT_GT(soak.endings[reason], 50U) << reason;
}

}  // namespace
}  // namespace riposte::testing
