#pragma once

#include "document/open_conflicts.hpp"

class QWidget;

namespace riposte::editor {

// From now on, asks about each conflict as it comes, one at a time.
void ask_about_conflicts(QWidget* window, OpenConflicts& conflicts);

}  // namespace riposte::editor
