// The one geometry of hits, executions, targeting and the AI: from a fighter's axis to another body's surface.
#pragma once

#include "../math/sweep.hpp"
#include "../state/actor.hpp"

namespace riposte::runtime {

// A fighter's capsule, relative to `origin`.
Capsule capsule_of(const Actor& actor, Vector origin);
Vector centre_of(const Actor& actor);
inline int64_t radius_of(const Actor& actor) {
  return actor.state.body.radius != 0 ? actor.state.body.radius : actor.archetype().radius;
}

// From centre to centre, as distances in content are.
inline Vector level_offset(const Actor& from, const Actor& to) { return (to.position() - from.position()).flat(); }
inline int64_t level_distance(const Actor& from, const Actor& to) { return length(level_offset(from, to)); }

// How far one body lies above or below the other; 0 where they share a height.
int64_t height_gap(const Actor& from, const Actor& to);

// In three dimensions; 0 from inside.
int64_t distance_to_surface(const Actor& from, const Actor& to);

// The distance to the surface, where any of the body lies within this reach and arc. Only a ranged weapon reaches
// above or below the attacker's own height. Walls are left to the caller.
std::optional<int64_t> touch_by_reach(const Actor& attacker, const Actor& victim, int64_t reach, int64_t arc,
                                      bool is_ranged);

}  // namespace riposte::runtime
