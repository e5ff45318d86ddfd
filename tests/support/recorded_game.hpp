// A game that records its fight: Oath's champion against eleven others, with its own walls and its own walking.
#pragma once

#include <cmath>

#include "riposte/world.hpp"
#include "support/content.hpp"

namespace riposte::testing {

class RecordedGame {
 public:
  explicit RecordedGame(const Files& files = read_files(source_path("samples/oath")), uint32_t seconds = 2,
                        Recorder::Keeps keeps = Recorder::Keeps::everything)
      : bytes(bake(files)),
        tables(bytes.data(), bytes.size()),
        world(tables, 16, 5),
        recorder(tables, 16, seconds, keeps) {
    for (int index = 0; index < 11; ++index) {
      const char* name = index < 8 ? "raider" : "archer";
      const uint32_t id = world.spawn(tables.find(RIPOSTE_KIND_ARCHETYPE, index == 0 ? "warlord" : name),
                                      {700 * std::cos(index * 0.57), 700 * std::sin(index * 0.57), 0});
      world.fighter(id).set_option(RIPOSTE_OPTION_IMMORTAL, index > 3);
    }
    player = world.spawn(tables.find(RIPOSTE_KIND_ARCHETYPE, "champion"), {});
    world.fighter(player).set_max_health(100'000);
    world.set_option(player, RIPOSTE_AGENT_PLAYER, true);
    world.scene()->can_see = [](void*, uint32_t, const riposte_vector* from, uint32_t, const riposte_vector*) {
      return from->x < 650 || from->y < 0 ? 1U : 0U;
    };
  }

  // It appends to `file`, unless the recorder keeps only its last seconds.
  void play(uint32_t ticks, bool writes = true) {
    const auto note = [this](const riposte_event& event) {
      events.push_back(event);
      recorder.add(tables, event);
    };
    for (; ticks > 0; --ticks) {
      world.step(note);
      for (const riposte_intent& intent : world.intents()) walk(intent);
      world.find_in_reach();
      world.resolve(note);
      const riposte_status status = recorder.end_tick(tables, world.scene());
      if (status == RIPOSTE_TICKS_LOST) ++losses;
      if (status != RIPOSTE_OK && status != RIPOSTE_TICKS_LOST) throw std::runtime_error("the recorder refused a tick");
      if (writes) file += read();
    }
  }
  std::string read() {
    const std::span<const std::byte> read = recorder.read();
    return {reinterpret_cast<const char*>(read.data()), read.size()};
  }

  std::string bytes;
  Tables tables;
  World world;
  Recorder recorder;
  uint32_t player;
  uint32_t losses = 0;  // how often the recorder has said that it dropped ticks
  std::string file;
  std::vector<riposte_event> events;

 private:
  // The ground slopes, so that every coordinate changes.
  void walk(const riposte_intent& intent) {
    const riposte_vector from = world.fighter(intent.agent).info().position;
    const double distance = std::hypot(intent.destination.x - from.x, intent.destination.y - from.y);
    const double share = distance > intent.within ? std::min(intent.speed / 60, distance) / distance : 0;
    const double x = from.x + (share * (intent.destination.x - from.x));
    world.fighter(intent.agent).place({x, from.y + (share * (intent.destination.y - from.y)), x / 50}, intent.yaw);
  }
};

}  // namespace riposte::testing
