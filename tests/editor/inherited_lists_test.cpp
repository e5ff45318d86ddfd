#include "document/move_edits.hpp"
#include "editor/desk.hpp"
#include "timeline/timeline_canvas.hpp"

namespace riposte::testing {
namespace {

// `heir` has a branch of its own on either side of the two that `a` inherits.
Files sandwich() {
  return patched(combo(), "heir.moveset.json", R"({"moves": {"d": {"length": 9}, "a": {"branches": [
      {"input": "C", "to": "b"}, "inherited", {"input": "D", "to": "d"}]}}})");
}

class InheritedLists : public ::testing::Test, public Desk {
 protected:
  explicit InheritedLists(const Files& files = combo()) : Desk(files), start(files) { show_heir(); }

  void show_heir() {
    go_to(heir);
    click(graph().mapToGlobal(QPoint(40, graph().height() - 150)));
  }
  [[nodiscard]] Json written() const { return json(texts().at(heir.file)); }
  [[nodiscard]] bool is_parent_untouched() const {
    return texts().at("sword.moveset.json") == start.at("sword.moveset.json");
  }
  std::string rows_of(const QString& title) {
    QStringList rows;
    for (const editor::GraphRow& each : node(title).rows)
      rows << each.label + (each.inherited_from.isEmpty() ? "" : "*");
    return rows.join(' ').toStdString();
  }

  Files start;
  const Address heir{"heir.moveset.json"};
  const Address branches = move_of("a", "heir") / "branches";
};

class InheritedItems : public InheritedLists {
 protected:
  InheritedItems() : InheritedLists(sandwich()) {}
};

TEST_F(InheritedLists, AnAddedEntryKeepsWhatTheParentGainsLater) {
  drag(foot("Entry"), header("b"));
  enter("B");
  EXPECT_EQ(written()["entry"], json(R"(["inherited", {"input": "B", "to": "b"}])"));
  EXPECT_EQ(document().focus().subjects, std::vector{heir / "entry" / 1});
  EXPECT_EQ(node("Entry").heritage, "adds to sword");
  document().edit("",
                  [](editor::Draft& draft) { add_branch(draft, Address{"sword.moveset.json"} / "entry", "C", "c"); });
  settle();
  EXPECT_EQ(rows_of("Entry"), "A* C* B");
}

TEST_F(InheritedLists, SoDoesAListThatTheParentDoesNotHaveYet) {
  drag(foot("Anywhere"), header("c"));
  enter("D");
  EXPECT_EQ(written()["anywhere"], json(R"(["inherited", {"input": "D", "to": "c"}])"));
  drag(foot("b"), header("c"));
  enter("A");
  EXPECT_EQ(written()["moves"]["b"]["branches"], json(R"(["inherited", {"input": "A", "to": "c"}])"));
  EXPECT_EQ(written()["moves"]["b"]["windows"][0], "inherited");
  EXPECT_TRUE(is_parent_untouched());
}

TEST_F(InheritedLists, DeletingWhatWasAddedLeavesNothingBehind) {
  drag(foot("a"), header("c"));
  enter("D");
  press(Qt::Key_Delete);
  EXPECT_EQ(written(), json(start.at(heir.file)));
}

TEST_F(InheritedLists, ALaneIsAddedBesideInheritedOnesAndDraggingOneOfThoseAsks) {
  go_to(move_of("a", "heir"));
  click_button("Hit");
  EXPECT_EQ(written()["moves"]["a"]["hits"][0], "inherited");
  auto& canvas = find<editor::TimelineCanvas>("timeline");
  const auto at = [&](int frame, int lane) { return canvas.mapToGlobal(canvas.cell(frame, lane).center().toPoint()); };
  EXPECT_EQ(canvas.timeline().tracks[0].inherited_from, "sword");
  EXPECT_EQ(canvas.timeline().tracks[1].inherited_from, "");
  drag(at(15, 1), at(20, 1));
  EXPECT_EQ(written()["moves"]["a"]["hits"][1]["frames"], json("[19, 21]"));
  drag(at(9, 0), at(6, 0));
  choose("Copy and change");
  EXPECT_EQ(written()["moves"]["a"]["hits"][0]["frames"], json("[5, 7]"));
  EXPECT_EQ(written()["moves"]["a"]["hits"][1]["frames"], json("[19, 21]"));
  EXPECT_TRUE(is_parent_untouched());
}

