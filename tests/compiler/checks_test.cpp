#include <fmt/format.h>
#include <gmock/gmock.h>

#include "support/content.hpp"

namespace riposte::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

// `open` hits on frames 10 to 12 and has its window on 15 to 25.
Files with_branches(std::string_view branches, std::string_view anywhere = "") {
  return project_with(fmt::format(R"({{"entry": [{{"input": "A", "to": "open"}}], "anywhere": [{}], "moves": {{
    "x": {{"length": 5, "external": true}}, "y": {{"length": 5, "external": true}}, "dear": {{"length": 5, "external": true, "cost": {{"mana": 9}}}},
    "open": {{"length": 30, "hits": [{{"frames": [10, 12]}}], "windows": [{{"tag": "Combat.Window.ComboBranch", "frames": [15, 25]}}], "branches": [{}]}}}}}})",
                                  anywhere, branches));
}

std::vector<std::string> guard_faults(std::string_view guard) {
  return faults(with_branches(fmt::format(R"({{"input": "B", "to": "x", {}}})", guard)));
}

TEST(ImpossibleBranch, IsReportedOnProof) {
  for (const auto& [guard, field] :
       {std::pair(R"("requires": ["Air.High"], "blocked_by": ["Air"])", "/blocked_by"),
        std::pair(R"("blocked_by": ["Combat.Window"])", "/blocked_by"), std::pair(R"("window": "Rage")", "/window"),
        std::pair(R"("frames": [1, 1])", "/frames"), std::pair(R"("frames": [2, 10], "after": ["hit"])", "/after"),
        std::pair(R"("frames": [2, 12], "after": ["whiff"])", "/after")}) {
    EXPECT_THAT(guard_faults(guard), ElementsAre(fmt::format("impossible-branch /moves/open/branches/0{}", field)))
        << guard;
  }
}

TEST(ImpossibleBranch, IsNotReportedOneStepShortOfProof) {
  for (const char* guard :
       {R"("requires": ["Air"], "blocked_by": ["Air.High"])", R"("requires": ["Airless"], "blocked_by": ["Air"])",
        R"("window": "Combat")", R"("frames": [1, 2])", R"("frames": [2, 11], "after": ["hit"])",
        R"("frames": [2, 13], "after": ["whiff"])"}) {
    EXPECT_THAT(guard_faults(guard), ElementsAre()) << guard;
  }
}

TEST(ImpossibleBranch, AnAnywhereBranchNeedsOneMoveToOpenIn) {
  EXPECT_THAT(faults(with_branches("", R"({"input": "B", "to": "x"})")), ElementsAre());
  EXPECT_THAT(faults(with_branches("", R"({"input": "B", "window": "Rage", "to": "x"})")),
              ElementsAre("impossible-branch /anywhere/0/window"));
}

std::vector<std::string> rival_faults(std::string_view first, std::string_view second) {
  return faults(with_branches(fmt::format(R"({{"input": "B", {}}}, {{"input": "B", "to": "y"{}}})", first, second)));
}

TEST(HiddenBranch, ByOrderOrPriority) {
  EXPECT_THAT(rival_faults(R"("to": "x")", R"(, "requires": ["Rage"], "direction": "back", "frames": [16, 20])"),
              ElementsAre("hidden-branch /moves/open/branches/1"));
  EXPECT_THAT(rival_faults(R"("to": "x", "requires": ["Air"])", R"(, "requires": ["Air.High"])"),
              ElementsAre("hidden-branch /moves/open/branches/1"));
  EXPECT_THAT(rival_faults(R"("to": "x")", R"(, "priority": 1)"), ElementsAre("hidden-branch /moves/open/branches/0"));
  EXPECT_THAT(
      only_fault(with_branches(R"({"input": "B", "to": "y"})", R"({"input": "B", "priority": 1, "to": "x"})")).message,
      HasSubstr(R"(anywhere branch 1 (to "x") always wins)"));
}

TEST(HiddenBranch, NotWhereTheRivalCanBeShut) {
  for (const char* first :
       {R"("to": "dear")", R"("to": "x", "requires": ["Rage"])", R"("to": "x", "blocked_by": ["Rage"])",
        R"("to": "x", "after": ["hit"])", R"("to": "x", "frames": [15, 24])", R"("to": "x", "buffer": 7)",
        R"("to": "x", "direction": "back")", R"("to": "x", "motion": ["back"])", R"("to": "x", "on": "release")"}) {
    EXPECT_THAT(rival_faults(first, ""), ElementsAre()) << first;
  }
}

TEST(Cycle, IsReportedOnceAGroupWithItsPath) {
  const Files files = project_with(R"({"entry": [{"input": "A", "to": "a"}], "moves": {
    "a": {"length": 9, "next": "b"}, "b": {"length": 9, "next": "c", "branches": [{"input": "A", "frames": [2, 9], "to": "a"}]}, "c": {"length": 9, "next": "a"}}})");
  EXPECT_THAT(only_fault(files).message, HasSubstr(R"("a" -> "b" -> "c" -> "a")"));
  EXPECT_THAT(faults(patched(files, "sword.moveset.json", R"({"moves": {"a": {"loop": true}}})")), ElementsAre());
}

TEST(UnreachableMove, NamesTheHeadOfAChainAndSparesInheritedMoves) {
  Files files = project_with(R"({"moves": {"head": {"length": 1, "next": "tail"}, "tail": {"length": 1}}})");
  files["heir.moveset.json"] = R"({"extends": "sword"})";
  EXPECT_THAT(faults(files), ElementsAre("unreachable-move /moves/head"));
}

TEST(Severities, RaiseOrSilenceAWarning) {
  constexpr std::string_view lost = R"({"moves": {"lost": {"length": 1}}})";
  EXPECT_THAT(faults(project_with(lost, R"({"severities": {"unreachable-move": "off"}})")), ElementsAre());
  EXPECT_TRUE(compile(project_with(lost, R"({"severities": {"unreachable-move": "error"}})")).has_errors());
  EXPECT_THAT(faults(project_with("{}", R"({"severities": {"cycle": "off"}})")),
              ElementsAre("schema /severities/cycle"));
}

TEST(MissingAnimation, NamesWeaponOffHandSkeletonAndMove) {
  const Files files = patched(read_files(source_path("samples/oath")), "weapons/katana.weapon.json",
                              R"({"dual_wield": {"Axe": {"animations": {"raider": {"cross_cut": null}}}}})");
  EXPECT_EQ(
      only_fault(files).message,
      R"(weapon "katana", with "Axe" in the off hand, has no clip on skeleton "raider" for the move "cross_cut")");
}

TEST(ClipStretch, WarnsOutsideHalfToDouble) {
  for (const auto& [seconds, warnings] :
       {std::pair(0.49, 1U), std::pair(0.5, 0U), std::pair(2.0, 0U), std::pair(2.01, 1U)}) {
    Files files = patched(project_with(R"({"moves": {"m": {"length": 60, "external": true}}})"), "sword.weapon.json",
                          R"({"animations": {"hero": {"m": "Clip"}}})");
    files["hero.skeleton.json"] = fmt::format(R"({{"clips": {{"Clip": {{"seconds": {}}}}}}})", seconds);
    EXPECT_EQ(faults(files).size(), warnings) << seconds;
  }
}

}  // namespace
}  // namespace riposte::testing
