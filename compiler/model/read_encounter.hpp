#pragma once

#include "model/reading.hpp"

namespace riposte::compiler {

// The fighters and tactics must have been read.
Encounter read_encounter(const Document& document, const Reading& reading);

}  // namespace riposte::compiler
