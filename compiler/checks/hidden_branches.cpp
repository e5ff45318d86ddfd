// A branch is hidden where a rival that is preferred to it is open and matches whenever it is and does.
#include <algorithm>

#include <fmt/format.h>

#include "checks/checks.hpp"
#include "checks/open_frames.hpp"
#include "diagnostics/wording.hpp"

namespace riposte::compiler {
namespace {

using format::TriggerKind;

// Each branch is weighed against this many rivals for its input at most, which keeps a huge list linear.
constexpr std::size_t max_rivals = 128;

struct Candidate {
  const Branch* branch;
  std::size_t position;  // in the list as its file has it, from 1; 0 where "inherited" stands for it
  bool is_anywhere;
};

bool allows_all(uint32_t wide, uint32_t narrow) { return (narrow & ~wide) == 0; }

bool trigger_covers(const Trigger& wide, const Trigger& narrow) {
  if (wide.kind == TriggerKind::automatic) {
    // A buffered event carries the stick as it was, and an automatic branch tests it as it is.
    return allows_all(wide.directions, format::is_buffered(narrow.kind) ? format::any_direction : narrow.directions);
  }
  return allows_all(wide.directions, narrow.directions) && wide.held <= narrow.held && wide.buffer >= narrow.buffer &&
         (wide.motion.empty() || (std::ranges::equal(wide.motion, narrow.motion) && wide.charge <= narrow.charge));
}

class RivalChecker {
 public:
  RivalChecker(const Project& project, const Moveset& moveset, const Move* move, Findings& findings)
      : project_(project), moveset_(moveset), findings_(findings) {
    if (move == nullptr) return;
    open_.emplace(project, *move);
    owned_.assign(move->tags.begin(), move->tags.end());
    std::ranges::sort(owned_);
  }

  // `anywhere` only supplies rivals.
  void check(const List<Branch>& list, std::span<const Candidate> anywhere) {
    std::vector<Candidate> candidates = judgeable(list, false);
    candidates.insert(candidates.end(), anywhere.begin(), anywhere.end());
    std::ranges::stable_sort(candidates, std::greater(), [](const Candidate& each) { return each.branch->priority; });
    std::map<std::pair<TriggerKind, uint64_t>, std::vector<Candidate>> rivals;
    for (const Candidate& candidate : candidates) {
      const Trigger& trigger = candidate.branch->trigger;
      std::vector<Candidate>& same_input = rivals[{trigger.kind, trigger.inputs}];
      const bool is_hidden =
          !candidate.is_anywhere && (report_if_hidden(candidate, same_input) ||
                                     (trigger.kind != TriggerKind::automatic &&
                                      report_if_hidden(candidate, rivals[{TriggerKind::automatic, 0}])));
      if (!is_hidden && same_input.size() < max_rivals) same_input.push_back(candidate);
    }
  }

  [[nodiscard]] std::vector<Candidate> judgeable(const List<Branch>& list, bool is_anywhere) const {
    std::vector<Candidate> candidates;
    std::size_t position = 0;
    bool was_kept = false;
    for (const Branch& branch : list) {
      const bool is_kept =
          list.keeps_inherited && branch.source.place().document != project_.movesets[list.owner].document;
      position += is_kept && was_kept ? 0 : 1;
      was_kept = is_kept;
      if (!branch.is_valid || branch.link.is_unknown ||
          findings_.has_seen(Code::impossible_branch, branch.source.node()) ||
          (branch.guard.frames && findings_.has_seen(Code::frames_out_of_range, branch.source["frames"].node()))) {
        continue;
      }
      candidates.push_back({.branch = &branch, .position = is_kept ? 0 : position, .is_anywhere = is_anywhere});
    }
    return candidates;
  }

