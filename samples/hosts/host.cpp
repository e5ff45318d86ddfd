// A game loop in C++ that runs at 25 frames a second, with timestamped input, a dual-wield pair and a custom property.
// Usage: cpp-host oath.rpb
#include <fstream>
#include <iostream>
#include <iterator>
#include <string>

#include <oath_names.h>
#include <riposte/riposte.hpp>

namespace {

void handle(const riposte::Tables& tables, riposte::Fighter& fighter, const riposte_event& event) {
  if (event.type == RIPOSTE_EVENT_MOVE_STARTED)
    std::cout << "tick " << event.tick << ": " << event.move_name << " plays " << event.asset << '\n';
  if (event.type != RIPOSTE_EVENT_HIT_OPENED) return;
  fighter.report_contact(event.run, event.index, RIPOSTE_OUTCOME_HIT);
  if (const auto hit = tables.hit(event.moveset, event.move, event.index)) {
    const auto shake = tables.property(hit->properties, RPB_PROPERTY_camera_shake);
    std::cout << "  " << hit->damage << " damage, camera shake " << (shake ? shake->number : 0) << '\n';
  }
}

}  // namespace

int main(int count, char** arguments) {
  std::ifstream file(count == 2 ? arguments[1] : "", std::ios::binary);
  const std::string bytes(std::istreambuf_iterator<char>(file), {});
  const riposte::Tables tables(bytes.data(), bytes.size());
  if (tables.status() != RIPOSTE_OK) {
    std::cerr << (file ? riposte_status_text(tables.status()) : "usage: cpp-host oath.rpb") << '\n';
    return 1;
  }

  riposte::Fighter fighter(tables);
  fighter.equip(tables.find(RIPOSTE_KIND_WEAPON, RPB_WEAPON_katana), tables.find(RIPOSTE_KIND_WEAPON, RPB_WEAPON_axe),
                tables.find(RIPOSTE_KIND_SKELETON, RPB_SKELETON_raider));

  // A game queues each press as its input system delivers it. Times are microseconds.
  riposte::Clock clock(tables);
  const uint32_t light = tables.find(RIPOSTE_KIND_INPUT, RPB_INPUT_Light);
  for (const int64_t time : {0, 190'000, 470'000, 860'000}) {
    clock.press(time, light);
    clock.release(time + 50'000, light);
  }

  for (int64_t now = 0; now < 2'000'000; now += 40'000) {
    for (uint32_t due = clock.ticks_due(now); due > 0; --due) {
      clock.feed(fighter);
      fighter.step();
      while (const riposte_event* event = fighter.next_event()) handle(tables, fighter, *event);
    }
  }
}
