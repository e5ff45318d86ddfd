// The key, the gamepad button and the mouse button of each input. They are the user's, kept by the input's name, and no
// part of a project.
#pragma once

#include <QString>
#include <vector>

#include "model/names.hpp"

class QWidget;

namespace riposte::editor {

struct Binding {
  QString name;
  int key = 0;  // a Qt::Key, or 0
  QString button;
  int mouse = 0;  // a Qt::MouseButton, or 0
};

// Up, down, left and right come first, then the two for locking on, and then the inputs.
inline constexpr std::size_t stick_bindings = 4;
inline constexpr std::size_t next_target_binding = 5;
inline constexpr std::size_t first_input_binding = 6;
std::vector<Binding> read_bindings(const compiler::NameTable& inputs);

QString key_text(int key);

// `on_change` follows each change, which is kept at once.
void ask_for_bindings(QWidget* parent, std::vector<Binding> bindings, std::function<void()> on_change);

}  // namespace riposte::editor
