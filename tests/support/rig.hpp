// Fighters on freshly baked tables, driven by name through the public API.
#pragma once

#include <deque>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "riposte/riposte.hpp"
#include "support/content.hpp"

namespace riposte::testing {

class Rig {
 public:
  // The fighter holds the weapon "sword", where there is one.
  explicit Rig(const Files& files);
  explicit Rig(std::string_view moveset, std::string_view settings = "{}") : Rig(project_with(moveset, settings)) {}
  Rig(const Rig&) = delete;
  Rig& operator=(const Rig&) = delete;

  // Adds a fighter, whose id is the next number from 1. With no archetype it holds the sword.
  Fighter& join(riposte_vector position, double yaw = 180, const std::string& archetype = "");

  // Steps until tick `last` has run. The script reads "1 tap A, 4 stick back, 9 add Rage"; each action comes before
  // its tick's step, except `contact OUTCOME`, which comes after it and names the hit that opened last.
  // "3 #1 tap A" is for fighter 1. Gives every move that fighter 0 has started: "jab@1 kick@12".
  std::string play(uint32_t last, std::string_view script = "");

  // The events so far of these types: "3 window_opened Rage, 5 move_ended jab".
  std::string log(std::initializer_list<uint32_t> types, uint32_t id = 0);
  // Each contact that a fighter has made: "hit #1 for 10 @5".
  std::string contacts(uint32_t id = 0);
  // With tracing on: each verdict as "too_early: TEXT", a line each.
  std::string verdicts;
  // The latest event of a type. Throws where there is none.
  riposte_event last(uint32_t type, uint32_t id = 0);

  [[nodiscard]] uint32_t find(riposte_kind kind, const std::string& name) const;
  [[nodiscard]] uint32_t move(const std::string& name) const;
  [[nodiscard]] int32_t resource(const std::string& name) const;
  [[nodiscard]] bool owns(const std::string& tag) const;

  std::string bytes;
  Tables tables;
  Fighter fighter;
  Scene scene;
  bool finds_contacts = true;  // by reach and arc, on every tick

 private:
  Fighter& with_id(uint32_t id) { return id == 0 ? fighter : others_.at(id - 1); }
  void step_all();
  riposte_status act(Fighter& actor, const std::string& action, const std::string& subject);
  void read_events();

  std::deque<Fighter> others_;
  std::vector<riposte_event> events_;
};

// The moves that a script starts.
inline std::string starts(std::string_view moveset, std::string_view script, std::string_view settings = "{}") {
  return Rig(moveset, settings).play(200, script);
}

}  // namespace riposte::testing
