#include <fmt/format.h>
#include <gtest/gtest.h>

#include "support/rig.hpp"

namespace riposte::testing {
namespace {

// Two swords of one type with rows of their own, an axe that has no row, and a mace that pairs with nothing.
Files armory() {
  Files files =
      project_with(R"({"entry": [{"input": "A", "to": "cut"}], "moves": {"cut": {"length": 30, "cooldown": 50}}})",
                   R"({"weapon_types": ["Sword", "Axe", "Mace"]})");
  for (const char* name : {"axe", "mace", "rune", "twins", "mixed", "rune_axe"}) {
    files[fmt::format("{}.moveset.json", name)] = R"({"extends": "sword"})";
  }
  files["hero.skeleton.json"] = R"({"clips": {"Solo": {"seconds": 0.5}, "Twin": {"seconds": 0.5}}})";
  files["sword.weapon.json"] = R"({"type": "Sword", "moveset": "sword", "animations": {"hero": {"cut": "Solo"}},
    "dual_wield": {"Sword": {"moveset": "twins", "animations": {"hero": {"cut": "Twin"}}}, "Axe": {"moveset": "mixed", "either_hand": true}}})";
  files["rune.weapon.json"] = R"({"type": "Sword", "moveset": "rune", "dual_wield": {"Axe": {"moveset": "rune_axe"}}})";
  files["axe.weapon.json"] = R"({"type": "Axe", "moveset": "axe"})";
  files["mace.weapon.json"] = R"({"type": "Mace", "moveset": "mace"})";
  return files;
}

void equip(Rig& rig, const char* main, const char* off) {
  rig.fighter.equip(rig.find(RIPOSTE_KIND_WEAPON, main), rig.tables.find(RIPOSTE_KIND_WEAPON, off), 0);
}

TEST(DualWield, ResolvesByTypeAndHand) {
  struct Case {
    const char* main;
    const char* off;
    const char* moveset;
    uint32_t pairing;
  };
  Rig rig(armory());
  for (const Case& each :
       {Case{"sword", "", "sword", RIPOSTE_PAIRING_SINGLE}, Case{"sword", "sword", "twins", RIPOSTE_PAIRING_PAIRED},
        Case{"sword", "rune", "twins", RIPOSTE_PAIRING_PAIRED},
        Case{"rune", "sword", "rune", RIPOSTE_PAIRING_INCOMPATIBLE},
        Case{"sword", "axe", "mixed", RIPOSTE_PAIRING_PAIRED}, Case{"axe", "sword", "mixed", RIPOSTE_PAIRING_SWAPPED},
        Case{"rune", "axe", "rune_axe", RIPOSTE_PAIRING_PAIRED},
        Case{"axe", "rune", "axe", RIPOSTE_PAIRING_INCOMPATIBLE},
        Case{"sword", "mace", "sword", RIPOSTE_PAIRING_INCOMPATIBLE},
        Case{"mace", "sword", "mace", RIPOSTE_PAIRING_INCOMPATIBLE}}) {
    equip(rig, each.main, each.off);
    EXPECT_STREQ(rig.tables.name(RIPOSTE_KIND_MOVESET, rig.fighter.info().moveset), each.moveset)
        << each.main << " + " << each.off;
    EXPECT_EQ(rig.fighter.info().pairing, each.pairing) << each.main << " + " << each.off;
  }
}

TEST(DualWield, ARowsClipsFallBackToItsWeapons) {
  for (const auto& [main, off, clip] : {std::tuple("sword", "rune", "Twin"), std::tuple("sword", "axe", "Solo"),
                                        std::tuple("axe", "sword", "Solo"), std::tuple("rune", "axe", "")}) {
    Rig rig(armory());
    equip(rig, main, off);
    rig.play(1, "1 tap A");
    EXPECT_STREQ(rig.last(RIPOSTE_EVENT_MOVE_STARTED).clip, clip);
  }
}

TEST(Equip, EndsTheMoveAndKeepsAnInheritedCooldown) {
  Rig rig(armory());
  rig.play(5, "1 tap A");
  equip(rig, "axe", "");
  EXPECT_EQ(rig.last(RIPOSTE_EVENT_MOVE_ENDED).detail, RIPOSTE_ENDED_BY_HOST);
  EXPECT_EQ(rig.play(60, "6 tap A, 49 tap A"), "cut@1 cut@51");
}

}  // namespace
}  // namespace riposte::testing
