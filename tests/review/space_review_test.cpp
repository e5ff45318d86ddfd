// Pushes, shapes, projectiles and throws in diffs, diagrams, reports and merges.
#include <gmock/gmock.h>

#include "merge/merge.hpp"
#include "review/diagram.hpp"
#include "review/diff.hpp"
#include "review/outlines.hpp"
#include "review/report_rules.hpp"
#include "support/space_content.hpp"
#include "support/workspace.hpp"

namespace riposte::testing {
namespace {

using namespace compiler;
using ::testing::AllOf;
using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

std::vector<std::string> told_between(const Files& before, const Files& after) {
  std::vector<std::string> lines;
  for (const Difference& each : diff_projects(compile(before).project, compile(after).project))
    lines.push_back(each.text);
  return lines;
}

std::vector<std::string> told_of(const std::string& from, const std::string& to,
                                 const std::string& path = "sword.moveset.json") {
  return told_between(project_in_space(), with_replaced(project_in_space(), path, from, to));
}

TEST(SpaceDiff, TellsRangeAndKnockback) {
  EXPECT_THAT(told_of(R"("speed": 900)", R"("speed": 1500)"),
              ElementsAre("advantage on hit: +6 -> +5", "advantage on block: -23 -> -24",
                          "hit 1 projectile speed: 900 -> 1500", "range: 1100 cm -> 1700 cm"));
  EXPECT_THAT(told_of("[160, 0, 120]", "[190, 0, 120]"),
              ElementsAre("range: 180 cm -> 210 cm", "hit 1 path: out to 160 cm -> out to 190 cm"));
  EXPECT_THAT(told_of(R"("reach": 95)", R"("reach": 120)"),
              ElementsAre("hit 1 reach: 95 -> 120", "range: 95 cm -> 120 cm"));
  EXPECT_THAT(told_of(R"("away": 110)", R"("away": 250)"),
              ElementsAre("hit 1 on hit, victim: knockback 110 cm -> knockback 250 cm"));
  EXPECT_THAT(told_of(R"("up": 121)", R"("up": 150)"),
              ElementsAre("effect on frame 1: launch 121 cm high -> launch 150 cm high"));
  EXPECT_THAT(told_of(R"("away": 251)", R"("away": -50)"),
              ElementsAre("on release, victim: knockback 251 cm -> pull 50 cm"));
}

TEST(SpaceDiff, TellsShapesBodiesAndLandings) {
  EXPECT_THAT(told_of("[20, 30, 120]", "[20, 30, 100]"), ElementsAre("hit 1 path: its poses differ"));
  EXPECT_THAT(told_of("[60, -20]", "[60, 0]"), ElementsAre("root_motion right: -20 -> 0"));
  EXPECT_THAT(told_of(R"("radius": 21)", R"("radius": 30)"), ElementsAre("hurtbox 1: radius 21 cm -> radius 30 cm"));
  EXPECT_THAT(told_of(R"("mana": -4)", R"("mana": -6)"),
              ElementsAre("hit 1 projectile then on hit, victim: -4 mana -> -6 mana"));
  EXPECT_THAT(told_of(R"("land": "rise")", R"("land": "tumble")"), Contains("route on landing -> tumble"));
  EXPECT_THAT(told_of("300", "400", "ogre.fighter.json"), ElementsAre("mass: 300 -> 400"));
  EXPECT_THAT(told_of("1800", "2500", "riposte.json"),
              ElementsAre("advantage on hit: +36 -> +31", "physics gravity: 1800 -> 2500"));
}

TEST(SpaceDiff, TellsTracedPathsAndNoBlade) {
  Files files = project_with(
      R"({"entry": [{"input": "A", "to": "a"}], "moves": {"a": {"length": 30, "hits": [{"frames": [9, 9]}]}}})");
  files["hero.skeleton.json"] = R"({"clips": {"Cut": {"seconds": 0.5}}})";
  files["sword.weapon.json"] = R"({"type": "Sword", "moveset": "sword", "blade": [10, 90],
    "animations": {"hero": {"a": {"clip": "Cut", "paths": [[[[0, 0, 99], [150, 0, 99]]]]}}}})";
  const Files longer =
      with_replaced(with_replaced(files, "sword.weapon.json", "150", "170"), "sword.weapon.json", "90", "110");
  EXPECT_THAT(told_between(files, longer), ElementsAre("clip of a on hero path 1: out to 150 cm -> out to 170 cm"));
}

TEST(SpaceDiff, NoNumberChangesInSilence) {
  const Files files = project_in_space();
  const Compilation before = compile(files);
  for (const std::string path : {"sword.moveset.json", "ogre.fighter.json", "riposte.json"}) {
    const Json root = Json::parse(files.at(path));
    const Json leaves = root.flatten();
    for (const auto& [place, value] : leaves.items()) {
      if (!value.is_number_integer() && !value.is_boolean()) continue;
      Json changed = root;
      changed[Json::json_pointer(place)] = value.is_boolean() ? Json(!value.get<bool>()) : Json(value.get<int>() + 1);
      Files after = files;
      after[path] = changed.dump();
      const Compilation compilation = compile(after);
      if (compilation.has_errors()) continue;
      EXPECT_THAT(diff_projects(before.project, compilation.project), Not(IsEmpty())) << path << place;
    }
  }
}

