// The checks that every call on a fighter starts with.
#pragma once

#include "../state/grid.hpp"
#include "../state/reporter.hpp"
#include "boundary.hpp"
#include "riposte/fighter.h"

namespace riposte::runtime {

template <format::Record Type>
bool is_index_of(const Actor& actor, uint32_t index) {
  return index < actor.tables.count<Type>();
}

template <format::Record Type>
bool is_none_or_index_of(const Actor& actor, uint32_t index) {
  return index == RIPOSTE_NONE || is_index_of<Type>(actor, index);
}

inline riposte_status judge_archetype(format::View tables, uint32_t archetype) {
  if (archetype == RIPOSTE_NONE) return RIPOSTE_NOT_FOUND;
  return archetype == RIPOSTE_DEFAULT_ARCHETYPE || archetype < tables.named_archetypes().size()
             ? RIPOSTE_OK
             : RIPOSTE_INVALID_ARGUMENT;
}

// What the host has changed shows at once, to other fighters and in a world's grid.
inline riposte_status show_change(const Actor& actor) {
  actor.show_to_others();
  update_grid(actor);
  return RIPOSTE_OK;
}

// Calls `use` with the fighter's Actor.
template <typename Use>
riposte_status with_actor(const riposte_fighter* fighter, const riposte_tables* tables, Use use) {
  if (!is_usable_memory(fighter) || tables == nullptr) return RIPOSTE_INVALID_ARGUMENT;
  const format::View view(tables);
  if (!state_of(fighter).is_for(view)) return RIPOSTE_WRONG_TABLES;
  Actor actor(state_of(fighter), view);  // NOLINT(misc-const-correctness): some uses write
  return use(actor);
}

template <typename Use>
riposte_status with_reporter(const riposte_fighter* fighter, const riposte_tables* tables, riposte_event_list* events,
                             Use use) {
  return with_actor(fighter, tables, [&](Actor& actor) {
    if (!Reporter::is_usable(events, actor.tables)) return RIPOSTE_INVALID_ARGUMENT;
    Reporter reporter(actor, *events);
    return use(actor, reporter);
  });
}

}  // namespace riposte::runtime
