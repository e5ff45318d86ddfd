// What a moveset ever tests against one victim. A search neither tries nor tells apart anything else.
#pragma once

#include "analysis/influences.hpp"

namespace riposte::compiler {

struct MovesetFeatures {
  MovesetFeatures(const Project& project, const Matchup& matchup);

  [[nodiscard]] bool comes_back(Index resource) const {
    return std::ranges::binary_search(renewed_resources, resource);
  }

  Exposures exposures;
  Influences influences;         // on play
  uint64_t holdable_inputs = 0;  // it matters whether they stay down
  uint32_t longest_hold = 0;
  bool has_chords = false;
  bool has_grants = false;
  bool rewards_waiting = false;  // something runs out, pulses, regenerates, falls or flies
  bool has_projectiles = false;
  bool tests_outcomes = false;  // other than a hit
  bool victim_has_delayed_effects = false;
  bool victim_takes_delayed_damage = false;
  // Nothing about the victim but the time until it can act bears on what the moveset can do to it.
  bool is_victim_plain = false;
  std::vector<Index> tested_resources;   // the attacker's, by its own branches and costs
  std::vector<Index> renewed_resources;  // by regeneration or a gain
  std::vector<Index> cooldown_slots;
  std::vector<Index> projectile_slots;  // of the moves whose projectiles do more than damage

  // More of these resources, or less of these slots' cooldowns, can take a choice from the player.
  std::vector<Index> exact_resources;
  std::vector<Index> exact_cooldowns;
  std::vector<Index> exact_victim_resources;
};

bool has_grants_that_matter(const MovesetFeatures& features);

// Whether a combo might do more if a press came later than it can.
bool delay_may_add_damage(const Project& project, const Matchup& matchup);

}  // namespace riposte::compiler
