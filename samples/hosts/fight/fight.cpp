// Two fighters in a scene: a swept blade, verdicts, and a rollback.
// Usage: fight-host oath.rpb
#include <algorithm>
#include <cmath>
#include <fstream>
#include <iostream>
#include <iterator>
#include <string>

#include <oath_names.h>
#include <riposte/riposte.hpp>

namespace {

// A game reads these from its animated sockets. This blade swings from left to right, straight ahead on frame 10.
void sweep_katana(riposte::Scene& scene, riposte::Fighter& fighter) {
  const riposte_fighter_info info = fighter.info();
  const double radians = std::clamp((info.frame - 10.0) * 0.7, -1.4, 1.4);
  const riposte_vector hilt{info.position.x + 20, info.position.y, 120};
  scene.sweep_blade(fighter, 0, hilt, {hilt.x + (90 * std::cos(radians)), hilt.y + (90 * std::sin(radians)), hilt.z});
}

void print_events(riposte::Fighter& fighter, std::ostream& out) {
  while (const riposte_event* event = fighter.next_event()) {
    if (event->type == RIPOSTE_EVENT_PRESS_VERDICT) out << riposte::verdict_text(*event->verdict) << '\n';
    if (event->type == RIPOSTE_EVENT_CONTACT_TAKEN) {
      out << "tick " << event->tick << ": fighter " << event->fighter << " takes " << event->amount << " from "
          << event->name << '\n';
    }
  }
}

void play_fight(const riposte::Tables& tables, riposte::Scene& scene, riposte::Fighter& knight,
                riposte::Fighter& raider, std::ostream& out) {
  const uint32_t light = tables.find(RIPOSTE_KIND_INPUT, RPB_INPUT_Light);
  for (int tick = 1; tick <= 60; ++tick) {
    if (tick == 1 || tick == 3) {
      knight.press(light);
      knight.release(light);
    }
    knight.step(scene.handle());
    raider.step(scene.handle());
    sweep_katana(scene, knight);
    scene.find_in_reach(raider);
    scene.resolve();
    print_events(knight, out);
    print_events(raider, out);
  }
}

}  // namespace

int main(int count, char** arguments) {
  std::ifstream file(count == 2 ? arguments[1] : "", std::ios::binary);
  const std::string bytes(std::istreambuf_iterator<char>(file), {});
  const riposte::Tables tables(bytes.data(), bytes.size());
  if (tables.status() != RIPOSTE_OK) {
    std::cerr << "usage: fight-host oath.rpb\n";
    return 1;
  }

  riposte::Fighter knight(tables);
  riposte::Fighter raider(tables);
  knight.spawn(1, tables.find(RIPOSTE_KIND_ARCHETYPE, RPB_FIGHTER_knight));
  knight.set_option(RIPOSTE_OPTION_SELF_MOVING, true);
  knight.trace(true);
  raider.spawn(2, tables.find(RIPOSTE_KIND_ARCHETYPE, RPB_FIGHTER_raider));
  raider.place({160, 0, 0}, 180);
  riposte::Scene scene(tables);
  scene.add(knight);
  scene.add(raider);

  const riposte::Fighter saved_knight = knight;
  const riposte::Fighter saved_raider = raider;
  play_fight(tables, scene, knight, raider, std::cout);
  const auto hashes = std::pair(knight.hash(), raider.hash());

  knight.restore(saved_knight.state());
  raider.restore(saved_raider.state());
  std::ostream nowhere(nullptr);
  play_fight(tables, scene, knight, raider, nowhere);
  std::cout << "the replay has " << (hashes == std::pair(knight.hash(), raider.hash()) ? "the same" : "other")
            << " hashes\n";
}
