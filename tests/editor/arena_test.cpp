#include "arena/arena_page.hpp"
#include "editor/desk.hpp"

namespace riposte::testing {
namespace {

class ArenaView : public ::testing::Test, public Desk {
 protected:
  ArenaView()
      : Desk(patched(read_files(source_path("samples/oath")), "encounters/mob.encounter.json", R"({"seconds": 8})")) {
    go_to(mob);
  }

  const editor::ArenaRun& run() { return *find<editor::ArenaPage>("encounter page").run(); }
  editor::ArenaCanvas& canvas() { return find<editor::ArenaCanvas>("arena"); }
  QPoint at(QPointF place) { return canvas().mapToGlobal(canvas().to_screen().map(place).toPoint()); }
  void play(uint32_t ticks) {
    find<editor::Transport>("", &find("encounter page")).on_ticks(ticks);
    settle();
  }
  QPointF player() { return editor::flat(canvas().frame().bodies.at(canvas().frame().player).fighter.position); }

  const Address mob{"encounters/mob.encounter.json"};
};

TEST_F(ArenaView, ItsRunIsTheCommandsAndScrubsBack) {
  play(200);
  const QPointF place = player();
  EXPECT_TRUE(std::ranges::any_of(canvas().frame().shapes,
                                  [](const riposte_shape& shape) { return shape.purpose == RIPOSTE_DRAW_RING; }));
  play(1000);
  ASSERT_TRUE(run().is_over());
  const Json told = json(folder.succeed("riposte simulate encounters/mob.encounter.json --runs 1 --json"));
  EXPECT_EQ(std::stoull(told["state_hash"].get<std::string>(), nullptr, 16), run().tally().hash);
  find<QSlider>("scrub", &find("encounter page")).setValue(201);
  settle();
  EXPECT_EQ(player(), place);
  EXPECT_TRUE(canvas().rect().contains(canvas().mapFromGlobal(at(place))));
}

TEST_F(ArenaView, FightersAndObstaclesArePlacedEachAsOneStep) {
  drag(at({450, 550}), at({0, 300}));
  EXPECT_NEAR(value(mob / "arena" / "obstacles" / 0 / "position" / 1).get<double>(), 300, 10);
  EXPECT_NEAR(editor::flat(run().encounter().arena.obstacles.at(0).min).y(), 220, 10);
  press(Qt::Key_Delete);
  click_button("Fighters");
  enter("archer");
  EXPECT_EQ(run().encounter().arena.obstacles.size(), 2);
  EXPECT_EQ(canvas().frame().bodies.size(), 14);
  EXPECT_EQ(steps(), 3);
}

TEST_F(ArenaView, ThePlayerIsSteeredAndNoFileChanges) {
  click_button("Steer");
  click(at({-300, 300}), {}, Qt::RightButton);
  play(90);
  EXPECT_LT(QLineF(player(), {-300, 300}).length(), 40);
  press(Qt::Key_K);
  play(1);
  EXPECT_EQ(canvas().frame().bodies.at(canvas().frame().player).move.toStdString(), "dash");
  EXPECT_EQ(steps(), 0);
}

TEST_F(ArenaView, ManySeedsGiveTheCommandsSharesUnderAForcedStrategy) {
  find<QComboBox>("strategy").setCurrentIndex(2);
  Q_EMIT find<QComboBox>("strategy").activated(2);
  find<QSpinBox>("runs").setValue(12);
  click_button("Run");
  const auto& numbers = find<QTreeWidget>("survey");
  wait_until([&] { return numbers.topLevelItemCount() > 0; });
  const Json counts = json(folder.succeed(
      "riposte simulate encounters/mob.encounter.json --runs 12 --strategy cooperative --json"))["strategies"];
  EXPECT_NEAR(
      numbers.topLevelItem(1)->text(1).chopped(1).toDouble(),
      100 * counts["cooperative"].get<double>() / (counts["cooperative"].get<double>() + counts["solo"].get<double>()),
      0.051);
  document().set(mob / "seed", 9);
  settle();
  EXPECT_THAT(find<QLabel>("survey remark").text().toStdString(), HasSubstr("before the latest change"));
  // The window's end must not wait for these.
  find<QSpinBox>("runs").setValue(1'000'000);
  click_button("Run");
}

TEST(LaneView, ALaneBattlePlays) {
  Desk desk(read_files(source_path("samples/lanes")));
  desk.click_tab("Arena");
  desk.find<editor::Transport>("", &desk.find("encounter page")).on_ticks(600);
  desk.settle();
  EXPECT_GT(desk.find<editor::ArenaCanvas>("arena").frame().bodies.size(), 1);
}

}  // namespace
}  // namespace riposte::testing
