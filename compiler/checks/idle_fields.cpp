// Fields of moves, hits and pushes that another field leaves with nothing to do.
#include <algorithm>

#include <fmt/format.h>

#include "checks/checks.hpp"
#include "model/walks.hpp"

namespace riposte::compiler {
namespace {

void report_idle(const Value& field, std::string_view where, std::string hint, Findings& findings) {
  if (!field.is_given() || !field.is_valid() || !findings.is_first(Code::ignored_field, field.node())) return;
  findings.add(Code::ignored_field, field.place().key(), fmt::format(R"("{}" does nothing {})", field.key(), where),
               std::move(hint));
}

void check_push(const Effect& effect, Findings& findings) {
  const Value push = effect.source["push"];
  if (!push.is_given()) return;
  if (std::ranges::none_of(std::array{"away", "forward", "right", "up"},
                           [&](const char* key) { return push[key].is_mentioned(); })) {
    report_idle(push, "but end the push before it, since it has no distance",
                R"(give it "away", "forward", "right" or "up"; to stop a slide on purpose, write "away": 0)", findings);
  } else if (effect.push.along.up > 0 && effect.push.ticks != format::default_push_ticks) {
    report_idle(push["ticks"], "in a push that rises, which lasts as long as its flight",
                R"(remove it; for a quicker fall, give the move that plays meanwhile a "gravity_scale")", findings);
  }
}

void check_move_fields(const Move& move, Findings& findings) {
  if (move.land.target != no_index && !move.next.is_unknown) {
    report_idle(move.source["next"], R"(in a move that has a "land", which also follows it on the ground)",
                R"(remove "next"; to go on in the air, give "land" to that later move instead)", findings);
  }
  for (const Hit& hit : move.hits) {
    if (hit.projectile != nullptr) {
      report_idle(hit.source["parry_stun"], "for a projectile, which never staggers its owner", "remove it", findings);
      for (const std::string_view outcome : contact_effect_keys) {
        for (const char* key : {"stun", "reaction", "push"})
          report_idle(hit.source[outcome]["attacker"][key], "to the owner of a projectile", "remove it", findings);
      }
    } else if (move.is_execution) {
      for (const char* key : {"width", "heights", "path"})
        report_idle(hit.source[key], "in an execution, whose hits strike the fighter that it holds", "remove it",
                    findings);
    }
  }
}

}  // namespace

void check_idle_fields(const Project& project, Findings& findings) {
  for_each_own_move(project, [&](const Move& move, const Moveset& /*moveset*/) { check_move_fields(move, findings); });
  for_each_effect(project, [&](const Effect& effect) { check_push(effect, findings); });
}

}  // namespace riposte::compiler
