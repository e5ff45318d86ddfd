// A compile that is given the one before an edit must come to what a cold one does.
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "bake/bake.hpp"
#include "diagnostics/render.hpp"
#include "support/content.hpp"
#include "support/random.hpp"

namespace riposte::testing {
namespace {

using compiler::Compilation;
using compiler::Json;
using ::testing::ElementsAre;

Compilation recompiled(const Compilation& earlier, const std::string& path, const std::function<void(Json&)>& edit) {
  compiler::Documents documents = earlier.project.documents;
  auto& document = *std::ranges::find(documents, path, &compiler::Document::path);
  Json root = *document->json();
  edit(root);
  document = load_document({.path = path, .text = root.dump(1)}, document->kind);
  Compilation warm = compiler::compile(documents, {.earlier = &earlier});
  const Compilation cold = compiler::compile(documents);
  EXPECT_EQ(render_json(warm.diagnostics), render_json(cold.diagnostics)) << path;
  EXPECT_EQ(warm.half_searched, cold.half_searched);
  if (warm.can_play()) {
    EXPECT_TRUE(warm.bake() == bake_tables(cold.project));
  }
  return warm;
}

Compilation with_value(const Compilation& earlier, const std::string& path, const std::string& pointer, Json value) {
  return recompiled(earlier, path, [&](Json& root) { root[Json::json_pointer(pointer)] = value; });
}

std::vector<std::string_view> searched_in(const Compilation& compilation) {
  std::vector<std::string_view> names(compilation.searched.size());
  std::ranges::transform(compilation.searched, names.begin(),
                         [&](compiler::Index index) { return compilation.project.movesets[index].name; });
  return names;
}

std::ptrdiff_t count_infinites(const Compilation& compilation) {
  return std::ranges::count(compilation.diagnostics, compiler::Code::infinite_combo, &compiler::Diagnostic::code);
}

// The sword's jab comes round every 20 ticks, and the club's wielder flinches for 10.
Files sword_against_club() {
  Files files = project_with(R"({"entry": [{"input": "A", "to": "jab"}],
      "moves": {"jab": {"length": 20, "hits": [{"frames": [2, 3], "damage": 1, "hit_stun": 2, "hit_stop": 0}]}}})");
  files["club.moveset.json"] = R"({"entry": [{"input": "A", "to": "bash"}],
      "reactions": {"Combat.Reaction.Hit": "flinch"}, "anywhere": [{"input": "B", "frames": [50, 60], "to": "roll"}],
      "moves": {"bash": {"length": 90, "hits": [{"frames": [2, 3], "damage": 1, "hit_stun": 2, "hit_stop": 0}]},
                "roll": {"length": 9}, "flinch": {"length": 10}}})";
  files["club.weapon.json"] =
      Json{{"type", Json::parse(files.at("sword.weapon.json")).at("type")}, {"moveset", "club"}}.dump();
  files["ogre.fighter.json"] = R"({"weapon": "club"})";
  return files;
}

TEST(Recompile, AnEditToAnAttackSearchesItsOwnMovesetAlone) {
  const Compilation first = compile(sword_against_club());
  EXPECT_THAT(searched_in(first), ElementsAre("club", "sword"));
  EXPECT_THAT(searched_in(with_value(first, "club.moveset.json", "/moves/bash/length", 80)), ElementsAre("club"));
  EXPECT_THAT(searched_in(with_value(first, "ogre.fighter.json", "/health", 7)), ElementsAre("club", "sword"));
}

TEST(Recompile, AnEditToAReactionFindsTheInfiniteThatItGivesAnotherMoveset) {
  const Compilation first = compile(sword_against_club());
  EXPECT_EQ(count_infinites(first), 0);
  const Compilation slower = with_value(first, "club.moveset.json", "/moves/flinch/length", 40);
  EXPECT_EQ(count_infinites(slower), 1);
  const Compilation with_roll = with_value(slower, "club.moveset.json", "/anywhere/0/frames/0", 5);
  EXPECT_EQ(count_infinites(with_roll), 0);
  const Compilation too_dear = with_value(with_roll, "club.moveset.json", "/moves/roll/cooldown", 600);
  EXPECT_THAT(searched_in(too_dear), ElementsAre("club", "sword"));
}

TEST(Recompile, AnswersOutlastACompileWithErrors) {
  const Compilation first = with_value(compile(sword_against_club()), "club.moveset.json", "/moves/flinch/length", 40);
  const Compilation faulty = with_value(first, "club.moveset.json", "/moves/bash/next", "missing");
  EXPECT_TRUE(faulty.has_errors());
  const Compilation mended = with_value(faulty, "club.moveset.json", "/moves/bash/next", "roll");
  EXPECT_THAT(searched_in(mended), ElementsAre("club"));
  EXPECT_EQ(count_infinites(mended), 1);
}

void change_a_duration(Json& root, Random& rng) {
  std::vector<Json::json_pointer> durations;
  const Json leaves = root.flatten();
  for (const auto& [pointer, value] : leaves.items()) {
    if (value.is_number_integer() && (pointer.ends_with("/length") || pointer.ends_with("/hit_stun")))
      durations.emplace_back(pointer);
  }
  if (durations.empty()) return;
  Json& duration = root[durations[rng.below(durations.size())]];
  duration = duration.get<uint32_t>() + rng.between(1, 90);
}

TEST(Recompile, RandomEditsOfASampleComeToWhatAColdCompileDoes) {
  Compilation latest = compile(read_files(source_path("samples/oath")));
  Random rng(1);
  const std::size_t movesets = latest.searched.size();
  int reuses = 0;
  for (int round = 0; round < 30; ++round) {
    const std::string path = latest.project.movesets[rng.below(latest.project.movesets.size())].document->path;
    latest = recompiled(latest, path, [&](Json& root) { change_a_duration(root, rng); });
    if (!latest.searched.empty() && latest.searched.size() < movesets) ++reuses;
  }
  EXPECT_GT(reuses, 10);
  EXPECT_GT(count_infinites(latest), 0);
}

}  // namespace
}  // namespace riposte::testing
