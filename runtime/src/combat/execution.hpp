// Paired moves: the performer seizes its target, strikes it alone, and lets it go when the move ends.
#pragma once

#include "../scene/members.hpp"

namespace riposte::runtime {

// Does what is due for every member. False where an event list has too little room.
bool play_executions(const riposte_scene& scene, format::View tables);

}  // namespace riposte::runtime
