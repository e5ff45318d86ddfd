// A sheet that lives on while the project changes.
#include <sstream>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "exchange/sheet.hpp"
#include "exchange/text_table.hpp"
#include "support/random.hpp"
#include "support/workspace.hpp"

namespace riposte::testing {
namespace {

using compiler::Json;
using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

// A sheet as a spreadsheet holds it, for names with no comma.
struct OpenSheet {
  explicit OpenSheet(const std::string& text) {
    std::istringstream lines(text.substr(text.find("moveset")));
    for (std::string line; std::getline(lines, line);) {
      line.back() = ',';
      std::istringstream cells(line);
      rows.emplace_back();
      for (std::string cell; std::getline(cells, cell, ',');) rows.back().push_back(cell);
    }
    header = rows.front();
  }

  std::string& cell(const std::string& moveset, const std::string& move, const std::string& heading) {
    const auto row =
        std::ranges::find_if(rows, [&](const auto& each) { return each[0] == moveset && each[1] == move; });
    return rows.at(static_cast<std::size_t>(row - rows.begin()))
        .at(static_cast<std::size_t>(std::ranges::find(header, heading) - header.begin()));
  }

  [[nodiscard]] std::string text() const {
    std::string all;
    for (const auto& row : rows) all += compiler::csv_line(row);
    return all;
  }

  std::vector<std::vector<std::string>> rows;
  std::vector<std::string> header;
};

Files family() {
  Files files = project_with(R"({"moves": {
    "cut": {"length": 40, "external": true, "cost": {"mana": 5}, "windows": [{"tag": "Rage", "frames": [12, 30]}],
            "hits": [{"frames": [8, 10], "damage": 10, "hit_stun": 20, "unblockable": true}, {"frames": [14, 15], "damage": 7}]},
    "roll": {"length": 30, "external": true, "cooldown": 9}}})",
                             R"({"resources": {"fury": {"max": 100}}})");
  files = patched(files, "heir.moveset.json", R"({"extends": "sword", "moves": {"cut": {"length": 44}}})");
  return patched(files, "axe.moveset.json", R"({"extends": "heir", "moves": {"cut": {"cooldown": 3}}})");
}

class SheetInATeam : public ::testing::Test {
 protected:
  [[nodiscard]] std::string exported() const {
    return folder.succeed("riposte export sheet -o m.csv >&2 && cat m.csv");
  }
  // NOLINTNEXTLINE(modernize-use-nodiscard): some imports only set the scene
  Outcome import(const OpenSheet& open, const std::string& name = "m.csv", const std::string& flags = "") const {
    folder.write({{name, open.text()}});
    return folder.run(fmt::format("riposte import sheet {} {}", name, flags));
  }
  void teammate(const std::string& moves) const {
    folder.write(patched(read_files(folder.path()), "sword.moveset.json", R"({"moves": )" + moves + "}"));
  }
  [[nodiscard]] Json moves(const std::string& moveset = "sword") const {
    return Json::parse(folder.read(moveset + ".moveset.json"))["moves"];
  }
  [[nodiscard]] Json damage() const { return moves()["cut"]["hits"][0]["damage"]; }
  std::string& damage_cell() { return sheet.cell("sword", "cut", "hit 1 damage"); }

  Workspace folder{family()};
  OpenSheet sheet{exported()};
};

TEST_F(SheetInATeam, OnlyEditedCellsAreAppliedAndTheyFollowTheirHit) {
  teammate(R"({"roll": {"cooldown": 45, "cost": {"fury": 1}}, "cut": {"windows": null, "hits": [
    {"frames": [2, 3]}, {"frames": [8, 10], "damage": 10, "hit_stun": 25, "unblockable": true}, {"frames": [14, 15], "damage": 7}]}})");
  Json expected = moves();
  expected["cut"]["hits"][1]["damage"] = 13;
  damage_cell() = "13";
  const Outcome outcome = import(sheet);
  EXPECT_EQ(moves(), expected);
  EXPECT_THAT(outcome.out, AllOf(HasSubstr("Imported: 1 cell"), HasSubstr("sword, roll: cooldown 9 -> 45")));
  EXPECT_THAT(outcome.out, AllOf(HasSubstr("hit 1 hit_stun 20 -> 25"), Not(HasSubstr("hit 1 first"))));
}

