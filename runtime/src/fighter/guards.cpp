#include "guards.hpp"

#include "economy.hpp"
#include "tags.hpp"

namespace riposte::runtime {
namespace {

uint8_t outcomes_by(const Actor& actor, uint32_t frame) {
  if (actor.is_idle() || actor.state.outcomes != 0) return actor.state.outcomes;
  const auto hits = actor.tables.each(actor.move().hits);
  const bool whiffed = hits.size() > 0 && hits.every([&](const format::Hit& hit) { return hit.frames.last < frame; });
  return whiffed ? format::outcome::whiff : uint8_t{0};
}

}  // namespace

bool is_in_window(const Actor& actor, const format::Guard& guard, uint32_t frame) {
  if (actor.is_idle()) return true;
  const format::Move move = actor.move();
  if (frame > move.length) return false;
  return guard.frames.first != 0 ? guard.frames.covers(frame) : has_open_window(actor, move, frame, guard.window);
}

bool is_open(const Actor& actor, const format::Branch& branch, uint32_t frame) {
  const auto guard = actor.tables.get<format::Guard>(branch.guard);
  const auto is_owned = [&](format::TagTest test) { return owns_tag(actor, frame, test); };
  return is_in_window(actor, guard, frame) && actor.tables.each(guard.required).every(is_owned) &&
         !actor.tables.each(guard.blocking).any(is_owned) &&
         (guard.outcomes == 0 || (guard.outcomes & outcomes_by(actor, frame)) != 0) &&
         (branch.target == format::no_index || may_start(actor, branch.target));
}

}  // namespace riposte::runtime