 private:
  bool report_if_hidden(const Candidate& candidate, std::span<const Candidate> rivals) {
    // Its own moveset has judged it, and an heir hides it in order to replace it.
    if (candidate.position == 0) return false;
    const Branch& branch = *candidate.branch;
    const auto rival = std::ranges::find_if(rivals, [&](const Candidate& each) { return hides(*each.branch, branch); });
    if (rival == rivals.end()) return false;
    const Branch& winner = *rival->branch;
    const std::string_view list = rival->is_anywhere ? "anywhere " : "";
    const std::string name = rival->position == 0
                                 ? fmt::format("the inherited {}branch to {}", list, target_text(winner))
                                 : fmt::format("{}branch {} (to {})", list, rival->position, target_text(winner));
    const bool by_priority = winner.priority > branch.priority;
    findings_.add(Code::hidden_branch, branch.source.place(),
                  fmt::format("this branch to {} is never taken: {} always wins, {}", target_text(branch), name,
                              by_priority ? fmt::format("by priority {} over {}", winner.priority, branch.priority)
                                          : "because it comes first"),
                  by_priority ? R"(raise this branch's "priority", narrow the other, or remove this one)"
                              : "put this branch before the other, narrow the other, or remove this one");
    return true;
  }

  [[nodiscard]] std::string target_text(const Branch& branch) const {
    return branch.link.target == no_index ? "idle" : quote(moveset_.move_names[branch.link.target]);
  }

  // The rival is sorted before the branch.
  bool hides(const Branch& rival, const Branch& branch) {
    // At equal priority a buffered event beats a branch that needs none, whatever the order.
    const bool is_preferred = rival.priority > branch.priority ||
                              format::is_buffered(rival.trigger.kind) == format::is_buffered(branch.trigger.kind);
    return is_preferred && trigger_covers(rival.trigger, branch.trigger) && guard_covers(rival.guard, branch.guard) &&
           frames_cover(rival.guard, branch.guard) && starts_whenever(rival.link.target, branch.link.target);
  }

  [[nodiscard]] bool guard_covers(const Guard& wide, const Guard& narrow) const {
    const auto is_implied = [&](Index tag) {
      return any_satisfies(project_, narrow.required, tag) || any_satisfies(project_, owned_, tag);
    };
    const auto is_ruled_out = [&](Index tag) { return satisfied_test(project_, tag, narrow.blocking) != no_index; };
    return wide.conditions == nullptr &&
           (wide.outcomes == 0 || (narrow.outcomes != 0 && allows_all(wide.outcomes, narrow.outcomes))) &&
           std::ranges::all_of(wide.required, is_implied) && std::ranges::all_of(wide.blocking, is_ruled_out);
  }

  bool frames_cover(const Guard& wide, const Guard& narrow) {
    if (open_) return !open_->of(narrow).empty() && includes(open_->of(wide), open_->of(narrow));
    if (wide.frames && narrow.frames)
      return wide.frames->first <= std::max<uint16_t>(narrow.frames->first, 2) &&
             wide.frames->last >= narrow.frames->last;
    if (wide.frames || narrow.frames) return false;
    return wide.window == no_index || project_.satisfies(narrow.window, wide.window);
  }

  // Whether the first is affordable and off cooldown whenever the second is.
  [[nodiscard]] bool starts_whenever(Index cheap, Index dear) const {
    if (cheap == no_index || cheap == dear) return true;
    const Move& move = *moveset_.moves[cheap];
    const auto is_covered = [&](const Cost& cost) {
      return cost.amount == 0 ||
             (dear != no_index && std::ranges::any_of(moveset_.moves[dear]->costs, [&](const Cost& other) {
                return other.resource == cost.resource && other.amount >= cost.amount;
              }));
    };
    return move.cooldown == 0 && !move.is_execution && move.costs.is_whole &&
           std::ranges::all_of(move.costs, is_covered);
  }

  const Project& project_;
  const Moveset& moveset_;
  Findings& findings_;
  std::optional<OpenFrames> open_;  // nothing for `entry` and `anywhere`
  std::vector<Index> owned_;
};

}  // namespace

void check_hidden_branches(const Project& project, Findings& findings) {
  for (const Index index : project.parents_first) {
    const Moveset& moveset = project.movesets[index];
    RivalChecker lists(project, moveset, nullptr, findings);
    if (moveset.entry.owner == index) lists.check(moveset.entry, {});
    if (moveset.anywhere.owner == index) lists.check(moveset.anywhere, {});
    std::vector<Candidate> anywhere = lists.judgeable(moveset.anywhere, true);
    anywhere.resize(std::min(anywhere.size(), max_rivals));
    for (const Move* move : moveset.moves) {
      if (move->branches.owner == index && !move->branches.empty() && move->length > 0 && move->windows.is_whole) {
        RivalChecker(project, moveset, move, findings).check(move->branches, anywhere);
      }
    }
  }
}

}  // namespace riposte::compiler