TEST_F(InheritedItems, EachRowEditsTheItemThatItShows) {
  EXPECT_EQ(rows_of("a"), "C A* B* D");
  click(row("a", 3));
  fill("3/priority", "7");
  EXPECT_EQ(written()["moves"]["a"]["branches"],
            json(R"([{"input": "C", "to": "b"}, "inherited", {"input": "D", "priority": 7, "to": "d"}])"));
  click(row("a", 2));
  EXPECT_EQ(field("2/priority").text(), "3");
}

TEST_F(InheritedItems, ChangingAnInheritedItemAsksFirst) {
  click(row("a", 2));
  fill("2/priority", "9");
  EXPECT_THAT(question(), HasSubstr("inherited from “sword”"));
  choose("Cancel");
  EXPECT_EQ(texts(), start);
  fill("2/priority", "9");
  choose("Go to sword");
  EXPECT_EQ(document().focus().subjects, std::vector{move_of("a") / "branches" / 1});
  EXPECT_EQ(texts(), start);

  go_to(branches / 2);
  fill("2/priority", "9");
  choose("Copy and change");
  EXPECT_EQ(rows_of("a"), "C A B D");
  EXPECT_EQ(written()["moves"]["a"]["branches"][2]["priority"], 9);
  EXPECT_TRUE(is_parent_untouched());
  EXPECT_EQ(steps(), 1);
}

TEST_F(InheritedItems, AnOwnItemPassesTheInheritedOnesTogether) {
  click(row("a", 3));
  press(Qt::ALT | Qt::Key_Up);
  EXPECT_EQ(rows_of("a"), "C D A* B*");
  EXPECT_EQ(document().focus().subjects, std::vector{branches / 1});
  press(Qt::ALT | Qt::Key_Down);
  EXPECT_EQ(texts(), start);
  drag(row("a", 0), row("a", 3));
  EXPECT_EQ(rows_of("a"), "A* B* D C");
}

TEST_F(InheritedItems, ReorderingOrDeletingAnInheritedItemAsksAndKeepsTheRest) {
  drag(row("a", 2), row("a", 1));
  choose("Copy and change");
  EXPECT_EQ(rows_of("a"), "C B A D");
  press(Qt::CTRL | Qt::Key_Z);
  click(row("a", 1));
  press(Qt::Key_Delete);
  choose("Copy and change");
  EXPECT_EQ(rows_of("a"), "C B D");
  EXPECT_TRUE(is_parent_untouched());
}

TEST_F(InheritedItems, DeletingAMoveTakesTheRightEdgesInEveryFile) {
  document().edit("", [&](editor::Draft& draft) { delete_parts(draft, *document().compiled(), {move_of("b")}); });
  settle();
  EXPECT_EQ(question(), "");
  EXPECT_EQ(written()["moves"]["a"]["branches"], json(R"(["inherited", {"input": "D", "to": "d"}])"));
  EXPECT_EQ(rows_of("a"), "B* D");
}

TEST_F(InheritedItems, AProblemMarksAndSelectsItsOwnRow) {
  document().set(branches / 3 / "input", "Nothing");
  document().set(move_of("a") / "branches" / 0 / "requires", json(R"(["Nowhere"])"));
  settle();
  std::vector<bool> marks;
  for (const editor::GraphRow& each : node("a").rows) marks.push_back(each.severity == editor::Severity::error);
  EXPECT_EQ(marks, (std::vector{false, true, false, true}));
  click_tab("Problems");
  click(cell("problems", 0, 0));
  EXPECT_EQ(document().focus().field, branches / 3 / "input");
}

TEST_F(InheritedItems, ACopiedMoveHasTheItemsThemselves) {
  click(header("a"));
  press(Qt::CTRL | Qt::Key_D);
  EXPECT_EQ(written()["moves"]["a_2"]["branches"].size(), 4);
  EXPECT_EQ(rows_of("a_2"), "C A B D");
}

