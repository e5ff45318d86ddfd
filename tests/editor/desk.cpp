#include "editor/desk.hpp"

namespace riposte::testing {

Files combo() {
  Files files = project_with(R"({
    "entry": [{"input": "A", "to": "a"}],
    "moves": {
      "a": {"length": 30, "hits": [{"frames": [8, 10], "damage": 10, "hit_stun": 20, "block_stun": 12}],
            "windows": [{"tag": "Combat.Window.ComboBranch", "frames": [12, 30]}],
            "cues": [{"name": "Whoosh", "frame": 5}],
            "branches": [{"input": "A", "to": "b"},
                         {"input": "B", "frames": [14, 20], "requires": ["Rage"], "priority": 3, "to": "c"}]},
      "b": {"length": 20}, "c": {"length": 25}}})");
  files = patched(files, "heir.moveset.json", R"({"extends": "sword"})");
  return patched(files, "heir.weapon.json", R"({"type": "Axe", "moveset": "heir"})");
}

void wait_until(const std::function<bool()>& is_done) {
  if (!QTest::qWaitFor(is_done, 60'000)) throw std::runtime_error("what was waited for never came");
}

Desk::Desk(const Files& files) : folder(files) { open(); }

void Desk::open() {
  window.reset();
  window = std::make_unique<editor::ProjectWindow>(folder.path(), editor::read_and_compile(folder.path()));
  window->resize(1920, 1080);
  window->show();
  settle();
}

Json Desk::value(const Address& address) const {
  const Json* found = document().value(address);
  return found == nullptr ? Json() : *found;
}

Files Desk::texts() const {
  Files files;
  for (const auto& [path, file] : document().files()) files[path] = file.text();
  return files;
}

std::vector<std::string> Desk::problem_codes() const {
  std::vector<std::string> codes;
  for (const compiler::Diagnostic& each : document().compiled()->compilation.diagnostics)
    codes.emplace_back(info_of(each.code).name);
  return codes;
}

std::string Desk::notice() { return find<QLabel>("notice").text().toStdString(); }

QWidget& Desk::front() const {
  if (QWidget* popup = QApplication::activePopupWidget()) return *popup;
  QWidget* dialog = QApplication::activeModalWidget();
  return dialog != nullptr ? *dialog : *window;
}

void Desk::settle() {
  // One piece of work may queue the next.
  for (int round = 0; round < 3; ++round) {
    QTest::qWait(1);
    wait_until([this] { return document().is_settled(); });
  }
  // There is no window manager to do this.
  if (QApplication::activePopupWidget() == nullptr) front().activateWindow();
  QTest::qWait(1);
}

void Desk::go_to(const Address& address) {
  document().go_to(address);
  settle();
}

void Desk::click(QPoint place, Qt::KeyboardModifiers modifiers, Qt::MouseButton button) {
  QTest::mouseMove(front().windowHandle(), front().mapFromGlobal(place));
  QTest::mouseClick(front().windowHandle(), button, modifiers, front().mapFromGlobal(place));
  settle();
}

void Desk::drag(QPoint from, QPoint to, const std::function<void()>& before_release) {
  QWindow* handle = window->windowHandle();
  QTest::mouseMove(handle, window->mapFromGlobal(from));
  QTest::mousePress(handle, Qt::LeftButton, {}, window->mapFromGlobal(from));
  for (int step = 1; step <= 4; ++step) {
    QTest::mouseMove(handle, window->mapFromGlobal(from + ((to - from) * step / 4)));
    settle();
  }
  if (before_release) before_release();
  QTest::mouseRelease(handle, Qt::LeftButton, {}, window->mapFromGlobal(to));
  settle();
}

void Desk::press(QKeyCombination keys) {
  QTest::keyClick(front().windowHandle(), keys.key(), keys.keyboardModifiers());
  settle();
}

void Desk::type(const QString& text) {
  for (const QChar letter : text) {
    QTest::sendKeyEvent(QTest::Click, front().windowHandle(), Qt::Key_unknown, letter, {});
  }
  settle();
}

void Desk::enter(const QString& text) {
  press(Qt::CTRL | Qt::Key_A);
  text.isEmpty() ? press(Qt::Key_Backspace) : type(text);
  press(Qt::Key_Return);
}

void Desk::choose(const QString& text) {
  if (auto* menu = qobject_cast<QMenu*>(&front())) {
    for (QAction* action : menu->actions()) {
      if (action->text().remove('&').startsWith(text))
        return click(menu->mapToGlobal(menu->actionGeometry(action).center()));
    }
    throw std::runtime_error("the menu has no " + text.toStdString());
  }
  click_button(text);
}

void Desk::click_button(const QString& text) {
  for (QAbstractButton* button : front().findChildren<QAbstractButton*>()) {
    if (button->isVisible() && button->text() == text) return click(*button);
  }
  throw std::runtime_error("there is no button " + text.toStdString());
}

std::string Desk::question() {
  const auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
  return box == nullptr ? "" : box->text().toStdString();
}

void Desk::fill(const QString& path, const QString& text) {
  click(field(path));
  enter(text);
}

void Desk::click_tab(const QString& title) {
  for (const QTabBar* tabs : window->findChildren<QTabBar*>()) {
    for (int index = 0; index < tabs->count() && tabs->isVisible(); ++index) {
      if (tabs->tabText(index).startsWith(title)) return click(tabs->mapToGlobal(tabs->tabRect(index).center()));
    }
  }
  throw std::runtime_error("there is no tab " + title.toStdString());
}

QPoint Desk::cell(const QString& view, const QString& row, int column) {
  auto& list = find<QAbstractItemView>(view);
  for (const QModelIndex& index : list.model()->match(list.model()->index(0, 0), Qt::DisplayRole, row, -1,
                                                      Qt::MatchStartsWith | Qt::MatchRecursive)) {
    const QRect box = list.visualRect(index.siblingAtColumn(column));
    if (!box.isEmpty()) return list.viewport()->mapToGlobal(box.center());
  }
  throw std::runtime_error("no row in view starts with " + row.toStdString());
}

QPoint Desk::cell(const QString& view, int row, int column) {
  auto& list = find<QAbstractItemView>(view);
  return list.viewport()->mapToGlobal(list.visualRect(list.model()->index(row, column)).center());
}

const editor::GraphNode& Desk::node(const QString& title) {
  for (const editor::GraphNode& each : graph().model().nodes) {
    if (each.title == title) return each;
  }
  throw std::runtime_error("the graph has no " + title.toStdString());
}

QPoint Desk::on_screen(QPointF place) {
  return graph().mapToGlobal(graph().viewport().transform().map(place).toPoint());
}

QPoint Desk::row(const QString& title, std::size_t index) {
  return on_screen(node(title).row_box(node(title).rows.at(index)).center());
}

QPoint Desk::outlet(const QString& title, std::size_t index) {
  return on_screen(node(title).outlet(node(title).rows.at(index)));
}

}  // namespace riposte::testing
