// Every connected gamepad, as one. Built without SDL, there is none.
#pragma once

#include <QPoint>
#include <QString>
#include <set>

namespace riposte::editor {

struct GamepadState {
  std::set<QString> buttons;  // those that are down, by SDL's names, such as "a" and "lefttrigger"
  QPoint stick;               // each from -1 to 1, with up positive
};

GamepadState read_gamepads();

}  // namespace riposte::editor
