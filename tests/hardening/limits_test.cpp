// Each stated limit, from both sides, in 2 GB of address space and on a stack too small for recursion over the content.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "hardening/limit_cases.hpp"
#include "support/workspace.hpp"

namespace riposte::testing {
namespace {

constexpr const char* capped = "ulimit -v 2000000 && ulimit -s 512 && ";

class Limits : public ::testing::TestWithParam<LimitCase> {};

TEST_P(Limits, HoldsOnBothSides) {
  const LimitCase& limit = GetParam();
  EXPECT_THAT(
      Workspace(limit.make(limit.max))
          .succeed(capped + std::string("riposte bake -o t.rpb 2>/dev/null && riposte inspect t.rpb >/dev/null")),
      ::testing::HasSubstr("Baked"));
  const Outcome past =
      Workspace(limit.make(limit.max + 1)).run(capped + std::string("riposte validate 2>&1 | head -n 9"));
  EXPECT_THAT(past.out, ::testing::ContainsRegex(R"(\[(limit|schema|invalid-name)\]|which is the limit)"));
}

INSTANTIATE_TEST_SUITE_P(Each, Limits, ::testing::ValuesIn(limit_cases()),
                         [](const auto& each) { return each.param.name; });

TEST(LongLists, AreRefusedBeforeTheirItemsAreJudged) {
  const std::string items = repeated(5'000'000, [](std::size_t) { return "0"; });
  const Outcome outcome =
      Workspace({{"riposte.json", R"({"tags": [)" + items + "]}"}}).run(capped + std::string("riposte validate"));
  EXPECT_THAT(outcome.out,
              ::testing::AllOf(::testing::HasSubstr("more than 65535 items"), ::testing::HasSubstr("1 error,")));
}

TEST(LargeImports, AreRefusedByTheirLimit) {
  const Workspace folder(project_with(R"({"moves": {"a": {"length": 1}}})"));
  folder.write({{"wide.csv", "moveset,move,length" + std::string(16'381, ',') + ",x\nsword,a,2\n"}});
  folder.succeed("truncate -s 65M big.csv big.ini && truncate -s 513M big.glb");
  for (const auto& [command, limit] :
       {std::pair("sheet wide.csv", "16,384 columns"), std::pair("sheet big.csv", "64 MiB"),
        std::pair("tags big.ini", "64 MiB"), std::pair("gltf big.glb --name hero", "512 MiB")}) {
    const Outcome outcome = folder.run(capped + std::string("riposte import ") + command);
    EXPECT_EQ(outcome.status, 1) << command;
    EXPECT_THAT(outcome.out + outcome.err, ::testing::HasSubstr(limit));
  }
}

TEST(LargeContent, EveryCommandTakesTheLongestChain) {
  const Workspace folder(chain_of(65'535));
  folder.write({{"empty/riposte.json", "{}"}, {"empty/sword.moveset.json", "{}"}});
  EXPECT_THAT(
      folder.succeed(
          capped +
          std::string("riposte route m65534 --json | grep m65534 && riposte diff empty . | tail -n 1 && riposte graph "
                      "-o g.dot && "
                      "riposte export sheet -o m.csv && riposte import sheet m.csv && riposte rename move m7 seven")),
      ::testing::AllOf(::testing::HasSubstr(R"("m65534")"), ::testing::HasSubstr("65541 changes"),
                       ::testing::HasSubstr("Renamed")));
}

TEST(LargeContent, ADeepFamilyBakes) {
  Files files = chain_of(3);
  for (int depth = 0; depth < 20'000; ++depth) {
    files[fmt::format("h{}.moveset.json", depth)] =
        fmt::format(R"({{"extends": "{}", "moves": {{"m0": {{"length": {}}}}}}})",
                    depth == 0 ? "sword" : fmt::format("h{}", depth - 1), depth + 2);
  }
  EXPECT_THAT(Workspace(files).succeed(capped + std::string("riposte bake -o t.rpb")),
              ::testing::HasSubstr("20001 movesets"));
}

TEST(LargeContent, ADenseGraphBakes) {
  constexpr std::size_t moves = 400;
  const auto move = [&](std::size_t from) {
    return fmt::format(R"("m{}": {{"length": 500, "hits": [{{"frames": [1, 1], "hit_stun": 1}}], "branches": [{}]}})",
                       from, repeated(moves, [](std::size_t to) {
                         return fmt::format(R"({{"input": "A", "frames": [{0}, {0}], "loop": true, "to": "m{1}"}})",
                                            to + 3, to);
                       }));
  };
  const Workspace folder(project_with(
      fmt::format(R"({{"entry": [{{"input": "A", "to": "m0"}}], "moves": {{{}}}}})", repeated(moves, move))));
  EXPECT_THAT(folder.succeed(capped + std::string("riposte validate --strict && riposte bake -o t.rpb")),
              ::testing::HasSubstr("No faults"));
}

}  // namespace
}  // namespace riposte::testing
