#include "controls/gamepad.hpp"

#ifdef RIPOSTE_HAS_SDL
#include <cmath>
#include <numbers>

#include <SDL.h>

namespace riposte::editor {
namespace {

constexpr int half_tilt = SDL_JOYSTICK_AXIS_MAX / 2;

void read_gamepad(SDL_GameController* pad, GamepadState& state) {
  for (int index = 0; index < SDL_CONTROLLER_BUTTON_MAX; ++index) {
    const auto button = static_cast<SDL_GameControllerButton>(index);
    if (SDL_GameControllerGetButton(pad, button) != 0)
      state.buttons.insert(SDL_GameControllerGetStringForButton(button));
  }
  for (const auto trigger : {SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_CONTROLLER_AXIS_TRIGGERRIGHT}) {
    if (SDL_GameControllerGetAxis(pad, trigger) > half_tilt * 6 / 5)
      state.buttons.insert(SDL_GameControllerGetStringForAxis(trigger));
  }
  const double x = SDL_GameControllerGetAxis(pad, SDL_CONTROLLER_AXIS_LEFTX);
  const double y = -SDL_GameControllerGetAxis(pad, SDL_CONTROLLER_AXIS_LEFTY);
  if (std::hypot(x, y) < half_tilt) return;
  const double eighth = std::numbers::pi / 4;
  const double heading = std::round(std::atan2(y, x) / eighth) * eighth;
  state.stick = QPointF(std::cos(heading), std::sin(heading)).toPoint();
}

bool start_sdl() {
  // The window and its signals are Qt's, and nothing reads SDL's events.
  SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
  if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) != 0) return false;
  SDL_JoystickEventState(SDL_IGNORE);
  SDL_GameControllerEventState(SDL_IGNORE);
  return true;
}

}  // namespace

GamepadState read_gamepads() {
  static const bool has_started = start_sdl();
  GamepadState state;
  if (!has_started) return state;
  SDL_GameControllerUpdate();
  for (int index = 0; index < SDL_NumJoysticks(); ++index) {
    SDL_GameController* pad = SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
    if (pad == nullptr && SDL_IsGameController(index) == SDL_TRUE) pad = SDL_GameControllerOpen(index);
    if (pad != nullptr) read_gamepad(pad, state);
  }
  return state;
}

}  // namespace riposte::editor
#else
riposte::editor::GamepadState riposte::editor::read_gamepads() { return {}; }
#endif
