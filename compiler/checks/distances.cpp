// Distances from centre to centre that two bodies are too wide ever to come within.
#include "checks/checks.hpp"
#include "checks/tactics_users.hpp"
#include "model/branches.hpp"
#include "model/walks.hpp"

namespace riposte::compiler {
namespace {

class DistanceCheck {
 public:
  DistanceCheck(const Project& project, Findings& findings) : project_(project), findings_(findings) {
    for (const Archetype& each : std::span(project.archetypes).first(project.names.fighters.size())) {
      if (each.source["radius"].is_valid()) widest_first_.push_back(&each);
    }
    std::ranges::stable_sort(widest_first_, std::greater(), [](const Archetype* each) { return each->numbers.radius; });
  }

  void run() {
    std::set<std::tuple<const Moveset*, int32_t, Index>> seen;
    for (const Archetype* own : widest_first_) {
      const Moveset* moveset = moveset_of(project_, *own);
      if (moveset == nullptr || !seen.emplace(moveset, own->numbers.radius, own->faction).second) continue;
      const std::set<const Branch*> spared = passing_branches(*moveset);
      for_each_branch(*moveset, [&](const Branch& branch) {
        if (branch.guard.conditions != nullptr && branch.is_valid && !spared.contains(&branch))
          check(branch.source["target"]["max_distance"], *own, own->faction,
                [&](const Archetype& other) { return is_meant(branch, *moveset, other); });
      });
    }
    for (const TacticsUser& user : tactics_users(project_)) {
      const Archetype& own = project_.archetypes[user.archetype];
      for (const Attack* attack : attacks_and_responses(project_.tactics[user.tactics])) {
        const auto can_be_attacked = [&](const Archetype& other) { return other.pool.tokens > 0; };
        check(attack->source["range"], own, user.faction, can_be_attacked);
        if (attack->when == nullptr || attack->when->guard.conditions == nullptr) continue;
        check(attack->when->source["target"]["max_distance"], own, user.faction,
              [&](const Archetype& other) { return !is_blocked(attack->when->guard, other); });
      }
    }
    if (project_.rules.bodies_collide) check_other_tests();
  }

 private:
  // Those that are open while the body passes through others.
  static std::set<const Branch*> passing_branches(const Moveset& moveset) {
    std::set<const Branch*> branches;
    for (const Move* move : moveset.moves) {
      for (const Branch& branch : move->passes ? move->branches : List<Branch>()) branches.insert(&branch);
    }
    return branches;
  }

  // Any two fighters may meet these, so they are held to the narrowest.
  void check_other_tests() {
    if (widest_first_.empty() || widest_first_.size() < project_.names.fighters.size()) return;
    const Archetype& narrowest = *widest_first_.back();
    const auto check_test = [&](const Test* test) {
      if (test == nullptr) return;
      check(test->source["target"]["max_distance"], narrowest, no_index,
            [&](const Archetype& other) { return &other == &narrowest; });
    };
    bool is_ever_inside = false;
    for_each_own_move(project_, [&](const Move& move, const Moveset& /*moveset*/) {
      is_ever_inside = is_ever_inside || move.passes || move.is_execution;
    });
    if (!is_ever_inside) for_each_case(project_, [&](const Case& each) { check_test(each.when); });
    for (const Tactics& tactics : project_.tactics) {
      for (const Phase& phase : tactics.phases) check_test(phase.when);
      for (const Attack* attack : is_ever_inside ? std::vector<const Attack*>() : attacks_and_responses(tactics)) {
        for (const AttackStep& step : attack->steps) check_test(step.when);
      }
    }
  }

  [[nodiscard]] bool is_blocked(const Guard& guard, const Archetype& other) const {
    return std::ranges::any_of(guard.conditions->target_blocking, [&](Index test) {
      return std::ranges::any_of(other.tags, [&](Index tag) { return project_.satisfies(tag, test); });
    });
  }

  // A tag or a list of skeletons may keep a branch from a large fighter on purpose.
  [[nodiscard]] bool is_meant(const Branch& branch, const Moveset& moveset, const Archetype& other) const {
    if (is_blocked(branch.guard, other)) return false;
    if (branch.link.target == no_index || other.skeleton == no_index) return true;
    const List<VictimClip>& clips = moveset.moves[branch.link.target]->victim_clips;
    return clips.empty() || std::ranges::count(clips, other.skeleton, &VictimClip::skeleton) > 0;
  }

  template <typename Test>
  void check(const Value& distance, const Archetype& own, Index faction, Test counts) {
    if (!distance.is_given() || !distance.is_valid() || !own.source["radius"].is_valid()) return;
    for (const Archetype* other : widest_first_) {
      const double nearest = runtime::to_centimetres(own.numbers.radius + other->numbers.radius);
      if (distance.number() >= nearest) return;
      if (project_.are_allies(faction, other->faction) || !counts(*other)) continue;
      if (!findings_.is_first(Code::unreachable_distance, distance.node())) return;
      return findings_.add(
          Code::unreachable_distance, distance.place(),
          fmt::format(R"("{}" is {:g} cm from centre to centre, and the bodies of {} and {} touch at {:g} cm)",
                      distance.key(), distance.number(), quote(own.name), quote(other->name), nearest),
          fmt::format("raise it to at least {:g}{}", nearest,
                      distance.key() == "range" ? ", or remove it to use the weapon's reach" : ""));
    }
  }

  const Project& project_;
  Findings& findings_;
  std::vector<const Archetype*> widest_first_;
};

}  // namespace

void check_distances(const Project& project, Findings& findings) { DistanceCheck(project, findings).run(); }

}  // namespace riposte::compiler
