#pragma once

#include "simulate/reasons.hpp"
#include "simulate/simulation.hpp"

namespace riposte::compiler {

// Why a strategy's real share is not its authored one. Empty where nothing but chance sets them apart.
std::string why_shares_differ(const Simulation& simulation, std::size_t strategy);

// Empty where it attacked, or was not meant to.
std::string why_idle(const FighterTally& fighter);

std::string simulation_text(const Simulation& simulation);
std::string simulation_json(const Simulation& simulation);

}  // namespace riposte::compiler
