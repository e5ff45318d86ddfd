#include "app/starters.hpp"
#include "editor/desk.hpp"

namespace riposte::testing {
namespace {

Files starter(editor::Starter kind) {
  const Workspace made;
  editor::make_project(made.path("game"), kind);
  return read_files(made.path("game"));
}

void make_file(Desk& desk, const QString& kind, const QString& name) {
  desk.click(desk.find("new file"));
  desk.choose(kind);
  desk.enter(name);
}

void branch_to_new_move(Desk& desk, const QString& from, QPoint by, const QString& input, const QString& name) {
  desk.drag(desk.foot(from), desk.foot(from) + by);
  desk.enter(input);
  desk.enter(name);
  desk.press(Qt::Key_Home);
}

TEST(Authoring, AnEmptyProjectBecomesAWeaponThatBakesAndPlaysByMouseAndKeysAlone) {
  Desk desk(starter(editor::Starter::nothing));
  make_file(desk, "Weapon", "sabre");
  branch_to_new_move(desk, "Entry", {120, -90}, "Light", "slash");
  branch_to_new_move(desk, "slash", {120, -170}, "Light", "backhand");
  branch_to_new_move(desk, "slash", {120, 60}, "Heavy", "thrust");
  desk.fill("thrust/length", "45");

  make_file(desk, "Skeleton", "hero");
  make_file(desk, "Skeleton", "ogre");
  desk.click_tab("Armory");
  for (const int column : {1, 2}) {
    for (const QString move : {"slash", "backhand", "thrust"}) {
      desk.click(desk.cell("animations", move, column));
      desk.enter(QString(column == 1 ? "Hero_" : "Ogre_") + move);
    }
  }
  desk.click_tab("Dual wield");
  desk.click(desk.cell("pairs", 0, 0));
  desk.enter("twin_sabres");
  desk.click(desk.cell("files", "twin_sabres"));
  desk.click(desk.header("thrust"));
  desk.fill("thrust/length", "20");

  make_file(desk, "Tactics", "pack");
  desk.click_button("Attack");
  desk.enter("lunge");
  desk.click(desk.find("weight Cooperative"));
  desk.press(Qt::Key_Home);
  for (int notch = 0; notch < 3; ++notch) desk.press(Qt::Key_PageUp);
  desk.press(Qt::CTRL | Qt::Key_S);

  EXPECT_EQ(json(desk.folder.read("pack.tactics.json"))["strategies"]["cooperative"], 3);
  desk.folder.succeed("riposte bake -o combat.rpb");
  const auto play = [&](std::string_view patch) {
    desk.folder.write(patched({{"try.scenario.json", R"({"weapon": "sabre", "ticks": 90,
        "script": [{"tick": 1, "tap": "Light"}, {"tick": 15, "tap": "Heavy"}]})"}},
                              "try.scenario.json", patch));
    return desk.folder.succeed("riposte play try.scenario.json --tables combat.rpb");
  };
  EXPECT_THAT(play(R"({"skeleton": "hero"})"), AllOf(HasSubstr("Hero_slash"), HasSubstr("Hero_thrust")));
  const std::string alone = play(R"({"skeleton": "ogre"})");
  EXPECT_THAT(alone, AllOf(HasSubstr("Ogre_thrust"), Not(HasSubstr("backhand"))));
  EXPECT_THAT(play(R"({"skeleton": "ogre", "off_hand": "sabre"})"),
              AllOf(HasSubstr("Ogre_thrust"), ::testing::Ne(alone)));
}

TEST(Authoring, EveryStarterIsCleanAndHasItsSchemas) {
  for (const auto kind : {editor::Starter::nothing, editor::Starter::sword, editor::Starter::sample}) {
    const Workspace made;
    editor::make_project(made.path(), kind);
    EXPECT_EQ(made.run("riposte validate --strict && riposte fmt --check").status, 0);
    const auto compiled = editor::read_and_compile(made.path());
    for (const auto& [path, file] : compiled->files) {
      const std::string hint = file.root->value("$schema", "");
      EXPECT_TRUE(exists(made.path(path).parent_path() / hint)) << path;
    }
  }
}

TEST(Authoring, ANewFileOfEachKindHasNoError) {
  Desk desk(starter(editor::Starter::sword));
  for (const char* kind : {"Weapon", "Moveset", "Skeleton", "Fighter", "Tactics", "Scenario", "Encounter"}) {
    const int before = desk.steps();
    make_file(desk, kind, QString("new_") + kind);
    EXPECT_EQ(desk.steps(), before + 1) << kind;
    EXPECT_EQ(count_severity(desk.document().compiled()->compilation.diagnostics, editor::Severity::error), 0)
        << kind << ::testing::PrintToString(desk.problem_codes());
  }
}

}  // namespace
}  // namespace riposte::testing
