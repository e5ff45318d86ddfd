#pragma once

#include "support/content.hpp"
#include "support/dice.hpp"

namespace riposte::testing {

// A project with no errors, whose weapon "sword" uses every kind of trigger and guard and whose "axe" extends it.
Files random_project(Dice& dice);

// The same JSON with its keys in another order, and other spacing.
std::string scrambled(const std::string& text, Dice& dice);

}  // namespace riposte::testing
