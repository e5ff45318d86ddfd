#pragma once

#include "model/project.hpp"

namespace riposte::compiler {

// Sets each moveset's `opponent`. The fighters must have been read.
void note_opponents(Project& project);

}  // namespace riposte::compiler
