#include "contact.hpp"

#include "../fighter/economy.hpp"
#include "../fighter/projectiles.hpp"
#include "../fighter/step.hpp"
#include "../fighter/wounds.hpp"
#include "../scene/hurtboxes.hpp"
#include "../scene/members.hpp"
#include "../state/loadout.hpp"
#include "cases.hpp"
#include "projectile_contacts.hpp"
#include "victims.hpp"

namespace riposte::runtime {
namespace {

bool is_current(const State& attacker, const riposte_contact& contact) {
  return contact.run == attacker.run && contact.move == attacker.move && contact.moveset == attacker.loadout.moveset;
}

Vector flight_of(const riposte_contact& contact) { return read_vector(contact.direction).value_or(Vector{}).flat(); }

// From the victim, as the two stood before the tick's first contact. A projectile comes from the way that it has flown.
Vector offset_to_origin(const Actor& attacker, const Actor& victim, const riposte_contact& contact) {
  if (const Vector flight = flight_of(contact); flight != Vector{}) return Vector{} - flight;
  if (contact.has_origin != 0) return read_vector(contact.origin).value_or(Vector{}) - victim.state.seen.position;
  return Vector{} - before_overshoot(victim.state.seen.position - attacker.state.seen.position, attacker,
                                     overshoot_of(attacker, victim));
}

Away away_from_contact(const Actor& attacker, const Actor& victim, const riposte_contact& contact) {
  Away away = away_from(victim, attacker.state);
  const Vector offset = offset_to_origin(attacker, victim, contact).flat();
  away.direction = direction_of(Vector{} - offset, away.direction);
  // An area pulls to its centre, where there is no body.
  if (contact.has_origin != 0 && flight_of(contact) == Vector{}) away.room = length(offset);
  return away;
}

// For a contact that the game has found, or an execution's.
RIPOSTE_COLD void estimate_impact(const Actor& attacker, const Actor& victim, riposte_contact& contact) {
  const Vector point = read_vector(contact.point).value_or(Vector{});
  Vector motion = read_vector(contact.motion).value_or(Vector{});
  if (point != Vector{} && motion != Vector{}) return;
  if (motion == Vector{}) motion = read_vector(contact.direction).value_or(Vector{});
  const Vector from = contact.has_origin != 0 ? read_vector(contact.origin).value_or(Vector{}) : centre_of(attacker);
  const Impact impact = impact_on(capsule_of(victim, {}), {}, from, motion);
  if (point == Vector{}) contact.point = to_public(impact.point);
  contact.motion = to_public(impact.motion);
}

class ContactRules {
 public:
  ContactRules(Participant& attacker, Participant& victim, riposte_contact& contact, ContactKind kind)
      : attacker_(attacker),
        victim_(victim),
        contact_(contact),
        kind_(kind),
        tables_(attacker.actor.tables),
        rules_(tables_.rules()),
        move_(tables_.move(tables_.get<format::Moveset>(contact.moveset), contact.move)),
        in_play_(hit_in_play(contact, tables_)),
        weapon_(tables_.get<format::Weapon>(contact.weapon)),
        to_attacker_(offset_to_origin(attacker.actor, victim.actor, contact)),
        projectile_(find_projectile(attacker.actor, contact.projectile)),
        flags_(kind == ContactKind::late ? uint32_t{RIPOSTE_CONTACT_LATE} : 0) {}

  // The result where it does not connect, or else PENDING. It reports a miss.
  [[nodiscard]] uint32_t refusal() const {
    if (const uint32_t result = contact_.projectile != 0 ? refusal_of_projectile() : refusal_of_blow();
        result != RIPOSTE_RESULT_PENDING || is_for_ally())
      return result;
    if (!in_play_.misses)
      return owns_tag(victim_.actor, rules_.invulnerable) ? RIPOSTE_RESULT_INVULNERABLE : RIPOSTE_RESULT_PENDING;
    report_cases(contact_, tables_, attacker_.reporter);
    report(attacker_, RIPOSTE_EVENT_CONTACT_MISSED, contact_.victim);
    return RIPOSTE_RESULT_INVULNERABLE;
  }

  [[nodiscard]] bool is_for_ally() const {
    return projectile_ != nullptr && is_friendly(attacker_.actor, victim_.actor);
  }

  // False where there is no room.
  [[nodiscard]] bool note_victim() const {
    if (projectile_ == nullptr) return remember_victim(attacker_.actor, contact_);
    count_victim(attacker_.actor, *projectile_, contact_);
    return true;
  }

