// A game that moves its own bodies by a world's intents, and tells it what is on screen.
// Usage: mob-host oath.rpb
#include <algorithm>
#include <cmath>
#include <fstream>
#include <iostream>
#include <iterator>
#include <string>

#include <oath_names.h>
#include <riposte/world.hpp>

namespace {

// A game hands this to its navigation.
void follow(riposte::FighterView fighter, const riposte_intent& intent, double seconds) {
  const riposte_fighter_info info = fighter.info();
  riposte_vector place = info.position;
  const double way = std::hypot(intent.destination.x - place.x, intent.destination.y - place.y);
  if (intent.speed > 0 && way > intent.within) {
    const double share = std::min(intent.speed * seconds / way, 1.0);
    place.x += (intent.destination.x - place.x) * share;
    place.y += (intent.destination.y - place.y) * share;
  }
  fighter.place(place, intent.turns != 0 ? intent.yaw : info.yaw);
}

void print_event(const riposte_event& event) {
  if (event.type == RIPOSTE_EVENT_ATTACK_BEGAN) {
    std::cout << "tick " << event.tick << ": agent " << event.fighter << " begins " << event.name << '\n';
  } else if (event.type == RIPOSTE_EVENT_CONTACT_TAKEN) {
    std::cout << "tick " << event.tick << ": agent " << event.fighter << " takes " << event.amount << '\n';
  }
}

}  // namespace

int main(int count, char** arguments) {
  std::ifstream file(count == 2 ? arguments[1] : "", std::ios::binary);
  const std::string bytes(std::istreambuf_iterator<char>(file), {});
  const riposte::Tables tables(bytes.data(), bytes.size());
  if (tables.status() != RIPOSTE_OK) {
    std::cerr << "usage: mob-host oath.rpb\n";
    return 1;
  }

  riposte::World world(tables, 16, 1);
  world.scene()->is_on_screen = [](void*, uint32_t, const riposte_vector* place, uint32_t) {
    return place->x > 0 ? 1U : 0U;
  };
  const uint32_t player = world.spawn(tables.find(RIPOSTE_KIND_ARCHETYPE, RPB_FIGHTER_knight), {0, 0, 0});
  world.set_option(player, RIPOSTE_AGENT_PLAYER, true);
  for (const riposte_vector place : {riposte_vector{700, 200, 0}, {700, -200, 0}, {600, 0, 0}, {-400, 0, 0}})
    world.spawn(tables.find(RIPOSTE_KIND_ARCHETYPE, RPB_FIGHTER_raider), place);

  const uint32_t tick_rate = tables.info().tick_rate;
  for (uint32_t tick = 0; tick < 15 * tick_rate; ++tick) {
    world.step(print_event);
    for (const riposte_intent& intent : world.intents()) follow(world.fighter(intent.agent), intent, 1.0 / tick_rate);
    world.find_in_reach();
    world.resolve(print_event);
  }
}
