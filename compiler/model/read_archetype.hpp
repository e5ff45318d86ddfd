#pragma once

#include "model/reading.hpp"

namespace riposte::compiler {

// The weapons and tactics must have been read.
Archetype read_archetype(const Document& document, const Reading& reading);

// Of a file that says nothing.
Archetype stock_archetype(const Reading& reading);

// Where the grip has clips, but none for this skeleton: says so, naming the weapon.
std::optional<std::string> skeleton_gap(const Project& project, const Grip& grip, Index weapon, Index skeleton);

}  // namespace riposte::compiler
