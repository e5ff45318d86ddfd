#pragma once

#include "model/project.hpp"

namespace riposte::compiler {

// Notes a layout's references. Those to nothing are only warnings, since a layout never affects a bake.
void read_layout(const Document& document, const Project& project, Resolver& resolver);

}  // namespace riposte::compiler
