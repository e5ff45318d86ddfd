#pragma once

#include <QMenu>

#include "inspector/field.hpp"

namespace riposte::editor {

// What can be done to a field besides giving it a value: order, name, form, inheritance and removal.
void fill_field_menu(QMenu& menu, QWidget* parent, const Field& field);

// The same as its menu's, with a warning where it declares something that others refer to.
void remove_field(QWidget* parent, const Field& field);

}  // namespace riposte::editor
