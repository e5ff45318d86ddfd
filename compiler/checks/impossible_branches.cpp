#include <algorithm>

#include <fmt/format.h>

#include "checks/checks.hpp"
#include "checks/contradictions.hpp"
#include "checks/open_frames.hpp"
#include "diagnostics/wording.hpp"
#include "model/read_branch.hpp"
#include "model/read_test.hpp"

namespace riposte::compiler {
namespace {

std::string outcomes_text(uint8_t outcomes) {
  std::vector<std::string> names;
  for (std::size_t bit = 0; bit < outcome_names.size(); ++bit) {
    if ((outcomes >> bit & 1U) != 0) names.push_back(quote(outcome_names.at(bit)));
  }
  return listed(names, "or");
}

// Whether every range that the checks rely on is known, and lies inside the move.
bool has_valid_timeline(const Move& move) {
  return move.length > 0 && move.windows.is_whole && move.hits.is_whole &&
         (!move.active || move.active->last <= move.length) &&
         std::ranges::all_of(move.windows, [&](const Window& window) { return window.frames.last <= move.length; });
}

class Checker {
 public:
  Checker(const Project& project, Findings& findings)
      : project_(project), findings_(findings), tags_(project.names.tags), contradictions_(project) {}

  void check_entry(const Branch& branch) {
    if (!branch.is_valid) return;
    report(branch, contradictions_.of(branch.guard));
    if (branch.guard.outcomes != 0 && (branch.guard.outcomes & format::outcome::any_defence) == 0) {
      report(branch, Fault{.key = "after",
                           .reason = "an idle fighter has no outcome",
                           .hint = R"(remove "after", or move the branch into a move)"});
    }
  }

  void check_move(const Move& move) {
    if (move.branches.empty()) return;
    const bool is_judged = has_valid_timeline(move);
    OpenFrames open(project_, move);
    std::vector<Index> owned(move.tags.begin(), move.tags.end());
    std::ranges::sort(owned);
    for (const Branch& branch : move.branches) {
      if (!branch.is_valid) continue;
      const Move* overrider = branch.source.place().document == move.source.place().document ? nullptr : &move;
      report(branch, contradictions_.of(branch.guard));
      if (!is_judged || (branch.guard.frames && branch.guard.frames->last > move.length)) continue;
      report(branch, timing_fault(branch.guard, move, open), overrider);
      report(branch, self_block(branch.guard, move, owned, open), overrider);
    }
  }

  // Notes which of the moveset's `anywhere` branches open in one of its moves.
  void try_anywhere(const Moveset& moveset, bool is_spared) {
    if (moveset.anywhere.empty()) return;
    const bool is_judged =
        !is_spared && moveset.move_names.is_whole &&
        std::ranges::all_of(moveset.moves, [](const Move* move) { return has_valid_timeline(*move); });
    const std::map<Index, uint8_t> windows = summarise_windows(moveset);
    for (const Branch& branch : moveset.anywhere) {
      if (!branch.is_valid) continue;
      uint8_t& chances = anywhere_chances_[branch.source.node()];
      if (!is_met(chances, branch.guard))
        chances |= is_judged ? chances_for(branch.guard, moveset, windows) : uint8_t{opens | format::outcome::all};
    }
  }

  void check_anywhere(const Branch& branch) {
    if (!branch.is_valid) return;
    const Guard& guard = branch.guard;
    report(branch, contradictions_.of(guard));
    const uint8_t chances = anywhere_chances_.at(branch.source.node());
    if (is_met(chances, guard)) return;
    if (chances != 0) {
      report(branch,
             Fault{.key = "after",
                   .reason = fmt::format("no move can have had {} while it is open", outcomes_text(guard.outcomes)),
                   .hint = "open it later, or allow another outcome"});
    } else if (guard.frames) {
      report(branch, Fault{.key = "frames",
                           .reason = fmt::format("no move can take a branch on frames {} to {}", guard.frames->first,
                                                 guard.frames->last),
                           .hint = "choose frames that a move has, from frame 2 on"});
    } else {
      report(
          branch,
          Fault{
              .key = "window",
              .reason = fmt::format("no move has a {} window past frame 1", quote(tags_[guard.window])),
              .hint =
                  R"(add that window to the moves that it may cancel, or give the branch another "window" or "frames")"});
    }
  }

 private:
  // Beside the bits of format::outcome.
  static constexpr uint8_t opens = 64;

  static bool is_met(uint8_t chances, const Guard& guard) {
    return (chances & (guard.outcomes == 0 ? opens : guard.outcomes)) != 0;
  }
  static uint8_t chances_until(const Move& move, uint32_t last_frame) {
    return last_frame < first_branch_frame(move) ? uint8_t{0}
                                                 : static_cast<uint8_t>(opens | outcomes_possible(move, last_frame));
  }

  static std::map<Index, uint8_t> summarise_windows(const Moveset& moveset) {
    std::map<Index, uint8_t> chances;
    for (const Move* move : moveset.moves) {
      for (const Window& window : move->windows) chances[window.tag] |= chances_until(*move, window.frames.last);
    }
    return chances;
  }

