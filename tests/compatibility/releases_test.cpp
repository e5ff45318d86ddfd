// Each folder here is a release, as scripts/freeze_release.py left it. Nothing in one may be edited.
#include <sstream>

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "io/files.hpp"
#include "riposte/riposte.hpp"
#include "support/workspace.hpp"
#include "tables/view.hpp"

namespace riposte::testing {
namespace {

using compiler::Json;

class Release : public ::testing::TestWithParam<std::string> {
 protected:
  Release() { folder.succeed(fmt::format(R"(cp -r "$SOURCE/tests/compatibility/{}/." .)", GetParam())); }

  Workspace folder;
};

// Each key's path and type, with the items of an array as one.
std::set<std::string> shape_of(const Json& json) {
  std::set<std::string> shape;
  std::vector<std::pair<std::string, const Json*>> pending{{"", &json}};
  while (!pending.empty()) {
    const auto [path, value] = pending.back();
    pending.pop_back();
    shape.insert(path + ": " + value->type_name());
    if (!value->is_structured()) continue;
    for (const auto& item : value->items())
      pending.emplace_back(path + "/" + (value->is_array() ? "*" : item.key()), &item.value());
  }
  return shape;
}

TEST_P(Release, ItsContentOpensWholeAndPassesItsTests) {
  EXPECT_THAT(folder.succeed("riposte validate content >&2 && riposte test content"),
              ::testing::ContainsRegex("[1-9] passed, 0 failed"));
  const Files before = read_files(folder.path("content"));
  folder.succeed("riposte fmt content");
  for (const auto& [path, text] : before)
    EXPECT_EQ(Json::parse(folder.read("content/" + path)), Json::parse(text)) << path;
}

TEST_P(Release, ItsTablesPlayAsAFreshBakeDoes) {
  for (const char* scenario : {"cut", "fight"}) {
    const std::string play = fmt::format("riposte play content/{}.scenario.json --json", scenario);
    EXPECT_EQ(folder.succeed(play + " --tables tables.rpb"), folder.succeed(play));
  }
}

TEST_P(Release, ItsCProgramRunsOnceRebuilt) {
  folder.succeed(
      R"(cc -std=c99 -Wall -Werror -I"$SOURCE/runtime/include" program.c -L"$BUILD/lib" -lriposte_runtime -o program &&
                    LD_LIBRARY_PATH="$BUILD/lib" ./program tables.rpb)");
}

// Their settings record is shorter than today's, and says nothing of capacities.
TEST_P(Release, ItsTablesLoadWithTheirShorterRecords) {
  const std::string bytes = folder.read("tables.rpb");
  const Tables tables(bytes.data(), bytes.size());
  ASSERT_EQ(tables.status(), RIPOSTE_OK);
  const std::string rebaked = bake(read_files(folder.path("content")));
  const format::View old(tables.handle());
  const format::Settings fresh = format::View(Tables(rebaked.data(), rebaked.size()).handle()).settings();
  EXPECT_EQ(old.entry(format::Section::settings).stride < sizeof(format::Settings), GetParam() == "0.1");
  EXPECT_GT(fresh.cooldown_capacity + fresh.timed_tag_capacity, 0U);
  EXPECT_EQ(
      std::tuple(old.settings().cooldown_capacity, old.settings().timed_tag_capacity, old.settings().buffer_ticks),
      std::tuple(fresh.cooldown_capacity, fresh.timed_tag_capacity, fresh.buffer_ticks));
}

TEST_P(Release, ItsCppProgramsStillCompile) {
  folder.succeed(R"(c++ -std=c++20 -fsyntax-only -I"$SOURCE/runtime/include" -I. standalone/*.cpp)");
}

TEST_P(Release, ItsSymbolsSignaturesConstantsAndMembersStand) {
  folder.succeed(
      R"(grep -v '^KEEPS(sizeof(riposte_\|RIPOSTE_VERSION' abi.c | cc -std=c11 -fsyntax-only -I"$SOURCE/runtime/include" -xc -)");
  EXPECT_EQ(
      folder.run(R"(nm -D --defined-only -j "$BUILD/lib/libriposte_runtime.so" >now; grep -vxFf now symbols.txt)").out,
      "");
}

TEST_P(Release, ItsMacrosStandAndItsSheetImports) {
  folder.succeed(
      "riposte bake content -o old.rpb --header now.h && riposte import sheet moves.csv --project content && riposte "
      "bake content -o new.rpb && cmp old.rpb new.rpb");
  EXPECT_THAT(folder.read("names.inc"), ::testing::HasSubstr("#define RPB_MOVE_"));
  EXPECT_EQ(folder.run("grep '^#define RPB_.*\"' names.inc | grep -vxFf now.h").out, "");
}

TEST_P(Release, ItsFlagsCodesAndJsonKeysStand) {
  const Json cli = Json::parse(folder.read("cli.json"));
  for (const Json& code : cli.at("codes")) folder.succeed("riposte explain " + code.get<std::string>());
  for (const auto& [command, flags] : cli["flags"].items()) {
    const std::string help = folder.succeed("riposte " + command + " --help");
    for (const Json& flag : flags)
      EXPECT_THAT(help, ::testing::ContainsRegex(flag.get<std::string>() + "[ ,\n]")) << command;
  }
  for (const auto& [command, output] : cli["outputs"].items()) {
    const std::set<std::string> now = shape_of(Json::parse(folder.run(command).out));
    for (const std::string& key : shape_of(output)) EXPECT_TRUE(now.contains(key)) << command << ": " << key;
  }
}

// Those since 0.2, which brought saves and recordings.
class ReleaseWithAFight : public Release {};

TEST_P(ReleaseWithAFight, ItsCSharpProgramLoadsItsSaveWholeOnItsTablesAndOnAFreshBake) {
#ifdef __SANITIZE_ADDRESS__
  GTEST_SKIP() << "Mono cannot load a library that needs AddressSanitizer";
#endif
  const std::string load = R"(LD_LIBRARY_PATH="$BUILD/lib" mono Game.exe load)";
  folder.succeed(
      R"(mcs -r:"$BUILD/tests/engines/csharp/Riposte.dll" Game.cs && cp "$BUILD/tests/engines/csharp/Riposte.dll" .)");
  EXPECT_EQ(folder.succeed(load), folder.read("saved.txt"));
  folder.succeed("riposte bake content -o tables.rpb");
  EXPECT_EQ(folder.succeed(load), folder.read("saved.txt"));
}

TEST_P(ReleaseWithAFight, ItsRecordingShowsAllThatItDid) {
  const Json then = Json::parse(folder.read("replay.json"));
  ASSERT_GT(then.at("events").size(), 50U);
  for (const Json& change : Json::diff(then, Json::parse(folder.succeed("riposte replay fight.rpr --json"))))
    EXPECT_EQ(change.at("op"), "add") << change;
}

// Those that have this file.
std::vector<std::string> releases(std::string_view file) {
  std::vector<std::string> names;
  for (const auto& entry : std::filesystem::directory_iterator(source_path("tests/compatibility"))) {
    if (std::filesystem::exists(entry.path() / file)) names.push_back(entry.path().filename().string());
  }
  return names;
}

INSTANTIATE_TEST_SUITE_P(Frozen, Release, ::testing::ValuesIn(releases("tables.rpb")));
INSTANTIATE_TEST_SUITE_P(Frozen, ReleaseWithAFight, ::testing::ValuesIn(releases("fight.save")));

}  // namespace
}  // namespace riposte::testing
