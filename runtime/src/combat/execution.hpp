// Paired moves: the performer seizes its target, strikes it alone, and lets it go when the move ends.
#pragma once

#include "scene.hpp"

namespace riposte::runtime {

// False where the execution lists skeletons, and the victim has another.
bool fits_execution(const Actor& victim, const format::MoveTraits& execution);

// Does what is due for one member, as victim and as performer. False where an event list has too little room.
bool play_execution(const riposte_scene& scene, format::View tables, const riposte_member& member);

}  // namespace riposte::runtime
