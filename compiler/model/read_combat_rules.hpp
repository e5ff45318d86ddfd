#pragma once

#include "model/project.hpp"

namespace riposte::compiler {

// Reads targeting, defence, factions and armour tables from riposte.json. The damage types must have been declared.
void read_combat_rules(const Value& root, Project& project, Resolver& resolver);

}  // namespace riposte::compiler
