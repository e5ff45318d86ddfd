#include "cases.hpp"

#include <bit>

#include "../fighter/damage.hpp"
#include "../fighter/effects.hpp"
#include "../fighter/guards.hpp"
#include "../fighter/projectiles.hpp"
#include "../fighter/statuses.hpp"
#include "../scene/hurtboxes.hpp"
#include "../scene/reach.hpp"
#include "projectile_contacts.hpp"

namespace riposte::runtime {
namespace {

format::HitTraits traits_of(const riposte_contact& contact, format::View tables) {
  return tables.get<format::HitTraits>(hit_of(contact, tables).traits);
}

// `use` takes each case that applied, and its place.
template <typename Use>
void for_each_case(const riposte_contact& contact, format::View tables, Use use) {
  if (contact.cases == 0) return;
  const auto cases = tables.each(traits_of(contact, tables).cases);
  for (uint32_t place = 0; place < cases.size(); ++place) {
    if ((contact.cases >> place & 1U) != 0) use(cases[place], place);
  }
}

void lay_over(uint8_t& flag, format::Override given, format::Override sets = format::Override::on) {
  if (given != format::Override::none) flag = given == sets ? 1 : 0;
}

}  // namespace

void fix_cases(const Actor& attacker, const Actor& victim, riposte_contact& contact, bool can_miss) {
  contact.cases = 0;
  contact.factor = format::factor_unit;
  const ProjectileState* projectile = find_projectile(attacker, contact.projectile);
  if (attacker.settings.effects_at_once == 0 || (projectile != nullptr && is_friendly(attacker, victim))) return;
  Actor target = victim;
  if (projectile == nullptr) target.overshoot = overshoot_of(attacker, victim);
  // With none, 0 wraps past the end.
  if (const auto boxes = hurtboxes_of(victim); contact.hurtbox - 1 < boxes.size())
    target.lent_tags = boxes[contact.hurtbox - 1].tags;
  const auto cases = attacker.tables.each(traits_of(contact, attacker.tables).cases);
  for (uint32_t place = 0; place < cases.size(); ++place) {
    const format::Case each = cases[place];
    if ((!can_miss && each.miss == format::Override::on) || test_obstacle(attacker, each.when, &target)) continue;
    contact.cases |= uint64_t{1} << place;
    contact.factor = scaled_factor(contact.factor, each.damage_scale);
  }
  if (projectile != nullptr)
    contact.factor = static_cast<uint32_t>((std::min)(
        uint64_t{contact.factor} * projectile->damage_dealt / format::factor_unit, uint64_t{format::max_factor}));
  contact.factor = with_statuses(contact.factor, projectile == nullptr ? &attacker : nullptr, &victim);
}

HitInPlay hit_in_play(const riposte_contact& contact, format::View tables) {
  format::Hit hit = hit_of(contact, tables);
  auto traits = tables.get<format::HitTraits>(hit.traits);
  uint8_t misses = 0;
  int64_t extra_stun = 0;
  for_each_case(contact, tables, [&](const format::Case& each, uint32_t) {
    extra_stun += each.extra_stun;
    lay_over(misses, each.miss);
    lay_over(traits.unblockable, each.unblockable);
    lay_over(traits.unparryable, each.unparryable);
    lay_over(traits.never_interrupts, each.interrupts, format::Override::off);
    if (each.reaction != format::no_index) traits.reaction = each.reaction;
  });
  for (uint16_t* stun : {&hit.hit_stun, &hit.block_stun})
    *stun = static_cast<uint16_t>(std::clamp<int64_t>(*stun + extra_stun, 0, UINT16_MAX));
  return {.hit = hit, .traits = traits, .misses = misses != 0};
}

void report_cases(const riposte_contact& contact, format::View tables, Reporter& reporter) {
  for_each_case(contact, tables, [&](const format::Case& each, uint32_t place) {
    riposte_event& event = reporter.add(RIPOSTE_EVENT_CASE_APPLIED, place, each.name);
    event.other = contact.victim;
    event.scale = static_cast<double>(each.damage_scale) / format::scale_unit;
    event.hit_moveset = contact.moveset;
    event.hit_move = contact.move;
  });
}

RIPOSTE_COLD void apply_contact_effects(Actor& actor, const riposte_contact& contact, const ContactSide& side,
                                        Reporter& reporter) {
  const uint32_t result = contact.result == RIPOSTE_RESULT_ALLY ? uint32_t{RIPOSTE_RESULT_HIT} : contact.result;
  if (!is_one_bit(result) || result > RIPOSTE_RESULT_PARRIED) return;
  const format::View tables = actor.tables;
  const auto outcome = static_cast<std::size_t>(std::countr_zero(result));
  const EffectOrigin origin{.source = side.is_victim ? contact.attacker : contact.victim,
                            .from = RIPOSTE_FROM_CONTACT,
                            .index = contact.hit,
                            .name = tables.move(tables.get<format::Moveset>(contact.moveset), contact.move).name,
                            .dealt = contact.damage,
                            .away = side.away,
                            .knocks_back = side.is_victim && contact.result == RIPOSTE_RESULT_HIT};
  EffectBatch batch(actor, reporter, side.aim);
  const auto apply = [&](uint32_t effects) {
    if (effects == 0) return;
    const auto record = tables.get<format::ContactEffects>(effects - 1);
    batch.apply((side.is_victim ? record.victim : record.attacker)[outcome], origin);
  };
  apply(traits_of(contact, tables).effects);
  for_each_case(contact, tables, [&](const format::Case& each, uint32_t) { apply(each.effects); });
  batch.finish(side.may_interrupt, side.may_push);
}

}  // namespace riposte::runtime
