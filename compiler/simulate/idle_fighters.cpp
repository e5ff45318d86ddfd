// Why a fighter that was meant to attack never did.
#include <algorithm>

#include <fmt/format.h>

#include "simulate/simulation_output.hpp"

namespace riposte::compiler {

std::string why_idle(const FighterTally& fighter) {
  if (!fighter.attacks.empty() || !fighter.is_ai) return "";
  if (!fighter.has_tactics) return R"(it has no "tactics")";
  if (fighter.longest_lull == 0) return R"(it never saw a target within "acquire_radius")";
  if (const auto* max = std::ranges::max_element(fighter.endings); *max > 0)
    return fmt::format("its grants ended first ({})",
                       ending_words.at(static_cast<std::size_t>(max - fighter.endings.begin())).phrase);
  if (fighter.redirects > 0) return "it stayed off screen, so others got its turns";
  if (fighter.longest_wait > 0) return "it waited for tokens to the end";
  return R"(it never asked: it did not get into place, or each attack was barred, as by its "min_range" or its "when")";
}

}  // namespace riposte::compiler
