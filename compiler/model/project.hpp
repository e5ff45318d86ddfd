// A whole project as typed data. It points into its documents, and keeps them alive.
#pragma once

#include <deque>
#include <map>
#include <ranges>

#include "model/archetype.hpp"
#include "model/armory.hpp"
#include "model/encounter.hpp"
#include "model/store.hpp"

namespace riposte::compiler {

struct Settings {
  std::string_view name;
  uint16_t tick_rate = 0;  // 0 where it is faulty
  uint16_t buffer_ticks = 0;
  bool oldest_first = false;
  bool buffer_ages_in_hit_stop = false;
  uint16_t chord_ticks = 0;
  uint16_t motion_ticks = 0;
  uint16_t dead_zone = 0;  // in format::stick_unit
  std::map<Code, Severity> severities;
};

// Lengths are in format::centimetre, and the arc in format::degree.
struct CombatRules {
  int32_t aim_distance = 0;
  int32_t aim_radius = 0;
  int32_t search_radius = 0;
  bool has_valid_targeting = true;
  int32_t defence_arc = 0;
  uint16_t parry_stun = 0;
  uint16_t guard_break_stun = 0;
  uint16_t counter_ticks = 0;
  uint32_t reaction_ticks = 0;  // 0 where the project gives no reaction time
  int32_t gravity = 0;          // a second squared
  bool bodies_collide = false;
  uint8_t max_projectiles = 0;
};

// Each list below is numbered like its table in `names`.
struct Project {
  Documents documents;
  Vocabulary names;
  Settings settings;
  std::vector<Index> last_descendant;  // of each tag; tags are numbered in preorder
  std::vector<Index> tag_parents;      // no_index at the top
  // By format::StateTag; no_index for one that the project declares itself.
  std::array<Index, format::state_tag_kinds> state_tags{};
  bool has_own_state_tags = false;  // it declares some tag in Combat.State
  std::vector<Resource> resources;
  std::vector<StatusRules> statuses;  // sorted by tag
  std::vector<Index> tag_statuses;    // of each tag: its own or its nearest parent's, or no_index
  std::span<const Case> cases;
  std::span<const Case* const> cases_of_any_hit;
  std::vector<Moveset> movesets;
  std::vector<Index> parents_first;  // the movesets, each after the one that it extends
  std::vector<Skeleton> skeletons;
  std::vector<Weapon> weapons;
  CombatRules rules;
  std::vector<uint64_t> allies;  // of each faction, a bit a faction
  std::vector<std::vector<format::Armor>> armor_tables;
  std::vector<Archetype> archetypes;  // and after the named ones, that of a file which says nothing
  std::vector<Tactics> tactics;       // likewise
  std::vector<Scenario> scenarios;
  std::vector<Encounter> encounters;
  std::deque<Store> stores;

  // Whether owning `tag` satisfies a test for `test`.
  [[nodiscard]] bool satisfies(Index tag, Index test) const { return test <= tag && tag <= last_descendant[test]; }

  // As a fighter of this archetype has it.
  [[nodiscard]] const Resource& resource_of(const Archetype& archetype, Index resource) const {
    return (archetype.resources.empty() ? resources : archetype.resources)[resource];
  }
  // Either faction may be no_index.
  [[nodiscard]] bool are_allies(Index left, Index right) const {
    return left != no_index && right != no_index && (allies[left] >> right & 1U) != 0;
  }

  // What a pair of weapons fights with; `off_hand` may be no_index. Null where a fault leaves it unknown.
  [[nodiscard]] const Grip* grip_of(Index weapon, Index off_hand) const;

  // The slot of the move with which a moveset answers a reaction's tag, or no_index.
  [[nodiscard]] Index reaction_to(const Moveset& moveset, Index tag) const;
  // Every place that declares or uses a name, unless they were left out.
  [[nodiscard]] auto references() const {
    return stores | std::views::transform(&Store::references) | std::views::join;
  }
};

struct Scope {
  std::string_view name;  // empty for the whole project
  const NameTable* table;
};

// What an archetype fights with. Null where it is unarmed, or a fault hides that.
const Moveset* moveset_of(const Project& project, const Archetype& archetype);

// Each table of the names of one kind.
std::vector<Scope> scopes_of(const Project& project, NameKind kind);

// Renames and the editor need them. They would be a fifth of the memory of a validation or a bake.
enum class References : uint8_t { noted, left_out };

// Reads all that it can, and reports wrong names and what the schemas cannot see within one value.
// The documents must include the project file.
Project read_project(Documents documents, Findings& findings, References references = References::noted);

// Calls `use` with each move that a moveset defines or overrides, and that moveset; parents first.
template <typename Use>
void for_each_own_move(const Project& project, Use use) {
  for (const Index index : project.parents_first) {
    for (const Move* move : project.movesets[index].moves) {
      if (move->owner == index) use(*move, project.movesets[index]);
    }
  }
}

}  // namespace riposte::compiler