TEST_F(SheetInATeam, ACellChangedOnBothSidesStopsTheImportUntilSomeoneChooses) {
  teammate(R"({"roll": {"cooldown": 45}})");
  sheet.cell("sword", "roll", "cooldown") = "12";
  damage_cell() = "13";
  const Outcome outcome = import(sheet);
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(
      outcome.err,
      HasSubstr(
          R"(row 5, column G ("cooldown"): the sheet changes cooldown of "roll" from 9 to 12, but the project has since changed it to 45)"));
  EXPECT_EQ(damage(), 10);
  EXPECT_EQ(import(sheet, "m.csv", "--force").status, 0);
  EXPECT_EQ(moves()["roll"]["cooldown"], 12);

  teammate(R"({"roll": {"cooldown": 50}})");
  for (const int cooldown : {50, 51}) {
    sheet.cell("sword", "roll", "cooldown") = std::to_string(cooldown);
    EXPECT_EQ(import(sheet).status, 0);
    EXPECT_EQ(moves()["roll"]["cooldown"], cooldown);
  }
}

TEST_F(SheetInATeam, ASheetThatStaysOpenCanBeEditedAgainAndPutBack) {
  for (const int value : {13, 14, 10, 13}) {
    damage_cell() = std::to_string(value);
    import(sheet, "m.csv", "--dry-run");
    EXPECT_EQ(import(sheet).err, "");
    EXPECT_EQ(damage(), value);
  }
  EXPECT_EQ(folder.succeed("git init -q && git status --porcelain -uall | grep riposte"), "?? riposte.json\n");
}

TEST_F(SheetInATeam, TheImportedBaseTravelsInTheFile) {
  damage_cell() = "13";
  import(sheet);
  OpenSheet reopened(folder.succeed("rm -r .riposte && cat m.csv"));
  reopened.cell("sword", "cut", "hit 1 damage") = "10";
  import(reopened, "elsewhere.csv");
  EXPECT_EQ(damage(), 10);
}

TEST_F(SheetInATeam, AColleaguesCopyUndoesNothingHoweverManyEditsItShares) {
  sheet.cell("sword", "cut", "length") = "41";
  sheet.cell("sword", "cut", "cost mana") = "6";
  OpenSheet copy = sheet;
  damage_cell() = "13";
  import(sheet);
  copy.cell("sword", "roll", "length") = "31";
  const Outcome outcome = import(copy, "copy.csv");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.err, AllOf(HasSubstr("sword, cut: hit 1 damage 10 -> 13"), HasSubstr("--force")));
  EXPECT_EQ(moves()["roll"]["length"], 31);
  EXPECT_EQ(damage(), 13);
  copy.cell("sword", "roll", "length") = "32";
  EXPECT_EQ(import(copy, "copy.csv", "--force").err, "");
  EXPECT_EQ(damage(), 13);
  copy.cell("sword", "cut", "hit 1 damage") = "99";
  EXPECT_EQ(import(copy, "third.csv").status, 1);
}

TEST_F(SheetInATeam, AColleaguesCopyThatIsSavedOverTheSheetIsRefused) {
  OpenSheet copy = sheet;
  damage_cell() = "13";
  import(sheet);
  copy.cell("sword", "roll", "length") = "31";
  const Outcome outcome = import(copy);
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.err, HasSubstr("m.csv: it has none of the edits that were imported under this name"));
  EXPECT_EQ(damage(), 13);
  EXPECT_EQ(import(copy, "m.csv", "--force").status, 0);
  EXPECT_EQ(damage(), 10);
}

TEST_F(SheetInATeam, ACellPutBackUnderANewNameNeedsAForceOfItsOwn) {
  damage_cell() = "13";
  import(sheet);
  teammate(R"({"roll": {"cooldown": 45}})");
  damage_cell() = "10";
  sheet.cell("sword", "roll", "cooldown") = "12";
  EXPECT_THAT(import(sheet, "v2.csv", "--force").err, HasSubstr("once more, with --force"));
  EXPECT_EQ(moves()["roll"]["cooldown"], 12);
  EXPECT_EQ(damage(), 13);
  folder.succeed("riposte import sheet v2.csv --force");
  EXPECT_EQ(damage(), 10);
}

