#include "spawn.hpp"

#include <new>

#include "economy.hpp"
#include "loadout.hpp"
#include "motion.hpp"

namespace riposte::runtime {

void spawn(void* memory, format::View tables, uint32_t id, uint32_t archetype) {
  std::memset(memory, 0, Actor::bytes_needed(tables));
  State& state = *new (memory) State{};
  Actor actor(state, tables);
  state.runtime_version = RIPOSTE_VERSION;
  state.tables_checksum = tables.header().checksum;
  state.id = id;
  state.archetype = static_cast<uint16_t>((std::min)(archetype, tables.named_archetypes().size()));
  state.move = state.approached = format::no_index;
  state.held_by = state.target = state.lock = state.seized = state.wounded_by = RIPOSTE_NONE;
  state.damage_scale = format::scale_unit;

  const format::Archetype kind = actor.archetype();
  state.loadout = resolve_loadout(tables, kind.weapon, kind.off_hand, kind.skeleton);
  state.faction = kind.faction;
  state.health = kind.health;
  state.poise = kind.poise;
  set_speed(actor, format::scale_unit);
  restart_history(state.stick, format::Direction::neutral, 0);
  for (uint32_t index = 0; index < tables.count<format::Resource>(); ++index)
    set_resource(actor, index, tables.get<format::Resource>(index).start);
}

void set_speed(Actor& actor, uint16_t host_speed) {
  actor.state.host_speed = host_speed;
  actor.state.speed = (std::min)(host_speed * actor.archetype().attack_speed, most_frames_a_tick * whole_frame);
}

}  // namespace riposte::runtime
