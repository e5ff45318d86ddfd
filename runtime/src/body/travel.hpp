// Carries a self-moving body along the level, as far as the level lets it.
#pragma once

#include "../state/actor.hpp"

namespace riposte::runtime {

// With no scene at hand it goes the whole way, until `test_travel`.
void travel(Actor& actor, Vector offset);

// Takes back what such travel has put past a wall.
void test_travel(Actor& actor);

}  // namespace riposte::runtime