TEST(InheritedList, AnOldCopyGivesWayToInheritedAndBack) {
  Desk desk(
      patched(combo(), "heir.moveset.json", R"({"entry": [{"input": "B", "to": "b"}, {"input": "A", "to": "a"}]})"));
  const auto choose_for_entry = [&](const QString& command) {
    desk.go_to({"heir.moveset.json"});
    desk.click(desk.field<QLabel>("/entry").mapToGlobal(QPoint(5, 5)), {}, Qt::RightButton);
    if (QApplication::activePopupWidget() == nullptr) {
      QContextMenuEvent event(QContextMenuEvent::Mouse, {}, Desk::middle_of(desk.find("field /entry")));
      QApplication::sendEvent(desk.find("field /entry").parentWidget(), &event);
    }
    desk.choose(command);
    return json(desk.texts().at("heir.moveset.json"))["entry"];
  };
  EXPECT_EQ(choose_for_entry("Keep the inherited"), json(R"([{"input": "B", "to": "b"}, "inherited"])"));
  EXPECT_EQ(choose_for_entry("Leave out"), json(R"([{"input": "B", "to": "b"}])"));
}

TEST(InheritedList, ReactionsAreAddedAndChangedOneByOne) {
  Desk desk(patched(combo(), "sword.moveset.json", R"({"reactions": {"Combat.Reaction.Hit": "b", "Air": "b"}})"));
  const Address reactions = Address{"heir.moveset.json"} / "reactions";
  const auto written = [&] { return json(desk.texts().at(reactions.file))["reactions"]; };
  desk.go_to(reactions);
  desk.click(desk.field<QToolButton>("/reactions", "add"));
  desk.enter("Rage");
  desk.click(desk.field<QPushButton>("reactions/Air"));
  desk.enter("c");
  EXPECT_EQ(written(), json(R"({"inherited": true, "Rage": "a", "Air": "c"})"));
  EXPECT_THROW(desk.find("field reactions/inherited"), std::runtime_error);
  desk.click(desk.field<QToolButton>("reactions/Combat.Reaction.Hit", "more"));
  desk.choose("Remove");
  desk.choose("Copy and change");
  EXPECT_EQ(written(), json(R"({"Rage": "a", "Air": "c"})"));
}

TEST(InheritedList, ItemsAreCountedAsTheCompilerCountsThem) {
  const Files family = patched(sandwich(), "third.moveset.json", R"({"extends": "heir", "moves": {"a": {"branches": [
      {"input": "A", "on": "release", "to": "b"}, "inherited", "inherited", {"input": "B", "on": "release", "to": "c"}]}}})");
  for (const Files& files : {family, patched(family, "sword.moveset.json", R"({"extends": "heir"})"),
                             patched(family, "heir.moveset.json", R"({"extends": "nobody"})")}) {
    const Workspace folder(files);
    const auto compiled = editor::read_and_compile(folder.path());
    for (const char* name : {"sword", "heir", "third"}) {
      const Address list = move_of("a", name) / "branches";
      const compiler::Moveset& moveset = *compiled->moveset(list.file);
      std::vector<Json> expected;
      for (const compiler::Branch& branch : moveset.moves[moveset.move_names.find("a")]->branches)
        expected.push_back(branch.source.json());
      std::vector<Json> found;
      for (const std::string& key : keys_at(compiled->files, list))
        found.push_back(*value_at(compiled->files, list / key));
      EXPECT_EQ(found, expected) << name;
    }
  }
}

TEST_F(InheritedItems, APlaytestLightsTheBranchThatWasTaken) {
  press(Qt::CTRL | Qt::Key_F5);
  const auto tap_and_wait = [this](Qt::Key key) {
    press(key);
    for (int tick = 0; tick < 14; ++tick) QTest::keyClick(window->windowHandle(), Qt::Key_F10);
    settle();
  };
  tap_and_wait(Qt::Key_J);
  tap_and_wait(Qt::Key_U);
  EXPECT_EQ(document().playhead().branch, branches / 3);
  EXPECT_EQ(value(document().playhead().branch / "to"), "d");
}

}  // namespace
}  // namespace riposte::testing
