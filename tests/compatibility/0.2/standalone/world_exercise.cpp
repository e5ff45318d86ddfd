#include "standalone/world_exercise.hpp"

#include <array>
#include <cstring>

namespace riposte::testing {

WorldExercise::WorldExercise(const Tables& tables, uint32_t seed, uint32_t agents)
    : world(tables, agents, seed), tables_(tables), agents_(agents), seed_(seed), rng_(seed) {
  riposte_scene& scene = *world.scene();
  scene.draw = [](void*, const riposte_shape*) {};
  // All past x = 400 is a wall, and all past y = 200 is off screen.
  scene.is_on_screen = [](void*, uint32_t, const riposte_vector* place, uint32_t) { return place->y < 200 ? 1U : 0U; };
  scene.find_path = [](void*, uint32_t, const riposte_vector*, const riposte_vector* to, riposte_vector*, double*) {
    return to->x < 400 ? 1U : 0U;
  };
  scene.raycast = [](void*, uint32_t, const riposte_vector*, const riposte_vector* to, riposte_vector* hit) {
    *hit = {400, to->y, 0};
    return to->x < 400 ? 0U : 1U;
  };
  // There is a step up past y = 100, and no ground at all past y = -300.
  scene.ground = [](void*, uint32_t, const riposte_vector* place, double* height) {
    *height = place->y > 100 ? 30 : 0;
    return place->y > -300 ? 1U : 0U;
  };
  for (uint32_t count = 0; count < agents; ++count) spawn();
}

uint32_t WorldExercise::anyone() {
  uint32_t id = world.next();
  for (uint32_t steps = rng_.below(agents_); steps > 0; --steps) id = world.next(id);
  return id;
}

riposte_vector WorldExercise::anywhere() {
  return rng_.one_in(60) ? riposte_vector{-1e9, 1e9, 0} : riposte_vector{rng_.around(350), rng_.around(350), 0};
}

void WorldExercise::spawn() {
  const uint32_t archetype = rng_.below(tables_.count(RIPOSTE_KIND_ARCHETYPE) + 1);
  const uint32_t id = world.spawn(archetype, anywhere());
  world.fighter(id).set_option(RIPOSTE_OPTION_SELF_MOVING, true);
  world.set_option(id, RIPOSTE_AGENT_PLAYER, rng_.one_in(2));
}

void WorldExercise::call_a_piece() {
  const uint32_t id = anyone();
  const uint32_t other = anyone();
  const uint32_t small = rng_.below(6);
  const bool is_queued = rng_.one_in(2);
  switch (rng_.below(12)) {
    case 0:
      world.request_tokens(id, other, small);
      break;
    case 1:
      world.find_place(id, small);
      break;
    case 2:
      world.order(id, small, other, is_queued);
      break;
    case 3:
      world.order_move(id, anywhere(), is_queued);
      break;
    case 4:
      world.force(id, small, static_cast<double>(rng_.below(6)) - 2);
      break;
    case 5:
      world.provoke(id, other);
      world.perceive(id);
      break;
    case 6:
      if (const auto info = world.agent(id)) {
        if (const auto attack = tables_.attack(info->tactics, world.draw_attack(id)))
          letters_read += std::strlen(attack->name);
      }
      break;
    case 7:
      is_queued ? world.stop(id) : world.release(id);
      break;
    default:
      world.request_attack(id, other);
  }
}

void WorldExercise::stream(uint32_t id) {
  std::array<std::byte, 4096> save{};
  std::size_t size = 0;
  const uint32_t way = rng_.below(4);
  if (way == 0) {
    world.sleep(id);
  } else if (way == 1) {
    for (uint32_t each = world.next_sleeper(); each != RIPOSTE_NONE; each = world.next_sleeper(each)) world.wake(each);
  } else if (riposte_agent_save(world.handle(), tables_.handle(), id, save.data(), save.size(), &size) == RIPOSTE_OK) {
    way == 2 ? world.unload(id) : world.despawn(id);
    if (riposte_agent_load(world.handle(), tables_.handle(), save.data(), size, nullptr) != RIPOSTE_OK) ++steps_refused;
  }
}

void WorldExercise::meddle() {
  const uint32_t id = anyone();
  if (rng_.one_in(50)) world.despawn(id);
  if (rng_.one_in(20)) spawn();
  if (rng_.one_in(40)) world.fighter(id).place(anywhere());
  if (rng_.one_in(30)) world.fighter(id).set_health(rng_.below(400));
  if (rng_.one_in(30)) world.fighter(id).revive(rng_.below(400));
  if (rng_.one_in(150)) world.fighter(id).equip(rng_.below(tables_.count(RIPOSTE_KIND_WEAPON) + 1));
  if (rng_.one_in(100)) world.set_tactics(id, rng_.below(tables_.count(RIPOSTE_KIND_TACTICS) + 1));
  if (rng_.one_in(5)) call_a_piece();
  if (rng_.one_in(40)) stream(id);
  std::array<riposte_next_move, 8> next{};
  for (const riposte_next_move& each : world.fighter(id).next_moves(next, world.scene()))
    letters_read += std::strlen(each.name);
}

void WorldExercise::play(uint32_t from, uint32_t until) {
  const auto read = [&](const riposte_event& event) {
    letters_read += std::strlen(event.name);
    if (event.type == RIPOSTE_EVENT_TOKENS_GRANTED) ++grants;
  };
  for (uint32_t tick = from; tick < until; ++tick) {
    rng_ = Random((seed_ * 100'003) + tick);
    meddle();
    if (world.step(read) != RIPOSTE_OK) ++steps_refused;
    world.find_in_reach();
    world.resolve(read);
  }
}

}  // namespace riposte::testing
