// A designer at the editor. Mouse and key events enter at the window, so they reach only what a real one would.
#pragma once

#include <QTest>
#include <QtWidgets>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "app/project_window.hpp"
#include "graph/graph_canvas.hpp"
#include "support/workspace.hpp"

namespace riposte::testing {

using editor::Address;
using editor::Json;
using editor::qt;
using ::testing::HasSubstr;

// In the project that `combo` gives.
inline Address move_of(std::string_view name, const std::string& moveset = "sword") {
  return editor::move_address(moveset + ".moveset.json", name);
}
// Entry → a, and a → b and c; `heir` extends it. Both are held by weapons.
Files combo();
inline Json json(std::string_view text) { return Json::parse(text); }

// Throws after a long time.
void wait_until(const std::function<bool()>& is_done);

class Desk {
 public:
  explicit Desk(const Files& files);
  // Ends the window with no question, and opens another.
  void open();

  [[nodiscard]] editor::ProjectDocument& document() const { return window->document(); }
  // Null where there is none.
  [[nodiscard]] Json value(const Address& address) const;
  [[nodiscard]] int steps() const { return document().history().count(); }
  // What a save would leave in the folder.
  [[nodiscard]] Files texts() const;
  [[nodiscard]] std::vector<std::string> problem_codes() const;
  std::string notice();

  // Each of these returns once the editor has nothing more to do.
  void settle();
  void go_to(const Address& address);
  void click(QPoint place, Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton);
  void click(QWidget& widget) { click(middle_of(widget)); }
  void drag(QPoint from, QPoint to, const std::function<void()>& before_release = {});
  void press(QKeyCombination keys);
  void type(const QString& text);
  // Replaces the text that has the keyboard, and presses Enter.
  void enter(const QString& text);
  // Clicks that item of the open menu, or that button of the open question.
  void choose(const QString& text);
  // The open question's text; empty where there is none.
  static std::string question();

  // A visible one.
  template <typename Widget = QWidget>
  Widget& find(const QString& name, QWidget* within = nullptr) {
    for (QWidget* each : (within == nullptr ? window.get() : within)->findChildren<QWidget*>()) {
      auto* wanted = dynamic_cast<Widget*>(each);
      if (wanted != nullptr && each->isVisible() && (name.isEmpty() || each->objectName() == name)) return *wanted;
    }
    throw std::runtime_error("nothing in view is named " + name.toStdString());
  }
  // A part of an inspector's line, scrolled into view.
  template <typename Widget = QLineEdit>
  Widget& field(const QString& path, const QString& part = "") {
    QWidget& line = find("field " + path);
    find<QScrollArea>("", &find("inspector")).ensureWidgetVisible(&line);
    return find<Widget>(part, &line);
  }
  void fill(const QString& path, const QString& text);
  void click_tab(const QString& title);
  void click_button(const QString& text);
  // The row whose first column starts so, in any list, tree or table.
  QPoint cell(const QString& view, const QString& row, int column = 0);
  QPoint cell(const QString& view, int row, int column);

  // Places are on the screen.
  static QPoint middle_of(const QWidget& widget) { return widget.mapToGlobal(widget.rect().center()); }
  editor::GraphCanvas& graph() { return find<editor::GraphCanvas>("graph"); }
  // A move's name, "Entry" or "Anywhere".
  const editor::GraphNode& node(const QString& title);
  QPoint on_screen(QPointF place);
  QPoint header(const QString& title) { return on_screen(node(title).inlet() + QPointF(60, 0)); }
  QPoint foot(const QString& title) { return on_screen(node(title).foot().center() + QPointF(90, 0)); }
  QPoint row(const QString& title, std::size_t index);
  QPoint outlet(const QString& title, std::size_t index);

  Workspace folder;
  std::unique_ptr<editor::ProjectWindow> window;

 private:
  [[nodiscard]] QWidget& front() const;
};

}  // namespace riposte::testing