TEST(SpaceDiagram, ShowsLandingsLaunchesProjectilesAndThrows) {
  const Compilation compilation = compile(project_in_space());
  const Moveset& moveset = compilation.project.movesets.at(0);
  const Diagram diagram = diagram_of(compilation.project, 0);
  const auto lines = [&](std::string_view move) { return diagram.nodes.at(moveset.move_names.find(move)).lines; };
  EXPECT_EQ(std::ranges::count(diagram.edges, "on landing", &DiagramEdge::trigger), 2);
  EXPECT_EQ(Outlines(compilation.project, moveset).text(moveset.move_names.find("rise"), false), "D > land");
  EXPECT_THAT(lines("cut"), AllOf(Contains("on hit, victim: knockback 110 cm, launch 90 cm high"),
                                  Contains("path of 2 poses, out to 160 cm"), Contains("hurtbox: the body")));
  EXPECT_THAT(lines("fire"), AllOf(Contains(HasSubstr("2 projectiles, fan 19°, 900 cm a second")),
                                   Contains("then area, radius 200 cm, lasts 1 tick, damage 26")));
  EXPECT_THAT(lines("grab"), Contains("reach 95 cm, box 55 cm wide, 0 to 51 cm high"));
  EXPECT_THAT(lines("throw"), AllOf(Contains("escape by C on frames 1-9"),
                                    Contains("on escape, attacker: knockback 151 cm over 8 ticks")));
}

TEST(SpaceReport, ListsBodiesProjectilesAndThrowsOnlyWhereThereAreAny) {
  EXPECT_THAT(rule_tables(compile(project_in_space()).project).markup(),
              AllOf(HasSubstr("1800 cm a second squared"), HasSubstr("Part.Head"), HasSubstr("1100 cm"),
                    HasSubstr("sword, fire, hit 1, then, then, then"), HasSubstr("escape by C")));
  EXPECT_THAT(rule_tables(compile(project_with("{}")).project).markup(), Not(HasSubstr("Projectiles")));
}

TEST(SpaceInspection, GivesThePhysics) {
  const Workspace work(project_in_space());
  EXPECT_THAT(work.succeed("riposte bake -o t.rpb && riposte inspect t.rpb"),
              HasSubstr("gravity 1800; bodies collide; 12 projectiles in flight"));
  EXPECT_EQ(Json::parse(work.succeed("riposte inspect t.rpb --json"))["physics"]["max_projectiles"], 12);
}

Merge merged(const std::pair<std::string, std::string>& ours, const std::pair<std::string, std::string>& theirs) {
  const std::string path = "sword.moveset.json";
  const auto side = [&](const auto& edit) {
    return Json::parse(with_replaced(project_in_space(), path, edit.first, edit.second).at(path));
  };
  return merge_documents(Json::parse(project_in_space().at(path)), side(ours), side(theirs), Kind::moveset, {});
}

TEST(SpaceMerge, APointAPathAndAPairAreEachOneValue) {
  EXPECT_EQ(merged({"[20, 30, 120]", "[1, 1, 1]"}, {"[160, 0, 120]", "[2, 2, 2]"}).conflicts.size(), 1U);
  EXPECT_EQ(merged({"[70, 0, 100]", "[80, 0, 100]"}, {"[70, 0, 100]", "[70, 0, 90]"}).conflicts.size(), 1U);
  EXPECT_EQ(merged({"[0, 51]", "[9, 51]"}, {"[0, 51]", "[0, 60]"}).conflicts.size(), 1U);
  EXPECT_EQ(merged({"[60, -20]", "70"}, {"[60, -20]", "[60, 5]"}).conflicts.size(), 1U);
}

TEST(SpaceMerge, PushesHurtboxesAndThensMergeByField) {
  const std::vector<std::array<std::string, 4>> edits{
      {R"("away": 110)", R"("away": 777)", R"("up": 90)", R"("up": 888)"},
      {R"("radius": 21)", R"("radius": 777)", "[70, 0, 100]", "[888, 0, 100]"},
      {R"("radius": 40)", R"("radius": 777)", R"("every": 2)", R"("every": 888)"}};
  for (const auto& [our_old, our_new, their_old, their_new] : edits) {
    const Merge merge = merged({our_old, our_new}, {their_old, their_new});
    EXPECT_TRUE(merge.conflicts.empty()) << our_old;
    EXPECT_THAT(merge.root.dump(), AllOf(HasSubstr("777"), HasSubstr("888")));
  }
}

}  // namespace
}  // namespace riposte::testing
