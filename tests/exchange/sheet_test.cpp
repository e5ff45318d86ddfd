#include "exchange/sheet.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "support/workspace.hpp"

namespace riposte::testing {
namespace {

using compiler::Json;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

Files balance() {
  const Files files = project_with(R"({"moves": {
    "cut": {"length": 30, "external": true, "cost": {"mana": 5}, "windows": [{"tag": "Rage", "frames": [12, 30]}],
            "hits": [{"frames": [8, 10], "damage": 10, "unblockable": true}, {"frames": [14, 14], "reach": 120.5}]},
    "=1+2": {"length": 11}, "1,2": {"length": 12}, "-3": {"length": 13}, "'a": {"length": 14}, "mar1": {"length": 15},
    "007": {"length": 16}, "é \"x\";": {"length": 17}}})");
  return patched(files, "heir.moveset.json", R"({"extends": "sword", "moves": {"cut": {"length": 32}}})");
}

compiler::ImportPlan sheet_plan(const std::string& text) {
  return plan_sheet_import(compile(balance()).project, {.path = "m.csv", .text = text});
}

Json imported_cut(const std::string& text) {
  const compiler::ImportPlan plan = sheet_plan(text);
  EXPECT_THAT(plan.faults, IsEmpty());
  return plan.change.empty() ? Json() : Json::parse(plan.change[0].text)["moves"]["cut"];
}

TEST(Sheet, ComesBackWithNoChangeAndKeepsNamesText) {
  const std::string text = sheet_text(compile(balance()).project);
  for (const char* cell : {",'=1+2,", ",\"'1,2\",", ",'-3,", ",''a,", ",'mar1,", ",'007,"})
    EXPECT_THAT(text, HasSubstr(cell));
  EXPECT_THAT(sheet_plan(text).faults, IsEmpty());
  EXPECT_THAT(sheet_plan(text).change, IsEmpty());
}

TEST(Sheet, EveryOrdinaryWayOfSavingGivesTheSameChange) {
  const std::string clean = "moveset,move,length,hit 2 reach\nsword,cut,31,99.5\n";
  std::string utf16 = "\xFF\xFE";
  for (const char letter : clean) utf16 += {letter, '\0'};
  const Json expected = imported_cut(clean);
  EXPECT_EQ(expected["length"], 31);
  EXPECT_EQ(expected["hits"][1]["reach"], 99.5);
  EXPECT_EQ(expected["hits"][0]["unblockable"], true);
  for (const std::string& text :
       {utf16, "\uFEFF" + clean,
        std::string("Balance, v2;;\r\n;;;\r\nHIT 2 REACH;Length;MOVE;MoveSet\r\n\r\n99,5;31,00;CUT;Sword\r\n;;;"),
        std::string("sep=\t\nmoveset\tmove\tlength\thit2_reach\tmy notes\rsword\tcut\t 31 \t\"99,5\"\t5\" long")})
    EXPECT_EQ(imported_cut(text), expected) << text;
}

TEST(Sheet, AddsAndRemovesItemsAndOverridesWhatIsInherited) {
  EXPECT_EQ(imported_cut("moveset,move,hit 2 first,hit 2 last,cost mana\nsword,cut,,,")["hits"].size(), 1U);
  EXPECT_FALSE(imported_cut("moveset,move,cost mana\nsword,cut,").contains("cost"));
  EXPECT_EQ(
      imported_cut("moveset,move,window 2 tag,window 2 first,window 2 last\nsword,cut,air.high,2,3")["windows"][1],
      Json::parse(R"({"tag": "Air.High", "frames": [2, 3]})"));
  const Json heir = imported_cut("moveset,move,hit 1 damage,hit 1 first,cost mana\nheir,cut,1 000,,");
  EXPECT_EQ(heir["hits"][0], Json::parse(R"({"frames": [8, 10], "damage": 1000, "unblockable": true})"));
  EXPECT_FALSE(heir.contains("cost"));
}

