#pragma once

#include <stdexcept>

#include "riposte/world.hpp"
#include "state/world.hpp"

namespace riposte::compiler {

// A world's own state, for what the public API has no call for.
inline runtime::World view_of(World& world, const Tables& tables) {
  const std::optional<runtime::World> view = runtime::World::of(world.handle(), format::View(tables.handle()));
  if (!view) throw std::logic_error("the world was made for other tables");
  return *view;
}

}  // namespace riposte::compiler
