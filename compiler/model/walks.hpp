// Walks over the rules that may stand in many places.
#pragma once

#include <functional>
#include <vector>

#include "model/project.hpp"

namespace riposte::compiler {

// Each comes once, for the moveset whose file has it. A `then` is a hit too.
void for_each_written_hit(const Project& project, const std::function<void(const Hit&)>& use);
void for_each_case(const Project& project, const std::function<void(const Case&)>& use);
// That of a resource may come again for each fighter that has it.
void for_each_effect(const Project& project, const std::function<void(const Effect&)>& use);
// The project's values for each resource, and then each fighter's that has any of its own.
void for_each_resource(const Project& project, const std::function<void(Index, const Resource&)>& use);

// The attacks come first.
std::vector<const Attack*> attacks_and_responses(const Tactics& tactics);

}  // namespace riposte::compiler
