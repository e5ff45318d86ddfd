#pragma once

#include "model/project.hpp"

namespace riposte::compiler {

// Checks what needs the project's weapons: the moves that a scenario names, and its skeletons.
void link_scenario(const Project& project, const Scenario& scenario, Resolver& resolver);

}  // namespace riposte::compiler
