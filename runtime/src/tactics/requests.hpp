// From a request to a grant: the pool's answer, redirection and the draw of a strategy.
#pragma once

#include "mind.hpp"

namespace riposte::runtime {

// Both ask for the agent's own target.
riposte_answer request_tokens(Mind& mind, uint32_t tokens);
riposte_answer request_attack(Mind& mind);

}  // namespace riposte::runtime
