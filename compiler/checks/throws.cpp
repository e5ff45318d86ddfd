// Throws that can seize nobody, and escapes that no throw offers.
#include <algorithm>

#include <fmt/format.h>

#include "checks/checks.hpp"
#include "checks/move_graph.hpp"
#include "checks/open_frames.hpp"

namespace riposte::compiler {
namespace {

bool seizes_hit(const Move* move) { return move->throw_rules != nullptr && move->throw_rules->numbers.seizes_hit != 0; }

class SeizeCheck {
 public:
  SeizeCheck(const Project& project, const Moveset& moveset, Findings& findings)
      : project_(project), moveset_(moveset), findings_(findings) {}

  void run(bool may_serve_heirs) {
    for (const Branch& branch : moveset_.entry) report(branch.link, "this branch starts it from idle");
    for (const Reaction& reaction : moveset_.reactions) report(reaction.link, "a reaction follows no hit of its own");
    if (!may_serve_heirs &&
        std::ranges::none_of(moveset_.moves, [](const Move* move) { return first_blow(*move).has_value(); })) {
      for (const Branch& branch : moveset_.anywhere) report(branch.link, "no move of this moveset strikes");
    }
    for (const Move* move : moveset_.moves) check_exits(*move);
  }

 private:
  void check_exits(const Move& move) {
    if (!first_blow(move)) {
      const std::string cause =
          fmt::format("{} has {}", quote(move.name), move.hits.empty() ? "no hit" : "only projectiles");
      for (const Branch& branch : move.branches) report(branch.link, cause);
      return report(link_after(move), cause);
    }
    OpenFrames open(project_, move);
    for (const Branch& branch : move.branches) {
      const FrameSet& frames = open.of(branch.guard);
      if (!frames.empty() && (outcomes_possible(move, frames.back().last) & format::outcome::hit) == 0)
        report(branch.link, fmt::format("this branch closes before {} can hit", quote(move.name)));
    }
  }

  void report(const Link& link, std::string_view cause) {
    if (link.target == no_index || !seizes_hit(moveset_.moves[link.target]) ||
        !findings_.is_first(Code::nothing_to_seize, link.place.node))
      return;
    findings_.add(
        Code::nothing_to_seize, link.place,
        fmt::format("{} seizes whom the move before it hit, and {}", quote(moveset_.move_names[link.target]), cause),
        R"(lead to it from a grab, by a branch with "after": ["hit"], or remove "seizes" to take the target)");
  }

  const Project& project_;
  const Moveset& moveset_;
  Findings& findings_;
};

void check_escape_chances(const Project& project, Findings& findings) {
  bool has_escape = false;
  for_each_own_move(project, [&](const Move& move, const Moveset& /*moveset*/) {
    has_escape = has_escape || (move.throw_rules != nullptr && move.throw_rules->numbers.escape_inputs != 0);
  });
  for (const Tactics& tactics : project.tactics) {
    const Value chance = tactics.source["escape_chance"];
    if (has_escape || chance.number() == 0 || !findings.is_first(Code::ignored_field, chance.node())) continue;
    findings.add(Code::ignored_field, chance.place().key(),
                 R"("escape_chance" does nothing, because no execution has an "escape")",
                 R"(give a throw an "escape", or remove this)");
  }
}

}  // namespace

void check_throws(const Project& project, Findings& findings) {
  std::vector<bool> is_parent(project.movesets.size());
  for (const Moveset& moveset : project.movesets) {
    if (moveset.parent != no_index) is_parent[moveset.parent] = true;
  }
  for (const Index index : project.parents_first) {
    const Moveset& moveset = project.movesets[index];
    if (std::ranges::any_of(moveset.moves, seizes_hit)) SeizeCheck(project, moveset, findings).run(is_parent[index]);
  }
  check_escape_chances(project, findings);
}

}  // namespace riposte::compiler
