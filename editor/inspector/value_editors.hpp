// The widget in which one value is seen and changed, chosen by its form.
#pragma once

#include <QWidget>

#include "inspector/field.hpp"

namespace riposte::editor {

struct ValueEditor {
  QWidget* widget;
  std::function<void()> refresh;
};

// For a group, a summary.
ValueEditor make_editor(const Field& field);

// Asks for what it needs, and adds an item or an entry.
void add_to_group(QWidget* anchor, const Field& group);

}  // namespace riposte::editor
