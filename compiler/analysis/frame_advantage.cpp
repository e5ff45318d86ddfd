#include "analysis/frame_advantage.hpp"

#include <ranges>

#include <fmt/format.h>

#include "checks/open_frames.hpp"

namespace riposte::compiler {
namespace {

bool is_unconditional(const Branch& branch) {
  return branch.guard.required.empty() && branch.guard.outcomes == 0 && branch.guard.conditions == nullptr;
}

// The first unconditional way out of a move from this frame on. Of two on one frame, the player's comes first.
std::pair<int64_t, const Branch*> first_exit(const Project& project, const Moveset& moveset, const Move& move,
                                             int64_t from) {
  std::pair<int64_t, const Branch*> first{move.length + 1, nullptr};
  OpenFrames open_frames(project, move);
  for (const List<Branch>* list : {&move.branches, &moveset.anywhere}) {
    for (const Branch& branch : *list) {
      const FrameSet& open = open_frames.of(branch.guard);
      const auto frames = std::ranges::find_if(open, [&](Frames each) { return each.last >= from; });
      if (frames == open.end() || !is_unconditional(branch)) continue;
      const int64_t frame = std::max<int64_t>(frames->first, from);
      if (frame < first.first || (frame == first.first && branch.trigger.inputs != 0)) first = {frame, &branch};
    }
  }
  return first;
}

// The ticks from a move's first frame until its fighter can act, which a stun forbids before `not_before`.
std::optional<int64_t> ticks_until_free(const Project& project, const Moveset& moveset, Index slot,
                                        int64_t not_before) {
  int64_t start = 0;
  // Past the stun, a chain that comes to a move for the second time goes round for ever.
  for (std::size_t moves_left = moveset.moves.size(); slot != no_index; moves_left -= start >= not_before ? 1 : 0) {
    const Move& move = *moveset.moves[slot];
    if (moves_left == 0 || move.length == 0) return std::nullopt;
    const auto [frame, branch] = first_exit(project, moveset, move, not_before - start + 1);
    start += frame - 1;
    if (branch != nullptr && branch->trigger.inputs != 0) return start;
    slot = branch != nullptr ? branch->link.target : move.next.target;
    // A tick takes one branch.
    if (branch != nullptr && slot == no_index) ++start;
    if (slot == no_index) break;
  }
  return std::max(start, not_before);
}

}  // namespace

FrameAdvantage frame_advantage(const Project& project, const Moveset& moveset, const Move& move) {
  const Hit& last = *std::ranges::max_element(std::views::reverse(move.hits.items), {},
                                              [](const Hit& hit) { return hit.frames.first; });
  int64_t attacker = move.length + 1 - last.frames.first;
  // A follower with hits has frame data of its own.
  if (const Index next = move.next.target; next != no_index && moveset.moves[next]->hits.empty())
    attacker += ticks_until_free(project, moveset, next, 0).value_or(0);
  // Only the victim of a ranged weapon is frozen.
  if (moveset.is_ranged) attacker -= last.hit_stop;

  const Moveset& victim = moveset.reactions.empty() && project.first_with_reactions != no_index
                              ? project.movesets[project.first_with_reactions]
                              : moveset;
  FrameAdvantage advantage;
  if (const auto held =
          ticks_until_free(project, victim, project.reaction_to(victim, last.traits.reaction), last.hit_stun + 1))
    advantage.on_hit = static_cast<int32_t>(*held - attacker);
  if (last.traits.unblockable == 0) advantage.on_block = static_cast<int32_t>(last.block_stun + 1 - attacker);
  return advantage;
}

std::array<std::string, 2> advantage_words(const FrameAdvantage& advantage) {
  return {advantage.on_hit ? fmt::format("{:+} on hit", *advantage.on_hit) : "no recovery on hit",
          advantage.on_block ? fmt::format("{:+} on block", *advantage.on_block) : "unblockable"};
}

}  // namespace riposte::compiler
