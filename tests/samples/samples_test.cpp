#include <gmock/gmock.h>

#include "support/workspace.hpp"

namespace riposte::testing {
namespace {

using ::testing::HasSubstr;

TEST(Samples, EachIsCleanFormattedAndPassesItsScenarios) {
  std::size_t projects = 0;
  for (const auto& entry : std::filesystem::directory_iterator(source_path("samples"))) {
    if (!std::filesystem::exists(entry.path() / "riposte.json")) continue;
    EXPECT_THAT(Workspace(read_files(entry.path()))
                    .succeed("riposte validate --strict >&2 && riposte fmt --check >&2 && riposte test"),
                ::testing::MatchesRegex("[1-9][0-9]* passed, 0 failed\n"))
        << entry.path();
    ++projects;
  }
  EXPECT_GT(projects, 0U);
}

// A change that is meant to alter play needs scripts/record-traces.
TEST(Samples, EachPlaysAsItWasRecorded) {
  EXPECT_EQ(Workspace()
                .run(R"(RIPOSTE="$BUILD/bin/riposte" "$SOURCE/scripts/record-traces" "$PWD/now" 2>&1;
                        diff -ru "$SOURCE/tests/pinned" now 2>&1 | head -100)")
                .out,
            "");
}

TEST(Samples, TheCHostPlaysAChain) {
  const std::string out = Workspace().succeed("c-host \"$BUILD/oath.rpb\"");
  // Each window opens on frame 15, after 3 ticks of hit stop.
  for (const char* line : {"tick  1: cut_1 plays Katana_Combo, section Hit1", "tick 18: cut_2", "tick 35: cut_3"})
    EXPECT_THAT(out, HasSubstr(line));
}

TEST(Samples, TheCppHostPlaysAPairOnTheClock) {
  const std::string out = Workspace().succeed("cpp-host \"$BUILD/oath.rpb\"");
  for (const char* line : {"tick 35: axe_hook", "tick 56: cross_cut", "camera shake 0.6"})
    EXPECT_THAT(out, HasSubstr(line));
}

TEST(Samples, TheFightHostSweepsABladeAndRollsBack) {
  const std::string out = Workspace().succeed("fight-host \"$BUILD/oath.rpb\"");
  for (const char* line : {"tick 10: fighter 2 takes 10 from cut_1",
                           "Light on tick 3 expired 4 ticks before cut_1's window", "the replay has the same hashes"})
    EXPECT_THAT(out, HasSubstr(line));
}

TEST(Samples, TheMobHostIsAttackedByBodiesThatItMovesItself) {
  const std::string out = Workspace().succeed("mob-host \"$BUILD/oath.rpb\"");
  for (const char* words : {"agent 3 begins hack", "agent 0 takes 14"}) EXPECT_THAT(out, HasSubstr(words));
}

// Reference projects that are kept beside the repository, not in it.
class OutsideData : public ::testing::Test {
 protected:
  void SetUp() override {
    if (!std::filesystem::exists(source_path("../shared/data"))) GTEST_SKIP() << "../shared is absent";
  }
};

TEST_F(OutsideData, TheDuelIsCleanAndPassesItsScenarios) {
  EXPECT_EQ(
      Workspace().succeed("cd \"$SOURCE/../shared/examples/duel\" && riposte validate --strict >&2 && riposte test"),
      "19 passed, 0 failed\n");
}

TEST_F(OutsideData, EveryPublishedTekkenStringComesOut) {
  EXPECT_EQ(Workspace().succeed("riposte test \"$SOURCE/../shared/data/tekken8\""), "763 passed, 0 failed\n");
}

}  // namespace
}  // namespace riposte::testing
