// An agent with its fighter, world and scene, for the length of one call.
#pragma once

#include "../combat/scene.hpp"
#include "../fighter/reporter.hpp"
#include "dice.hpp"
#include "riposte/combat.h"

namespace riposte::runtime {

// A turn may form the largest squad, end every order, press and release a chord, and change the move.
constexpr uint32_t events_per_turn(const format::Settings& settings) {
  return format::max_tokens + 24 + events_per_change_of_move(settings);
}

class Mind {
 public:
  Mind(const World& its_world, const riposte_scene& its_scene, Agent& its_agent)
      : world(its_world), scene(its_scene), agent(its_agent), actor(World::fighter_of(its_agent), its_world.tables) {
    actor.scene = &scene;
  }

  [[nodiscard]] Mind of(Agent& other) const { return {world, scene, other}; }
  [[nodiscard]] std::optional<Mind> named(uint32_t id) const {
    Agent* other = world.find(id);
    return other == nullptr ? std::nullopt : std::optional(of(*other));
  }

  [[nodiscard]] uint32_t now() const { return world.now(); }
  [[nodiscard]] Dice dice() const { return Dice(world.header().dice); }
  [[nodiscard]] Vector position() const { return actor.state.body.position; }
  [[nodiscard]] int64_t distance_to(Vector place) const { return length((place - position()).flat()); }
  [[nodiscard]] bool has_option(uint32_t option) const { return (agent.options & option) != 0; }
  [[nodiscard]] bool has_grant() const { return agent.grant.stage != Stage::none; }
  // Whether it could start an attack now.
  [[nodiscard]] bool is_free() const { return actor.can_act() && actor.is_idle() && actor.state.hit_stop == 0; }
  [[nodiscard]] uint32_t target_id() const {
    return actor.state.target_mode == RIPOSTE_TARGET_ASSIGNED ? actor.state.target : RIPOSTE_NONE;
  }

  [[nodiscard]] format::Tactics tactics() const { return world.tables.get<format::Tactics>(agent.tactics); }
  [[nodiscard]] format::Records<format::Attack> attacks() const { return world.tables.each(tactics().attacks); }
  [[nodiscard]] format::Pool pool_rules() const { return world.tables.get<format::Pool>(actor.archetype().pool); }
  // All zero where it is unarmed.
  [[nodiscard]] format::Weapon weapon() const {
    return actor.is_armed() ? world.tables.get<format::Weapon>(actor.state.loadout.weapon) : format::Weapon{};
  }
  [[nodiscard]] Engagement& engagement() const { return world.seat(agent.grant.engagement).engagement; }

  // The override of a RIPOSTE_FORCE_*.
  [[nodiscard]] std::optional<uint32_t> forced(uint32_t what) const {
    return agent.overrides[what] == RIPOSTE_NONE ? std::nullopt : std::optional(agent.overrides[what]);
  }

  // To the scene's own list, whose room the caller has checked.
  riposte_event& report(uint32_t type, uint32_t other, uint32_t detail = 0,  // NOLINT(modernize-use-nodiscard)
                        uint32_t index = RIPOSTE_NONE, format::Text name = 0) const {
    riposte_event& event = Reporter(actor, *scene.events).add(type, index, name);
    event.other = other;
    event.detail = detail;
    return event;
  }
  // For what happens to its fighter.
  [[nodiscard]] Reporter reporter() const { return {actor, *member_of(scene, agent).events}; }
  [[nodiscard]] bool has_room_for_a_turn() const {
    const uint32_t events = events_per_turn(actor.settings);
    return Reporter(actor, *scene.events).has_room(events) && reporter().has_room(events);
  }

  const World& world;
  const riposte_scene& scene;
  Agent& agent;
  Actor actor;
};

}  // namespace riposte::runtime
