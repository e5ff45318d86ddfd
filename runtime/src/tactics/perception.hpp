// Whom an agent fights.
#pragma once

#include "mind.hpp"

namespace riposte::runtime {

// Alive, no ally, attackable and with a pool. One that is in an execution stays a quarry, though nobody may strike it.
bool is_quarry(const Mind& mind, const Mind& other);
// Its target, where that is a quarry.
std::optional<Mind> quarry_of(const Mind& mind);

// Ends all that was about the old target, whoever changed it. Reports at most one event.
void notice_target(Mind& mind);
// Reports at most two events.
void assign_target(Mind& mind, uint32_t target);

void provoke(Mind& mind, uint32_t by);
// Refreshes `can_see`.
void look_at(Mind& mind, const Mind& target);
// Keeps, loses or finds a target, and looks at it.
void perceive(Mind& mind);

// Notes how the body has moved since the last tick.
void track_velocity(Mind& mind);
Vector predicted_position(const Mind& target, uint32_t ticks);

}  // namespace riposte::runtime
