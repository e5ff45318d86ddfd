#include <limits>

#include <gtest/gtest.h>

#include "support/rig.hpp"

namespace riposte::testing {
namespace {

constexpr std::string_view jab = R"({"entry": [{"input": "A", "to": "Jab"}],
  "moves": {"Jab": {"length": 9, "cooldown": 3, "hits": [{"frames": [2, 4], "damage": 7, "hit_stun": 11, "block_stun": 6, "hit_stop": 2}]}}})";

std::vector<std::byte> state_of(const Fighter& fighter) { return {fighter.state().begin(), fighter.state().end()}; }

TEST(Api, LooksNamesUpWithoutRegardToCase) {
  const Rig rig(jab);
  EXPECT_EQ(rig.tables.find(RIPOSTE_KIND_INPUT, "b"), 1U);
  EXPECT_EQ(rig.tables.find(RIPOSTE_KIND_INPUT, "E"), RIPOSTE_NONE);
  EXPECT_EQ(rig.tables.find(RIPOSTE_KIND_INPUT, nullptr), RIPOSTE_NONE);
  EXPECT_EQ(rig.tables.name(RIPOSTE_KIND_INPUT, 4), nullptr);
  EXPECT_STREQ(rig.tables.move(0, rig.tables.find_move(0, "JAB")).value().name, "Jab");
  const riposte_hit_info hit = rig.tables.hit(0, 0, 0).value();
  EXPECT_EQ((std::array{hit.first_frame, hit.last_frame, hit.damage, hit.hit_stun, hit.block_stun, hit.hit_stop}),
            (std::array{2U, 4U, 7U, 11U, 6U, 2U}));
}

TEST(Api, ARefusedCallChangesNothing) {
  Rig rig(jab);
  rig.play(2, "1 tap A");
  Fighter& fighter = rig.fighter;
  const auto before = state_of(fighter);
  for (const riposte_status status :
       {fighter.press(4), fighter.release(RIPOSTE_NONE), fighter.equip(1), fighter.equip(0, 1), fighter.equip(0, 0, 0),
        fighter.force_move(1), fighter.set_option(RIPOSTE_AGENT_AUTONOMOUS, true), fighter.add_tag(999),
        fighter.set_resource(1, 0), fighter.report_contact(1, 1, RIPOSTE_OUTCOME_HIT), fighter.report_contact(1, 0, 3),
        fighter.set_stick(std::numeric_limits<double>::quiet_NaN(), 0),
        fighter.set_stick(1, 0, std::numeric_limits<double>::infinity()),
        riposte_fighter_step(fighter.handle(), rig.tables.handle(), nullptr, nullptr)}) {
    EXPECT_EQ(status, RIPOSTE_INVALID_ARGUMENT);
  }
  std::array<riposte_event, 1> few{};
  riposte_event_list list = RIPOSTE_EVENT_LIST(few.data(), 1);
  EXPECT_EQ(riposte_fighter_step(fighter.handle(), rig.tables.handle(), nullptr, &list), RIPOSTE_EVENTS_FULL);
  EXPECT_EQ(state_of(fighter), before);
}

TEST(Api, AFighterWorksOnlyWithItsOwnTables) {
  Rig rig(jab);
  const Rig other(jab, R"({"tick_rate": 30})");
  EXPECT_EQ(riposte_fighter_add_tag(rig.fighter.handle(), other.tables.handle(), 0), RIPOSTE_WRONG_TABLES);
}

TEST(Api, RefusesMemoryThatIsSmallOrMisaligned) {
  const Rig rig(jab);
  const std::size_t size = riposte_fighter_size(rig.tables.handle());
  std::vector<std::byte> memory(size + 8);
  riposte_fighter* fighter = nullptr;
  EXPECT_EQ(riposte_fighter_init(memory.data(), size - 1, rig.tables.handle(), &fighter), RIPOSTE_MEMORY_TOO_SMALL);
  EXPECT_EQ(riposte_fighter_init(&memory[1], size, rig.tables.handle(), &fighter), RIPOSTE_INVALID_ARGUMENT);
  EXPECT_EQ(fighter, nullptr);
}

TEST(Api, AStructOfAnotherSizeIsRefused) {
  const Rig rig(jab);
  riposte_tables_info info{};
  for (const uint32_t size : std::initializer_list<uint32_t>{0, sizeof(info) - 4, sizeof(info) + 8}) {
    info.size = size;
    EXPECT_EQ(riposte_tables_get_info(rig.tables.handle(), &info), RIPOSTE_INVALID_ARGUMENT);
  }
  info.size = sizeof(info);
  EXPECT_EQ(riposte_tables_get_info(rig.tables.handle(), &info), RIPOSTE_OK);
  EXPECT_EQ(info.tick_rate, 60U);
}

TEST(Api, ACopyOfAFighterIsASecondFighter) {
  Rig rig(jab);
  rig.play(3, "1 tap A");
  Fighter copy = rig.fighter;
  rig.fighter.step();
  rig.fighter.step();
  EXPECT_EQ(copy.info().frame, 3U);
  copy.step();
  copy.step();
  EXPECT_EQ(state_of(copy), state_of(rig.fighter));
}

}  // namespace
}  // namespace riposte::testing
