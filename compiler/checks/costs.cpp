#include <fmt/format.h>

#include "checks/checks.hpp"
#include "diagnostics/wording.hpp"

namespace riposte::compiler {

void check_costs(const Project& project, Findings& findings) {
  for_each_own_move(project, [&](const Move& move, const Moveset& /*moveset*/) {
    if (move.costs.owner != move.owner || move.is_external) return;
    for (const Cost& cost : move.costs) {
      const Resource& resource = project.resources[cost.resource];
      if (!resource.is_valid || (resource.overdraws && resource.maximum > 0) || cost.amount <= resource.maximum)
        continue;
      findings.add(Code::unaffordable_move, cost.place,
                   fmt::format("{} costs {} of {}, and a fighter holds at most {}", quote(move.name), cost.amount,
                               quote(project.names.resources[cost.resource]), resource.maximum),
                   R"(lower the cost, or raise the resource's "max" in riposte.json)");
    }
  });
}

}  // namespace riposte::compiler
