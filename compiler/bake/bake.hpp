#pragma once

#include <string>

#include "model/project.hpp"

namespace riposte::compiler {

// The bytes of a .rpb file. The project must have no errors.
std::string bake_tables(const Project& project);

}  // namespace riposte::compiler
