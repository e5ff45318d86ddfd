// The key and the gamepad button of each input. They are the user's, kept by the input's name, and no part of a
// project.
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
};

// Up, down, left and right come before the inputs.
inline constexpr std::size_t stick_bindings = 4;
std::vector<Binding> read_bindings(const compiler::NameTable& inputs);

QString key_text(int key);

// `on_change` follows each change, which is kept at once.
void ask_for_bindings(QWidget* parent, std::vector<Binding> bindings, std::function<void()> on_change);

}  // namespace riposte::editor