  void touch_ally() const {
    contact_.result = RIPOSTE_RESULT_ALLY;
    report(attacker_, RIPOSTE_EVENT_ALLY_TOUCHED, contact_.victim);
  }

  void land(uint8_t outcome) {
    const State& victim = victim_.actor.state;
    contact_.result = outcome;
    if (outcome != format::outcome::parried)
      base_damage_ = outcome == format::outcome::hit ? hit_.damage : traits_.chip_damage;
    contact_.damage = deal_damage();
    // An execution may go on striking the dead.
    if (victim.health == 0 && was_alive_) flags_ |= RIPOSTE_CONTACT_LETHAL;
    if (outcome == format::outcome::block && !spend(victim_.actor, traits_.block_drains, contact_.attacker))
      flags_ |= RIPOSTE_CONTACT_GUARD_BROKEN;
    if (outcome == format::outcome::hit && victim.held_by == RIPOSTE_NONE && traits_.never_interrupts == 0 &&
        owns_tag(victim_.actor, rules_.armor))
      test_poise();
    if (outcome == format::outcome::hit) gain(attacker_.actor, traits_.gains);

    contact_.flags = flags_;
    report_cases(contact_, tables_, attacker_.reporter);
    report(attacker_, RIPOSTE_EVENT_CONTACT_MADE, contact_.victim);
    report(victim_, RIPOSTE_EVENT_CONTACT_TAKEN, contact_.attacker);
    answer_attacker(outcome);
    start_hit_stop(victim_.actor, hit_.hit_stop, victim_.reporter);
    answer_victim(outcome);
  }

 private:
  [[nodiscard]] bool has(uint32_t flag) const { return (flags_ & flag) != 0; }

  [[nodiscard]] uint32_t refusal_of_projectile() const {
    return projectile_ == nullptr ? uint32_t{RIPOSTE_RESULT_STALE}
                                  : projectile_refusal(attacker_.actor, *projectile_, victim_.actor);
  }

  [[nodiscard]] uint32_t refusal_of_blow() const {
    const Actor& attacker = attacker_.actor;
    if (!may_attack(attacker, victim_.actor) || attacker.traits(move_).is_execution != 0)
      return RIPOSTE_RESULT_FILTERED;
    if (has_struck(attacker, contact_.run, contact_.hit, contact_.victim)) return RIPOSTE_RESULT_REPEATED;
    const uint32_t by_weapon = weapon_.sweeps != 0 ? format::max_victims : 1;
    const uint32_t max = traits_.max_targets != 0 ? traits_.max_targets : by_weapon;
    return count_victims(attacker, contact_.run, contact_.hit) >= max ? RIPOSTE_RESULT_SPENT : RIPOSTE_RESULT_PENDING;
  }

  uint32_t deal_damage() {
    const Actor& attacker = attacker_.actor;
    const uint32_t host_scale = projectile_ != nullptr ? projectile_->damage_scale : attacker.state.damage_scale;
    return take_damage(
        victim_.actor, base_damage_, uint64_t{weapon_.damage_scale} * attacker.archetype().damage_scale * host_scale,
        (std::min)(contact_.factor, format::max_factor),
        traits_.damage_type != format::no_index ? traits_.damage_type : weapon_.damage_type, contact_.attacker);
  }

  void test_poise() {
    State& victim = victim_.actor.state;
    const format::Archetype kind = victim_.actor.archetype();
    const uint32_t damage = traits_.poise_damage == 0 ? hit_.damage : traits_.poise_damage - 1;
    const bool holds = damage < victim.poise;
    flags_ |= holds ? RIPOSTE_CONTACT_ARMORED : RIPOSTE_CONTACT_POISE_BROKEN;
    victim.poise = holds ? victim.poise - damage : kind.poise;
    victim.poise_reset = holds ? kind.poise_reset : uint16_t{0};
  }

  RIPOSTE_NOINLINE void report(Participant& participant, uint32_t type, uint32_t other) const {
    riposte_event& event = participant.reporter.add(type, contact_.hit, move_.name);
    event.detail = contact_.result;
    event.other = other;
    event.weapon = contact_.weapon;
    event.flags = flags_;
    event.amount = contact_.damage;
    event.base_damage = base_damage_;
    event.scale = static_cast<double>(contact_.factor) / format::factor_unit;
    event.hit_moveset = contact_.moveset;
    event.hit_move = contact_.move;
    event.projectile = contact_.projectile;
    event.hurtbox = contact_.hurtbox;
    event.point = contact_.point;
    const Vector direction = direction_of(read_vector(contact_.motion).value_or(Vector{}), {});
    constexpr double unit = unit_length;
    event.direction = {static_cast<double>(direction.x) / unit, static_cast<double>(direction.y) / unit,
                       static_cast<double>(direction.z) / unit};
    event.hit_run = contact_.run;
    event.hit_round = round_;
  }

