// Attacks whose inputs their moveset cannot play, or which start too far away to land.
#include "checks/attack_strings.hpp"

#include <algorithm>
#include <numeric>

#include <fmt/format.h>

#include "checks/checks.hpp"
#include "checks/move_graph.hpp"
#include "checks/reach.hpp"
#include "checks/step_triggers.hpp"
#include "checks/tactics_users.hpp"
#include "model/walks.hpp"

namespace riposte::compiler {
namespace {

using format::TriggerKind;

bool launches(const Move& move) {
  return std::ranges::any_of(move.hits, [](const Hit& hit) { return hit.projectile != nullptr; });
}

bool has_known_graph(const Moveset& moveset) {
  const auto is_known = [](const List<Branch>& list) {
    return list.is_whole &&
           std::ranges::all_of(list, [](const Branch& branch) { return branch.is_valid && !branch.link.is_unknown; });
  };
  return moveset.move_names.is_whole && is_known(moveset.entry) && is_known(moveset.anywhere) &&
         std::ranges::all_of(moveset.moves, [&](const Move* move) {
           return is_known(move->branches) && !link_after(*move).is_unknown;
         });
}

// The moves that a string may have reached. It leaves guards and timing aside, so what it rules out is proven.
class StringWalk {
 public:
  // A response may begin in any move.
  StringWalk(const Moveset& moveset, bool is_response)
      : moveset_(moveset), moves_(is_response ? moveset.moves.size() : 0) {
    std::iota(moves_.begin(), moves_.end(), 0);
  }

  // False where the step fires nothing; the walk then stays where it was.
  bool take(const AttackStep& step) {
    std::vector<Index> reached;
    bool has_fired = false;
    const auto try_list = [&](const List<Branch>& list) {
      for (const Branch& branch : list) {
        if (!fires(step, branch.trigger)) continue;
        has_fired = true;
        if (branch.link.target != no_index) reached.push_back(branch.link.target);
      }
    };
    if (!has_begun_) try_list(moveset_.entry);
    if (!moves_.empty()) try_list(moveset_.anywhere);
    for (const Index slot : moves_) try_list(moveset_.moves[slot]->branches);
    if (has_fired) spread_from(reached, step);
    return has_fired;
  }

  [[nodiscard]] std::span<const Index> moves() const { return moves_; }
  // Those that the last step started itself.
  [[nodiscard]] std::span<const Index> started() const { return moves().first(started_); }

 private:
  // Moves go on by themselves, and by the hold or the release of the same press.
  void spread_from(std::span<const Index> reached, const AttackStep& step) {
    has_begun_ = true;
    moves_.clear();
    std::unordered_set<Index> seen{no_index};
    const auto reach = [&](Index slot) {
      if (seen.insert(slot).second) moves_.push_back(slot);
    };
    const auto follow = [&](const List<Branch>& list) {
      for (const Branch& branch : list) {
        const TriggerKind kind = branch.trigger.kind;
        if (kind == TriggerKind::automatic || kind == TriggerKind::up ||
            (kind != TriggerKind::press && fires(step, branch.trigger)))
          reach(branch.link.target);
      }
    };
    std::ranges::for_each(reached, reach);
    started_ = moves_.size();
    if (!moves_.empty()) follow(moveset_.anywhere);
    std::size_t done = 0;
    while (done < moves_.size()) {
      const Move& move = *moveset_.moves[moves_[done++]];
      reach(link_after(move).target);
      follow(move.branches);
    }
  }

  const Moveset& moveset_;
  std::vector<Index> moves_;
  std::size_t started_ = 0;
  bool has_begun_ = false;
};

class AttackJudge {
 public:
  AttackJudge(const Project& project, Findings& findings)
      : project_(project), findings_(findings), widest_(widest_target(project)) {}

  void judge(const Attack& attack, bool is_response, const Weapon& weapon, const Moveset& moveset) {
    const auto [known, is_new] = known_.try_emplace(&moveset);
    if (is_new) known->second = has_known_graph(moveset);
    if (!attack.is_valid || !known->second || project_.settings.tick_rate == 0 ||
        !judged_.emplace(&attack, &weapon, &moveset).second)
      return;
    StringWalk walk(moveset, is_response);
    for (std::size_t index = 0; index < attack.steps.size(); ++index) {
      if (!walk.take(attack.steps[index])) return report_dead_end(attack, is_response, index, moveset, walk.moves());
      if (index == 0 && !is_response) check_reach(attack, weapon, moveset, walk.moves());
    }
  }

