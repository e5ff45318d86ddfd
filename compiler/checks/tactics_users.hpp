// Who fights by which tactics.
#pragma once

#include <functional>

#include "model/project.hpp"

namespace riposte::compiler {

struct TacticsUser {
  Index tactics;
  Index archetype;
  Index faction;  // its archetype's, or its side's in a lane battle
  friend auto operator<=>(const TacticsUser&, const TacticsUser&) = default;
};

// From fighters' files, encounters, scenarios and the phases that those lead to; sorted, and each once.
std::vector<TacticsUser> tactics_users(const Project& project);

// All but those that serve only to be extended, and which an heir may complete.
std::vector<const Tactics*> playable_tactics(const Project& project, std::span<const TacticsUser> users);

// Null clears an inherited field, so it counts as none. A faulty value counts as one.
inline bool is_set(const Value& field) { return field.is_given() || field.is_broken(); }

// The largest capacity of the archetypes that pass, or of the stock one where there are none at all. Nothing where none
// passes, or a fault hides a capacity.
std::optional<uint32_t> largest_pool(const Project& project, const std::function<bool(const Archetype&)>& counts);

// The parts of check_tactics that depend on who uses them.
void check_attack_strings(const Project& project, std::span<const TacticsUser> users, Findings& findings);
void check_partners(const Project& project, std::span<const TacticsUser> users, Findings& findings);

}  // namespace riposte::compiler
