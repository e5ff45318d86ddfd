#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "support/workspace.hpp"

namespace riposte::testing {
namespace {

using compiler::Json;
using ::testing::HasSubstr;
using ::testing::Not;

Files jab_project() {
  Files files = project_with(R"({"entry": [{"input": "A", "to": "jab"}], "moves": {"jab": {"length": 9}}})");
  files["tests/jab.scenario.json"] =
      R"({"weapon": "sword", "ticks": 30, "script": [{"tick": 2, "tap": "A"}], "expect": [{"tick": 2, "move": "jab"}]})";
  return files;
}

TEST(Cli, ANewProjectIsCleanFormattedAndPlays) {
  const Workspace work;
  EXPECT_THAT(
      work.succeed(
          "riposte new 'my game' && cd 'my game' && riposte validate --strict && riposte fmt --check && riposte test"),
      HasSubstr("2 passed, 0 failed"));
  const std::string hint = Json::parse(work.read("my game/scenarios/combo.scenario.json"))["$schema"];
  EXPECT_EQ(Json::parse(work.read("my game/scenarios/" + hint))["title"], "Scenario");
  EXPECT_EQ(work.run("riposte new 'my game'").status, 2);
}

TEST(Cli, WrongUsageGivesStatusTwoAndACause) {
  const Workspace work(jab_project());
  for (const auto& [command, cause] :
       {std::pair("riposte valdate", "did you mean \"validate\""),
        std::pair("riposte validate nowhere", "riposte.json"), std::pair("riposte validate --format xml", "xml"),
        std::pair("riposte bake", "--output"), std::pair("riposte bake -o sword.moveset.json", "content file"),
        std::pair("riposte explain cicle", "\"cycle\""), std::pair("riposte inspect none.rpb", "none.rpb"),
        std::pair("riposte graph --moveset swrd -o g.dot", "\"sword\""), std::pair("riposte graph -o g.bmp", ".svg"),
        std::pair("riposte validate >/dev/full", "standard output")}) {
    const Outcome outcome = work.run(command);
    EXPECT_EQ(outcome.status, 2) << command;
    EXPECT_THAT(outcome.err, HasSubstr(cause)) << command;
  }
}

TEST(Cli, HelpHasExamples) {
  const Workspace work;
  EXPECT_THAT(work.succeed("riposte --version"), ::testing::MatchesRegex("riposte [0-9]+\\.[0-9]+\\.[0-9]+\n"));
  for (const std::string command :
       {"new", "validate", "bake", "inspect", "play", "test", "graph", "fmt", "rename", "explain"}) {
    EXPECT_THAT(work.succeed("riposte " + command + " --help"), HasSubstr("Examples:\n  riposte " + command));
  }
  EXPECT_THAT(work.succeed("riposte explain cycle"), HasSubstr("\"loop\": true"));
}

TEST(Cli, StrictFailsOnWarningsAndOnlyATerminalGetsColour) {
  const Workspace work(project_with(R"({"moves": {"lost": {"length": 1}}})"));
  EXPECT_THAT(work.succeed("riposte validate"), Not(HasSubstr("\x1b")));
  EXPECT_THAT(work.succeed("TERM=xterm NO_COLOR= script -qec 'riposte validate' /dev/null"), HasSubstr("\x1b["));
  const Outcome strict = work.run("riposte validate --strict --format json");
  EXPECT_EQ(strict.status, 1);
  EXPECT_EQ(Json::parse(strict.out)["diagnostics"][0]["code"], "unreachable-move");
}

TEST(Cli, AFailedBakeLeavesTheOldFile) {
  const Workspace work(jab_project());
  work.succeed("riposte bake -o out/t.rpb");
  const std::string before = work.read("out/t.rpb");
  work.write(patched(jab_project(), "riposte.json", R"({"tick_rate": 30})"));
  EXPECT_EQ(work.run("riposte bake -o out/t.rpb --header riposte.json/t.h").status, 2);
  work.write({{"sword.moveset.json", "{"}});
  EXPECT_EQ(work.run("riposte bake -o out/t.rpb").status, 1);
  EXPECT_EQ(work.read("out/t.rpb"), before);
  EXPECT_EQ(work.succeed("ls -A out"), "t.rpb\n");
}

TEST(Cli, InspectListsTheContentsAndRefusesDamage) {
  const Workspace work(jab_project());
  const Json listing = Json::parse(work.succeed("riposte bake -o t.rpb >&2 && riposte inspect t.rpb --json"));
  EXPECT_EQ(listing["movesets"], Json::parse(R"([{"name": "sword", "moves": ["jab"]}])"));
  EXPECT_EQ(listing["bytes"], work.read("t.rpb").size());
  const Outcome cut = work.run("head -c 100 t.rpb > cut.rpb && riposte inspect cut.rpb");
  EXPECT_EQ(cut.status, 1);
  EXPECT_THAT(cut.err, HasSubstr("cut.rpb: error: the tables are cut short"));
}

TEST(Cli, PlayGivesTheSameTraceFromSourcesAndFromTablesAlone) {
  const Workspace work(jab_project());
  const std::string trace = work.succeed("cd tests && riposte play jab.scenario.json --json");
  EXPECT_EQ(Json::parse(trace)["moveset"], "sword");
  EXPECT_THAT(trace, HasSubstr(R"({"tick":2,"type":"move_started","move":"jab")"));
  EXPECT_EQ(work.succeed(
                "riposte bake -o t.rpb >&2 && rm *.json && riposte play tests/jab.scenario.json --tables t.rpb --json"),
            trace);
}

TEST(Cli, AFailedTestShowsExpectedBesideActual) {
  Files files = jab_project();
  files["a&b.scenario.json"] =
      R"({"weapon": "sword", "ticks": 30, "script": [{"tick": 2, "tap": "A"}], "expect": [{"tick": 3, "move": "jab"}]})";
  files["idea.scenario.json"] = R"({"weapon": "sword", "ticks": 1})";
  files["typo.scenario.json"] = R"({"weapon": "swrod", "ticks": 1, "expect": []})";
  const Workspace work(files);
  const Outcome outcome = work.run("riposte test --junit r.xml");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.out, HasSubstr("expected        actual\n  >   1  jab on tick 3   jab on tick 2\n"));
  EXPECT_THAT(work.read("r.xml"), HasSubstr(R"(tests="4" failures="1" errors="1" skipped="1")"));
  EXPECT_THAT(work.read("r.xml"), HasSubstr(R"(<testcase name="a&amp;b")"));
  EXPECT_EQ(work.run("riposte play 'a&b.scenario.json'").status, 0);
  for (const char* command :
       {"riposte test tests", "riposte test ./tests/jab.scenario.json", "cd tests && riposte test"}) {
    EXPECT_EQ(work.succeed(command), "1 passed, 0 failed\n") << command;
  }
}

TEST(Cli, CheckAndDryRunChangeNothing) {
  const Workspace work(jab_project());
  EXPECT_EQ(work.run("riposte fmt --check").status, 1);
  EXPECT_THAT(work.succeed("riposte rename weapon sword blade --dry-run"),
              HasSubstr("sword.weapon.json -> blade.weapon.json"));
  EXPECT_EQ(read_files(work.path()), jab_project());
  EXPECT_THAT(
      work.succeed("riposte rename weapon sword blade && riposte fmt && riposte fmt --check && riposte test && ls"),
      HasSubstr("blade.weapon.json"));
}

TEST(Team, TwoBranchesThatEachAddAMoveAndABranchMergeClean) {
  const Workspace work;
  const std::string commit = " && riposte fmt && git add -A && git commit -qm change";
  work.succeed(
      "riposte new . && git init -qb main && git config user.name Test && git config user.email test@example.invalid" +
      commit);
  const auto add = [&](const char* from, const char* move) {
    Json moveset = Json::parse(work.read("sword.moveset.json"));
    moveset["moves"][move] = {{"length", 30}};
    moveset["moves"][from]["branches"].push_back({{"input", "Heavy"}, {"direction", "back"}, {"to", move}});
    work.write({{"sword.moveset.json", moveset.dump()}});
  };
  work.write({{"sword.weapon.json", R"({"type": "Sword", "moveset": "sword"})"}});
  work.succeed("true" + commit + " && git checkout -qb theirs");
  add("slash_1", "kick");
  work.succeed("true" + commit + " && git checkout -q main");
  add("slash_2", "uppercut");
  EXPECT_THAT(work.succeed("true" + commit +
                           " && git merge -q --no-edit theirs && riposte fmt --check && riposte validate --strict"),
              HasSubstr("6 moves"));
}

TEST(Locale, SavingBakingAndPlayingAreTheSameUnderGerman) {
  const Files files = read_files(source_path("tests/fixtures/full"));
  const std::string commands =
      "riposte fmt && riposte bake -o t.rpb && riposte play cut.scenario.json && riposte play cut.scenario.json --json "
      "&& cat *.json t.rpb";
  const Workspace german(files);
  const std::string locale = "export LOCPATH=\"$PWD\" LC_ALL=de_DE.UTF-8 && ";
  ASSERT_EQ(german.succeed("localedef -i de_DE -f UTF-8 ./de_DE.UTF-8 && " + locale + "locale decimal_point"), ",\n");
  EXPECT_EQ(german.succeed(locale + commands), Workspace(files).succeed("export LC_ALL=C && " + commands));
}

}  // namespace
}  // namespace riposte::testing
