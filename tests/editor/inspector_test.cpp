#include "editor/desk.hpp"

namespace riposte::testing {
namespace {

TEST(Inspector, ANumberOutOfBoundsIsRefusedWithTheBounds) {
  Desk desk(combo());
  desk.go_to(move_of("b"));
  EXPECT_THAT(desk.find("field b/length").toolTip().toStdString(), HasSubstr("frames"));
  for (const char* wrong : {"0", "1.5", "1,000", "nan", "soon"}) {
    desk.fill("b/length", wrong);
    EXPECT_THAT(desk.notice(), HasSubstr("Length must be")) << wrong;
    EXPECT_EQ(desk.field("b/length").text(), "20");
  }
  EXPECT_EQ(desk.steps(), 0);
  desk.press(Qt::Key_Up);
  desk.press(Qt::Key_Up);
  EXPECT_EQ(desk.value(move_of("b") / "length"), 22);
  desk.press(Qt::CTRL | Qt::Key_Z);
  EXPECT_EQ(desk.texts(), combo());
}

TEST(Inspector, SeveralMovesAreEditedAsOne) {
  Desk desk(combo());
  desk.go_to(move_of("b"));
  desk.click(desk.header("c"), Qt::ShiftModifier);
  EXPECT_EQ(desk.field("b/length").placeholderText(), "several values");
  desk.fill("b/length", "40");
  EXPECT_EQ(desk.value(move_of("b") / "length"), 40);
  EXPECT_EQ(desk.value(move_of("c") / "length"), 40);
  EXPECT_EQ(desk.steps(), 1);
}

TEST(Inspector, NothingIsAddedToListsOfDifferentLengthsAtOnce) {
  Desk desk(combo());
  desk.go_to(move_of("a"));
  desk.click(desk.header("b"), Qt::ShiftModifier);
  desk.click(desk.field<QToolButton>("a/windows", "add"));
  EXPECT_THAT(desk.notice(), HasSubstr("differ in length"));
  EXPECT_EQ(desk.steps(), 0);
}

TEST(Inspector, WhatIsTypedGoesToItsOwnMoveWhenAnotherIsClickedAndIsSaved) {
  Desk desk(combo());
  desk.go_to(move_of("b") / "length");
  desk.press(Qt::CTRL | Qt::Key_A);
  desk.type("41");
  desk.click(desk.header("c"));
  EXPECT_TRUE(desk.node("c").is_selected);
  desk.click(desk.field("c/length"));
  desk.press(Qt::CTRL | Qt::Key_A);
  desk.type("42");
  desk.press(Qt::CTRL | Qt::Key_S);
  const Json moves = json(desk.folder.read("sword.moveset.json"))["moves"];
  EXPECT_EQ(moves["b"]["length"], 41);
  EXPECT_EQ(moves["c"]["length"], 42);
}

TEST(Inspector, APickerOffersDeclaredNamesAndDeclaresANewOne) {
  Desk desk(combo());
  const Address branch = move_of("a") / "branches" / 0;
  desk.go_to(branch);
  desk.click(desk.field<QPushButton>("0/to"));
  desk.enter("c");
  desk.click(desk.field<QToolButton>("0/requires", "add"));
  desk.enter("State.Furious");
  EXPECT_EQ(desk.value(branch), json(R"({"input": "A", "requires": ["State.Furious"], "to": "c"})"));
  EXPECT_EQ(desk.value(editor::project_address() / "tags").back(), "State.Furious");
}

TEST(Inspector, CustomPropertiesHaveTheStudiosOwnBounds) {
  Desk desk(patched(combo(), "riposte.json", R"({"custom": {"move": {"properties": {
      "shake": {"type": "number", "title": "Shake", "minimum": 0, "maximum": 2}}}}})"));
  desk.go_to(move_of("b") / "custom" / "shake");
  desk.fill("custom/shake", "3");
  EXPECT_THAT(desk.notice(), HasSubstr("Shake must be"));
  desk.fill("custom/shake", "0.5");
  EXPECT_EQ(desk.value(move_of("b") / "custom"), json(R"({"shake": 0.5})"));
}

TEST(Inspector, AnInputRenamedInTheSettingsIsFollowed) {
  Desk desk(combo());
  desk.press(Qt::CTRL | Qt::Key_Comma);
  desk.fill("inputs/1", "Heavy");
  EXPECT_EQ(desk.value(move_of("a") / "branches" / 1 / "input"), "Heavy");
}

TEST(Inspector, AnUnknownFieldSurvivesOtherEditsUntilItIsRemoved) {
  Desk desk(patched(combo(), "sword.moveset.json", R"({"moves": {"b": {"lenght": [1, {"x": 2.50}]}}})"));
  desk.go_to(move_of("b"));
  desk.fill("b/length", "21");
  EXPECT_EQ(json(desk.texts().at("sword.moveset.json"))["moves"]["b"]["lenght"], json(R"([1, {"x": 2.5}])"));
  desk.click(desk.field<QToolButton>("b/lenght", "more"));
  desk.choose("Remove");
  EXPECT_THAT(desk.problem_codes(), ::testing::IsEmpty());
}

TEST(Inspector, EveryValueOfTheFullFixtureHasALine) {
  Desk desk(read_files(source_path("tests/fixtures/full")));
  std::set<const editor::Shape*> seen;
  for (const auto& [path, file] : editor::Files(desk.document().files())) {
    const Json leaves = file.root->flatten();
    for (const auto& leaf : leaves.items()) {
      Address address = Address::from_pointer(path, leaf.key());
      while (address.index() != SIZE_MAX) address = address.parent();
      const bool is_field =
          editor::shape_at(desk.document().files(), address.parent()).field(address.key(-1)) != nullptr;
      if (!is_field || address.key(0) == "format" || address.key(0) == "$schema" || file.kind == editor::Kind::layout ||
          !seen.insert(&editor::shape_at(desk.document().files(), address)).second)
        continue;
      desk.go_to(address);
      EXPECT_NO_THROW(desk.find("field " + qt(address.key(-2)) + '/' + qt(address.key(-1)))) << path << leaf.key();
    }
  }
  EXPECT_GT(seen.size(), 100);
  EXPECT_EQ(desk.steps(), 0);
}

}  // namespace
}  // namespace riposte::testing
