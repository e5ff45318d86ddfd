// A world on freshly baked tables, with a player at the origin, driven through the public API.
#pragma once

#include <functional>

#include "riposte/world.hpp"
#include "session/arena_map.hpp"
#include "support/content.hpp"

namespace riposte::testing {

// The fighter "hero" (Blue; a pool of 3 with no gap or cooldown), and "grunt" (Red; 6 cm a tick), whose tactics "grunt"
// have the one attack "jab". Each argument patches a file.
Files mob_project(std::string_view tactics = "{}", std::string_view hero = "{}", std::string_view grunt = "{}");

double distance(riposte_vector from, riposte_vector to);
// In degrees from X toward Y, from -180 to 180.
double bearing(riposte_vector from, riposte_vector to);

class Mob {
 public:
  explicit Mob(const Files& files, uint64_t seed = 1, uint32_t capacity = 80);
  Mob(const Mob&) = delete;
  Mob& operator=(const Mob&) = delete;

  // It moves itself, faces the origin, has the hero for its target, and is not autonomous.
  uint32_t add(double x, double y, const std::string& archetype = "grunt");
  uint32_t add_autonomous(double x, double y, const std::string& archetype = "grunt");
  // Boxes as {least x, least y, most x, most y}, which block walking and sight.
  void build_walls(std::initializer_list<std::array<int64_t, 4>> boxes);

  void run(uint32_t ticks);
  // Runs until the test holds, and gives the ticks that took. Throws after 2,000.
  uint32_t run_until(const std::function<bool()>& holds);
  riposte_event run_until(uint32_t type, uint32_t id);

  // So far, for one agent or for all.

  std::vector<riposte_event> events(uint32_t type, uint32_t id = RIPOSTE_NONE);
  // The moves that an agent has started: "jab cross".
  std::string moves(uint32_t id);
  void forget_events();

  riposte_answer ask(uint32_t id, uint32_t tokens) { return world.request_tokens(id, hero, tokens).value(); }
  riposte_answer attack(uint32_t id) { return world.request_attack(id, hero).value(); }
  riposte_agent_info info(uint32_t id) { return world.agent(id).value(); }
  riposte_vector place(uint32_t id) { return world.fighter(id).info().position; }
  double range(uint32_t id) { return distance(place(id), place(hero)); }
  uint32_t held() { return info(hero).pool_held; }
  [[nodiscard]] uint32_t find(riposte_kind kind, const std::string& name) const {
    return tables.find(kind, name.c_str());
  }

  std::string bytes;
  Tables tables;
  World world;
  uint32_t hero;
  uint32_t tick = 0;
  bool uses_stages = false;  // as a host does that wants intents
  std::set<uint32_t> off_screen;
  std::optional<compiler::ArenaMap> map;
  std::vector<riposte_shape> shapes;  // of the last tick, once `draw` is on
  void draw();

 private:
  std::vector<riposte_event> events_;
};

}  // namespace riposte::testing