TEST_F(SheetInATeam, ARowWithAllTheEditsOfAnEarlierDownloadGoesOnFromIt) {
  damage_cell() = "13";
  import(sheet);
  Json cut = moves()["cut"];
  cut["hits"][0]["damage"] = 20;
  teammate(Json{{"cut", cut}}.dump());
  sheet.cell("sword", "cut", "length") = "41";
  EXPECT_EQ(import(sheet, "download.csv").err, "");
  EXPECT_EQ(moves()["cut"]["length"], 41);
  EXPECT_EQ(damage(), 20);
}

TEST_F(SheetInATeam, AnImportThatTheProjectHasLostCanBeAppliedAgainAndIsNotExportedOver) {
  damage_cell() = "13";
  sheet.cell("sword", "roll", "cooldown") = "";
  sheet.cell("axe", "cut", "cost fury") = "2";
  sheet.cell("sword", "roll", "hit 1 first") = sheet.cell("sword", "roll", "hit 1 last") = "3";
  for (const std::string part : {"tag", "first", "last"}) sheet.cell("sword", "cut", "window 1 " + part) = "";
  ASSERT_EQ(import(sheet).status, 0);
  const Files imported = read_files(folder.path());
  folder.write(family());
  const Outcome outcome = folder.run("riposte import sheet m.csv");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.err,
              AllOf(HasSubstr("imported as 13, but the project has since gone back to 10"), HasSubstr("--force")));
  EXPECT_THAT(folder.run("riposte export sheet -o m.csv").err, HasSubstr("edits that the project no longer has"));
  folder.succeed("riposte import sheet m.csv --force");
  EXPECT_EQ(read_files(folder.path()), imported);
}

TEST_F(SheetInATeam, PuttingTheProjectsValueInTheCellAcceptsThatAnImportWasUndone) {
  damage_cell() = "13";
  import(sheet);
  folder.write(family());
  damage_cell() = "10";
  for (int round = 0; round < 2; ++round) EXPECT_EQ(import(sheet).err, "");
  EXPECT_EQ(damage(), 10);
}

TEST_F(SheetInATeam, ANewExportOwesNothingToEarlierImports) {
  damage_cell() = "13";
  import(sheet);
  folder.write({{"sword.moveset.json", family()["sword.moveset.json"]}});
  OpenSheet fresh(folder.succeed("riposte export sheet -o m.csv --force >&2 && cat m.csv"));
  fresh.cell("sword", "cut", "hit 1 damage") = "13";
  import(fresh);
  EXPECT_EQ(damage(), 13);
}

TEST_F(SheetInATeam, SortingAndFilteringLoseNoEdit) {
  teammate(R"({"cut": {"length": 39}})");
  damage_cell() = "13";
  sheet.cell("axe", "cut", "cooldown") = "4";
  std::erase_if(sheet.rows, [](const auto& row) { return row[1] == "roll"; });
  std::ranges::sort(sheet.rows);
  ASSERT_EQ(sheet.rows[2][0], "moveset");
  // A sort of some columns alone leaves each record beside another row.
  std::swap(sheet.rows[0].back(), sheet.rows[3].back());
  sheet.rows.insert(sheet.rows.begin(), {{"Balance"}, {"By", "the combat team"}});
  const Outcome outcome = import(sheet);
  EXPECT_THAT(outcome.out, HasSubstr("2 cells in 2 files, of 3 rows read"));
  EXPECT_EQ(outcome.err,
            "warning: m.csv: row 2 stands above the header and names no move, so it is taken for a title\n");
  EXPECT_EQ(moves()["cut"]["length"], 39);
  EXPECT_THAT(import(OpenSheet("moveset,move,length\r\n"), "x.csv").out, HasSubstr("0 rows"));
  EXPECT_THAT(folder.run(R"(printf 'sword,rol,3\nmoveset,move,length\n' >x.csv && riposte import sheet x.csv)").err,
              HasSubstr(R"(row 1, column B ("move"): there is no move "rol")"));
}

