#pragma once

#include "model/reading.hpp"

namespace riposte::compiler {

// Nothing where its frames are faulty.
std::optional<Hit> read_hit(const Value& source, const Reading& reading);

}  // namespace riposte::compiler
