// `riposte diff` between commits, where content lies in submodules or behind links.
#include <gmock/gmock.h>

#include "support/workspace.hpp"

namespace riposte::testing {
namespace {

using ::testing::HasSubstr;

// The repository "game" has a project in "combat". `axe FOLDER N` writes a move of N frames, and `save` commits.
class Revisions : public ::testing::Test {
 protected:
  Revisions() {
    for (const auto& [path, text] : project_with("{}")) work.write({{"game/combat/" + path, text}});
    work.succeed("git init -q game");
  }

  [[nodiscard]] Outcome in_game(const std::string& script) const {
    return work.run(R"sh(set -e; cd game
      git() { command git -c user.name=test -c user.email=test@example.invalid -c protocol.file.allow=always "$@" >&2; }
      axe() { mkdir -p "$1"; echo "{\"moves\": {\"chop\": {\"length\": $2}}}" >"$1/axe.moveset.json"; }
      save() { for each; do git -C "$each" add -A; git -C "$each" commit -q --allow-empty -m step; done; }
      library() { git init -q "../$1"; axe "../$1" 10; save "../$1"; }
      last_commit() { riposte diff HEAD^ HEAD --project combat; }
      )sh" + script);
  }

  // The last commit must change the move from 10 frames to 99, and be what the working tree holds.
  void expect_the_change_after(const std::string& script) const {
    const Outcome outcome = in_game(script + "; last_commit; riposte diff HEAD --project combat");
    EXPECT_EQ(outcome.out, "moveset axe, move chop\n  ~ length: 10 -> 99\n1 change in play.\nNo change in play.\n")
        << outcome.err;
  }

  void expect_refusal(const std::string& script, const std::string& cause) const {
    const Outcome outcome = in_game(script);
    EXPECT_EQ(outcome.status, 2);
    EXPECT_EQ(outcome.out, "");
    EXPECT_THAT(outcome.err, HasSubstr(cause));
  }

  Workspace work;
};

TEST_F(Revisions, ALinkedFolderIsReadOnceThroughChainsAndLoops) {
  expect_the_change_after(R"(axe shared 10; ln -s shared hop; ln -s ../hop combat/a; ln -s "$PWD/shared" combat/b
    ln -s . shared/again; ln -s ../combat shared/back; ln -s nowhere combat/c; save .; axe shared 99; save .)");
}

TEST_F(Revisions, ALinkedFileIsRead) {
  expect_the_change_after(
      "axe shared 10; ln -s ../../game/shared/axe.moveset.json combat; save .; axe shared 99; save .");
}

TEST_F(Revisions, ALinkThatLeadsElsewhereNowIsAChange) {
  expect_the_change_after("axe a 10; axe b 99; ln -s ../a combat/x; save .; ln -sfn ../b combat/x; save .");
}

TEST_F(Revisions, SoIsOneThatIsTheProjectItself) {
  expect_the_change_after(
      "mv combat a; cp -r a b; axe a 10; axe b 99; ln -s a combat; save .; ln -sfn b combat; save .");
}

TEST_F(Revisions, TheProjectIsFoundThroughALinkThatGitLacksAndFromAnotherRepository) {
  expect_the_change_after(
      "axe combat 10; save .; axe combat 99; save .; ln -s combat alias; git init -q ../other;"
      "cd ../other; save . .; ln -s ../game/alias combat");
  EXPECT_THAT(in_game("riposte diff HEAD^ HEAD --project alias/").out, HasSubstr("10 -> 99"));
}

TEST_F(Revisions, HiddenFoldersAndInnerProjectsAreLeftOut) {
  expect_the_change_after(
      "axe combat 10; save .; axe combat 99; axe combat/.old 1; axe other 2; cp combat/riposte.json other;"
      "ln -s ../other combat/other; save .");
}

TEST_F(Revisions, ANestedSubmoduleIsReadThroughALink) {
  expect_the_change_after(R"(library inner; git init -q ../outer; git -C ../outer submodule add "$WORK/inner" in
    save ../outer; git submodule add "$WORK/outer" libs; git submodule update --init --recursive
    ln -s ../libs/in combat/shared; save .; axe libs/in 99; save libs/in libs .)");
}

TEST_F(Revisions, TheProjectMayBeASubmodule) {
  expect_the_change_after(R"(mv combat ../project; library project; git submodule add "$WORK/project" combat; save .
    axe combat 99; save combat combat .)");
}

TEST_F(Revisions, ASubmoduleThatHasBeenRemovedIsStillRead) {
  EXPECT_THAT(in_game(R"(library lib; git submodule add --name other "$WORK/lib" combat/lib; save .
    git rm -q combat/lib; save .; last_commit)")
                  .out,
              HasSubstr("moveset axe\n  - "));
}

TEST_F(Revisions, ASubmoduleThatIsNotFetchedStopsTheDiffOnlyWhereItChanged) {
  expect_refusal(R"(library lib; git submodule add "$WORK/lib" combat/lib; save .; axe combat/lib 99; save combat/lib .
    git clone -q . ../clone; cd ../clone; last_commit)",
                 R"(the submodule "combat/lib" is at commit)");
  const Outcome same = in_game("cd ../clone; save .; last_commit; riposte diff HEAD --project combat");
  EXPECT_EQ(same.out, "No change in play.\nNo change in play.\n");
  EXPECT_THAT(same.err, HasSubstr(R"("lib" is left out)"));
}

TEST_F(Revisions, ALinkToContentThatGitDoesNotTrackStopsTheDiff) {
  EXPECT_EQ(in_game("mkdir ../art; ln -s ../../art combat/art; save . .; last_commit").out, "No change in play.\n");
  expect_refusal("axe ../art 10; last_commit", R"("combat/art" is a link to "../../art", which git does not track)");
  expect_refusal("echo made >.gitignore; axe made 10; ln -sfn ../made combat/art; save . .; last_commit",
                 R"(a link to "../made", which git does not track)");
  expect_refusal("ln -sfn ../../a combat/art; save .; ln -sfn ../../b combat/art; save .; last_commit",
                 R"(a link to "../../a")");
}

TEST_F(Revisions, AnnotationsNameFilesFromTheTopOfTheRepository) {
  for (const char* format : {"github", "sarif"}) {
    EXPECT_THAT(in_game(std::string("axe combat 0; cd combat; riposte validate --format ") + format).out,
                ::testing::ContainsRegex("[=\"]combat/axe.moveset.json"));
  }
}

}  // namespace
}  // namespace riposte::testing
