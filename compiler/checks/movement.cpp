// Warps and approaches that cannot work.
#include <algorithm>

#include <fmt/format.h>

#include "checks/checks.hpp"

namespace riposte::compiler {
namespace {

// From centre to centre: the sphere's whole path or the search, and then the widest fighter.
int64_t furthest_target(const Project& project) {
  const auto widest = std::ranges::max(project.archetypes, {}, [](const Archetype& each) {
                        return each.numbers.radius;
                      }).numbers.radius;
  return std::max(int64_t{project.rules.aim_distance} + project.rules.aim_radius,
                  int64_t{project.rules.search_radius}) +
         widest;
}

void check_approach(const Move& move, const Moveset& moveset, Findings& findings) {
  for (const Link& link : move.approach->links) {
    const Move* approach = link.target == no_index ? nullptr : moveset.moves[link.target];
    if (approach == nullptr || (approach != &move && approach->upper_body == nullptr) ||
        !findings.is_first(Code::schema, link.place.node))
      continue;
    findings.add(Code::schema, link.place,
                 approach == &move
                     ? fmt::format("{} is its own approach", quote(move.name))
                     : fmt::format("{} plays on the upper body, so it cannot approach", quote(approach->name)),
                 "name a full-body move that carries the fighter, such as a dash");
  }
}

}  // namespace

void check_movement(const Project& project, Findings& findings) {
  const int64_t furthest = furthest_target(project);
  for_each_own_move(project, [&](const Move& move, const Moveset& moveset) {
    if (move.warp != nullptr && move.upper_body != nullptr && findings.is_first(Code::schema, move.upper_body)) {
      findings.add(Code::schema,
                   move.warp->owner == move.owner ? move.warp->source.place().key() : move.upper_body->place,
                   fmt::format("{} plays on the upper body, and only a full-body move can warp", quote(move.name)),
                   R"(remove "warp" or "upper_body"; null clears an inherited one)");
    }
    if (move.approach == nullptr) return;
    check_approach(move, moveset, findings);
    if (move.approach->owner != move.owner || !move.approach->source.is_valid() || !project.rules.has_valid_targeting ||
        move.approach->distance < furthest)
      return;
    findings.add(Code::approach_out_of_reach, move.approach->source["min_distance"].place(),
                 fmt::format("{} approaches only past {} cm, and a player finds no target past {} cm", quote(move.name),
                             move.approach->distance / format::centimetre, furthest / format::centimetre),
                 R"(lower "min_distance", or raise "search_radius" under "targeting" in riposte.json)");
  });
}

}  // namespace riposte::compiler