TEST(Sheet, EachFaultNamesItsRowAndColumnAndNothingIsApplied) {
  const std::string head = "moveset,move,length,hit 1 first,hit 1 last\r\nsword,-3,14,,\r\n\r\n";
  for (const auto& [row, fault] : std::vector<std::pair<std::string, std::string>>{
           {"sword,cut,abc,8,10", R"(row 4, column C ("length"): "abc" is not a whole number)"},
           {"sword,cut,30.5,8,10", "row 4, column C"},
           {"sword,cut,\"1,000\",8,10", "write 1 or 1000"},
           {"sword,cut,,8,10", "row 4, column C"},
           {"sword,cutt,30,8,10",
            R"(row 4, column B ("move"): there is no move "cutt" in moveset "sword"; did you mean "cut"?)"},
           {"sword,'-3,14,,", "row 2 has this move too"},
           {"sword,cut,30,8,40", R"(row 4, column E ("hit 1 last"))"},
           {"sword,cut,30,,", "close the gap"},
           {"sword,cut,30,8", "cut short"},
           {"sword,cut,30,8,10,5", "row 4, column F: this cell has no heading"},
           {"sword,\"cut,30,8,10\nsword,007,1,,", "row 4: a quote opens here"},
           {"sword,\xE9,30,,", "not UTF-8"}}) {
    const compiler::ImportPlan plan = sheet_plan(head + row);
    EXPECT_THAT(plan.faults, ::testing::Contains(HasSubstr(fault)));
    EXPECT_THAT(plan.change, IsEmpty());
  }
  EXPECT_THAT(sheet_plan("move,length,hit 1 damge\n").faults,
              ElementsAre(HasSubstr(R"(did you mean "hit 1 damage"?)")));
  EXPECT_THAT(sheet_plan("move,length\ncut,3").faults, ElementsAre(HasSubstr(R"(add a column "moveset")")));
  EXPECT_THAT(sheet_plan("a,b\n").faults, ElementsAre(HasSubstr("no row is a header")));
}

TEST(Sheet, ADryRunWritesNothingAndAGermanLocaleTheSame) {
  const Workspace folder(balance());
  folder.write({{"m.csv", "moveset;move;hit 2 reach\nsword;cut;99,5"}});
  EXPECT_THAT(folder.succeed("riposte import sheet m.csv --dry-run"),
              HasSubstr("sword, cut: hit 2 reach 120.5 -> 99.5"));
  EXPECT_EQ(read_files(folder.path()), balance());
  folder.succeed(
      "localedef -i de_DE -f UTF-8 ./de_DE.UTF-8 && export LOCPATH=\"$PWD\" LC_ALL=de_DE.UTF-8 && riposte import sheet "
      "m.csv && riposte export sheet -o de.csv");
  EXPECT_THAT(folder.read("de.csv"), HasSubstr(",99.5"));
}

// To a workbook and back, as a designer would.
void pass_through_libreoffice(const Workspace& folder) {
  const std::string office = "soffice -env:UserInstallation=\"file://$WORK/.profile\" --headless ";
  folder.succeed("riposte bake -o before.rpb && riposte export sheet -o m.csv && " + office +
                 "--infilter=CSV:44,34,76 --convert-to ods m.csv && " + office +
                 "--convert-to 'csv:Text - txt - csv (StarCalc):59,34,76' --outdir back m.ods");
  EXPECT_THAT(folder.read("back/m.csv"), HasSubstr(";"));
  EXPECT_THAT(
      folder.succeed("riposte import sheet back/m.csv && riposte bake -o after.rpb && cmp before.rpb after.rpb"),
      HasSubstr("Imported: 0 cells"));
}

TEST(Sheet, SurvivesLibreOffice) {
  if (Workspace().run("command -v soffice").status != 0) GTEST_SKIP() << "LibreOffice is absent";
  pass_through_libreoffice(Workspace(balance()));
}

TEST(OutsideSheet, TekkenComesBackTheSame) {
  if (!std::filesystem::exists(source_path("../shared/data"))) GTEST_SKIP() << "../shared is absent";
  const Workspace folder(read_files(source_path("../shared/data/tekken8")));
  EXPECT_THAT(folder.succeed("riposte export sheet -o m.csv && riposte import sheet m.csv"),
              HasSubstr("0 cells in 0 files, of 2445 rows read"));
  if (folder.run("command -v soffice").status != 0) GTEST_SKIP() << "LibreOffice is absent";
  pass_through_libreoffice(folder);
}

}  // namespace
}  // namespace riposte::testing
