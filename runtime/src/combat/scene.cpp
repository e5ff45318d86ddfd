#include "scene.hpp"

#include "riposte/combat.h"

namespace riposte::runtime {

riposte_member member_of(const riposte_scene& scene, const Agent& agent) {
  auto* fighter = reinterpret_cast<riposte_fighter*>(&World::fighter_of(agent));
  for (const riposte_member& member : std::span(scene.members, scene.count)) {
    if (member.fighter == fighter) return member;
  }
  return {.fighter = fighter, .events = scene.events};
}

std::optional<riposte_member> find_member(const riposte_scene* scene, format::View tables, uint32_t id) {
  std::optional<riposte_member> found;
  if (id == RIPOSTE_NONE || scene == nullptr) return found;
  if (const auto world = World::of(scene->world, tables)) {
    const Agent* agent = world->find(id);
    return agent == nullptr ? found : member_of(*scene, *agent);
  }
  for_each_member(scene, tables, [&](const riposte_member& member) {
    if (!found && state_of(member.fighter).id == id) found = member;
  });
  return found;
}

bool are_allies(const Actor& left, const Actor& right) {
  const uint16_t own = left.state.faction;
  const uint16_t other = right.state.faction;
  return own != format::no_index && other != format::no_index &&
         (left.tables.get<format::Faction>(own).allies >> other & 1U) != 0;
}

bool can_be_attacked(const Actor& actor) {
  const State& state = actor.state;
  return state.health > 0 && (state.body.options & RIPOSTE_OPTION_UNATTACKABLE) == 0 && state.held_by == RIPOSTE_NONE &&
         !actor.is_executing();
}

bool may_attack(const Actor& attacker, const Actor& victim) {
  return attacker.state.id != victim.state.id && !are_allies(attacker, victim) && can_be_attacked(victim);
}

Capsule capsule_of(const Actor& actor, Vector origin) {
  const Body& body = actor.state.body;
  const int64_t radius = body.radius != 0 ? body.radius : actor.archetype().radius;
  const int64_t height = body.height != 0 ? body.height : actor.archetype().height;
  return {.bottom = body.position - origin + Vector{0, 0, radius},
          .rise = (std::max)(height - (2 * radius), int64_t{0}),
          .radius = radius};
}

Vector centre_of(const Actor& actor) {
  const Capsule capsule = capsule_of(actor, {});
  return capsule.bottom + Vector{0, 0, capsule.rise / 2};
}

void draw(const Actor& actor, uint32_t purpose, Vector from, Vector to, int64_t radius) {
  if (!is_drawing(actor)) return;
  const riposte_shape shape{.purpose = purpose,
                            .fighter = actor.state.id,
                            .from = to_public(from),
                            .to = to_public(to),
                            .radius = to_centimetres(radius)};
  actor.scene->draw(actor.scene->context, &shape);
}

}  // namespace riposte::runtime
