#pragma once

#include "model/reading.hpp"

namespace riposte::compiler {

// Follows `extends`, and reads each moveset on top of its parent. The documents are in the order of the names.
void read_movesets(const std::vector<const Document*>& documents, const Reading& reading);

}  // namespace riposte::compiler
