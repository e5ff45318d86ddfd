// What the searches make of numbers and contacts that only a game would supply.
#include <gmock/gmock.h>

#include "support/workspace.hpp"

namespace riposte::testing {
namespace {

using ::testing::HasSubstr;

Files with_a_jab_of(const std::string& fields) {
  return project_with(R"({"entry": [{"input": "A", "to": "jab"}],
      "moves": {"jab": {"length": 12, "hits": [{"frames": [3, 4], "damage": 10, )" +
                      fields + "}]}}}");
}

TEST(Searches, FindAnInfiniteWhoseContactsTheGameWouldFindButSaveNoScenarioOfIt) {
  const Files files = with_a_jab_of(R"("contact": "game", "hit_stun": 60)");
  EXPECT_EQ(only_fault(files).code, compiler::Code::infinite_combo);
  EXPECT_THAT(Workspace(files).run("riposte route --infinite -o a.scenario.json").err,
              HasSubstr("has no game to find"));
  EXPECT_THAT(faults(with_a_jab_of(R"("contact": "game", "hit_stun": 3)")), ::testing::IsEmpty());
}

TEST(Searches, SayWhereTheBestComboWouldDoOtherDamageInPlay) {
  const Files files = with_a_jab_of(R"("hit_stun": 3)");
  EXPECT_THAT(Workspace(files).succeed("riposte route"), HasSubstr(" does 10.\n"));
  EXPECT_THAT(Workspace(patched(files, "sword.weapon.json", R"({"damage_scale": 2})")).succeed("riposte route"),
              HasSubstr(" does 10, or 20 after armour and the damage scales"));
}

TEST(Simulations, NameTheHitsThatOnlyAGameCanFind) {
  Files files = with_a_jab_of(R"("contact": "game")");
  files["a.fighter.json"] = R"({"weapon": "sword"})";
  files["duel.encounter.json"] =
      R"({"seconds": 1, "runs": 1, "player": {"fighter": "a"}, "groups": [{"fighter": "a"}]})";
  EXPECT_THAT(Workspace(files).succeed("riposte simulate duel.encounter.json"),
              HasSubstr(R"(Left out: the hits of "jab" that have)"));
  files["sword.moveset.json"] = with_a_jab_of(R"("hit_stun": 3)").at("sword.moveset.json");
  EXPECT_THAT(Workspace(files).succeed("riposte simulate duel.encounter.json"), ::testing::Not(HasSubstr("Left out")));
}

}  // namespace
}  // namespace riposte::testing
