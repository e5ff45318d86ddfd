#include "play/damage_sums.hpp"

#include <cmath>
#include <utility>

#include <fmt/format.h>

#include "fighter/damage.hpp"

namespace riposte::compiler {
namespace {

void add_factor(std::vector<DamageFactor>& factors, std::string_view kind, std::string name, uint32_t scale) {
  if (scale != format::scale_unit)
    factors.push_back(
        {.kind = kind, .name = std::move(name), .scale = static_cast<double>(scale) / format::scale_unit});
}

uint32_t factor_in(const riposte_event& event) {
  return static_cast<uint32_t>(std::llround(event.scale * format::factor_unit));
}

// As the runtime folds them, which rounds and has a limit.
uint32_t folded(std::span<const DamageFactor> factors) {
  uint32_t factor = format::factor_unit;
  for (const DamageFactor& each : factors)
    factor = runtime::scaled_factor(factor, static_cast<uint32_t>(std::llround(each.scale * format::scale_unit)));
  return factor;
}

double share_kept_by(const format::Armor& armor) {
  constexpr int32_t everything = 100 * format::percent_unit;
  return static_cast<double>(everything - armor.percent) / everything;
}

// What a reader gets by working the sum out.
double worked_out(const DamageSum& sum) {
  double value = sum.base;
  for (const DamageFactor& each : sum.factors) value *= each.scale;
  value = (value - sum.armor.flat) * share_kept_by(sum.armor);
  // A product of decimals that is whole may miss that by a hair in binary.
  return std::abs(value - std::round(value)) < 1e-12 * std::max(value, 1e3) ? std::round(value) : value;
}

// Where the runtime's rounding or limit of their product shows in the result, the sum gives that product.
void add_folded(DamageSum& sum, const std::vector<DamageFactor>& factors, const riposte_event& event) {
  const std::size_t earlier = sum.factors.size();
  sum.factors.insert(sum.factors.end(), factors.begin(), factors.end());
  if (factors.size() < 2 || sum.has_unknown_armor) return;
  if (std::floor(std::clamp<double>(worked_out(sum), 0, format::max_points)) == sum.damage) return;
  std::string names;
  for (const DamageFactor& each : factors) names += (names.empty() ? "" : " and ") + each.name;
  sum.factors.resize(earlier);
  sum.factors.push_back({.kind = "combined", .name = names, .scale = event.scale});
}

}  // namespace

std::string DamageSum::text() const {
  std::string sum = fmt::format("{}{}", base, is_chip ? " chip" : "");
  for (const DamageFactor& each : factors) sum += fmt::format(" × {} {}", each.scale, each.name);
  if (has_unknown_armor) return fmt::format("{} is what armour makes of {}", damage, sum);
  if (armor.flat != 0) sum += fmt::format(" − {} armour", armor.flat);
  if (armor.percent != 0)
    sum = fmt::format("{} × {} armour", armor.flat != 0 ? "(" + sum + ")" : sum, share_kept_by(armor));
  const double value = worked_out(*this);
  if (value < 0) sum += ", raised to 0";
  if (value > damage) sum += damage == format::max_points ? ", cut to the limit" : ", rounded down";
  return fmt::format("{} = {}", damage, sum);
}

DamageSums::DamageSums(const Tables& tables) : tables_(tables.handle()) {}

void DamageSums::introduce(uint32_t id, uint32_t archetype) {
  fighters_[id].archetype = tables_.get<format::Archetype>(std::min(archetype, tables_.named_archetypes().size()));
}

std::optional<DamageSum> DamageSums::see(const riposte_event& event) {
  if (tables_.settings().effects_at_once == 0 && event.type != RIPOSTE_EVENT_DAMAGED) return std::nullopt;
  std::vector<DamageFactor>& cases = fighters_[event.fighter].cases;
  DamageSum sum;
  if (event.type == RIPOSTE_EVENT_STATUS_STARTED || event.type == RIPOSTE_EVENT_STATUS_ENDED) {
    note_status(event);
  } else if (event.type == RIPOSTE_EVENT_PROJECTILE_LAUNCHED || event.type == RIPOSTE_EVENT_PROJECTILE_ENDED) {
    note_projectile(event);
  } else if (event.type == RIPOSTE_EVENT_CASE_APPLIED) {
    add_factor(cases, "case", *event.name == '\0' ? fmt::format("case {}", event.index + 1) : event.name,
               static_cast<uint32_t>(std::llround(event.scale * format::scale_unit)));
  } else if (event.type == RIPOSTE_EVENT_CONTACT_MISSED) {
    cases.clear();
  } else if (event.type == RIPOSTE_EVENT_CONTACT_MADE && event.other != RIPOSTE_NONE) {
    sum = sum_of_blow(event, std::exchange(cases, {}));
  } else if (event.type == RIPOSTE_EVENT_DAMAGED) {
    sum = sum_of_effect(event);
  }
  const bool has_armor = sum.armor.flat != 0 || sum.armor.percent != 0 || sum.has_unknown_armor;
  return sum.base != 0 && (has_armor || !sum.factors.empty()) ? std::optional(sum) : std::nullopt;
}

void DamageSums::note_status(const riposte_event& event) {
  Known& fighter = fighters_[event.fighter];
  if (event.stage == RIPOSTE_STAGE_RESOLVE && std::exchange(fighter.changed_on, event.tick) != event.tick)
    fighter.statuses_before = fighter.statuses;
  if (event.type == RIPOSTE_EVENT_STATUS_STARTED) {
    fighter.statuses.insert(event.index);
  } else {
    fighter.statuses.erase(event.index);
  }
}

void DamageSums::note_projectile(const riposte_event& event) {
  Known& owner = fighters_[event.fighter];
  std::set<uint32_t>& kept = owner.statuses_at_launch[event.projectile];
  if (event.type == RIPOSTE_EVENT_PROJECTILE_LAUNCHED) {
    kept = event.index < RIPOSTE_HIT_THEN ? owner.statuses : owner.statuses_of_ended;
    return;
  }
  if (event.detail != RIPOSTE_PROJECTILE_REPLACED) owner.statuses_of_ended = std::move(kept);
  owner.statuses_at_launch.erase(event.projectile);
}

DamageSum DamageSums::sum_of_blow(const riposte_event& event, const std::vector<DamageFactor>& cases) {
  const Known& attacker = fighters_[event.fighter];
  const Known& victim = fighters_[event.other];
  const auto weapon = tables_.get<format::Weapon>(event.weapon);
  const format::Move move = tables_.move(tables_.get<format::Moveset>(event.hit_moveset), event.hit_move);
  const uint16_t own_type =
      tables_.get<format::HitTraits>(tables_.hit(move, event.index).value_or(format::Hit{}).traits).damage_type;
  DamageSum sum{.damage = static_cast<uint32_t>(std::llround(event.amount)),
                .base = event.base_damage,
                .is_chip = event.detail == RIPOSTE_OUTCOME_BLOCK};
  for (const format::Armor row : tables_.each(victim.archetype.armor)) {
    if (row.damage_type == (own_type != format::no_index ? own_type : weapon.damage_type)) sum.armor = row;
  }
  add_factor(sum.factors, "weapon", tables_.text(weapon.name), weapon.damage_scale);
  add_factor(sum.factors, "fighter", tables_.text(attacker.archetype.name), attacker.archetype.damage_scale);
  add_folded(sum, factors_of(event, cases, attacker, victim), event);
  return sum;
}

// The event does not give the damage type, so the row of armour is the one that gives its result.
DamageSum DamageSums::sum_of_effect(const riposte_event& event) {
  const Known& victim = fighters_[event.fighter];
  DamageSum sum{.damage = static_cast<uint32_t>(std::llround(event.amount)), .base = event.base_damage};
  const auto gives_result = [&](const format::Armor& armor) {
    return runtime::damage_after_armor(sum.base, runtime::plain_scales, armor, factor_in(event)) == sum.damage;
  };
  std::set<std::pair<uint32_t, int32_t>> fitting;
  for (const format::Armor row : tables_.each(victim.archetype.armor)) {
    if (gives_result({}) || !gives_result(row)) continue;
    fitting.emplace(row.flat, row.percent);
    sum.armor = row;
  }
  sum.has_unknown_armor = fitting.size() > 1;
  if (sum.has_unknown_armor) sum.armor = {};
  add_folded(sum, factors_of(event, {}, Known{}, victim), event);
  return sum;
}

std::vector<DamageFactor> DamageSums::factors_of(const riposte_event& event, const std::vector<DamageFactor>& cases,
                                                 const Known& dealer, const Known& taker) const {
  // A blow's scale is fixed before the tick's first contact, and an effect's as it applies.
  const bool is_blow = event.type == RIPOSTE_EVENT_CONTACT_MADE;
  const auto launch = dealer.statuses_at_launch.find(event.projectile);
  const bool is_launched = launch != dealer.statuses_at_launch.end();
  for (const bool is_before : {is_blow, !is_blow}) {
    const auto has = [&](const Known& fighter, uint32_t status) {
      return (is_before && fighter.changed_on == event.tick ? fighter.statuses_before : fighter.statuses)
          .contains(status);
    };
    std::vector<DamageFactor> factors = cases;
    for (uint32_t index = 0; index < tables_.count<format::StatusEntry>(); ++index) {
      const auto status = tables_.get<format::StatusEntry>(index);
      if (is_launched ? launch->second.contains(index) : has(dealer, index))
        add_factor(factors, "status", tables_.text(status.name), status.damage_dealt);
      if (has(taker, index)) add_factor(factors, "status", tables_.text(status.name), status.damage_taken);
    }
    if (folded(factors) == factor_in(event)) return factors;
  }
  // A status has started or ended too lately to have been reported.
  if (folded(cases) == factor_in(event)) return cases;
  return {{.kind = "combined", .name = cases.empty() ? "statuses" : "cases and statuses", .scale = event.scale}};
}

}  // namespace riposte::compiler
