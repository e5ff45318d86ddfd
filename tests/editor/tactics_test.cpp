#include "editor/desk.hpp"
#include "tactics/ring_view.hpp"

namespace riposte::testing {
namespace {

class TacticsView : public ::testing::Test, public Desk {
 protected:
  TacticsView()
      : Desk(patched(combo(), "pack.tactics.json", R"({"attacks": {"jab": {"inputs": ["A"], "range": 100}},
          "strategies": {"support_chance": 1, "solo": 1, "cooperative": 3}})")) {
    go_to(pack);
  }
  std::string share(const QString& title) { return find<QLabel>("share " + title).text().toStdString(); }

  const Address pack{"pack.tactics.json"};
};

TEST_F(TacticsView, OddsFollowASliderAndItsDragIsOneStep) {
  EXPECT_EQ(share("Solo"), "25%");
  EXPECT_EQ(share("Cooperative"), "75%");
  const QWidget& slider = find("weight Solo");
  const QPoint handle = slider.mapToGlobal(QPoint(6 + ((slider.width() - 12) / 10), slider.height() / 2));
  drag(handle, handle + QPoint(slider.width(), 0), [this] { EXPECT_EQ(share("Solo"), "77%"); });
  EXPECT_EQ(value(pack / "strategies" / "solo"), 10);
  EXPECT_EQ(steps(), 1);
}

TEST_F(TacticsView, ARingIsDraggedToScaleAndACostIsClicked) {
  const auto& rings = find<editor::RingView>("rings");
  drag(rings.mapToGlobal(rings.point_at(100).toPoint()), rings.mapToGlobal(rings.point_at(160).toPoint()));
  EXPECT_EQ(value(pack / "attacks" / "jab" / "range"), 160);
  EXPECT_EQ(steps(), 1);
  click(find("tokens jab").mapToGlobal(QPoint(20, 8)));
  EXPECT_EQ(value(pack / "attacks" / "jab" / "tokens"), 2);
}

}  // namespace
}  // namespace riposte::testing
