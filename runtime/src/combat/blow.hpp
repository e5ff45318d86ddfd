// One hit meeting one victim: defence, damage, stun and reactions.
#pragma once

#include "../fighter/reporter.hpp"
#include "riposte/scene.h"

namespace riposte::runtime {

// A member of a scene, ready to be changed.
struct Party {
  Party(const riposte_member& member, format::View tables)
      : actor(state_of(member.fighter), tables), reporter(actor, *member.events), events(member.events) {}
  Party(const Party&) = delete;
  Party& operator=(const Party&) = delete;
  ~Party() = default;

  Actor actor;
  Reporter reporter;
  const riposte_event_list* events;
};

// Whether each side's list can take a change of move.
bool have_room(const Party& first, const Party& second);

// A contact by this hit of the attacker's current run.
riposte_contact contact_of(const Actor& attacker, uint32_t hit, uint32_t victim);
bool has_struck(const State& attacker, uint32_t run, uint32_t hit, uint32_t victim);

// Applies a contact whose indices are sound, and writes its result. An execution's blow passes every filter and
// defence.
void deal_blow(Party& attacker, Party& victim, riposte_contact& contact, bool is_execution);

// Sets health to 0. The fighter plays its death reaction, unless it is being executed.
void die(Actor& actor, uint32_t killer, Aim aim, Reporter& reporter);

}  // namespace riposte::runtime
