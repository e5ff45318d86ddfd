// What the C entry points share when they take or give a caller's memory.
// Each repeats RIPOSTE_API: g++ does not carry it from a declaration to a definition inside a namespace.
#pragma once

#include "riposte/base.h"

namespace riposte::runtime {

template <typename Info>
bool can_take(const Info* destination) {
  return destination != nullptr && destination->size == sizeof(Info);
}

template <typename Info>
riposte_status give(Info value, Info* destination) {
  if (!can_take(destination)) return RIPOSTE_INVALID_ARGUMENT;
  value.size = destination->size;

  *destination = value;
  return RIPOSTE_OK;
}

}  // namespace riposte::runtime
