// The C header of `riposte bake --header`: a macro for each name, so that a host's misspelling fails to compile.
#pragma once

#include <string>

#include "model/project.hpp"

namespace riposte::compiler {

// What follows a macro's prefix, from the underscore on. Letters and digits stay, and a `joint` before one of them
// becomes an underscore, unless they would read as an escape. Every other byte becomes _xHH, so no two names give one
// identifier.
std::string identifier_tail(std::string_view name, char joint);

std::string header_text(const Project& project);

}  // namespace riposte::compiler
