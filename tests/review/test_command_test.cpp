// What `riposte test` tells a CI job, and the files that it would otherwise miss.
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "play/scenario_tests.hpp"
#include "support/workspace.hpp"

namespace riposte::testing {
namespace {

using compiler::Json;
using compiler::TestResult;
using ::testing::HasSubstr;

constexpr const char* jab_scenario =
    R"({"weapon": "sword", "ticks": 30, "script": [{"tick": 2, "tap": "A"}], "expect": [{"move": "jab"}]})";

Files jab_with(Files files) {
  files.merge(project_with(R"({"entry": [{"input": "A", "to": "jab"}], "moves": {"jab": {"length": 9}}})"));
  return files;
}

TEST(TestCommand, FailsWhereNothingIsJudged) {
  for (const Files& files : {Files{}, Files{{"idea.scenario.json", R"({"weapon": "sword", "ticks": 1})"}}}) {
    const Workspace work(jab_with(files));
    const Outcome outcome = work.run("riposte test --junit r.xml");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.out, HasSubstr("there is nothing to test"));
    EXPECT_THAT(work.read("r.xml"), HasSubstr(R"(<error message="there is nothing to test)"));
  }
}

TEST(TestCommand, JsonGivesEachResultAndTheDiagnostics) {
  const Workspace work(jab_with({{"a.scenario.json", jab_scenario},
                                 {"b.scenario.json", R"({"weapon": "sword", "ticks": 1, "expect": [{"move": "jab"}]})"},
                                 {"c.scenario.json", "{"},
                                 {"d.json", jab_scenario}}));
  const Outcome outcome = work.run("riposte test --json --sweep");
  EXPECT_EQ(outcome.status, 1);
  const Json json = Json::parse(outcome.out);
  EXPECT_EQ(Json({json["passed"], json["failed"], json["skipped"]}), Json({1, 2, 0}));
  EXPECT_EQ(json["tests"][0], Json::parse(R"({"name": "a", "kind": "scenario", "file": "a.scenario.json",
    "status": "passed", "summary": "", "detail": "", "unmeasured_presses": 0, "presses": [{"tick": 2, "side": "fighter",
    "inputs": ["A"], "early": 1, "early_at_least": true, "late": 60, "late_at_least": true}]})"));
  EXPECT_EQ(json["tests"][1]["status"], "failed");
  EXPECT_EQ(json["tests"][2]["status"], "error");
  EXPECT_EQ(json["diagnostics"][1]["code"], "ignored-file");
}

TEST(MisnamedFiles, EachIsWarnedOfWithItsRightName) {
  for (const auto& [path, text, right_name] : std::vector<std::array<std::string, 3>>{
           {"tests/combo.json", jab_scenario, "combo.scenario.json"},
           {"combo.scenario.json.txt", "", "combo.scenario.json"},
           {"combo.scenario.jsonc", "// soon", "combo.scenario.json"},
           {"combo.scenario", jab_scenario, "combo.scenario.json"},
           {"combo_scenario.json", R"({"ticks": 5})", "combo.scenario.json"},
           {"Scenario.combo.JSON", jab_scenario, "combo.scenario.json"},
           {"combo.scenario - Copy.json", jab_scenario, "combo - Copy.scenario.json"},
           {"axe.json", R"({"moves": {"chop": {"length": 5}}})", "axe.moveset.json"},
           {"axe.json", R"({"type": "Axe", "moveset": "sword", "raech": 5})", "axe.weapon.json"},
           {"bold.json", R"({"$schema": "../schemas/tactics.schema.json"})", "bold.tactics.json"}}) {
    const Workspace work(jab_with({{path, text}, {"a.scenario.json", jab_scenario}}));
    const Outcome strict = work.run("riposte validate --strict");
    EXPECT_EQ(strict.status, 1) << path;
    EXPECT_THAT(strict.out, HasSubstr("did you mean \"" + right_name + "\"?")) << path;
    EXPECT_THAT(work.run("riposte test").err, HasSubstr(path + ":1:1: warning: this file is not read"));
    work.succeed("riposte fmt && riposte bake -o t.rpb");
    EXPECT_EQ(work.read(path), text);
  }
}

TEST(MisnamedFiles, SchemasOutputsBackupsAndOtherToolsFilesAreNot) {
  const Workspace work({{"package.json", R"({"name": "game", "type": "module"})"},
                        {"tsconfig.json", R"({"extends": "./base.json"})"},
                        {"keyboard_layout.json", R"({"jump": "Space"})"},
                        {"hero_skeleton.json", R"({"bones": [], "source": "hero.spine", "slots": []})"},
                        {"hero.skeleton", "\x01\x02"},
                        {"list.json", "[1]"},
                        {"deep.json", "{\"moves\": " + std::string(100'000, '[') + std::string(100'000, ']') + "}"},
                        {"a.scenario.json.meta", "guid: 1"},
                        {"a.scenario.json.orig", jab_scenario}});
  EXPECT_THAT(work.succeed(R"(riposte new . && riposte bake -o t.rpb && riposte inspect t.rpb --json >tables.json &&
    riposte play scenarios/combo.scenario.json --json >combo.scenario.trace.json && riposte test --json >tests.json &&
    riposte simulate encounters/ambush.encounter.json --json >ambush_encounter.json && riposte diff . . --json >diff.json &&
    riposte route --json >moveset_route.json && riposte validate --format json >faults.json &&
    riposte validate --format sarif >sarif.json && ln -s nowhere gone.json && riposte validate --strict)"),
              HasSubstr("No faults"));
}

TEST(Junit, HasOnlyWhatJenkinsAllowsAndAllThatGitlabShows) {
  const std::vector<TestResult> results{
      {.name = "a", .file = "a.scenario.json"},
      {.name = "a", .file = "a.encounter.json", .status = TestResult::Status::skipped, .summary = "idle"},
      {.name = "<\"\x01\xFF",
       .file = "b.scenario.json",
       .status = TestResult::Status::failed,
       .summary = "x & y",
       .detail = "]]>\x1b\ntwo\n"}};
  EXPECT_EQ(junit_text("My\ngame", results), R"(<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="My�game" tests="3" failures="1" errors="0">
  <testsuite name="My�game" tests="3" failures="1" errors="0" skipped="1">
    <testcase name="a.scenario.json" classname="My�game"/>
    <testcase name="a.encounter.json" classname="My�game">
      <skipped message="idle">a.encounter.json: idle
</skipped>
    </testcase>
    <testcase name="&lt;&quot;��" classname="My�game">
      <failure message="x &amp; y">b.scenario.json: x &amp; y
]]&gt;�
two
</failure>
    </testcase>
  </testsuite>
</testsuites>
)");
}

TEST(Junit, StaysWithinGitlabsLimits) {
  const auto size_with = [](std::size_t count, std::size_t bytes) {
    const std::string text(bytes, '"');
    const std::vector results(
        count,
        TestResult{.name = "a", .file = "a", .status = TestResult::Status::failed, .summary = text, .detail = text});
    return junit_text("game", results).size();
  };
  EXPECT_LT(size_with(1, 2'000'000), 10'000'000U);
  EXPECT_LT(size_with(5000, 1000), 30'000'000U);
}

}  // namespace
}  // namespace riposte::testing
