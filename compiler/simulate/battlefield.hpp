// The game that a simulation stands in for: a world on an arena, with walls, sight and a camera.
#pragma once

#include <functional>

#include "model/project.hpp"
#include "riposte/world.hpp"
#include "simulate/arena_map.hpp"
#include "simulate/tally.hpp"
#include "tactics/dice.hpp"

namespace riposte::compiler {

// What every run of one encounter shares.
struct Staging {
  Staging(const Project& its_project, const Tables& its_tables, const Encounter& its_encounter)
      : project(its_project), tables(its_tables), encounter(its_encounter), map(its_encounter.arena) {}

  const Project& project;
  const Tables& tables;
  const Encounter& encounter;
  ArenaMap map;
};

struct Combatant {
  Index archetype;
  uint32_t side;
  bool is_immortal;
  runtime::Vector position;
  uint32_t wounded_on = 0;  // ticks; 0 where it has not been, as for the next
  uint32_t died_on = 0;
  uint32_t lull = 0;
};

class Battlefield {
 public:
  Battlefield(const Staging& its_staging, uint32_t capacity, uint64_t seed);
  Battlefield(const Battlefield&) = delete;
  Battlefield& operator=(const Battlefield&) = delete;
  ~Battlefield() = default;

  // At the nearest free place. RIPOSTE_NONE where the world is full.
  uint32_t spawn(Combatant combatant, int64_t yaw);
  void despawn(uint32_t id);
  // Where the encounter has one for all.
  void force_strategy(uint32_t id) {
    if (const auto strategy = staging.encounter.forced_strategy) world.force(id, RIPOSTE_FORCE_STRATEGY, *strategy);
  }
  // The one that the camera follows.
  void set_player(uint32_t id);

  // One tick, after the host's input. `on_event` sees every event.
  void play_tick(const std::function<void(const riposte_event&)>& on_event);
  // Ends every grant, counts the tokens that are still out, and adds the world's hash.
  void finish();

  // From now on, `shapes` has what the runtime drew on the latest tick.
  void keep_shapes();

  [[nodiscard]] runtime::Vector camera_position() const;
  [[nodiscard]] bool is_on_screen(runtime::Vector place) const;
  // For the host's own draws.
  runtime::Dice dice() { return runtime::Dice(dice_); }

  const Staging& staging;
  World world;
  std::map<uint32_t, Combatant> combatants;  // by id
  uint32_t tick = 0;                         // those played
  uint32_t player = RIPOSTE_NONE;
  int64_t camera_yaw = 0;
  Tally tally;
  std::vector<riposte_shape> shapes;

 private:
  void keep_out_of_walls();
  void drop_contacts_through_walls();
  void tend_bodies();
  void measure_pools();
  void count(const riposte_event& event);
  void count_attack(const riposte_event& event, FighterTally& fighter);

  uint64_t dice_;
};

}  // namespace riposte::compiler