TEST_F(SheetInATeam, RenamesSinceTheExportStopOnlyTheCellsThatCannotFollowThem) {
  folder.succeed(
      "riposte rename move roll dodge && riposte rename tag Rage Fury && riposte rename resource mana magic");
  damage_cell() = "13";
  sheet.cell("sword", "roll", "length") = "31";
  EXPECT_THAT(import(sheet).out, AllOf(HasSubstr(R"("roll" of "sword" is now "dodge")"), Not(HasSubstr("mana"))));
  EXPECT_EQ(moves()["cut"]["windows"][0]["tag"], "Fury");
  EXPECT_EQ(moves()["dodge"]["length"], 31);
  teammate(R"({"dodge": {"cooldown": 1, "cost": {"fury": 1}}})");
  sheet.cell("sword", "roll", "length") = "32";
  EXPECT_THAT(import(sheet).err, HasSubstr(R"("roll" of "sword" has been renamed or removed)"));
  sheet.cell("sword", "roll", "move") = "dodge";
  EXPECT_EQ(import(sheet).status, 0);
  EXPECT_EQ(moves()["dodge"]["length"], 32);
  sheet.cell("sword", "cut", "cost mana") = "6";
  EXPECT_THAT(import(sheet).err, HasSubstr(R"(the resource "mana" has been renamed or removed)"));
}

TEST_F(SheetInATeam, ARowFollowsItsMoveWhereAnotherHasTakenItsName) {
  folder.succeed("riposte rename move cut finish");
  teammate(R"({"cut": {"length": 12, "external": true}})");
  for (const int cooldown : {8, 9}) {
    sheet.cell("sword", "cut", "cooldown") = std::to_string(cooldown);
    EXPECT_EQ(import(sheet).err, "");
    EXPECT_EQ(moves()["finish"]["cooldown"], cooldown);
    EXPECT_FALSE(moves()["cut"].contains("cooldown"));
  }
}

TEST_F(SheetInATeam, ARowThatMayMeanEitherOfTwoMovesStopsUntilItIsNamed) {
  folder.succeed("riposte rename move cut finish && riposte rename move roll cut");
  std::erase_if(sheet.rows, [](const auto& row) { return row[1] == "roll"; });
  sheet.cell("sword", "cut", "cooldown") = "8";
  const Outcome outcome = import(sheet);
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.err, AllOf(HasSubstr("row 4"), HasSubstr(R"("finish" has its values)")));
  sheet.cell("sword", "cut", "move") = "finish";
  EXPECT_EQ(import(sheet).err, "");
  EXPECT_EQ(moves()["finish"]["cooldown"], 8);
  EXPECT_EQ(moves()["cut"]["cooldown"], 9);
}

TEST_F(SheetInATeam, ARowWithNoRecordIsNotBlamedForItsReadOnlyCells) {
  teammate(R"({"cut": {"length": 39}})");
  sheet.cell("sword", "cut", "record (do not edit)") = "";
  EXPECT_THAT(import(sheet).err, AllOf(HasSubstr("has no record"), Not(HasSubstr("read only"))));
}

TEST_F(SheetInATeam, ReadOnlyCellsWarnOwnColumnsPassAndADamagedRecordStops) {
  sheet.cell("sword", "cut", "on hit (read only)") = "5";
  sheet.cell("sword", "cut", "startup (read only)") = "+7.00";
  for (auto& row : sheet.rows) row.insert(row.end(), {"a", "b", "3"});
  std::ranges::copy(std::array{"Strength", "Cost notes", "hit 1 damage 2"}, sheet.rows[0].end() - 3);
  const Outcome outcome = import(sheet);
  EXPECT_THAT(outcome.err,
              ::testing::MatchesRegex("warning: m.csv: row 4, column D [^\n]*\"5\" is not imported[^\n]*\n"));
  EXPECT_THAT(outcome.out, HasSubstr(R"(the column "Strength", "Cost notes" and "hit 1 damage 2")"));
  sheet.cell("sword", "cut", "record (do not edit)").pop_back();
  EXPECT_THAT(import(sheet).err, HasSubstr("has been changed or cut short"));
}

