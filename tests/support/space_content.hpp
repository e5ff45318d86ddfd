// A project that uses every field of pushes, shapes, projectiles and throws, and has no warning.
#pragma once

#include "support/content.hpp"

namespace riposte::testing {

inline Files project_in_space() {
  Files files = project_with(R"({
    "entry": [{"input": "A", "to": "cut"}, {"input": "B", "blocked_by": ["Firing"], "to": "fire"},
              {"input": "C", "to": "grab"}, {"input": "D", "to": "jump"}],
    "reactions": {"Combat.Reaction.Hit": "tumble", "Combat.Reaction.Wall": "tumble"},
    "moves": {
      "cut": {"length": 30, "root_motion": [60, -20], "passes": true,
              "hits": [{"frames": [9, 10], "damage": 7, "path": [[[20, 30, 120], [40, 150, 120]], [[30, 0, 120], [160, 0, 120]]],
                        "on_hit": {"victim": {"push": {"away": 110, "up": 90}}}}],
              "hurtboxes": [{"frames": [8, 14], "at": [70, 0, 100], "radius": 21, "height": 41, "tags": ["Part.Arm"],
                             "blocked_by": ["Rage"]}, {}]},
      "fire": {"length": 40, "hits": [{"frames": [12, 12], "damage": 11, "projectile": {
        "speed": 900, "ticks": 60, "radius": 15, "offset": [0, 0, 101], "count": 2, "fan": 19, "homing": 29,
        "owner_tag": "Firing", "clashes": true, "asset": "ball", "then": {
          "damage": 26, "on_hit": {"victim": {"gain": {"mana": -4}}}, "projectile": {"radius": 200, "ticks": 1, "then": {
            "projectile": {"radius": 50, "ticks": 2, "then": {
              "tags": ["Deep"], "cases": [{"when": {"target": {"requires": ["Part.Arm"]}}, "damage_scale": 2}],
              "projectile": {"radius": 40, "ticks": 3, "every": 2}}}}}}}}]},
      "grab": {"length": 30, "hits": [{"frames": [5, 6], "reach": 95, "width": 55, "heights": [0, 51]}],
               "branches": [{"frames": [6, 9], "after": ["hit"], "to": "throw"}]},
      "throw": {"length": 50, "execution": {"seizes": "hit", "escape": {"input": "C", "frames": [1, 9]},
                "on_release": {"victim": {"stun": 40, "push": {"away": 251}}},
                "on_escape": {"attacker": {"push": {"away": 151, "ticks": 8}}}}},
      "jump": {"length": 10, "gravity_scale": 0.5, "land": "rise", "effects": [{"frame": 1, "push": {"up": 121}}]},
      "tumble": {"length": 10, "land": "rise"},
      "rise": {"length": 20}}})",
                             R"({"tags": ["Rage", "Firing", "Part.Arm", "Part.Head", "Deep"],
                                 "physics": {"gravity": 1800, "bodies_collide": true}, "max_projectiles": 12,
                                 "severities": {"infinite-combo": "off"}})");
  files["ogre.fighter.json"] = R"({"weapon": "sword", "tactics": "calm", "mass": 300,
                                   "hurtboxes": [{"at": [0, 0, 150], "radius": 25, "tags": ["Part.Head"]}, {}]})";
  files["calm.tactics.json"] = R"({"escape_chance": 0.5})";
  return files;
}

// Patches the moves of "sword".
inline Files with_sword_moves(const Files& files, const std::string& moves) {
  return patched(files, "sword.moveset.json", R"({"moves": )" + moves + "}");
}

// With the first `from` in that file replaced.
inline Files with_replaced(Files files, const std::string& path, const std::string& from, const std::string& to) {
  std::string& text = files.at(path);
  text.replace(text.find(from), from.size(), to);
  return files;
}

}  // namespace riposte::testing
