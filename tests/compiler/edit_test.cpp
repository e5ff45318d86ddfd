#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "edit/reformat.hpp"
#include "edit/rename.hpp"
#include "io/files.hpp"
#include "support/random_content.hpp"
#include "support/rig.hpp"

namespace riposte::testing {
namespace {

using namespace compiler;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

Files applied(Files files, const Change& change) {
  for (const FileChange& file : change) {
    files.erase(file.path);
    files[file.new_path] = file.text;
  }
  return files;
}

Files formatted(const Files& files) { return applied(files, plan_reformat(compile(files).project.documents).change); }

TEST(Fmt, IsIdempotentIgnoresKeyOrderAndChangesNoBake) {
  for (uint32_t seed = 0; seed < 40; ++seed) {
    Random rng(seed);
    const Files files = seed == 0 ? read_files(source_path("tests/fixtures/full")) : random_project(rng);
    Files shuffled = files;
    for (auto& [path, text] : shuffled) text = scrambled(text, rng);
    const Files once = formatted(files);
    ASSERT_EQ(formatted(once), once) << "seed " << seed;
    ASSERT_EQ(formatted(shuffled), once) << "seed " << seed;
    ASSERT_EQ(bake(once), bake(files)) << "seed " << seed;
  }
}

TEST(Fmt, NeverRewritesAFileThatWouldLoseSomething) {
  for (const char* text : {R"({"note": "a", "note": "b"})", "{,}", R"({"format": 2})"}) {
    EXPECT_EQ(formatted(project_with(text)).at("sword.moveset.json"), text);
    EXPECT_EQ(plan_reformat(compile(project_with(text)).project.documents).refusals.size(), 1U);
  }
}

Files renamed(const Files& files, const RenameRequest& request) {
  const Renaming renaming = plan_rename(compile(files), request);
  if (!renaming.refusal.empty()) throw UsageError(renaming.refusal);
  return applied(files, renaming.change);
}

TEST(Rename, EveryKindFollowsItsReferencesThereAndBack) {
  const Files files = formatted(read_files(source_path("tests/fixtures/full")));
  for (const auto& [kind, name] :
       {std::pair(NameKind::move, "cut"), std::pair(NameKind::moveset, "sword"), std::pair(NameKind::weapon, "sword"),
        std::pair(NameKind::skeleton, "hero"), std::pair(NameKind::clip, "Combo"), std::pair(NameKind::input, "A"),
        std::pair(NameKind::tag, "Air"), std::pair(NameKind::resource, "mana"), std::pair(NameKind::weapon_type, "Axe"),
        std::pair(NameKind::move, "reel"), std::pair(NameKind::move, "guard"), std::pair(NameKind::resource, "fury"),
        std::pair(NameKind::tag, "Rage"), std::pair(NameKind::fighter, "brute"), std::pair(NameKind::faction, "Pink"),
        std::pair(NameKind::damage_type, "Blunt"), std::pair(NameKind::armor_table, "mail")}) {
    const Files changed = renamed(files, {.kind = kind, .old_name = name, .new_name = "236 斬"});
    EXPECT_NE(changed, files) << name;
    EXPECT_THAT(faults(changed), IsEmpty()) << name;
    EXPECT_EQ(renamed(changed, {.kind = kind, .old_name = "236 斬", .new_name = name}), files) << name;
  }
}

TEST(Rename, LeavesAnotherMovesetsMoveOfThatNameAlone) {
  Files files = project_with(R"({"entry": [{"input": "A", "to": "cut"}], "moves": {"cut": {"length": 9}}})");
  files["axe.moveset.json"] = files.at("sword.moveset.json");
  EXPECT_THAT([&] { renamed(files, {.kind = NameKind::move, .old_name = "cut", .new_name = "d/f+1"}); },
              ::testing::ThrowsMessage<UsageError>(HasSubstr("--moveset")));
  const Files changed =
      renamed(files, {.kind = NameKind::move, .old_name = "cut", .new_name = "d/f+1", .scope = "sword"});
  EXPECT_EQ(changed.at("axe.moveset.json"), files.at("axe.moveset.json"));
  EXPECT_EQ(Rig(changed).play(1, "1 tap A"), "d/f+1@1");
}

TEST(Rename, RefusesWhatWouldDoHarm) {
  const Files files = read_files(source_path("tests/fixtures/full"));
  EXPECT_THROW(renamed(files, {.kind = NameKind::move, .old_name = "cut", .new_name = "BURST"}), UsageError);
  EXPECT_THROW(renamed(files, {.kind = NameKind::moveset, .old_name = "sword", .new_name = "../out"}), UsageError);
  EXPECT_THROW(renamed(files, {.kind = NameKind::tag, .old_name = "Combat", .new_name = "Fight"}), UsageError);
  Files broken = files;
  broken["pair.moveset.json"] = "{";
  EXPECT_THROW(renamed(broken, {.kind = NameKind::move, .old_name = "cut", .new_name = "slice"}), UsageError);
}

}  // namespace
}  // namespace riposte::testing
