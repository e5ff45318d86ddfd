#include "projectiles.hpp"

#include "../body/gravity.hpp"
#include "../scene/level.hpp"
#include "../scene/targeting.hpp"
#include "../state/loadout.hpp"
#include "projectile_flight.hpp"
#include "statuses.hpp"
#include "tags.hpp"

namespace riposte::runtime {
namespace {

riposte_event& report_projectile(uint32_t type, const Actor& actor, const ProjectileState& projectile,
                                 Reporter& reporter) {
  const ProjectileRules rules = rules_of(projectile, actor.tables);
  riposte_event& event = reporter.add(type, projectile.hit, rules.move_name);
  event.projectile = projectile.number;
  event.hit_moveset = projectile.moveset;
  event.hit_move = projectile.move;
  event.weapon = projectile.weapon;
  event.asset = actor.tables.text(rules.flight.asset);
  event.goal = to_public(projectile.position);
  event.velocity = to_public(projectile.velocity);
  return event;
}

void remove_projectile(Actor& actor, ProjectileState& projectile, uint8_t ending, Reporter& reporter) {
  report_projectile(RIPOSTE_EVENT_PROJECTILE_ENDED, actor, projectile, reporter).detail = ending;
  const uint16_t tag = rules_of(projectile, actor.tables).flight.owner_tag;
  fill(actor.victims_of(projectile), 0U);
  projectile = {};
  --actor.state.forces.projectile_count;
  if (tag == format::no_index) return;
  for (const ProjectileState& other : actor.projectiles()) {
    if (other.number != 0 && rules_of(other, actor.tables).flight.owner_tag == tag) return;
  }
  end_grants(actor, {.first = tag, .last = tag}, RIPOSTE_EXPIRED_RAN_OUT, reporter);
}

ProjectileState& free_place(Actor& actor, Reporter& reporter) {
  ProjectileState* oldest = actor.projectiles().data();
  for (ProjectileState& each : actor.projectiles()) {
    if (each.number == 0) return each;
    // One that is about to end has a `then` to start, so it goes last.
    if ((each.ending == 0) == (oldest->ending == 0) ? each.number < oldest->number : each.ending == 0) oldest = &each;
  }
  remove_projectile(actor, *oldest, RIPOSTE_PROJECTILE_REPLACED, reporter);
  return *oldest;
}

// A whole circle has no two ends, so the last does not lie on the first.
int64_t angle_in_fan(const format::Projectile& flight, int64_t place) {
  const int64_t gaps = flight.fan == full_turn ? flight.count : flight.count - 1;
  if (gaps == 0) return 0;
  return (flight.fan * place / gaps) - (flight.fan == full_turn ? 0 : flight.fan / 2);
}

// `start` has all that they share, and the place and facing from which the offset counts. A wall between `source` and
// the offset stops them there. It gives how many it launched.
RIPOSTE_COLD uint32_t launch(Actor& actor, ProjectileState start, Vector source, uint32_t max, Reporter& reporter) {
  const format::Projectile flight = rules_of(start, actor.tables).flight;
  const std::optional<Actor> target = hostile_named(actor, start.target);
  if (target) start.floor = (std::min)(start.floor, floor_of(*target));
  if (target && flight.is_from_target != 0) {
    start.position = target->position();
    source = centre_of(*target);
  }
  const uint32_t count = (std::min)(uint32_t{flight.count}, max);
  for (uint32_t place = 0; place < count; ++place) {
    const int64_t angle = angle_in_fan(flight, place);
    ProjectileState& fresh = free_place(actor, reporter) = start;
    ++actor.state.forces.projectile_count;
    // Number 0 stands for a free place.
    uint32_t& launched = actor.trail()->launched;
    fresh.number = launched = (std::max)(launched + 1, 1U);
    fresh.end_time = whole_tick;
    // Areas lie over the fan by their places, and the rest by their headings.
    const bool is_area = flight.speed == 0 || flight.follows != 0;
    if (is_area) fresh.yaw = static_cast<int32_t>(within_turn((flight.follows != 0 ? 0 : start.yaw) + angle));
    fresh.position = inside_world(start.position +
                                  turned(offset_of(flight.offset), direction_at(start.yaw + (is_area ? angle : 0))));
    if (const auto time = flight.follows != 0 ? std::nullopt : time_to_wall(actor, source, fresh.position - source))
      fresh.position = source + (fresh.position - source).scaled(*time, whole_tick);
    if (!is_area)
      aim_projectile(actor, flight, target && flight.aims_by_facing == 0 ? &*target : nullptr, source, angle, fresh);
    report_projectile(RIPOSTE_EVENT_PROJECTILE_LAUNCHED, actor, fresh, reporter).other =
        target ? start.target : RIPOSTE_NONE;
    if (flight.owner_tag != format::no_index)
      grant_tag(actor, {.tag = flight.owner_tag, .ticks = 0, .skip_chance = 0}, actor.state.id, false, reporter);
  }
  return count;
}

}  // namespace

ProjectileRules rules_of(const ProjectileState& projectile, format::View tables) {
  const format::Move move = tables.move(tables.get<format::Moveset>(projectile.moveset), projectile.move);
  const auto traits = tables.get<format::HitTraits>(tables.hit(move, projectile.hit).value_or(format::Hit{}).traits);
  return {.move_name = move.name, .traits = traits, .flight = tables.get<format::Projectile>(traits.projectile - 1)};
}

uint32_t round_of(const ProjectileState& projectile, format::View tables) {
  const uint32_t every = rules_of(projectile, tables).flight.every;
  return every == 0 ? 0 : (projectile.age + every - 1) / every;
}

bool is_projectile_hit(format::View tables, uint32_t moveset, uint32_t move, uint32_t hit) {
  const std::optional<format::Hit> found = tables.find_hit(moveset, move, hit);
  return found && tables.get<format::HitTraits>(found->traits).projectile != 0;
}

ProjectileState* find_projectile(const Actor& owner, uint32_t number) {
  if (number == 0) return nullptr;
  for (ProjectileState& each : owner.projectiles()) {
    if (each.number == number) return &each;
  }
  return nullptr;
}

RIPOSTE_COLD void launch_projectiles(Actor& actor, Reporter& reporter) {
  const State& state = actor.state;
  const auto hits = actor.tables.each(actor.move().hits);
  uint32_t room = actor.settings.launches_at_once;
  for (uint32_t hit = 0; hit < hits.size(); ++hit) {
    const format::HitTraits traits = actor.traits(hits[hit]);
    if (hits[hit].frames.first != state.frame || traits.projectile == 0 || traits.is_found_by_game != 0) continue;
    ProjectileState start{};
    start.position = state.body.position;
    start.floor = floor_of(actor);
    start.run = state.run;
    start.hit = hit;
    // An attack seeks its target only nearby, and a lock may be further off.
    start.target = state.target != RIPOSTE_NONE ? state.target : state.lock;
    start.damage_scale = state.damage_scale;
    start.damage_dealt = with_statuses(format::factor_unit, &actor, nullptr);
    start.yaw = state.body.yaw;
    start.moveset = state.loadout.moveset;
    start.move = state.move;
    start.weapon = weapon_in(state.loadout, traits.hand);
    room -= launch(actor, start, centre_of(actor), room, reporter);
  }
}

bool has_ending_projectile(const Actor& actor) {
  return any_of(actor.used_projectiles(), [](const ProjectileState& each) { return each.ending != 0; });
}

RIPOSTE_COLD void finish_projectiles(Actor& actor, Reporter& reporter) {
  for (ProjectileState& projectile : actor.projectiles()) {
    if (projectile.ending == 0) continue;
    projectile.position = projectile.position - projectile.travel.scaled(whole_tick - projectile.end_time, whole_tick);
    ProjectileState next = projectile;
    const bool has_then = rules_of(projectile, actor.tables).flight.then != 0;
    remove_projectile(actor, projectile, projectile.ending, reporter);
    next.hit += RIPOSTE_HIT_THEN;
    if (!has_then || next.hit / RIPOSTE_HIT_THEN > format::max_then_depth) continue;
    if (next.velocity.flat() != Vector{}) next.yaw = static_cast<int32_t>(heading(next.velocity.x, next.velocity.y));
    next.travel = next.velocity = {};
    next.age = next.ending = next.victim_count = 0;
    next.has_left_owner = 1;
    launch(actor, next, next.position, actor.settings.launches_at_once, reporter);
  }
}

void end_projectiles_at_despawn(Actor& actor, Reporter& reporter) {
  for (ProjectileState& projectile : actor.projectiles()) {
    if (projectile.number != 0) remove_projectile(actor, projectile, RIPOSTE_PROJECTILE_DESPAWNED, reporter);
  }
}

}  // namespace riposte::runtime
