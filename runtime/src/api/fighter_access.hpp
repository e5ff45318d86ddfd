// The checks that every call on a fighter starts with.
#pragma once

#include "../fighter/reporter.hpp"
#include "boundary.hpp"
#include "riposte/fighter.h"

namespace riposte::runtime {

// Calls `use` with the fighter's Actor. A caller that was given a const fighter must only read.
template <typename Use>
riposte_status with_actor(const riposte_fighter* fighter, const riposte_tables* tables, Use use) {
  if (!is_usable_memory(fighter) || tables == nullptr) return RIPOSTE_INVALID_ARGUMENT;
  State& state = *reinterpret_cast<State*>(const_cast<riposte_fighter*>(fighter));
  const format::View view(tables);
  if (state.runtime_version != RIPOSTE_VERSION || state.tables_checksum != view.header().checksum)
    return RIPOSTE_WRONG_TABLES;
  Actor actor(state, view);  // NOLINT(misc-const-correctness): some uses write
  return use(actor);
}

template <typename Use>
riposte_status with_reporter(riposte_fighter* fighter, const riposte_tables* tables, riposte_event_list* events,
                             Use use) {
  if (!Reporter::is_usable(events)) return RIPOSTE_INVALID_ARGUMENT;
  return with_actor(fighter, tables, [&](Actor& actor) {
    Reporter reporter(actor, *events);
    return use(actor, reporter);
  });
}

}  // namespace riposte::runtime
