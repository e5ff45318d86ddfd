// What baked tables hold, as the runtime sees it.
#pragma once

#include <string>

#include "riposte/riposte.hpp"

namespace riposte::compiler {

// The tables must have loaded.
std::string inspection_text(const Tables& tables);
std::string inspection_json(const Tables& tables);

}  // namespace riposte::compiler