  void answer_attacker(uint8_t outcome) {
    if (has(RIPOSTE_CONTACT_LATE)) return;
    attacker_.actor.state.news |= outcome;
    // In a trade, its move may have been cut short already.
    if (is_current(attacker_.actor.state, contact_)) {
      attacker_.actor.state.outcomes |= outcome;
      ThrowState* throws = attacker_.actor.throw_state();
      if (throws != nullptr && outcome == format::outcome::hit && throws->first_victim == RIPOSTE_NONE)
        throws->first_victim = contact_.victim;
    }
    start_hit_stop(attacker_.actor, hit_.hit_stop, attacker_.reporter);
    if (outcome == format::outcome::parried && traits_.parry_stun > 0 && kind_ != ContactKind::trade)
      stagger_parried(attacker_, victim_.actor, contact_);
  }

  void answer_victim(uint8_t outcome) {
    Actor& victim = victim_.actor;
    const Aim aim = aim_along(to_attacker_);
    if (has(RIPOSTE_CONTACT_LETHAL)) {
      die(victim, contact_.attacker, aim, victim_.reporter);
    } else if (has(RIPOSTE_CONTACT_GUARD_BROKEN)) {
      stagger(victim, rules_.guard_break_reaction, rules_.guard_break_stun, aim, victim_.reporter);
    } else if (outcome != format::outcome::hit) {
      if (outcome == format::outcome::block && traits_.never_interrupts == 0)
        set_stun(victim, hit_.block_stun, victim_.reporter);
      const uint8_t own = outcome == format::outcome::block ? format::outcome::own_block : format::outcome::own_parry;
      victim.state.outcomes |= own;
      victim.state.news |= own;
      victim.state.counter_ticks = rules_.counter_ticks;
    } else if (!has(RIPOSTE_CONTACT_ARMORED) && traits_.never_interrupts == 0 && victim.state.held_by == RIPOSTE_NONE) {
      // A blast with no stun of its own must not free the victim that its projectile has just stunned.
      const bool keeps_stun = contact_.hit >= RIPOSTE_HIT_THEN && hit_.hit_stun == 0;
      stagger(victim, traits_.reaction, keeps_stun ? victim.state.stun : hit_.hit_stun, aim, victim_.reporter);
    }
  }

