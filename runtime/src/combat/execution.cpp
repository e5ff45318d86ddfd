#include "execution.hpp"

#include "../fighter/animation.hpp"
#include "../fighter/step.hpp"
#include "blow.hpp"
#include "riposte/combat.h"

namespace riposte::runtime {
namespace {

std::optional<format::Animation> victim_animation(const Actor& victim, const format::MoveTraits& execution) {
  for (const format::AnimationSet set : victim.tables.each(execution.victim_animations)) {
    if (set.skeleton == victim.state.loadout.skeleton && set.animations.count > 0)
      return victim.tables.each(set.animations)[0];
  }
  return std::nullopt;
}

void seize(Party& performer, Party& victim) {
  const format::Move move = performer.actor.move();
  const format::MoveTraits traits = performer.actor.traits(move);
  if (!may_attack(performer.actor, victim.actor) || !fits_execution(victim.actor, traits)) return;
  State& held = victim.actor.state;
  interrupt(victim.actor, RIPOSTE_ENDED_BY_CONTACT, victim.reporter);
  set_stun(victim.actor, 0, victim.reporter);
  held.held_by = performer.actor.state.id;
  performer.actor.state.seized = held.id;
  // The two clips must keep in step.
  start_hit_stop(victim.actor, performer.actor.state.hit_stop, victim.reporter);
  const Vector offset = level_offset(victim.actor, performer.actor);
  if ((held.body.options & RIPOSTE_OPTION_SELF_MOVING) != 0 && offset != Vector{})
    held.body.yaw = static_cast<int32_t>(heading(offset.x, offset.y));
  riposte_event& event = victim.reporter.add(RIPOSTE_EVENT_SEIZED, RIPOSTE_NONE, move.name);
  event.other = held.held_by;
  if (const auto animation = victim_animation(victim.actor, traits))
    describe_animation(performer.actor, *animation, event);
}

bool perform(const riposte_scene& scene, Party& performer) {
  State& state = performer.actor.state;
  const auto member = find_member(&scene, performer.actor.tables, state.has_reached != 0 ? state.seized : state.target);
  if (!member) {
    state.has_reached = 1;
    return true;
  }
  Party victim(*member, performer.actor.tables);
  if (state.has_reached == 0) {
    if (!have_room(performer, victim)) return false;
    state.has_reached = 1;
    seize(performer, victim);
  }
  const auto hits = performer.actor.tables.each(performer.actor.move().hits);
  for (uint32_t hit = 0; hit < hits.size() && victim.actor.state.held_by == state.id; ++hit) {
    if (!hits[hit].frames.covers(state.frame) || has_struck(state, state.run, hit, state.seized)) continue;
    if (!have_room(performer, victim)) return false;
    riposte_contact contact = contact_of(performer.actor, hit, state.seized);
    deal_blow(performer, victim, contact, true);
  }
  return true;
}

}  // namespace

bool fits_execution(const Actor& victim, const format::MoveTraits& execution) {
  return execution.victim_animations.count == 0 || victim.state.loadout.skeleton == format::no_index ||
         victim_animation(victim, execution);
}

bool play_execution(const riposte_scene& scene, format::View tables, const riposte_member& member) {
  Party party(member, tables);
  State& state = party.actor.state;
  if (state.held_by != RIPOSTE_NONE) {
    const auto performer = find_member(&scene, tables, state.held_by);
    if (performer && state_of(performer->fighter).seized == state.id) return true;
    if (!party.reporter.has_room(1)) return false;
    party.reporter.add(RIPOSTE_EVENT_RELEASED).other = state.held_by;
    state.held_by = RIPOSTE_NONE;
  }
  return !party.actor.is_executing() || perform(scene, party);
}

}  // namespace riposte::runtime
