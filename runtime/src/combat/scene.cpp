#include "scene.hpp"

#include "riposte/combat.h"

namespace riposte::runtime {

const riposte_member* find_member(const riposte_scene* scene, format::View tables, uint32_t id) {
  const riposte_member* found = nullptr;
  if (id == RIPOSTE_NONE) return found;
  for_each_member(scene, tables, [&](const riposte_member& member) {
    if (found == nullptr && state_of(member.fighter).id == id) found = &member;
  });
  return found;
}

bool can_be_attacked(const Actor& actor) {
  const State& state = actor.state;
  return state.health > 0 && (state.body.options & RIPOSTE_OPTION_UNATTACKABLE) == 0 && state.held_by == RIPOSTE_NONE &&
         !actor.is_executing();
}

bool may_attack(const Actor& attacker, const Actor& victim) {
  const uint16_t own = attacker.state.faction;
  const uint16_t other = victim.state.faction;
  const bool are_allies = own != format::no_index && other != format::no_index &&
                          (attacker.tables.get<format::Faction>(own).allies >> other & 1U) != 0;
  return attacker.state.id != victim.state.id && !are_allies && can_be_attacked(victim);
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