  Participant& attacker_;
  Participant& victim_;
  riposte_contact& contact_;
  ContactKind kind_;
  format::View tables_;
  format::Rules rules_;
  format::Move move_;
  HitInPlay in_play_;
  const format::Hit& hit_ = in_play_.hit;
  const format::HitTraits& traits_ = in_play_.traits;
  format::Weapon weapon_;
  Vector to_attacker_;
  ProjectileState* projectile_;
  uint32_t flags_;
  uint32_t round_ = projectile_ == nullptr ? 0 : round_of(*projectile_, tables_);
  uint32_t base_damage_ = 0;
  bool was_alive_ = victim_.actor.state.health > 0;
};

}  // namespace

Aim aim_along(Vector offset) {
  const Vector direction = direction_of(offset.flat(), {}).scaled(format::stick_unit, unit_length);
  return {.x = static_cast<int16_t>(direction.x), .y = static_cast<int16_t>(direction.y)};
}

bool have_room(const Participant& first, const Participant& second) {
  const uint32_t events =
      (events_per_change_of_move(first.actor.settings) + events_per_batch_of_effects(first.actor.settings)) *
      (first.events == second.events ? 2 : 1);
  return first.reporter.has_room(events) && second.reporter.has_room(events);
}

riposte_contact contact_of(const Actor& attacker, uint32_t hit, uint32_t victim) {
  const State& state = attacker.state;
  riposte_contact contact{};
  contact.attacker = state.id;
  contact.victim = victim;
  contact.tables = state.tables_checksum;
  contact.moveset = state.loadout.moveset;
  contact.move = state.move;
  contact.hit = hit;
  contact.run = state.run;
  contact.weapon = weapon_in(state.loadout, attacker.traits(attacker.tables.each(attacker.move().hits)[hit]).hand);
  return contact;
}

format::Hit hit_of(const riposte_contact& contact, format::View tables) {
  return tables.hit(tables.move(tables.get<format::Moveset>(contact.moveset), contact.move), contact.hit)
      .value_or(format::Hit{});
}

bool is_late(const Actor& attacker, const riposte_contact& contact) {
  return !is_current(attacker.state, contact) || attacker.tables.get<format::Weapon>(contact.weapon).is_ranged != 0 ||
         attacker.traits(hit_of(contact, attacker.tables)).projectile != 0;
}

uint8_t defence_against(const Actor& attacker, const Actor& victim, const riposte_contact& contact) {
  const format::Rules rules = victim.tables.rules();
  const format::HitTraits traits = hit_in_play(contact, victim.tables).traits;
  const bool parries = traits.unparryable == 0 && owns_tag(victim, rules.parry);
  if (!parries && (traits.unblockable != 0 || !owns_tag(victim, rules.block))) return format::outcome::hit;
  const int32_t arc = victim.is_idle() ? rules.defence_arc : victim.traits(victim.move()).defence_arc;
  if (!is_within_arc(offset_to_origin(attacker, victim, contact), victim.state.body.yaw, arc))
    return format::outcome::hit;
  return parries ? format::outcome::parried : format::outcome::block;
}

void apply_contact(Participant& attacker, Participant& victim, riposte_contact& contact, ContactKind kind) {
  estimate_impact(attacker.actor, victim.actor, contact);
  ContactRules rules(attacker, victim, contact, kind);
  const bool is_execution = kind == ContactKind::execution;
  contact.result = is_execution ? uint32_t{RIPOSTE_RESULT_PENDING} : rules.refusal();
  // A hit that lingers keeps its victims for as long as the game reports them.
  if (contact.result == RIPOSTE_RESULT_REPEATED && contact.projectile == 0) remember_victim(attacker.actor, contact);
  if (contact.result != RIPOSTE_RESULT_PENDING) return;
  if (!rules.note_victim()) {
    contact.result = RIPOSTE_RESULT_NO_ROOM;
  } else if (rules.is_for_ally()) {
    rules.touch_ally();
  } else {
    rules.land(is_execution ? format::outcome::hit : defence_against(attacker.actor, victim.actor, contact));
  }
}

RIPOSTE_COLD void apply_contact_effects(Participant& attacker, Participant& victim, const riposte_contact& contact,
                                        ContactKind kind) {
  const Vector to_attacker = offset_to_origin(attacker.actor, victim.actor, contact);
  const bool is_execution = kind == ContactKind::execution;
  const bool is_owner = contact.attacker == contact.victim;
  const bool stands_firm = contact.result == RIPOSTE_RESULT_HIT && victim.actor.state.health > 0 &&
                           ((contact.flags & RIPOSTE_CONTACT_ARMORED) != 0 ||
                            hit_in_play(contact, victim.actor.tables).traits.never_interrupts != 0);
  const bool is_free = !is_owner && !victim.actor.is_in_execution();
  apply_contact_effects(victim.actor, contact,
                        {.is_victim = true,
                         .aim = aim_along(to_attacker),
                         .away = away_from_contact(attacker.actor, victim.actor, contact),
                         .may_interrupt = is_free,
                         .may_push = is_execution || (is_free && !stands_firm)},
                        victim.reporter);
  if (contact.result == RIPOSTE_RESULT_ALLY) return;
  const bool is_direct = kind != ContactKind::late && !attacker.actor.is_in_execution();
  Away recoil = away_from(attacker.actor, victim.actor.state);
  if (contact.projectile == 0) recoil.direction = direction_of(to_attacker.flat(), recoil.direction);
  apply_contact_effects(attacker.actor, contact,
                        {.is_victim = false,
                         .aim = aim_along(Vector{} - to_attacker),
                         .away = recoil,
                         .may_interrupt = is_direct,
                         .may_push = is_direct || is_execution},
                        attacker.reporter);
}

RIPOSTE_COLD void stagger_parried(Participant& attacker, const Actor& parrier, const riposte_contact& contact) {
  Actor& actor = attacker.actor;
  const uint16_t stun = actor.traits(hit_of(contact, actor.tables)).parry_stun;
  // It may have been hit on this tick too.
  if (actor.state.health == 0 || actor.state.stun > stun) return;
  stagger(actor, actor.tables.rules().parried_reaction, stun,
          aim_along(Vector{} - offset_to_origin(actor, parrier, contact)), attacker.reporter);
}

}  // namespace riposte::runtime
