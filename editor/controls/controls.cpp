#include "controls/controls.hpp"

#include <QApplication>
#include <QKeyEvent>
#include <QWidget>

namespace riposte::editor {
namespace {

bool is_keyboard_taken() {
  const QWidget* focus = QApplication::focusWidget();
  return QApplication::activeModalWidget() != nullptr || QApplication::activePopupWidget() != nullptr ||
         (focus != nullptr && focus->inherits("QLineEdit"));
}

}  // namespace

Controls::Controls() { QApplication::instance()->installEventFilter(this); }

void Controls::set_inputs(const compiler::NameTable& inputs) {
  bindings_ = read_bindings(inputs);
  down_.erase(down_.lower_bound(bindings_.size()), down_.end());
}

QString Controls::legend() const {
  QStringList parts;
  for (std::size_t index = stick_bindings; index < bindings_.size(); ++index) {
    if (bindings_[index].key != 0) parts << key_text(bindings_[index].key) + ": " + bindings_[index].name;
  }
  return parts.join("   ");
}

void Controls::poll() {
  const bool listens = is_listening() && QApplication::activeModalWidget() == nullptr;
  pad_ = listens ? read_gamepads() : GamepadState();
  // The release of a key goes to whichever window has the keyboard by then.
  if (!listens || QApplication::activeWindow() == nullptr) keys_.clear();
  report_changes();
}

void Controls::report_changes() {
  constexpr std::array<QPoint, stick_bindings> directions{{{0, 1}, {0, -1}, {-1, 0}, {1, 0}}};
  QPoint stick;
  const auto is_down = [this](std::size_t index) {
    return keys_.contains(bindings_[index].key) || pad_.buttons.contains(bindings_[index].button);
  };
  for (std::size_t index = 0; index < std::min(stick_bindings, bindings_.size()); ++index)
    stick += is_down(index) ? directions.at(index) : QPoint();
  if (stick.isNull()) stick = pad_.stick;
  // The stick goes first, since a press takes the direction that it finds.
  if (std::exchange(stick_, stick) != stick) on_stick(stick);
  for (std::size_t index = stick_bindings; index < bindings_.size(); ++index) {
    if (is_down(index) ? down_.insert(index).second : down_.erase(index) > 0)
      on_input(static_cast<compiler::Index>(index - stick_bindings), is_down(index));
  }
}

bool Controls::eventFilter(QObject* watched, QEvent* event) {
  const QEvent::Type type = event->type();
  if ((type != QEvent::KeyPress && type != QEvent::KeyRelease && type != QEvent::ShortcutOverride) ||
      !watched->isWidgetType())
    return false;
  const auto& key = *static_cast<QKeyEvent*>(event);
  if (type == QEvent::KeyRelease && !key.isAutoRepeat() && keys_.erase(key.key()) > 0) report_changes();
  if (type == QEvent::KeyRelease || key.key() == 0 || !is_listening() || is_keyboard_taken() ||
      key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier) ||
      std::ranges::find(bindings_, key.key(), &Binding::key) == bindings_.end())
    return false;
  if (type == QEvent::KeyPress && keys_.insert(key.key()).second) report_changes();
  event->accept();
  return true;
}

}  // namespace riposte::editor
