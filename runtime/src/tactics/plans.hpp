#pragma once

#include "mind.hpp"

namespace riposte::runtime {

inline bool has_plan(const Mind& mind) { return mind.agent.grant.stage > Stage::with_the_host; }

// One tick of a granted attack: closing in, keeping time with the squad, or playing the moves. It ends the grant when
// the attack is over.
void follow_plan(Mind& mind, const Mind& target);

}  // namespace riposte::runtime
