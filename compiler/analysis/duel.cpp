#include "analysis/duel.hpp"

#include <cmath>
#include <cstring>
#include <tuple>

#include "analysis/holds.hpp"
#include "analysis/stages.hpp"
#include "fighter/choice.hpp"
#include "fighter/forces.hpp"
#include "fighter/guards.hpp"
#include "fighter/step.hpp"

namespace riposte::compiler {
namespace {

constexpr uint32_t attacker_id = 0;
constexpr uint32_t victim_id = 1;
// A kept position counts as this many ticks, so that effort bounds memory too.
constexpr uint64_t effort_of_a_position = 8;

template <typename Item>
void append_later(std::vector<Item>& list, const std::vector<Item>& later, int64_t ticks) {
  for (const Item& item : later) list.emplace_back(item).tick = static_cast<uint32_t>(item.tick + ticks);
}

// Whether some input would take it out of its move on its next step.
bool has_open_branch(const runtime::Actor& victim) {
  const uint32_t last = last_frame_due(victim);
  return std::ranges::any_of(
      runtime::candidates_in(victim, victim.state.move), [&](const runtime::CandidateList& candidates) {
        return victim.tables.each(candidates.list.branches).any([&](const format::Branch& branch) {
          if (victim.tables.get<format::Trigger>(branch.trigger).inputs == 0) return false;
          for (uint32_t frame = std::min(victim.state.frame + 1U, last); frame <= last; ++frame) {
            if (runtime::is_open(victim, branch, frame, {})) return true;
          }
          return false;
        });
      });
}

uint32_t id_of(Party party) { return party == Party::attacker ? attacker_id : victim_id; }

bool starts_a_hold(const riposte_event& event) {
  return event.fighter == victim_id &&
         (event.type == RIPOSTE_EVENT_STUN_STARTED ||
          (event.type == RIPOSTE_EVENT_MOVE_STARTED && event.detail == RIPOSTE_STARTED_BY_REACTION));
}

uint32_t dealt_by(const riposte_event& event) {
  const auto factor = static_cast<uint64_t>(std::llround(event.scale * format::factor_unit));
  return static_cast<uint32_t>(
      std::min<uint64_t>(event.base_damage * factor / format::factor_unit, format::max_points));
}

// "meter "posture"", where the event is of a meter or a case that holds the victim for longer.
std::string aid_in(const Project& project, const Matchup& matchup, const riposte_event& event) {
  if (event.type == RIPOSTE_EVENT_CASE_APPLIED && event.name != nullptr) {
    const Move& move = *project.movesets[matchup.moveset].moves[event.hit_move];
    for (const Hit* hit : move.all_hits()) {
      const Case* each = event.index < hit->cases.size() ? hit->cases[event.index] : nullptr;
      if (each != nullptr && !each->name.empty() && each->name == event.name &&
          (each->numbers.extra_stun > 0 || each->reaction != no_index))
        return "case " + quote(each->name);
    }
  }
  if (event.fighter != victim_id || (event.type != RIPOSTE_EVENT_METER_FULL && event.type != RIPOSTE_EVENT_METER_EMPTY))
    return "";
  const Resource& rules = project.resource_of(archetype_of(project, matchup.victim), event.index);
  const Effect* effect = event.type == RIPOSTE_EVENT_METER_FULL ? rules.on_full : rules.on_empty;
  return effect != nullptr && interrupts(*effect) ? "meter " + quote(project.names.resources[event.index]) : "";
}

// Reads all of its events. The answer stays as it was where no move has ended.
bool has_last_move_finished(Fighter& fighter, bool has_finished) {
  while (const riposte_event* event = fighter.next_event()) {
    if (event->type == RIPOSTE_EVENT_MOVE_ENDED) has_finished = event->detail == RIPOSTE_ENDED_FINISHED;
  }
  return has_finished;
}

}  // namespace

uint32_t last_frame_due(const runtime::Actor& actor) {
  const uint32_t last = actor.state.frame + runtime::frames_due(actor);
  const bool waits = actor.is_airborne() && runtime::landing_of(actor) != format::no_index;
  return waits ? std::min<uint32_t>(last, actor.move().length) : last;
}

void Record::append(const Record& later, int64_t ticks_later) {
  append_later(inputs, later.inputs, ticks_later);
  append_later(starts, later.starts, ticks_later);
  append_later(blows, later.blows, ticks_later);
  append_later(wounds, later.wounds, ticks_later);
}

Duel::Duel(const Project& project, const Tables& tables, const Matchup& matchup, Effort& effort)
    : project_(project),
      tables_(tables),
      matchup_(matchup),
      features_(project, matchup),
      effort_(effort),
      corner_(matchup.stage == Stage::corner ? std::optional<ArenaMap>(corner_of(project, matchup)) : std::nullopt),
      session_(tables, 2, 0, corner_ ? &*corner_ : nullptr),
      victim_ahead_(tables),
      is_plain_(!matchup.is_in_space() && matchup.is_close && matchup.bearing == 0 && features_.is_victim_plain),
      top_speed_(compiler::top_speed(project, features_.exposures.attacker)) {
  set_up(Party::attacker, {});
  set_up(Party::victim, {runtime::to_centimetres(matchup.distance), 0, 0});
  for (const Matchup::Amount& each : matchup.amounts)
    session_.fighter(id_of(each.party)).set_resource(each.resource, each.amount);

  FighterView victim = session_.fighter(victim_id);
  victim.set_target(RIPOSTE_TARGET_ASSIGNED, attacker_id);
  victim.set_option(RIPOSTE_OPTION_UNATTACKABLE, matchup.outcome == 0);
  if (const std::string_view tag = defence_tag(matchup.outcome); !tag.empty())
    victim.add_tag(project.names.tags.find(tag));
  if (matchup.opening != no_index) victim.add_tag(matchup.opening);

  const auto offset_of = [&](const FighterView& fighter) {
    return static_cast<std::size_t>(reinterpret_cast<std::byte*>(fighter.handle()) -
                                    reinterpret_cast<std::byte*>(session_.world().handle()));
  };
  now_.attacker_offset = offset_of(session_.fighter(attacker_id));
  now_.victim_offset = offset_of(victim);
  first_ = position();
}

void Duel::set_up(Party party, riposte_vector place) {
  const FighterSetup& fighter = party == Party::attacker ? matchup_.attacker : matchup_.victim;
  const uint32_t health = party == Party::attacker ? matchup_.attacker_health : matchup_.victim_health;
  const uint32_t id = session_.spawn(fighter.archetype, place, matchup_.yaw_of(party));
  session_.world().set_option(id, RIPOSTE_AGENT_AUTONOMOUS, false);
  FighterView view = session_.fighter(id);
  view.set_option(RIPOSTE_OPTION_SELF_MOVING, matchup_.is_in_space());
  view.set_option(RIPOSTE_OPTION_WALKS, matchup_.walks && party == Party::attacker);
  view.set_option(RIPOSTE_OPTION_IMMORTAL, true);
  if (health != 0) view.set_health(health);
  if (fighter.moveset == no_index) return;
  view.equip(fighter.weapon != no_index ? fighter.weapon : tables_.count(RIPOSTE_KIND_WEAPON) - 1, fighter.off_hand);
  // The spare weapon plays any moveset.
  runtime::state_of(view.handle()).loadout.moveset = static_cast<uint16_t>(fighter.moveset);
}

runtime::Actor Duel::attacker() {
  return {runtime::state_of(session_.fighter(attacker_id).handle()), format::View(tables_.handle())};
}

runtime::Actor Duel::actor_at(const Position& position) const {
  return {runtime::state_of(reinterpret_cast<const riposte_fighter*>(position.world.data() + position.attacker_offset)),
          format::View(tables_.handle())};
}

runtime::Actor Duel::victim_at(const Position& position) const {
  return {runtime::state_of(reinterpret_cast<const riposte_fighter*>(position.world.data() + position.victim_offset)),
          format::View(tables_.handle())};
}

uint32_t Duel::projectiles_at(const Position& position) const {
  if (position.fighter().forces.projectile_count == 0) return 0;
  return static_cast<uint32_t>(
      std::ranges::count_if(actor_at(position).projectiles(), [&](const runtime::ProjectileState& each) {
        return each.number != 0 && std::ranges::binary_search(features_.projectile_slots, Index{each.move});
      }));
}

void Duel::go_to(const Position& position) {
  session_.set_world_bytes(position.world, position.fighter().tick);
  now_.spare = position.spare;
  now_.total = position.total;
  now_.total_in_play = position.total_in_play;
  now_.free_at = position.free_at;
  now_.firings = position.firings;
  now_.is_held_by_reaction = position.is_held_by_reaction;
  now_.could_escape = position.could_escape;
  now_.was_full = position.was_full;
}

Position Duel::position() const {
  effort_.spend(effort_of_a_position);
  Position position = now_;
  position.world = session_.world_bytes();
  return position;
}

void Duel::give(ScriptStep::Action action, Index subject, Record& record) {
  record.inputs.push_back({.tick = session_.tick() + 1, .action = action, .subject = subject});
  session_.perform(
      attacker_id,
      {.action = action, .subject = subject, .number = matchup_.is_in_space() ? matchup_.yaw_of(Party::attacker) : 0});
  read_events(session_.take_events(), record);
}

Duel::Turn Duel::play_tick(Record& record) {
  effort_.spend(1);
  if (now_.spare >= 0) --now_.spare;
  if (now_.spare < 0) now_.free_at = session_.tick() + 1;
  const runtime::Forces* forces = corner_ ? &runtime::state_of(session_.fighter(victim_id).handle()).forces : nullptr;
  const bool was_sliding = forces != nullptr && forces->push_ticks != 0;
  const Turn turn = read_events(session_.play_tick(), record);
  // The attacker's body may have changed whether and when the slide met the wall.
  if (was_sliding && forces->push_ticks == 0 && now_.spare >= 0) note_hold();
  for (const Index resource : features_.tested_resources) {
    const runtime::ResourceLevel level = attacker().resources()[resource];
    if (level.amount == level.maximum) now_.was_full.set(resource);
  }
  return turn;
}

void Duel::start_from(int32_t distance) {
  go_to(first_);
  session_.fighter(attacker_id)
      .place({runtime::to_centimetres(int64_t{matchup_.distance} - distance), 0, 0}, matchup_.yaw_of(Party::attacker));
  first_ = position();
}

Take Duel::replay(std::span<const Input> inputs, uint32_t ticks) {
  Effort before = effort_;
  Take take{.matchup = matchup_, .record = {}, .ticks = ticks};
  const auto note_total = [&](uint64_t total, uint64_t in_play) {
    auto best = std::tie(take.damage_in_play, take.damage);
    if (best < std::tie(in_play, total)) best = std::tie(in_play, total);
  };
  go_to(first_);
  for (uint32_t tick = 1; tick <= ticks; ++tick) {
    for (; !inputs.empty() && inputs.front().tick == tick; inputs = inputs.subspan(1))
      give(inputs.front().action, inputs.front().subject, take.record);
    play_tick(take.record);
    note_total(now_.total, now_.total_in_play);
    note_aids(take);
  }
  for (const Blow& blow : take.record.blows) note_total(blow.total, blow.total_in_play);
  take.free_at = now_.free_at;
  std::swap(effort_, before);
  return take;
}

void Duel::note_aids(Take& take) {
  for (const riposte_event& event : events_) {
    if (std::string aid = aid_in(project_, matchup_, event); !aid.empty()) take.aids[std::move(aid)] = session_.tick();
  }
  for (const Party party : {Party::attacker, Party::victim}) {
    const runtime::Actor actor(runtime::state_of(session_.fighter(id_of(party)).handle()),
                               format::View(tables_.handle()));
    for (const Index index : features_.exposures.of(party).statuses) {
      const StatusRules& status = project_.statuses[index];
      const uint32_t speed = status.numbers.attack_speed;
      const bool aids = party == Party::attacker
                            ? speed > format::scale_unit
                            : speed < format::scale_unit || (status.pulse && interrupts(*status.pulse));
      if (aids && actor.statuses()[index].is_active != 0)
        take.aids["status " + quote(project_.names.tags[status.tag])] = session_.tick();
    }
  }
}

const Branch* Duel::branch_of(const riposte_event& start, Index from) const {
  if (start.detail == RIPOSTE_STARTED_BY_ENTRY) return &moveset().entry.items[start.index];
  if (start.detail == RIPOSTE_STARTED_BY_ANYWHERE) return &moveset().anywhere.items[start.index];
  return start.detail == RIPOSTE_STARTED_BY_BRANCH ? &moveset().moves[from]->branches.items[start.index] : nullptr;
}

Duel::Turn Duel::read_events(std::span<const riposte_event> events, Record& record) {
  Turn turn = Turn::none;
  Index from = no_index;
  events_.assign(events.begin(), events.end());
  for (const riposte_event& event : events_) {
    if (event.type == RIPOSTE_EVENT_SEIZED || event.type == RIPOSTE_EVENT_RELEASED) note_seizure(event);
    if (event.fighter != attacker_id) continue;
    if (event.type == RIPOSTE_EVENT_MOVE_ENDED) {
      turn = event.detail == RIPOSTE_ENDED_BY_BRANCH ? Turn::left_by_branch : Turn::finished;
      from = event.move;
    } else if (event.type == RIPOSTE_EVENT_MOVE_STARTED) {
      turn = Turn::started;
      record.starts.push_back({.tick = event.tick, .slot = event.move, .branch = branch_of(event, from)});
    } else if (event.type == RIPOSTE_EVENT_PROJECTILE_LAUNCHED) {
      note_launch(event);
    } else if (event.type == RIPOSTE_EVENT_CONTACT_MADE && event.detail == RIPOSTE_OUTCOME_HIT) {
      note_blow(event, record);
    }
  }
  if (features_.victim_has_delayed_effects && now_.spare < 0 && std::ranges::any_of(events_, starts_a_hold)) {
    now_.total = now_.total_in_play = 0;
    note_hold();
  }
  for (const riposte_event& event : events_) note_rule(event, record);
  if (now_.could_escape)
    now_.could_escape = runtime::state_of(session_.fighter(victim_id).handle()).held_by != RIPOSTE_NONE;
  return turn;
}

// A victim that could press its way out of a throw is free until it is let go, so that throw is no part of a combo.
void Duel::note_seizure(const riposte_event& event) {
  if (event.type == RIPOSTE_EVENT_RELEASED) {
    if (now_.spare < 0 && matchup_.is_in_space()) now_.total = now_.total_in_play = 0;
    now_.spare = ticks_until_victim_acts();
    return;
  }
  const Index slot = runtime::public_index(attacker().state.move);
  now_.could_escape = slot != no_index && can_be_escaped(*moveset().moves[slot]);
  if (now_.could_escape) {
    now_.spare = -1;
    now_.free_at = session_.tick();
  } else if (now_.spare >= 0) {
    now_.spare = longest_hold;
  }
}

// One that follows from another projectile belongs to an earlier run than its event.
void Duel::note_launch(const riposte_event& launch) {
  uint32_t& run = runs_[launch.projectile] = launch.run;
  for (const runtime::ProjectileState& each : attacker().projectiles()) {
    if (each.number == launch.projectile) run = each.run;
  }
}

void Duel::add_to_combo(const riposte_event& event) {
  now_.total += dealt_by(event);
  now_.total_in_play += static_cast<uint64_t>(event.amount);
}

void Duel::note_blow(const riposte_event& contact, Record& record) {
  const uint32_t damage = dealt_by(contact);
  if (matchup_.opening != no_index) session_.fighter(victim_id).remove_tag(matchup_.opening);
  if (now_.spare < 0) now_.total = now_.total_in_play = 0;
  if (!now_.could_escape) add_to_combo(contact);
  record.blows.push_back({.tick = contact.tick,
                          .slot = contact.hit_move,
                          .run = contact.projectile == 0 ? contact.run : runs_[contact.projectile],
                          .damage = damage,
                          .is_held_by_reaction = now_.is_held_by_reaction,
                          .spare = now_.spare,
                          .total = now_.total,
                          .damage_in_play = static_cast<uint32_t>(contact.amount),
                          .total_in_play = now_.total_in_play});
  note_hold();
}

void Duel::note_rule(const riposte_event& event, Record& record) {
  if (event.type == RIPOSTE_EVENT_METER_FULL || event.type == RIPOSTE_EVENT_METER_EMPTY) {
    const Party party = event.fighter == attacker_id ? Party::attacker : Party::victim;
    if (features_.influences.of(party).resources[event.index]) most_firings_ = std::max(most_firings_, ++now_.firings);
  } else if (event.type == RIPOSTE_EVENT_DAMAGED && event.fighter == victim_id && now_.spare >= 0 &&
             !now_.could_escape) {
    add_to_combo(event);
    record.wounds.push_back({.tick = event.tick, .damage = dealt_by(event), .total = now_.total});
  }
}

void Duel::note_hold() {
  now_.spare = ticks_until_victim_acts();
  const runtime::State& victim = runtime::state_of(session_.fighter(victim_id).handle());
  now_.is_held_by_reaction = victim.move != format::no_index && now_.spare > victim.hit_stop + victim.stun;
}

// The victim tries to act on every tick, so this counts the steps until one on which any input could start a move.
int32_t Duel::ticks_until_victim_acts() {
  const riposte_fighter* real = session_.fighter(victim_id).handle();
  const runtime::State& state = runtime::state_of(real);
  if (state.held_by != RIPOSTE_NONE) return now_.could_escape ? -1 : longest_hold;
  if (features_.victim_has_delayed_effects) return ticks_until_victim_acts_in_world();
  if (state.move == format::no_index && (!corner_ || state.forces.push_ticks == 0)) return state.hit_stop + state.stun;

  std::memcpy(victim_ahead_.handle(), real, victim_ahead_.state().size());
  runtime::Actor victim(runtime::state_of(victim_ahead_.handle()), format::View(tables_.handle()));
  victim.scene = session_.world().scene();
  // The copy meets the wall, but no other fighter.
  const riposte_scene* whole = victim.scene;
  riposte_scene level{};
  level.size = sizeof(level);
  level.context = whole->context;
  level.raycast = whole->raycast;
  // A knockdown in which nothing can hurt the victim ends the combo, however long it lasts.
  const bool skips_safe_end =
      matchup_.is_in_space() && (matchup_.seeks_loops || !features_.victim_takes_delayed_damage);
  int32_t exposed_ticks = 0;
  int32_t ticks = 0;
  for (bool has_finished = false; ticks < longest_hold; ++ticks) {
    const bool can_act = victim.can_act() && victim.state.hit_stop == 0;
    if (can_act && (victim.is_idle() || has_open_branch(victim))) break;
    victim_ahead_.step(corner_ ? &level : nullptr);
    has_finished = has_last_move_finished(victim_ahead_, has_finished);
    // A step that ends a move goes on to the entry branches.
    if (can_act && has_finished && victim.is_idle()) break;
    if (!skips_safe_end || !runtime::owns_tag(victim, victim.tables.rules().invulnerable)) exposed_ticks = ticks + 1;
  }
  effort_.spend(static_cast<uint64_t>(ticks) / 8);
  return exposed_ticks;
}

// A fighter on its own reads its bounds a step late, so the whole world plays on, with no more contacts.
int32_t Duel::ticks_until_victim_acts_in_world() {
  const std::vector<std::byte> world = session_.world_bytes();
  const uint32_t tick = session_.tick();
  session_.fighter(victim_id).set_option(RIPOSTE_OPTION_UNATTACKABLE, true);
  int32_t ticks = 0;
  for (; ticks < longest_hold; ++ticks) {
    runtime::Actor victim(runtime::state_of(session_.fighter(victim_id).handle()), format::View(tables_.handle()));
    victim.scene = session_.world().scene();
    const bool can_act = victim.can_act() && victim.state.hit_stop == 0;
    const bool is_open = can_act && (victim.is_idle() || has_open_branch(victim));
    bool has_finished = false;
    bool is_stopped = false;
    for (const riposte_event& event : session_.play_tick()) {
      if (event.fighter != victim_id || event.stage != RIPOSTE_STAGE_STEP) continue;
      if (event.type == RIPOSTE_EVENT_MOVE_ENDED) has_finished = event.detail == RIPOSTE_ENDED_FINISHED;
      if (event.type == RIPOSTE_EVENT_MOVE_STARTED) has_finished = false;
      // A pulse comes before the step's branches.
      is_stopped = is_stopped || starts_a_hold(event);
    }
    if (!is_stopped && (is_open || (can_act && has_finished))) break;
  }
  session_.set_world_bytes(world, tick);
  effort_.spend(static_cast<uint64_t>(ticks) / 4);
  return ticks;
}

}  // namespace riposte::compiler
