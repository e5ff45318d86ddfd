// strace stops the real command at each of its writes and renames in turn.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "edit/project_writer.hpp"
#include "io/files.hpp"
#include "support/workspace.hpp"

namespace riposte::testing {
namespace {

using ::testing::AnyOf;
using ::testing::HasSubstr;

constexpr const char* renames = "rename,renameat,renameat2";

Files armoury() {
  Files files = read_files(source_path("tests/fixtures/full"));
  files["m.csv"] = "moveset,move,cooldown\nsword,cut,2\npair,cut,3\n";
  files["t.ini"] = R"(+GameplayTagRedirects=(OldTagName="Rage",NewTagName="Fury"))";
  return files;
}

class Interruptions : public ::testing::TestWithParam<const char*> {
 protected:
  void SetUp() override {
    if (Workspace().run("strace -o /dev/null true").status != 0)
      GTEST_SKIP() << "strace is absent, or may not trace here";
  }

  // Gives how many runs were stopped.
  static int stop_at_each(const std::string& calls, const std::string& fault) {
    const Workspace whole(armoury());
    const Files before = read_files(whole.path());
    whole.succeed(std::string("riposte ") + GetParam());
    const Files after = read_files(whole.path());
    EXPECT_NE(before, after);
    for (int count = 1;; ++count) {
      const Workspace folder(armoury());
      const Outcome outcome = folder.run(
          fmt::format("strace -o /dev/null -e inject={}:{}:when={} riposte {}", calls, fault, count, GetParam()));
      EXPECT_EQ(folder.run("riposte recover && riposte validate && test ! -e .riposte-journal").status, 0);
      EXPECT_THAT(read_files(folder.path()), AnyOf(before, after)) << calls << " " << count;
      if (outcome.status == 0) return count - 1;
    }
  }
};

TEST_P(Interruptions, AKillLeavesTheProjectAsItWasOrAsItWouldBe) {
  EXPECT_GE(stop_at_each("write", "signal=KILL"), 3);
  EXPECT_GE(stop_at_each(renames, "signal=KILL"), 3);
}

TEST_P(Interruptions, SoDoesAFullDisk) {
  EXPECT_GE(stop_at_each("write", "error=ENOSPC"), 3);
  EXPECT_GE(stop_at_each(renames, "error=ENOSPC"), 3);
}

INSTANTIATE_TEST_SUITE_P(Changes, Interruptions,
                         ::testing::Values("rename moveset sword blade", "import sheet m.csv", "import tags t.ini"));

class InterruptedOnce : public Interruptions {};

TEST_F(InterruptedOnce, ABakeLeavesTheOldTables) {
  const Workspace folder(armoury());
  folder.write({{"t.rpb", "old"}});
  for (const char* fault :
       {"write:error=ENOSPC", "write:signal=KILL", "fsync:error=EIO", "rename,renameat,renameat2:signal=KILL"}) {
    EXPECT_NE(folder.run(fmt::format("strace -o /dev/null -e inject={}:when=1 riposte bake -o t.rpb", fault)).status,
              0);
    EXPECT_EQ(folder.read("t.rpb"), "old") << fault;
  }
}

TEST_F(InterruptedOnce, ABakeNeverLeavesAHeaderThatBuildsAndDoesNotMatch) {
  for (int count = 1; count <= 4; ++count) {
    const Workspace folder(armoury());
    const std::string bake = "riposte bake -o t.rpb --header t.h";
    folder.succeed(bake +
                   " && cat t.rpb t.h >old && riposte rename input A Quick && riposte bake -o n.rpb --header n.h");
    const Outcome outcome =
        folder.run(fmt::format("strace -o /dev/null -e inject={}:signal=KILL:when={} {}", renames, count, bake));
    EXPECT_EQ(outcome.status == 0, count == 4);
    const bool builds = folder.run("cc -fsyntax-only -x c t.h").status == 0;
    EXPECT_EQ(builds, count == 1 || count == 4);
    if (!builds) continue;
    EXPECT_EQ(folder.read("t.rpb") + folder.read("t.h"),
              count == 1 ? folder.read("old") : folder.read("n.rpb") + folder.read("n.h"));
  }
}

// A rename that has been killed once it has rewritten the movesets, and not yet the weapon.
class HalfRenamed : public Interruptions {
 protected:
  void SetUp() override {
    Interruptions::SetUp();
    if (IsSkipped()) return;
    folder.succeed("riposte new . && git init -q && git add -A");
    before = read_files(folder.path());
    EXPECT_NE(folder
                  .run(fmt::format(
                      "strace -o /dev/null -e inject={}:signal=KILL:when=3 riposte rename move slash_1 cut", renames))
                  .status,
              0);
    folder.succeed(
        "touch -d '1 minute ago' .riposte-journal && grep -q cut sword.moveset.json && grep -q slash_1 "
        "sword.weapon.json");
  }

