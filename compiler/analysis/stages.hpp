// Where a search sets its two fighters down.
#pragma once

#include "analysis/exposure.hpp"

namespace riposte::compiler {

// Whether the project has collision, or any push, landing, shape, hurtbox, projectile or throw.
bool uses_space(const Project& project);

inline bool pushes(const Effect& effect) { return effect.push.ticks != 0; }
inline bool pushes_on_the_level(const Effect& effect) {
  return effect.push.away != 0 || effect.push.along.forward != 0 || effect.push.along.right != 0;
}

// False also where the game flies them.
bool launches_projectiles(const Move& move);

// The fighter's own, and those of the moves that it may play.
std::vector<const Hurtbox*> hurtboxes_of(const Exposure& fighter);

// Whether a push or a reaction may carry the victim along the ground.
bool victim_may_slide(const Project& project, const Exposures& exposures);

// False for a wall or a walk that could change nothing.
bool is_worth_playing(const Project& project, const Matchup& pair, const Exposures& exposures);

// Distances beyond `close` at which a hit may land that misses from there: it is a blade's or a projectile's that
// starts further out, or a lunge carries it past. They are rounded, so that there are few.
std::set<int32_t> spacings_for(const Project& project, const FighterSetup& attacker, int32_t close);

// One long wall that touches the victim's back.
Arena corner_of(const Project& project, const Matchup& matchup);

}  // namespace riposte::compiler
