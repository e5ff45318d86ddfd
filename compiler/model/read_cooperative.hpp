#pragma once

#include "model/reading.hpp"

namespace riposte::compiler {

// Null where the weapon has no record. `movesets` are the weapon's own, alone and in pairs. The moves that it names
// become reachable.
const Cooperative* read_cooperative(const Value& source, std::span<const Index> movesets, const Reading& reading);

}  // namespace riposte::compiler
