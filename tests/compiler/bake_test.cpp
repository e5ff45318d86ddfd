#include <fmt/format.h>
#include <gmock/gmock.h>

#include "bake/header.hpp"
#include "support/random_content.hpp"
#include "support/workspace.hpp"

namespace riposte::testing {
namespace {

using namespace compiler;

TEST(Bake, ShufflingKeysAndFilesLeavesTheBytesAlone) {
  for (uint32_t seed = 0; seed < 60; ++seed) {
    Random rng(seed);
    const Files files =
        seed < 6 ? read_files(source_path(seed < 3 ? "samples/oath" : "tests/fixtures/full")) : random_project(rng);
    std::vector<SourceFile> shuffled;
    for (const auto& [path, text] : files) {
      shuffled.push_back({.path = path == "riposte.json" ? path : fmt::format("{}/{}", rng.below(5), path),
                          .text = scrambled(text, rng)});
    }
    rng.shuffle(shuffled);
    ASSERT_EQ(bake(compiler::compile(shuffled)), bake(files)) << "seed " << seed;
  }
}

TEST(Bake, LayoutsNotesAndScenariosChangeNothing) {
  const Files files = read_files(source_path("tests/fixtures/full"));
  Files changed = patched(files, "sword.layout.json", R"({"moves": {"cut": [900, -40], "guard": [0, 0]}})");
  changed = patched(changed, "sword.moveset.json", R"({"note": "why", "moves": {"cut": {"note": "because"}}})");
  changed.erase("cut.scenario.json");
  EXPECT_EQ(bake(changed), bake(files));
}

TEST(Bake, AnInheritedMoveIsStoredOnce) {
  Files files = read_files(source_path("samples/oath"));
  const std::size_t before = bake(files).size();
  files["heir.moveset.json"] = R"({"extends": "katana"})";
  const compiler::Project project = compile(files).project;
  const std::size_t slots = project.movesets.at(project.names.movesets.find("heir")).moves.size();
  EXPECT_LE(bake(files).size() - before, 96 + (4 * slots));
}

TEST(Header, NoTwoNamesShareAnIdentifier) {
  constexpr std::string_view alphabet = "_x2B+.";
  std::vector<std::string> names{""};
  for (std::size_t done = 0; names[done].size() < 6; ++done) {
    for (const char letter : alphabet) names.push_back(names[done] + letter);
  }
  for (const char joint : {'_', '.'}) {
    std::set<std::string> identifiers;
    for (const std::string& name : names) ASSERT_TRUE(identifiers.insert(identifier_tail(name, joint)).second) << name;
  }
  EXPECT_EQ(identifier_tail("State.In_Air", '.'), "_State_In_x5FAir");
}

TEST(Header, CompilesAsCAndGivesTheNamesBack) {
  const Workspace work(project_with(
      R"({"moves": {"1+2": {"length": 1}, "1,2": {"length": 1}, "斬": {"length": 1}, "*/\"??/\\": {"length": 1}}})"));
  work.write({{"main.c", R"(#include <stdio.h>
                            #include "names.h"
                            int main(void) { return puts(RPB_MOVE_1_x2B2 RPB_MOVE_1_x2C2 RPB_MOVE_xE6_x96_xAC RPB_MOVE_x2A_x2F_x22_x3F_x3F_x2F_x5C RPB_INPUT_A) < 0; })"}});
  EXPECT_EQ(work.succeed("riposte bake -o t.rpb --header names.h >&2 && cc -std=c99 -Wall -Werror main.c && ./a.out"),
            "1+21,2斬*/\"?\?/\\A\n");
}

}  // namespace
}  // namespace riposte::testing
