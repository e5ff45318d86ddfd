// Hits, cases and effects that name a reaction which no victim has.
#include <algorithm>

#include <fmt/format.h>

#include "checks/checks.hpp"
#include "checks/open_frames.hpp"
#include "model/walks.hpp"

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
  const auto check = [&](Index tag, Place place) {
    if (tag == no_index || satisfied_test(project, tag, answered) != no_index ||
        !findings.is_first(Code::unanswered_reaction, place.node))
      return;
    findings.add(Code::unanswered_reaction, place,
                 fmt::format("no moveset has a reaction to {} or to a parent of it", quote(project.names.tags[tag])),
                 R"(add it to the "reactions" of the victims' movesets)");
  };
  const auto check_rule = [&](const auto& rule) {
    if (const Value named = rule.source["reaction"]; named.is_given()) check(rule.reaction, named.place());
  };
  for_each_written_hit(project, [&](const Hit& hit) {
    if (hit.reaction_place.document != nullptr && hit.traits.reaction != format::no_index)
      check(hit.traits.reaction, hit.reaction_place);
  });
  for_each_case(project, check_rule);
  for_each_effect(project, check_rule);
}

}  // namespace riposte::compiler