  void judge_cooperative(const Weapon& weapon) {
    if (weapon.cooperative == nullptr || !weapon.is_valid) return;
    const Cooperative& record = *weapon.cooperative;
    for (const format::MoveRef move_ref : record.attack) {
      const Moveset& moveset = project_.movesets[move_ref.moveset];
      const Move& move = *moveset.moves[move_ref.slot];
      if (link_after(move).target != no_index || !move.branches.empty()) continue;
      const std::optional<int64_t> furthest = furthest_blow(weapon, moveset, std::array{Index{move_ref.slot}});
      if (!furthest || record.numbers.distance <= *furthest || !findings_.is_first(Code::attack_out_of_reach, &record))
        continue;
      findings_.add(Code::attack_out_of_reach, record.source["distance"].place(),
                    fmt::format("{} starts {} cm from its target, and lands within {} cm", quote(move.name),
                                record.source["distance"].number(), *furthest / format::centimetre),
                    R"(lower "distance", or give the move more "reach" or root motion)");
    }
  }

 private:
  void report_dead_end(const Attack& attack, bool is_response, std::size_t index, const Moveset& moveset,
                       std::span<const Index> moves) {
    if (!findings_.is_first(Code::unplayable_attack, attack.steps[index].source.node())) return;
    const std::string_view start = is_response ? "idle or any move" : "idle";
    std::vector<std::string> names;
    for (const Index slot : moves) names.push_back(quote(moveset.move_names[slot]));
    const std::string reached = names.empty() ? "the end of its chain" : listed(names, "or");
    findings_.add(Code::unplayable_attack, attack.steps[index].source.place(),
                  fmt::format("step {} of {} fires no branch from {} {}", index + 1, quote(attack.source.key()),
                              index == 0 ? start : reached, moveset.scope()),
                  fmt::format(R"(match a branch's input, "direction", "motion" and "hold"{})",
                              is_response ? "" : R"(, or limit the attack to one "weapon")"));
  }

  // Whether it has a projectile, and no clip of its carries the body forward.
  [[nodiscard]] bool stands_and_launches(const Weapon& weapon, const Moveset& moveset, Index slot) const {
    const auto stands = [&](const AnimationSet& set) {
      const auto found = std::ranges::lower_bound(set.animations, slot, {}, &Animation::slot);
      return found != set.animations.end() && found->slot == slot && found->entry->clip != nullptr &&
             found->entry->clip->root_motion.forward <= 0;
    };
    return weapon.alone.moveset != no_index && &project_.movesets[weapon.alone.moveset] == &moveset &&
           launches(*moveset.moves[slot]) && std::ranges::all_of(weapon.alone.animation_sets, stands);
  }

  // From centre to centre. Nothing where an approach or a clip's root motion leaves it open.
  [[nodiscard]] std::optional<int64_t> furthest_blow(const Weapon& weapon, const Moveset& moveset,
                                                     std::span<const Index> moves) const {
    int64_t travel = 0;
    std::optional<int64_t> reach;
    for (const Index slot : moves) {
      const Move& move = *moveset.moves[slot];
      if (move.approach != nullptr || link_after(move).is_loop || !move.source.is_valid() || !move.hits.is_whole ||
          (!move.root_motion && !weapon.alone.animation_sets.empty() && !stands_and_launches(weapon, moveset, slot)))
        return std::nullopt;
      const uint32_t scale = std::max(move.warp == nullptr ? 0 : move.warp->max_scale, format::scale_unit);
      travel += int64_t{std::max(move.root_motion.value_or(RootMotion{}).forward, 0)} * scale / format::scale_unit;
      const int64_t pushed = own_push(move, {.first = move.active.value_or(Frames{}).first, .last = move.length});
      // A step back in a later move takes nothing from an earlier one's hits.
      travel += moves.size() == 1 ? pushed : std::max<int64_t>(pushed, 0);
      for (std::size_t number = 0; number < move.hits.items.size(); ++number) {
        const std::optional<int64_t> own = hit_reach(project_, weapon, moveset, slot, number);
        if (!own) return std::nullopt;
        reach = std::max(reach.value_or(0), *own);
      }
    }
    return reach ? std::optional(*reach + travel + widest_) : std::nullopt;
  }

