// The one geometry of hits, executions, targeting and the AI: from a fighter's axis to another body's surface.
#pragma once

#include "../math/sweep.hpp"
#include "../state/actor.hpp"

namespace riposte::runtime {

// A fighter's capsule, relative to `origin`.
Capsule capsule_of(const Actor& actor, const Vector& origin);
Vector centre_of(const Actor& actor);
int64_t radius_of(const Actor& actor);

// From centre to centre, as distances in content are.
Vector level_offset(const Actor& from, const Actor& to);
inline int64_t level_distance(const Actor& from, const Actor& to) { return length(level_offset(from, to)); }

// How far one body lies above or below the other; 0 where they share a height.
int64_t height_gap(const Actor& from, const Actor& to);

// In three dimensions; 0 from inside.
int64_t distance_to_surface(const Actor& from, const Actor& to);

inline Vector offset_of(format::Point point) { return {point.forward, point.right, point.up}; }

inline int64_t top_of(const Capsule& capsule) { return capsule.bottom.z + capsule.rise + capsule.radius; }

// One that stands on `feet`.
inline Capsule upright_capsule(const Vector& feet, int64_t radius, int64_t height) {
  return {
      .bottom = feet + Vector{0, 0, radius}, .rise = (std::max)(height - (2 * radius), int64_t{0}), .radius = radius};
}

inline int64_t height_of(const Actor& actor) {
  return actor.state.body.height != 0 ? actor.state.body.height : actor.archetype().height;
}

// How far it has come in this tick, up to `max`. Nothing in a project that keeps no trails.
Vector motion_of(const Actor& actor, int64_t max);

// How much further ahead of the attacker the victim stood when the two met. It is 0 unless a lunge has carried one of
// them into the other, or through it, on this tick.
int32_t overshoot_of(const Actor& attacker, const Actor& victim);

// An offset from the attacker, moved that far along its facing.
Vector before_overshoot(Vector offset, const Actor& attacker, int32_t overshoot);

}  // namespace riposte::runtime
