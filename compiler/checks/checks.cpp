#include "checks/checks.hpp"

#include <future>

namespace riposte::compiler {

// The checks of branches take about as long as all the others, so they have a core of their own.
void check_project(const Project& project, Findings& findings) {
  check_frames(project, findings);
  auto of_branches = std::async([&project, own = findings]() mutable {
    own.list.clear();
    // In this order, so that a branch which cannot fire is not called hidden as well.
    check_impossible_branches(project, own);
    check_hidden_branches(project, own);
    return std::move(own.list);
  });
  check_costs(project, findings);
  check_movement(project, findings);
  check_distances(project, findings);
  check_reactions(project, findings);
  check_tactics(project, findings);
  check_cycles(project, findings);
  check_animations(project, check_reachability(project, findings), findings);
  std::ranges::move(of_branches.get(), std::back_inserter(findings.list));
}

}  // namespace riposte::compiler
