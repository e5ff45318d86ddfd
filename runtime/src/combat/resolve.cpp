#include "resolve.hpp"

#include <tuple>

#include "../body/collision.hpp"
#include "../fighter/projectiles.hpp"
#include "../fighter/step.hpp"
#include "../math/hash.hpp"
#include "../math/heap_sort.hpp"
#include "../math/sweep.hpp"
#include "cases.hpp"
#include "clashes.hpp"
#include "contact.hpp"
#include "execution.hpp"

namespace riposte::runtime {
namespace {

constexpr uint8_t owed_stagger = 1;
constexpr uint8_t owed_effects = 2;
constexpr uint16_t not_the_target = 0x8000;

// What is settled about a contact before the first is applied. It is kept in `reserved`, so that a call can be resumed.
struct Notes {
  uint8_t is_ranked;
  uint8_t is_late;
  uint8_t meets_parry;
  uint8_t owes;              // what is left to do once every contact has been applied
  uint16_t longest_stun;     // of its move, so that of two blows at once the heavier comes last, and its stun holds
  uint16_t place_tie_break;  // the attacker's target first, and then by where the two stand
  uint32_t attacker_tie_break;
  uint32_t victim_tie_break;
};
static_assert(sizeof(Notes) == sizeof(riposte_contact::reserved));

Notes notes_of(const riposte_contact& contact) {
  Notes notes{};
  std::memcpy(&notes, static_cast<const uint32_t*>(contact.reserved), sizeof(notes));
  return notes;
}

void set_notes(riposte_contact& contact, const Notes& notes) {
  std::memcpy(static_cast<uint32_t*>(contact.reserved), &notes, sizeof(notes));
}

bool is_valid_contact(const riposte_contact& contact, format::View tables) {
  if (!is_modest(contact.time) || (contact.has_origin != 0 && !read_vector(contact.origin)) ||
      !read_vector(contact.direction) || !read_vector(contact.point) || !read_vector(contact.motion))
    return false;
  // One from other tables is stale, and its indices are never used.
  if (contact.tables != tables.header().checksum) return true;
  return contact.weapon < tables.count<format::Weapon>() && tables.find_hit(contact.moveset, contact.move, contact.hit);
}

// Every member that could make two contacts differ takes part, so any sort gives the same order.
RIPOSTE_NOINLINE std::array<int64_t, 18> rank_of(const riposte_contact& contact) {
  const Notes notes = notes_of(contact);
  const Vector origin = contact.has_origin != 0 ? read_vector(contact.origin).value_or(Vector{}) : Vector{};
  return {notes.meets_parry == 0 ? 1 : 0,
          notes.longest_stun,
          contact.moveset,
          contact.move,
          contact.hit,
          contact.weapon,
          notes.attacker_tie_break,
          notes.place_tie_break / not_the_target,
          notes.victim_tie_break,
          contact.has_origin,
          origin.x,
          origin.y,
          notes.place_tie_break,
          contact.victim,
          contact.attacker,
          contact.run,
          contact.projectile,
          contact.hurtbox};
}

RIPOSTE_NOINLINE bool comes_before(const riposte_contact& left, const riposte_contact& right) {
  const int64_t lead = to_fixed(right.time, whole_tick) - to_fixed(left.time, whole_tick);
  return lead != 0 ? lead > 0 : rank_of(left) < rank_of(right);
}

class Resolution {
 public:
  Resolution(const riposte_scene& scene, format::View tables, std::span<riposte_contact> contacts)
      : scene_(scene), tables_(tables), contacts_(contacts) {}

  bool run() {
    const bool is_resumed =
        any_of(contacts_, [](const riposte_contact& each) { return notes_of(each).is_ranked != 0; });
    if (!is_resumed && !begin()) return false;
    for (std::size_t index = 0; index < contacts_.size(); ++index) {
      if (contacts_[index].result == RIPOSTE_RESULT_PENDING && !apply(index)) return false;
    }
    for (const uint8_t debt : {owed_stagger, owed_effects}) {
      for (riposte_contact& contact : contacts_) {
        if ((notes_of(contact).owes & debt) != 0 && !follow_up(contact, debt)) return false;
      }
    }
    if ((has_effects_ || settings_.projectile_capacity > 0) && !settle_members()) return false;
    collide_bodies(scene_, tables_);
    for (riposte_contact& contact : contacts_) set_notes(contact, {});
    // A load does this too, so a world that is saved between ticks comes back with the same hash.
    show_members();
    return true;
  }

 private:
  bool begin() {
    if (scene_.world == nullptr) show_members();
    if (!play_executions(scene_, tables_)) return false;
    if (settings_.has_clashes != 0) find_clashes(scene_, tables_);
    for (riposte_contact& contact : contacts_) {
      if (contact.result == RIPOSTE_RESULT_PENDING)
        with_participants(contact, [&](Participant& attacker, Participant& victim) {
          return rank(attacker.actor, victim.actor, contact);
        });
    }
    heap_sort(contacts_, comes_before);
    return true;
  }

  void show_members() const {
    for_each_member(&scene_, tables_,
                    [&](const riposte_member& member) { Actor(state_of(member.fighter), tables_).show_to_others(); });
  }