  void check_reach(const Attack& attack, const Weapon& weapon, const Moveset& moveset, std::span<const Index> moves) {
    const std::optional<int64_t> furthest = weapon.is_valid ? furthest_blow(weapon, moveset, moves) : std::nullopt;
    if (!furthest || attack.numbers.range <= *furthest ||
        !findings_.is_first(Code::attack_out_of_reach, attack.source["range"].node()))
      return;
    if (const auto slot = std::ranges::find_if(moves, [&](Index each) { return launches(*moveset.moves[each]); });
        slot != moves.end()) {
      return findings_.add(Code::short_flight, attack.source["range"].place(),
                           fmt::format("{} starts {} cm from its target, and the projectile of {} ends within {} cm",
                                       quote(attack.source.key()), attack.source["range"].number(),
                                       quote(moveset.move_names[*slot]), *furthest / format::centimetre),
                           R"(lower or remove "range", or give the projectile more "speed" or "ticks")");
    }
    findings_.add(Code::attack_out_of_reach, attack.source["range"].place(),
                  fmt::format("{} starts {} cm from its target, and its first hit with {} lands within {} cm",
                              quote(attack.source.key()), attack.source["range"].number(), quote(weapon.name),
                              *furthest / format::centimetre),
                  R"(lower "range", or give the move more "reach", root motion or an approach)");
  }

  const Project& project_;
  Findings& findings_;
  int32_t widest_;
  std::map<const Moveset*, bool> known_;
  std::set<std::tuple<const Attack*, const Weapon*, const Moveset*>> judged_;
};

void check_is_armed(const Archetype& archetype, const Attack& attack, Findings& findings) {
  if (!attack.is_valid || is_set(archetype.source["weapon"]) || is_set(archetype.source["off_hand"]) ||
      !findings.is_first(Code::unplayable_attack, &archetype))
    return;
  findings.add(
      Code::unplayable_attack, attack.source.place().key(),
      fmt::format("fighter {} has no weapon to play {} with", quote(archetype.name), quote(attack.source.key())),
      R"(give the fighter a "weapon", or limit the attack to one "weapon" that the game hands it)");
}

}  // namespace

std::vector<std::vector<Index>> moves_of_steps(const Moveset& moveset, const Attack& attack, bool from_any_move) {
  std::vector<std::vector<Index>> steps;
  StringWalk walk(moveset, from_any_move);
  for (const AttackStep& step : attack.steps) {
    if (!walk.take(step)) break;
    steps.emplace_back(walk.started().begin(), walk.started().end());
  }
  return steps;
}

void check_attack_strings(const Project& project, std::span<const TacticsUser> users, Findings& findings) {
  AttackJudge judge(project, findings);
  for (const Weapon& weapon : project.weapons) judge.judge_cooperative(weapon);
  std::set<const Node*> held;
  for (const TacticsUser& user : users) {
    const Archetype& archetype = project.archetypes[user.archetype];
    const Moveset* moveset = moveset_of(project, archetype);
    const Tactics& tactics = project.tactics[user.tactics];
    std::size_t count = 0;
    for (const Attack* each : attacks_and_responses(tactics)) {
      const Attack& attack = *each;
      const bool is_response = ++count > tactics.attacks.size();
      if (attack.steps.empty() || (attack.weapon != no_index && attack.weapon != archetype.weapon)) continue;
      held.insert(attack.source.node());
      if (moveset != nullptr) judge.judge(attack, is_response, project.weapons[archetype.weapon], *moveset);
      check_is_armed(archetype, attack, findings);
    }
  }
  // An attack for a weapon that nobody spawns with is judged by that weapon alone.
  for (const Tactics& tactics : project.tactics) {
    for (const Attack& attack : tactics.attacks) {
      if (attack.weapon == no_index || held.contains(attack.source.node())) continue;
      const Weapon& weapon = project.weapons[attack.weapon];
      if (weapon.alone.moveset != no_index) judge.judge(attack, false, weapon, project.movesets[weapon.alone.moveset]);
    }
  }
}

}  // namespace riposte::compiler
