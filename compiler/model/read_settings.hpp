#pragma once

#include "model/project.hpp"

namespace riposte::compiler {

// Reads riposte.json, apart from its custom schemas.
void read_settings(const Value& root, Project& project, Resolver& resolver);

}  // namespace riposte::compiler
