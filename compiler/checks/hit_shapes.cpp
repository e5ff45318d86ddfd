// Hits that can touch nobody, and bodies that nothing can touch.
#include <algorithm>
#include <cmath>
#include <set>

#include <fmt/format.h>

#include "checks/checks.hpp"
#include "checks/move_graph.hpp"
#include "checks/reach.hpp"
#include "checks/tactics_users.hpp"
#include "math/fixed.hpp"
#include "model/branches.hpp"
#include "model/walks.hpp"

namespace riposte::compiler {
namespace {

// The field that keeps a hit wholly below its fighter's feet.
std::optional<Value> sunken_field(const Hit& hit, int32_t blade_radius) {
  if (hit.traits.is_found_by_game != 0) return std::nullopt;
  if (hit.projectile != nullptr) {
    const format::Projectile& flight = hit.projectile->numbers;
    const bool is_sunken = flight.offset.up + flight.radius < 0 && flight.is_from_target == 0;
    return is_sunken ? std::optional(hit.projectile->source["offset"]) : std::nullopt;
  }
  if (!hit.path.empty()) {
    const bool is_sunken = std::ranges::all_of(hit.path, [&](const format::BladePose& pose) {
      return std::max(pose.base.up, pose.tip.up) + blade_radius < 0;
    });
    return is_sunken ? std::optional(hit.source["path"]) : std::nullopt;
  }
  return hit.traits.has_heights != 0 && hit.traits.heights.max < 0 ? std::optional(hit.source["heights"])
                                                                   : std::nullopt;
}

// By slot; no_index where nothing suggests that the move is played in the air. Any tag may be the game's word for that.
std::vector<Index> depths_from_air(const Moveset& moveset) {
  std::vector<Index> roots;
  for_each_branch(moveset, [&](const Branch& branch) {
    if (branch.link.target != no_index && (!branch.guard.required.empty() || branch.guard.conditions != nullptr))
      roots.push_back(branch.link.target);
  });
  for (Index slot = 0; slot < moveset.moves.size(); ++slot) {
    const Move& move = *moveset.moves[slot];
    if (move.is_external || has_landing(move) || jumps(move) || move.gravity_scale != format::scale_unit)
      roots.push_back(slot);
  }
  return MoveGraph(moveset, [&](const Edge& edge) { return edge.link != &moveset.moves[edge.from]->land; })
      .depths_from(roots);
}

void check_sunken_hits(const Project& project, Findings& findings) {
  int32_t blade_radius = 0;
  for (const Weapon& weapon : project.weapons) blade_radius = std::max(blade_radius, weapon.blade_radius);
  std::map<const Moveset*, std::vector<Index>> depths;
  for_each_own_move(project, [&](const Move& move, const Moveset& moveset) {
    for (const Hit& hit : move.is_execution ? List<Hit>() : move.hits) {
      const std::optional<Value> field = sunken_field(hit, blade_radius);
      if (!field || hit.place.document != moveset.document) continue;
      const auto [known, is_new] = depths.try_emplace(&moveset);
      if (is_new) known->second = depths_from_air(moveset);
      if (known->second[moveset.move_names.find(move.name)] != no_index) continue;
      findings.add(Code::harmless_hit, field->place(),
                   fmt::format("this hit lies wholly below the feet, and nothing puts {} in the air", quote(move.name)),
                   R"(heights count upward from the feet; give a move for the air a "land", or a branch that )"
                   R"(requires "Combat.State.Airborne")");
    }
  });
}

void check_friendly_hit(const Hit& hit, Findings& findings) {
  const Projectile* projectile = hit.projectile;
  if (!hit.is_for_allies() || projectile->then != nullptr || projectile->owner_tag != no_index ||
      (hit.effects != nullptr && hit.effects->victim.front().has_value()))
    return;
  findings.add(Code::harmless_hit, projectile->source["affects"].place(),
               R"(this affects only allies, who take nothing but the "victim" of "on_hit", and the hit has none)",
               R"(add one, such as {"heal": 20}, or let it affect "enemies")");
}

// How far a hurtbox may stand out past a body.
int32_t overhang(const Project& project) {
  const bool has_hurtboxes =
      std::ranges::any_of(project.archetypes, [](const Archetype& each) { return !each.hurtboxes.empty(); }) ||
      std::ranges::any_of(project.movesets, [](const Moveset& moveset) {
        return std::ranges::any_of(moveset.moves, [](const Move* move) { return !move->hurtboxes.empty(); });
      });
  const auto narrowest =
      std::ranges::min_element(project.archetypes, {}, [](const Archetype& each) { return each.numbers.radius; });
  return has_hurtboxes ? widest_target(project) - narrowest->numbers.radius : 0;
}

// A victim may stand over or under a body, so only an arc or a box at the body's own heights is judged.
void check_short_hits(const Project& project, const Archetype& fighter, int32_t spare, Findings& findings) {
  const Moveset* moveset = moveset_of(project, fighter);
  for (Index slot = 0; moveset != nullptr && slot < moveset->moves.size(); ++slot) {
    const Move& move = *moveset->moves[slot];
    for (std::size_t number = 0; number < move.hits.items.size() && !move.passes && !move.is_execution; ++number) {
      const Hit& hit = move.hits.items[number];
      const format::HitTraits& traits = hit.traits;
      if (hit.projectile != nullptr ||
          (traits.has_heights != 0 && (traits.heights.min < 0 || traits.heights.max > fighter.numbers.height)))
        continue;
      const auto reach = hit_reach(project, project.weapons[fighter.weapon], *moveset, slot, number);
      if (!reach || std::hypot(*reach, traits.width / 2) + spare >= fighter.numbers.radius ||
          !findings.is_first(Code::harmless_hit, hit.source.node()))
        continue;
      findings.add(Code::harmless_hit, hit.source[hit.path.empty() ? "reach" : "path"].place(),
                   fmt::format("this hit reaches {:g} cm from the centre of {}, whose body keeps others {:g} cm away",
                               runtime::to_centimetres(*reach), quote(fighter.name),
                               runtime::to_centimetres(fighter.numbers.radius)),
                   R"(make it reach past the fighter's "radius", or give the move "passes": true)");
    }
  }
}

bool are_all_blocked(const Project& project, std::span<const Hurtbox> boxes, std::span<const Index> owned) {
  const auto is_owned = [&](Index test) {
    return std::ranges::any_of(owned, [&](Index tag) { return project.satisfies(tag, test); });
  };
  return !boxes.empty() &&
         std::ranges::all_of(boxes, [&](const Hurtbox& box) { return std::ranges::any_of(box.blocking, is_owned); });
}

// It floats beside the fighter, and has a size of its own.
bool is_a_limb(const Hurtbox& box) {
  const format::Hurtbox& numbers = box.numbers;
  return numbers.radius >= 0 && numbers.at.up > 0 && std::hypot(numbers.at.forward, numbers.at.right) > numbers.radius;
}

void check_move_hurtboxes(const Project& project, const Move& move, Findings& findings) {
  if (are_all_blocked(project, move.hurtboxes.items, move.tags.items)) {
    const Value blocked_by = move.hurtboxes.items.front().source["blocked_by"];
    if (!findings.is_first(Code::untouchable, blocked_by.node())) return;
    return findings.add(Code::untouchable, blocked_by.place(),
                        fmt::format("the tags of {} turn off all of its hurtboxes", quote(move.name)),
                        R"(leave one on; for frames that nothing can hit, use a "Combat.Defence.Invulnerable" window)");
  }
  const auto covers = [](const Hurtbox& box, uint32_t frame) {
    return box.numbers.frames.first == 0 || box.numbers.frames.covers(frame);
  };
  std::set<uint32_t> changes{1};
  for (const Hurtbox& box : move.hurtboxes) {
    if (box.numbers.frames.first != 0)
      changes.insert({uint32_t{box.numbers.frames.first}, box.numbers.frames.last + 1U});
  }
  for (const uint32_t frame : changes) {
    const auto first = std::ranges::find_if(move.hurtboxes, [&](const Hurtbox& box) { return covers(box, frame); });
    if (frame > move.length || first == move.hurtboxes.end() ||
        std::ranges::any_of(move.hurtboxes, [&](const Hurtbox& box) { return covers(box, frame) && !is_a_limb(box); }))
      continue;
    if (!findings.is_first(Code::untouchable, first->source.node())) return;
    return findings.add(Code::untouchable, first->source.place(),
                        fmt::format("on frame {} of {} this hurtbox replaces the body, so only a limb can be hit",
                                    frame, quote(move.name)),
                        "add the hurtbox {}, which is the body");
  }
}

void check_fighter_hurtboxes(const Project& project, const Archetype& fighter, Findings& findings) {
  if (!are_all_blocked(project, fighter.hurtboxes, fighter.tags)) return;
  const Moveset* moveset = moveset_of(project, fighter);
  const Value blocked_by = fighter.hurtboxes.front().source["blocked_by"];
  if ((moveset != nullptr &&
       std::ranges::any_of(moveset->moves, [](const Move* move) { return !move->hurtboxes.empty(); })) ||
      !findings.is_first(Code::untouchable, blocked_by.node()))
    return;
  findings.add(Code::untouchable, blocked_by.place(),
               fmt::format("the tags of {} turn off all of its hurtboxes, so nothing can hit it", quote(fighter.name)),
               "leave one on, or block them by a tag that comes and goes");
}

}  // namespace

void check_hit_shapes(const Project& project, Findings& findings) {
  check_sunken_hits(project, findings);
  for_each_written_hit(project, [&](const Hit& hit) { check_friendly_hit(hit, findings); });
  if (!project.rules.bodies_collide) return;
  const int32_t spare = overhang(project);
  std::set<std::tuple<Index, Index, int32_t, int32_t>> seen;
  for (const Archetype& each : std::span(project.archetypes).first(project.names.fighters.size())) {
    if (seen.emplace(each.weapon, each.off_hand, each.numbers.radius, each.numbers.height).second)
      check_short_hits(project, each, spare, findings);
  }
}

void check_hurtboxes(const Project& project, Findings& findings) {
  for_each_own_move(project, [&](const Move& move, const Moveset& /*moveset*/) {
    if (!move.hurtboxes.empty()) check_move_hurtboxes(project, move, findings);
  });
  for (const Archetype& fighter : project.archetypes) check_fighter_hurtboxes(project, fighter, findings);
}

}  // namespace riposte::compiler
