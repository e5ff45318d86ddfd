#pragma once

#include "support/content.hpp"
#include "support/random.hpp"

namespace riposte::testing {

// A project with no errors, whose weapon "sword" uses every kind of trigger and guard and whose "axe" extends it.
Files random_project(Random& rng);

// The same JSON with its keys in another order, and other spacing.
std::string scrambled(const std::string& text, Random& rng);

}  // namespace riposte::testing