  // A handler may remove a fighter between two calls, so each use looks the two up again.
  RIPOSTE_NOINLINE bool with_participants(riposte_contact& contact,
                                          FunctionRef<bool(Participant&, Participant&)> use) const {
    const auto attacking = find_member(&scene_, tables_, contact.attacker);
    const auto attacked = find_member(&scene_, tables_, contact.victim);
    if (!attacking || !attacked || contact.tables != tables_.header().checksum ||
        contact.run > state_of(attacking->fighter).run) {
      if (contact.result == RIPOSTE_RESULT_PENDING) contact.result = RIPOSTE_RESULT_STALE;
      return true;
    }
    Participant attacker(scene_, *attacking, tables_);
    Participant victim(scene_, *attacked, tables_);
    return use(attacker, victim);
  }

  bool rank(const Actor& attacker, const Actor& victim, riposte_contact& contact) const {
    fix_cases(attacker, victim, contact, true);
    uint16_t longest_stun = 0;
    for (const format::Hit hit :
         tables_.each(tables_.move(tables_.get<format::Moveset>(contact.moveset), contact.move).hits))
      longest_stun = (std::max)(longest_stun, hit.hit_stun);
    const std::array places{attacker.position(), victim.position()};
    const uint64_t place = (hash_of(std::as_bytes(std::span(places))) >> 32U) % not_the_target;
    set_notes(
        contact,
        {.is_ranked = 1,
         .is_late = static_cast<uint8_t>(is_late(attacker, contact)),
         .meets_parry = static_cast<uint8_t>(defence_against(attacker, victim, contact) == format::outcome::parried),
         .owes = 0,
         .longest_stun = longest_stun,
         .place_tie_break =
             static_cast<uint16_t>(place + (attacker.state.target == contact.victim ? 0U : not_the_target)),
         .attacker_tie_break = tie_break(attacker.state),
         .victim_tie_break = tie_break(victim.state)});
    return true;
  }

  [[nodiscard]] bool apply(std::size_t index) const {
    riposte_contact& contact = contacts_[index];
    return with_participants(contact, [&](Participant& attacker, Participant& victim) {
      if (!have_room(attacker, victim)) return false;
      Notes notes = notes_of(contact);
      const bool is_direct = notes.is_late == 0;
      const bool can_stagger = is_direct && attacker.actor.traits(hit_of(contact, tables_)).parry_stun > 0;
      // The stagger waits for the blows that the attacker has yet to take, so that both sides of a trade keep their
      // defence.
      const auto later = contacts_.subspan(index + 1);
      const bool is_parry_likely =
          can_stagger && defence_against(attacker.actor, victim.actor, contact) == format::outcome::parried;
      const bool waits = is_parry_likely &&
                         any_of(later, [&](const riposte_contact& each) { return each.victim == contact.attacker; });
      const ContactKind kind = waits ? ContactKind::trade : ContactKind::direct;
      apply_contact(attacker, victim, contact, is_direct ? kind : ContactKind::late);
      const bool is_parried = can_stagger && contact.result == RIPOSTE_RESULT_PARRIED;
      if (has_effects_ && (contact.result <= RIPOSTE_RESULT_PARRIED || contact.result == RIPOSTE_RESULT_ALLY))
        notes.owes = owed_effects;
      if (is_parried && waits) notes.owes |= owed_stagger;
      set_notes(contact, notes);
      if (!is_parried) return true;
      for (riposte_contact& each : later) {
        if (each.attacker == contact.attacker && each.run == contact.run && each.projectile == 0 &&
            each.result == RIPOSTE_RESULT_PENDING)
          each.result = RIPOSTE_RESULT_STOPPED;
      }

      return true;
    });
  }

  bool follow_up(riposte_contact& contact, uint8_t debt) const {
    return with_participants(contact, [&](Participant& attacker, Participant& victim) {
      if (!have_room(attacker, victim)) return false;
      Notes notes = notes_of(contact);
      if (debt == owed_stagger) {
        stagger_parried(attacker, victim.actor, contact);
      } else {
        apply_contact_effects(attacker, victim, contact, notes.is_late != 0 ? ContactKind::late : ContactKind::direct);
      }
      notes.owes ^= debt;
      set_notes(contact, notes);
      return true;
    });
  }

  [[nodiscard]] bool settle_members() const {
    bool has_room = true;
    for_each_member(&scene_, tables_, [&](const riposte_member& member) {
      // A call that goes on after a pause leaves those alone that it has settled.
      const State& state = state_of(member.fighter);
      const bool is_due = has_effects_ && state.is_settled == 0;
      if (!has_room || (!is_due && state.forces.projectile_count == 0)) return;
      Participant each(scene_, member, tables_);
      if (is_due) has_room = each.reporter.has_room(2 * events_per_batch_of_effects(settings_));
      if (is_due && has_room) settle_effects(each.actor, each.reporter);
      if (!has_room || state.forces.projectile_count == 0 || !has_ending_projectile(each.actor)) return;
      has_room = each.reporter.has_room(events_of_endings(settings_));
      if (has_room) finish_projectiles(each.actor, each.reporter);
    });
    return has_room;
  }

  const riposte_scene& scene_;
  format::View tables_;
  std::span<riposte_contact> contacts_;
  format::Settings settings_ = tables_.settings();
  bool has_effects_ = settings_.effects_at_once > 0;
};

}  // namespace

bool are_valid_contacts(std::span<const riposte_contact> contacts, format::View tables) {
  return all_of(contacts, [&](const riposte_contact& contact) { return is_valid_contact(contact, tables); });
}

bool resolve_contacts(const riposte_scene& scene, format::View tables, std::span<riposte_contact> contacts) {
  return Resolution(scene, tables, contacts).run();
}

}  // namespace riposte::runtime
