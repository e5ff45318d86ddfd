// Turns the keyboard and gamepads into a project's inputs and a stick of eight directions.
#pragma once

#include <QObject>
#include <functional>

#include "controls/bindings.hpp"
#include "controls/gamepad.hpp"

namespace riposte::editor {

class Controls : public QObject {
 public:
  Controls();

  void set_inputs(const compiler::NameTable& inputs);
  [[nodiscard]] const std::vector<Binding>& bindings() const { return bindings_; }
  // "J Light · K Heavy".
  [[nodiscard]] QString legend() const;
  // Reads the gamepads. Keys need no polling.
  void poll();

  // While it holds, bound keys come here and not to the window's shortcuts, unless text is being typed.
  std::function<bool()> is_listening;
  std::function<void(compiler::Index input, bool is_down)> on_input;
  std::function<void(QPoint)> on_stick;  // as GamepadState has it

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  void report_changes();

  std::vector<Binding> bindings_;
  std::set<int> keys_;
  GamepadState pad_;
  std::set<std::size_t> down_;  // places in `bindings_`
  QPoint stick_;
};

}  // namespace riposte::editor
