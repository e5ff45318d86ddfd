// Hits that name a reaction which no victim has.
#include <algorithm>

#include <fmt/format.h>

#include "checks/checks.hpp"
#include "checks/open_frames.hpp"

namespace riposte::compiler {

void check_reactions(const Project& project, Findings& findings) {
  std::vector<Index> answered;
  for (Index index = 0; index < project.movesets.size(); ++index) {
    const List<Reaction>& reactions = project.movesets[index].reactions;
    if (!reactions.is_whole) return;
    for (const Reaction& reaction : reactions.owner == index ? reactions : List<Reaction>{})
      answered.push_back(reaction.tag);
  }
  std::ranges::sort(answered);
  for_each_own_move(project, [&](const Move& move, const Moveset& /*moveset*/) {
    if (move.hits.owner != move.owner) return;
    for (const Hit& hit : move.hits) {
      const Index tag = hit.traits.reaction;
      if (hit.reaction_place.document == nullptr || tag == format::no_index ||
          satisfied_test(project, tag, answered) != no_index)
        continue;
      findings.add(Code::unanswered_reaction, hit.reaction_place,
                   fmt::format("no moveset has a reaction to {} or to a parent of it", quote(project.names.tags[tag])),
                   R"(add it to the "reactions" of the victims' movesets)");
    }
  });
}

}  // namespace riposte::compiler
