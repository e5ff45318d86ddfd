#include "simulate/battlefield.hpp"

#include <algorithm>

#include "simulate/navigation.hpp"

namespace riposte::compiler {
namespace {

const Battlefield& field_of(void* context) { return *static_cast<const Battlefield*>(context); }
const ArenaMap& map_of(void* context) { return field_of(context).staging.map; }

}  // namespace

Battlefield::Battlefield(const Staging& its_staging, uint32_t capacity, uint64_t seed)
    : staging(its_staging), world(its_staging.tables, capacity, seed), dice_(~seed) {
  tally.runs = 1;
  riposte_scene& scene = *world.scene();
  scene.context = this;
  navigate_by<map_of>(scene);
  scene.is_on_screen = [](void* context, uint32_t, const riposte_vector* place, uint32_t) {
    return field_of(context).is_on_screen(to_fixed(*place)) ? 1U : 0U;
  };
}

uint32_t Battlefield::spawn(Combatant combatant, int64_t yaw) {
  combatant.position = staging.map.nearest_free(combatant.position).value_or(combatant.position);
  const uint32_t id =
      world.spawn(combatant.archetype, runtime::to_public(combatant.position), runtime::to_degrees(yaw));
  if (id == RIPOSTE_NONE) return id;
  world.fighter(id).set_option(RIPOSTE_OPTION_SELF_MOVING, true);
  combatants.emplace(id, combatant);
  ++tally.fighters[{combatant.side, combatant.archetype}].spawned;
  return id;
}

void Battlefield::despawn(uint32_t id) {
  world.despawn(id);
  world.read_events([&](const riposte_event& event) { count(event); });
  combatants.erase(id);
}

void Battlefield::set_player(uint32_t id) {
  player = id;
  world.set_option(id, RIPOSTE_AGENT_PLAYER, true);
  camera_yaw = runtime::to_fixed(world.fighter(id).info().yaw, format::degree);
}

void Battlefield::keep_shapes() {
  world.scene()->draw = [](void* context, const riposte_shape* shape) {
    static_cast<Battlefield*>(context)->shapes.push_back(*shape);
  };
}

runtime::Vector Battlefield::camera_position() const {
  return combatants.at(player).position -
         runtime::direction_at(camera_yaw).scaled(staging.encounter.camera.distance, runtime::unit_length);
}

bool Battlefield::is_on_screen(runtime::Vector place) const {
  return runtime::is_within_arc(place - camera_position(), camera_yaw, staging.encounter.camera.field_of_view);
}

void Battlefield::play_tick(const std::function<void(const riposte_event&)>& on_event) {
  const auto read = [&](const riposte_event& event) {
    count(event);
    on_event(event);
  };
  tally.ticks = ++tick;
  shapes.clear();
  world.step(read);
  measure_pools();
  keep_out_of_walls();
  world.find_in_reach();
  drop_contacts_through_walls();
  world.resolve(read);
  tend_bodies();
  if (player == RIPOSTE_NONE) return;
  const int64_t most = staging.encounter.camera.turn_speed / staging.project.settings.tick_rate;
  const int64_t facing = runtime::to_fixed(world.fighter(player).info().yaw, format::degree);
  camera_yaw = runtime::within_turn(camera_yaw + std::clamp(runtime::turn_between(camera_yaw, facing), -most, most));
}

// Walking follows routes, but root motion goes where it is aimed.
void Battlefield::keep_out_of_walls() {
  for (auto& [id, combatant] : combatants) {
    FighterView fighter = world.fighter(id);
    const riposte_fighter_info info = fighter.info();
    const runtime::Vector moved_to = to_fixed(info.position);
    if (moved_to == combatant.position) continue;
    const bool has_walked = info.move == RIPOSTE_NONE;
    const auto block = has_walked ? std::nullopt : staging.map.first_block(combatant.position, moved_to);
    combatant.position = staging.map.nearest_free(block.value_or(moved_to)).value_or(combatant.position);
    if (combatant.position != moved_to) fighter.place(runtime::to_public(combatant.position), info.yaw);
  }
}

void Battlefield::drop_contacts_through_walls() {
  riposte_contact_list& list = *world.contacts();
  const auto dropped =
      std::ranges::remove_if(std::span(list.contacts, list.count), [&](const riposte_contact& contact) {
        return !staging.map.is_in_sight(combatants.at(contact.attacker).position,
                                        combatants.at(contact.victim).position);
      });
  list.count -= static_cast<uint32_t>(dropped.size());
}

void Battlefield::tend_bodies() {
  std::vector<uint32_t> gone;
  for (const auto& [id, combatant] : combatants) {
    if (combatant.is_immortal) {
      world.fighter(id).set_health(format::max_points);
      world.read_events([](const riposte_event&) {});
    }
    // A body stays for its fall, and for as long as an execution holds it.
    const bool has_fallen =
        combatant.died_on != 0 && tick - combatant.died_on >= 2U * staging.project.settings.tick_rate;
    if (has_fallen && id != player && world.fighter(id).info().held_by == RIPOSTE_NONE) gone.push_back(id);
  }
  for (const uint32_t id : gone) despawn(id);
}

}  // namespace riposte::compiler
