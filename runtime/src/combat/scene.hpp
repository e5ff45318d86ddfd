// The other fighters, as a call finds them in the host's scene.
#pragma once

#include <optional>

#include "../fighter/state.hpp"
#include "../geometry/sweep.hpp"
#include "riposte/scene.h"

namespace riposte::runtime {

inline bool is_usable(const riposte_scene* scene) {
  return scene != nullptr && scene->size >= sizeof(riposte_scene) && (scene->count == 0 || scene->members != nullptr);
}

// Calls `use` with each member that counts. The scene may be null.
template <typename Use>
void for_each_member(const riposte_scene* scene, format::View tables, Use use) {
  if (scene == nullptr) return;
  for (const riposte_member& member : std::span(scene->members, scene->count)) {
    if (is_usable_memory(member.fighter) && state_of(member.fighter).is_for(tables)) use(member);
  }
}

// The first with this id, or null.
const riposte_member* find_member(const riposte_scene* scene, format::View tables, uint32_t id);

bool can_be_attacked(const Actor& actor);
// The one filter for targets and for victims.
bool may_attack(const Actor& attacker, const Actor& victim);

// Calls `use` with each fighter of the attacker's scene that it may attack.
template <typename Use>
void for_each_hostile(const Actor& attacker, Use use) {
  for_each_member(attacker.scene, attacker.tables, [&](const riposte_member& member) {
    const Actor other(state_of(member.fighter), attacker.tables);
    if (may_attack(attacker, other)) use(other);
  });
}

// A fighter's capsule, relative to `origin`.
Capsule capsule_of(const Actor& actor, Vector origin);
Vector centre_of(const Actor& actor);
inline Vector level_offset(const Actor& from, const Actor& to) {
  return (to.state.body.position - from.state.body.position).flat();
}
inline int64_t level_distance(const Actor& from, const Actor& to) { return length(level_offset(from, to)); }

inline bool is_drawing(const Actor& actor) { return actor.scene != nullptr && actor.scene->draw != nullptr; }
// Does nothing where the host does not draw.
void draw(const Actor& actor, uint32_t purpose, Vector from, Vector to, int64_t radius);

}  // namespace riposte::runtime
