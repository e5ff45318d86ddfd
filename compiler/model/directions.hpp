// The words for the stick's directions, which depend on the project's view.
#pragma once

#include "model/resolver.hpp"
#include "tables/format.hpp"

namespace riposte::compiler {

std::string_view name_of(format::Direction direction, bool side_view);

// Reports a word of the other view. Nothing then, or where the value is broken.
std::optional<format::Direction> read_direction(const Value& word, const Vocabulary& names, Findings& findings);

}  // namespace riposte::compiler