TEST_F(SheetInATeam, AnExportReplacesNoWorkUnlessToldTo) {
  teammate(R"({"roll": {"cooldown": 45}})");
  sheet = OpenSheet(exported());
  OpenSheet noted = sheet;
  for (auto& row : noted.rows) row.emplace_back("mine");
  damage_cell() = "13";
  for (const std::string& work : {sheet.text(), noted.text(), std::string("a shopping list")}) {
    folder.write({{"m.csv", work}});
    EXPECT_THAT(folder.run("riposte export sheet -o m.csv").err, HasSubstr("--force"));
    EXPECT_EQ(folder.read("m.csv"), work);
  }
  EXPECT_THAT(folder.succeed("riposte export sheet -o m.csv --force --moveset axe --moveset heir && cat m.csv"),
              AllOf(HasSubstr("axe,cut"), HasSubstr("heir,cut"), Not(HasSubstr("sword,"))));
}

TEST_F(SheetInATeam, TheRecordsSurviveLibreOffice) {
  if (folder.run("command -v soffice").status != 0) GTEST_SKIP() << "LibreOffice is absent";
  teammate(R"({"roll": {"cooldown": 45}})");
  for (const int value : {13, 10}) {
    damage_cell() = std::to_string(value);
    folder.write({{"m.csv", sheet.text()}});
    folder.succeed(R"(office="soffice -env:UserInstallation=file://$WORK/.profile --headless" &&
      $office --infilter=CSV:44,34,76 --convert-to xlsx m.csv &&
      $office --convert-to 'csv:Text - txt - csv (StarCalc):59,34,76' m.xlsx && riposte import sheet m.csv)");
    EXPECT_EQ(damage(), value);
    EXPECT_EQ(moves()["roll"]["cooldown"], 45);
  }
}