  [[nodiscard]] uint8_t chances_for(const Guard& guard, const Moveset& moveset,
                                    const std::map<Index, uint8_t>& windows) const {
    uint8_t chances = 0;
    if (guard.frames) {
      for (const Move* move : moveset.moves) {
        if (guard.frames->first <= move->length)
          chances |= chances_until(*move, std::min(guard.frames->last, move->length));
        if (is_met(chances, guard)) break;
      }
      return chances;
    }
    for (auto each = windows.lower_bound(guard.window);
         each != windows.end() && project_.satisfies(each->first, guard.window) && !is_met(chances, guard); ++each) {
      chances |= each->second;
    }
    return chances;
  }

  [[nodiscard]] std::optional<Fault> timing_fault(const Guard& guard, const Move& move, OpenFrames& open) const {
    const FrameSet& frames = open.of(guard);
    if (frames.empty() && !guard.frames && !open.has_window(guard.window)) {
      return Fault{.key = "window",
                   .reason = fmt::format("{} has no {} window", quote(move.name), quote(tags_[guard.window])),
                   .hint = R"(add that tag to the move's "windows", or give the branch "frames" of its own)"};
    }
    if (frames.empty()) {
      return Fault{.key = guard.frames ? "frames" : "window",
                   .reason = fmt::format("it is open only on frame 1 of {}, the tick on which the move starts",
                                         quote(move.name)),
                   .hint = "keep it open until frame 2 at least"};
    }
    if (guard.outcomes == 0 || (guard.outcomes & outcomes_possible(move, frames.back().last)) != 0) return std::nullopt;
    if (!move.active) {
      return Fault{
          .key = "after",
          .reason = fmt::format("it waits for {}, and {} has no hit", outcomes_text(guard.outcomes), quote(move.name)),
          .hint = R"(remove "after", or give the move a hit; for its own defence, write "own_block" or "own_parry")"};
    }
    const std::optional<uint16_t> blow = first_blow(move);
    if (!blow && (guard.outcomes & format::outcome::whiff) == 0) {
      return Fault{.key = "after",
                   .reason = fmt::format("it waits for {}, and {} has only projectiles, whose contacts open no branch",
                                         outcomes_text(guard.outcomes), quote(move.name)),
                   .hint = R"(remove "after", or grant the attacker a tag in "on_hit" and require that)"};
    }
    const uint32_t earliest =
        (blow && (guard.outcomes & format::outcome::any_contact) != 0 ? *blow : move.active->last) + 1U;
    return Fault{.key = "after",
                 .reason = fmt::format("it closes on frame {} of {}, and {} is known on frame {} at the earliest",
                                       frames.back().last, quote(move.name), outcomes_text(guard.outcomes), earliest),
                 .hint = fmt::format("keep it open until frame {} at least", earliest)};
  }

  [[nodiscard]] std::optional<Fault> self_block(const Guard& guard, const Move& move, std::span<const Index> owned,
                                                OpenFrames& open) const {
    for (const Index tag : guard.blocking) {
      if (!any_satisfies(project_, owned, tag) && !includes(open.with_window(tag), open.of(guard))) continue;
      return Fault{
          .key = "blocked_by",
          .reason = fmt::format("it is blocked by {}, which {} itself gives on every frame that the branch is open",
                                quote(tags_[tag]), quote(move.name)),
          .hint = "take the tag off the branch or the move, or open the branch on other frames",
          .code = Code::self_blocked_branch};
    }
    return std::nullopt;
  }

  // `overrider` is the move whose override has spoilt an inherited branch.
  void report(const Branch& branch, std::optional<Fault> fault, const Move* overrider = nullptr) {
    if (!fault || !findings_.is_first(Code::impossible_branch, branch.source.node())) return;
    if (overrider == nullptr) {
      findings_.add(fault->code, branch.source[fault->key].place(), "this branch can never be taken: " + fault->reason,
                    fault->hint);
    } else {
      const std::string target = branch.link.written.empty() ? "idle" : quote(branch.link.written);
      findings_.add(
          fault->code, overrider->source.place().key(),
          fmt::format("with this override, the inherited branch to {} can never be taken: {}", target, fault->reason),
          fault->hint + R"(; or override "branches" too)");
    }
  }

  const Project& project_;
  Findings& findings_;
  const NameTable& tags_;
  Contradictions contradictions_;
  // Heirs that keep a branch have copies of it, so it is known by its source.
  std::unordered_map<const Node*, uint8_t> anywhere_chances_;
};

}  // namespace

void check_impossible_branches(const Project& project, Findings& findings) {
  Checker checker(project, findings);
  for_each_own_move(project, [&](const Move& move, const Moveset& /*moveset*/) { checker.check_move(move); });
  // An `anywhere` branch of a base moveset may serve only the moves of those that extend it.
  const std::vector<bool> is_spared = possible_hidden_parents(project);
  for (Index index = 0; index < is_spared.size(); ++index)
    checker.try_anywhere(project.movesets[index], is_spared[index]);
  for (const Index index : project.parents_first) {
    const Moveset& moveset = project.movesets[index];
    if (moveset.entry.owner == index)
      std::ranges::for_each(moveset.entry, [&](const Branch& branch) { checker.check_entry(branch); });
    if (moveset.anywhere.owner == index)
      std::ranges::for_each(moveset.anywhere, [&](const Branch& branch) { checker.check_anywhere(branch); });
  }
}

}  // namespace riposte::compiler
