#include "editor/desk.hpp"
#include "timeline/timeline_canvas.hpp"

namespace riposte::testing {
namespace {

class MoveTimeline : public ::testing::Test, public Desk {
 protected:
  enum Lane : int8_t { ruler = -1, hit, combo_window, branch, cue, effect };

  MoveTimeline() : Desk(combo()) { go_to(move_of("a")); }

  // `across` is from 0 at the frame's left to 1 at its right.
  QPoint at(int frame, Lane lane, double across = 0.5) {
    auto& canvas = find<editor::TimelineCanvas>("timeline");
    const QRectF box = canvas.cell(frame, lane);
    return canvas.mapToGlobal(QPointF(box.left() + (across * box.width()), box.center().y()).toPoint());
  }
  std::string numbers() { return find<QLabel>("frame data").text().replace(QChar::Nbsp, ' ').toStdString(); }
};

TEST_F(MoveTimeline, FrameDataFollowsADragWhichSnapsAndIsOneStep) {
  EXPECT_THAT(numbers(), HasSubstr("Startup 7  ·  Active 3  ·  Recovery 20  ·  -2 on hit  ·  -10 on block"));
  drag(at(9, hit), at(12, hit, 0.8), [this] {
    EXPECT_THAT(numbers(), HasSubstr("Startup 10  ·  Active 3  ·  Recovery 17  ·  +1 on hit  ·  -7 on block"));
  });
  EXPECT_EQ(value(move_of("a") / "hits" / 0 / "frames"), json("[11, 13]"));
  EXPECT_EQ(steps(), 1);
}

TEST_F(MoveTimeline, AllOfTheFrameDataShowsOnASmallScreen) {
  window->resize(1366, 768);
  QApplication::processEvents();
  const auto& label = find<QLabel>("frame data");
  const QRect room = label.contentsRect();
  EXPECT_TRUE(room.contains(label.fontMetrics().boundingRect(room, Qt::TextWordWrap, label.text())));
}

TEST_F(MoveTimeline, ChangingWindowsLeavesEdgesIntactAndUndoRestoresTheSavedBytes) {
  const Json edges = value(move_of("a") / "branches");
  drag(at(12, combo_window, 0), at(15, combo_window, 0));
  drag(at(30, combo_window, 1), at(26, combo_window, 1));
  EXPECT_EQ(value(move_of("a") / "windows" / 0 / "frames"), json("[15, 26]"));
  const Files changed = texts();
  press(Qt::CTRL | Qt::Key_Z);
  press(Qt::CTRL | Qt::Key_Z);
  EXPECT_EQ(texts(), combo());
  EXPECT_FALSE(window->isWindowModified());
  press(Qt::CTRL | Qt::Key_Y);
  press(Qt::CTRL | Qt::SHIFT | Qt::Key_Z);
  EXPECT_EQ(texts(), changed);
  EXPECT_EQ(value(move_of("a") / "branches"), edges);
}

TEST_F(MoveTimeline, PartsStayWithinTheMoveAndAWindowFollowsItsEnd) {
  drag(at(5, cue), at(34, cue));
  EXPECT_EQ(value(move_of("a") / "cues" / 0 / "frame"), 30);
  drag(at(30, ruler, 1), at(33, ruler, 1));
  EXPECT_EQ(value(move_of("a") / "length"), 33);
  EXPECT_EQ(value(move_of("a") / "windows" / 0 / "frames"), json("[12, 33]"));
}

TEST_F(MoveTimeline, AnOffHandHitHasItsOwnTitleAndColour) {
  const auto lane = [this] { return find<editor::TimelineCanvas>("timeline").timeline().tracks.at(hit); };
  const editor::Track main_hand = lane();
  document().edit("Change hand", [](editor::Draft& draft) { draft.set(move_of("a") / "hits" / 0 / "hand", "off"); });
  settle();
  EXPECT_EQ(lane().title.toStdString(), "Hit 1, off hand");
  EXPECT_NE(lane().colour, main_hand.colour);
}

TEST_F(MoveTimeline, PartsAreAddedNudgedAndDeleted) {
  click(at(17, ruler));
  click_button("Cue");
  enter("Grunt");
  EXPECT_EQ(value(move_of("a") / "cues" / 1), json(R"({"name": "Grunt", "frame": 17})"));
  click(at(9, hit));
  press(Qt::Key_Left);
  press(Qt::SHIFT | Qt::Key_Right);
  EXPECT_EQ(value(move_of("a") / "hits" / 0 / "frames"), json("[7, 10]"));
  click_button("Hit");
  EXPECT_EQ(value(move_of("a") / "hits" / 1 / "frames"), json("[14, 16]"));
  click(at(9, hit));
  press(Qt::Key_Delete);
  EXPECT_EQ(value(move_of("a") / "hits" / 0 / "frames"), json("[14, 16]"));
}

TEST_F(MoveTimeline, AnEffectIsAddedLabelledDraggedEditedAndDeleted) {
  const Address effects = move_of("a") / "effects";
  const auto lane = [this] {
    const editor::Track& track = find<editor::TimelineCanvas>("timeline").timeline().tracks.at(effect);
    return (track.title + ": " + track.detail).toStdString();
  };
  click(at(17, ruler));
  click_button("Effect");
  enter("Heal");
  fill("0/heal", "40");
  EXPECT_EQ(lane(), "Heal: heals 40");
  drag(at(17, effect), at(22, effect));
  EXPECT_EQ(value(effects), json(R"([{"frame": 22, "heal": 40}])"));
  click_button("Effect");
  enter("Gain");
  enter("mana");
  click(at(22, effect));
  EXPECT_EQ(document().focus().field, effects / 0);
  press(Qt::Key_Delete);
  EXPECT_EQ(lane(), "Gain: +10 mana");
  for (int step = 0; step < 5; ++step) press(Qt::CTRL | Qt::Key_Z);
  EXPECT_EQ(texts(), combo());
}

}  // namespace
}  // namespace riposte::testing