TEST(SheetRecords, AMoveTooLargeForOneCellTakesSeveral) {
  Json move = {{"length", 3000}, {"external", true}};
  for (int frame = 1; frame <= 1500; ++frame) move["hits"].push_back({{"frames", {frame, frame}}, {"damage", 1}});
  const compiler::Compilation compilation = compile(project_with(Json{{"moves", {{"a", move}}}}.dump()));
  OpenSheet sheet(sheet_text(compilation.project));
  for (const std::string& cell : sheet.rows[1]) EXPECT_LE(cell.size(), 32'767U);
  sheet.cell("sword", "a", "hit 1500 damage") = "2";
  const auto plan = plan_sheet_import(compilation.project, {.path = "m.csv", .text = sheet.text()});
  EXPECT_EQ(plan.report, std::vector<std::string>{"sword, a: hit 1500 damage 1 -> 2"});
  EXPECT_TRUE(plan.history);
}

TEST(SheetRecords, NamesThatEndInASpaceNeedNoQuotes) {
  const auto compilation =
      compile(project_with(R"({"moves": {"a": {"length": 9}, "a ": {"length": 9}, "b ": {"length": 9}}})"));
  std::string text = sheet_text(compilation.project);
  std::erase(text, '"');
  text.replace(text.find("a ,,,,9") + 6, 1, "8");
  const auto report = [&](const std::string& sheet) {
    return plan_sheet_import(compilation.project, {.path = "m.csv", .text = sheet}).report;
  };
  EXPECT_EQ(report(text), std::vector<std::string>{"sword, a : length 9 -> 8"});
  EXPECT_THAT(report("move,length\nb ,7\n"), ::testing::Contains("sword, b : length 9 -> 7"));
}

// What a move has in play, which inheritance must not blur.
std::map<std::string, int> values_in_play(const compiler::Project& project, const std::string& moveset) {
  const compiler::Moveset& moves = project.movesets[project.names.movesets.find(moveset)];
  const compiler::Move& move = *moves.moves[moves.move_names.find("cut")];
  std::map<std::string, int> values{{"length", move.length},
                                    {"cooldown", move.cooldown},
                                    {"cost mana", 0},
                                    {"cost fury", 0},
                                    {"window 1 last", move.windows.items[0].frames.last}};
  for (const auto& cost : move.costs)
    values[fmt::format("cost {}", project.names.resources[cost.resource])] = static_cast<int>(cost.amount);
  for (std::size_t hit = 0; hit < move.hits.items.size(); ++hit) {
    values[fmt::format("hit {} damage", hit + 1)] = static_cast<int>(move.hits.items[hit].damage);
    values[fmt::format("hit {} hit_stun", hit + 1)] = move.hits.items[hit].hit_stun;
    values[fmt::format("hit {} last", hit + 1)] = move.hits.items[hit].frames.last;
  }
  return values;
}

Files after_import(Files files, const OpenSheet& sheet, compiler::SheetOptions& options) {
  const auto plan = plan_sheet_import(compile(files).project, {.path = "m.csv", .text = sheet.text()}, options);
  EXPECT_THAT(plan.faults, IsEmpty());
  for (const compiler::FileChange& file : plan.change) files[file.path] = file.text;
  if (plan.history) options.histories[options.sheet] = *plan.history;
  return files;
}

// Each filled cell is the value in play, and each blank is the parent's.
void expect_played_as_shown(const Files& files, OpenSheet& sheet) {
  const compiler::Compilation compilation = compile(files);
  std::map<std::string, int> expected;
  for (const char* moveset : {"sword", "heir", "axe"}) {
    const std::map<std::string, int> played = values_in_play(compilation.project, moveset);
    for (const auto& [heading, value] : played) {
      const std::string& cell = sheet.cell(moveset, "cut", heading);
      expected[heading] = cell.empty() ? expected[heading] : std::stoi(cell);
    }
    EXPECT_EQ(played, expected) << moveset;
  }
  EXPECT_THAT(files.at("sword.moveset.json"), HasSubstr("unblockable"));
}

TEST(SheetInheritance, RandomEditsPlayAsTheSheetShowsThem) {
  const std::map<std::string, int> start = values_in_play(compile(family()).project, "sword");
  for (uint32_t seed = 0; seed < 60 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Random rng(seed);
    Files files = family();
    OpenSheet sheet(sheet_text(compile(files).project));
    compiler::SheetOptions options;
    for (int round = 0; round < 6 && !HasFailure(); ++round) {
      for (uint32_t edits = rng.between(1, 3); edits > 0; --edits) {
        const std::string moveset = rng.pick(std::array{"sword", "heir", "axe"});
        const auto [heading, value] = rng.pick(start);
        const bool is_needed = moveset == "sword" && (heading == "length" || heading.ends_with("last"));
        sheet.cell(moveset, "cut", heading) =
            !is_needed && rng.one_in(3) ? "" : std::to_string(value + static_cast<int>(rng.below(3)));
      }
      files = after_import(files, sheet, options);
      expect_played_as_shown(files, sheet);
      EXPECT_EQ(after_import(files, sheet, options), files);
    }
    compiler::SheetOptions none;
    EXPECT_EQ(after_import(files, OpenSheet(sheet_text(compile(files).project)), none), files);
  }
}

TEST(SheetInheritance, BlankingAnOverrideLeavesNoTraceWithOrWithoutRecords) {
  for (const std::string way : {"open", "exported again", "no records"}) {
    OpenSheet sheet(sheet_text(compile(family()).project));
    for (auto& row : sheet.rows) row.resize(row.size() - (way == "no records" ? 1 : 0));
    compiler::SheetOptions options;
    sheet.cell("heir", "cut", "hit 1 damage") = "15";
    Files files = after_import(family(), sheet, options);
    Json hits = Json::parse(files["sword.moveset.json"])["moves"]["cut"]["hits"];
    hits[0]["damage"] = 15;
    EXPECT_EQ(Json::parse(files["heir.moveset.json"])["moves"]["cut"]["hits"], hits) << way;
    EXPECT_EQ(after_import(files, sheet, options), files) << way;
    if (way == "exported again") sheet = OpenSheet(sheet_text(compile(files).project));
    sheet.cell("heir", "cut", "hit 1 damage") = "";
    EXPECT_EQ(Json::parse(after_import(files, sheet, options)["heir.moveset.json"])["moves"]["cut"],
              (Json{{"length", 44}}))
        << way;
  }
}

}  // namespace
}  // namespace riposte::testing
