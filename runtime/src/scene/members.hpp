// The other fighters, as a call finds them in the host's scene: in its list of members, or in its world.
#pragma once

#include <optional>

#include "../state/grid.hpp"
#include "riposte/scene.h"

namespace riposte::runtime {

inline bool is_usable(const riposte_scene* scene) {
  return scene != nullptr && scene->size == sizeof(riposte_scene) && (scene->count == 0 || scene->members != nullptr);
}

// With the list that the scene's members give it, or else the scene's own.
riposte_member member_of(const riposte_scene& scene, const Agent& agent);

// Calls `use` with each member that counts. The scene may be null.
template <typename Use>
void for_each_member(const riposte_scene* scene, format::View tables, Use use) {
  if (scene == nullptr) return;
  if (scene->world != nullptr) {
    if (const auto world = World::of(scene->world, tables))
      world->for_each_agent([&](const Agent& agent) { use(member_of(*scene, agent)); });
    return;
  }
  for (const riposte_member& member : std::span(scene->members, scene->count)) {
    if (is_usable_memory(member.fighter) && state_of(member.fighter).is_for(tables)) use(member);
  }
}

// The first with this id.
std::optional<riposte_member> find_member(const riposte_scene* scene, format::View tables, uint32_t id);

// Orders fighters that a rule finds equal. It leaves out the id, so the order of spawning decides only between twins.
uint32_t tie_break(const State& state);

bool are_allies(const Actor& left, const Actor& right);
bool can_be_attacked(const Actor& actor);
// The one filter for targets and for victims.
bool may_attack(const Actor& attacker, const Actor& victim);

// Calls `use` with each fighter of the attacker's scene that it may attack. It may leave out those whose body is
// further than `range` from the attacker's centre.
template <typename Use>
void for_each_hostile(const Actor& attacker, int64_t range, Use use) {
  const auto consider = [&](State& state) {
    const Actor other = attacker.view_of(state);
    if (may_attack(attacker, other)) use(other);
  };
  if (const auto world = attacker.scene == nullptr ? std::nullopt : World::of(attacker.scene->world, attacker.tables)) {
    for_each_near(*world, attacker.state.body.position, range + world->header().widest, hostile_sides(attacker),
                  [&](const Agent& agent) { consider(World::fighter_of(agent)); });
    return;
  }
  for_each_member(attacker.scene, attacker.tables,
                  [&](const riposte_member& member) { consider(state_of(member.fighter)); });
}

}  // namespace riposte::runtime