  // Gives what the user is told.
  std::string recover_after(const std::string& command) {
    const Outcome outcome = folder.run(command + " && riposte recover && riposte validate --strict && riposte test");
    EXPECT_EQ(outcome.status, 0) << outcome.out << outcome.err;
    EXPECT_EQ(folder.succeed("find . -name '.riposte-*'"), "");
    return outcome.err;
  }

  Workspace folder;
  Files before;
};

TEST_F(HalfRenamed, CommandsThatOnlyReadSaySoAndWriteNothing) {
  const std::string look = "find . -type f -exec cksum {} + | sort";
  const std::string files = folder.succeed(look);
  for (const std::string command :
       {"validate", "fmt --check", "rename input Heavy Strong --dry-run", "diff . .", "test",
        "import sheet riposte.json --dry-run", "bake -o t.rpb", "export sheet -o m.csv"}) {
    const Outcome outcome = folder.run("riposte " + command);
    EXPECT_EQ(outcome.status, 2) << command;
    EXPECT_THAT(outcome.err, HasSubstr("`riposte recover`")) << command;
    EXPECT_EQ(folder.succeed(look), files) << command;
  }
}

TEST_F(HalfRenamed, TheNextWriterFinishesItWithoutItsTemporaryFiles) {
  EXPECT_THAT(recover_after("rm .riposte-*.tmp && riposte rename input Heavy Strong"), HasSubstr("now been finished"));
  EXPECT_THAT(folder.read("sword.weapon.json"), HasSubstr(R"("cut")"));
}

TEST_F(HalfRenamed, EditsMadeSinceAreMergedIn) {
  EXPECT_THAT(recover_after(R"(sed -i 's/"format": 1,/& "note": "since",/' sword.moveset.json sword.weapon.json)"),
              HasSubstr("now been finished"));
  for (const char* file : {"sword.moveset.json", "sword.weapon.json"})
    EXPECT_THAT(folder.read(file), ::testing::AllOf(HasSubstr("since"), HasSubstr(R"("cut")")));
}

TEST_F(HalfRenamed, ItIsUndoneWhereAnEditStandsInItsWay) {
  EXPECT_THAT(recover_after(R"(sed -i 's/"format": 1,/& "note": "since",/' sword.moveset.json && rm scenarios/*)"),
              HasSubstr("undone, because scenarios/combo.scenario.json has been removed"));
  EXPECT_THAT(folder.read("sword.moveset.json"), ::testing::AllOf(HasSubstr("since"), HasSubstr(R"("slash_1")")));
}

TEST_F(HalfRenamed, ACheckoutDropsIt) {
  EXPECT_THAT(recover_after("git checkout -q ."), HasSubstr("dropped"));
  EXPECT_EQ(read_files(folder.path()), before);
}

TEST_F(HalfRenamed, AFileThatNoLongerParsesHoldsItUp) {
  EXPECT_THAT(folder.run("echo , >>sword.weapon.json && riposte recover").err,
              HasSubstr("sword.weapon.json has been edited"));
  EXPECT_THAT(recover_after("git checkout -q sword.weapon.json"), HasSubstr("now been finished"));
}

TEST(Journal, TouchesNothingButTheProjectsContent) {
  for (const std::string path : {"../notes.moveset.json", ".git/notes.moveset.json", "notes.txt"}) {
    const Workspace folder({{"game/riposte.json", "{}"}, {"game/" + path, "mine"}});
    folder.write({{"game/.riposte-journal", fmt::format("riposte journal 2\n{}\n{}0\n0\n4\nmine", path.size(), path)}});
    EXPECT_THAT(folder.run("riposte recover game").err, HasSubstr("is damaged"));
    EXPECT_EQ(folder.read("game/" + path), "mine");
  }
}

TEST(Writers, ManyAtOnceEachKeepTheOthersChanges) {
  const Workspace folder(armoury());
  folder.succeed(R"(riposte rename input A Quick & riposte rename resource mana magic & riposte import sheet m.csv &
                    riposte import tags t.ini & riposte fmt & riposte rename moveset heavy slow & wait; riposte validate)");
  EXPECT_THAT(folder.read("sword.moveset.json"), ::testing::AllOf(HasSubstr("Quick"), HasSubstr("magic"),
                                                                  HasSubstr("Fury"), HasSubstr(R"("cooldown": 2)")));
  EXPECT_EQ(folder.succeed("find . -name '.riposte-*' -o -name 'slow*'"), "./slow.moveset.json\n");
}

TEST(Writers, AFileThatAnotherProgramChangedMeanwhileIsNotReplaced) {
  const Workspace folder(armoury());
  const compiler::ProjectWriter writer(folder.path());
  EXPECT_THROW(compiler::ProjectWriter(folder.path(), std::chrono::seconds(1)), compiler::UsageError);
  EXPECT_THROW(
      writer.apply({{"new.weapon.json", "new.weapon.json", "{}"}, {"riposte.json", "riposte.json", "{}", "older"}}),
      compiler::UsageError);
  EXPECT_EQ(read_files(folder.path()), read_files(source_path("tests/fixtures/full")));
}

TEST(Writers, AReadOnlyFileIsNeitherMovedNorReplaced) {
  for (const auto& [file, command] :
       {std::pair("axe.weapon.json", "rename weapon axe hatchet"), std::pair("t.h", "bake -o t.rpb --header t.h"),
        std::pair("t.rpb", "bake -o t.rpb --header t.h"), std::pair("pair.moveset.json", "import sheet m.csv")}) {
    const Workspace folder(armoury());
    const std::string look = "find . -type f -exec cksum {} + | sort";
    const std::string files =
        folder.succeed(fmt::format("riposte fmt >&2 && echo | tee t.h >t.rpb && chmod a-w {} && {}", file, look));
    EXPECT_THAT(folder.run(std::string("riposte ") + command).err, HasSubstr("read-only")) << command;
    EXPECT_EQ(folder.succeed(look), files) << command;
  }
}

TEST(Watch, BakesOnEachSaveAndKeepsTheLastGoodTables) {
  const Workspace folder(project_with(R"({"entry": [{"input": "A", "to": "a"}], "moves": {"a": {"length": 30}}})"));
  folder.succeed(R"sh(
    riposte bake -o t.rpb --watch >log 2>&1 &
    trap "kill $!" EXIT
    await() { for try in $(seq 600); do [ "$(grep -c "$1" log)" -ge "$2" ] && return; sleep 0.1; done; exit 1; }
    await Baked 1; cp t.rpb first.rpb
    sed -i 's/30/"x"/' sword.moveset.json; await 'last good' 1; cmp t.rpb first.rpb || exit 1
    sed -i 's/"x"/31/' sword.moveset.json; await Baked 2
    riposte bake -o second.rpb && cmp t.rpb second.rpb && ! cmp t.rpb first.rpb)sh");
}

}  // namespace
}  // namespace riposte::testing
