#pragma once

#include "model/armory.hpp"
#include "model/resolver.hpp"

namespace riposte::compiler {

uint32_t microseconds(const Value& seconds);

Skeleton read_skeleton(const Document& document, Resolver& resolver);

}  // namespace riposte::compiler
