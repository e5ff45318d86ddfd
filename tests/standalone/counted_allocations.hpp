// A program that links counted_allocations.cpp has its allocator replaced. `new` goes through malloc, so both count.
#pragma once

#include <cstddef>

namespace riposte::testing {

std::size_t allocations();

}  // namespace riposte::testing
