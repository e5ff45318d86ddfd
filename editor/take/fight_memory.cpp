#include "take/fight_memory.hpp"

#include <cmath>
#include <numbers>

#include "session/recovery.hpp"

namespace riposte::editor {
namespace {

MeterCell::Defence defence_of(const Baked& baked, const FighterView& fighter) {
  using Defence = MeterCell::Defence;
  const format::Rules rules = format::View(baked.tables.handle()).rules();
  for (const auto& [tags, defence] : {std::pair(rules.invulnerable, Defence::invulnerable),
                                      {rules.parry, Defence::parry},
                                      {rules.block, Defence::block},
                                      {rules.armor, Defence::armor}}) {
    if (fighter.has_tag(tags.first)) return defence;
  }
  return Defence::none;
}

MeterCell::Phase phase_in_move(const Baked& baked, const riposte_fighter_info& info) {
  using Phase = MeterCell::Phase;
  if (info.move == RIPOSTE_NONE || info.health == 0) return Phase::free;
  const compiler::Move& move = *baked.compiled->project().movesets[info.moveset].moves[info.move];
  if (!move.active) return Phase::other_move;
  if (info.frame < move.active->first) return Phase::startup;
  return std::ranges::any_of(move.hits, [&](const compiler::Hit& hit) { return hit.frames.covers(info.frame); })
             ? Phase::active
             : Phase::recovery;
}

// `memory` is still that of the tick before.
bool could_act(const Baked& baked, const FighterMemory& memory, const FighterView& fighter) {
  if (!memory.is_recovering || compiler::recovers_on_next_tick(baked.tables, memory.info)) return true;
  // A branch may open in a reaction, which the runtime's own tag knows of.
  const compiler::Index tag = baked.compiled->project().state_tags[static_cast<std::size_t>(format::StateTag::stunned)];
  const riposte_fighter_info info = fighter.info();
  return tag != compiler::no_index && memory.info.stun == 0 && info.held_by == RIPOSTE_NONE && !fighter.has_tag(tag);
}

// The tick's step comes before its contacts.
void note_step(const Baked& baked, FighterMemory& memory, const FighterView& fighter, uint32_t tick) {
  using Phase = MeterCell::Phase;
  const riposte_fighter_info info = fighter.info();
  Phase phase = phase_in_move(baked, info);
  if (memory.info.hit_stop > 0) {
    phase = Phase::hit_stop;
  } else if (could_act(baked, memory, fighter)) {
    memory.is_recovering = false;
    ++memory.free_ticks;
    // A contact of this tick has already replaced the move that the step played.
    riposte_fighter_info stepped = memory.info;
    ++stepped.frame;
    if (info.stun > 0 || info.held_by != RIPOSTE_NONE) phase = phase_in_move(baked, stepped);
  } else if (memory.info.health > 0) {
    phase = memory.motion.now.condition == Acting::Condition::blocked ? Phase::block_stun : Phase::hit_stun;
  }
  memory.meter[tick] = {.phase = phase, .defence = defence_of(baked, fighter)};
}

void note_walk(Motion& motion, const riposte_fighter_info& before, const riposte_fighter_info& now,
               uint32_t tick_rate) {
  const bool walks = before.can_walk != 0 && now.can_walk != 0 && now.push_ticks == 0 && now.is_airborne == 0;
  const double x = walks ? now.position.x - before.position.x : 0;
  const double y = walks ? now.position.y - before.position.y : 0;
  const double yaw = now.yaw * std::numbers::pi / 180;
  const std::array step{(x * std::cos(yaw)) + (y * std::sin(yaw)), (y * std::cos(yaw)) - (x * std::sin(yaw))};
  // It is smoothed, so that the legs do not snap as a walk starts and stops.
  for (std::size_t axis = 0; axis < step.size(); ++axis)
    motion.velocity.at(axis) += 0.25 * ((step.at(axis) * tick_rate) - motion.velocity.at(axis));
  const double length = std::hypot(x, y);
  motion.walked += step[0] < -0.3 * length ? -length : length;
}

Acting::Condition condition_of(const FighterMemory& memory, const riposte_fighter_info& info,
                               std::optional<Acting::Condition> fresh) {
  if (info.held_by != RIPOSTE_NONE) return Acting::Condition::held;
  if (info.health == 0) return Acting::Condition::dead;
  if (!memory.is_recovering) return Acting::Condition::free;
  return fresh.value_or(memory.motion.now.condition == Acting::Condition::blocked ? Acting::Condition::blocked
                                                                                  : Acting::Condition::hit);
}

// `fresh` is what a contact of this tick has done to it.
void note_pose(const Baked& baked, FighterMemory& memory, const compiler::Session& session,
               const riposte_fighter_info& info, std::optional<Acting::Condition> fresh) {
  Motion& motion = memory.motion;
  const bool was_frozen = memory.info.hit_stop > 0;
  const MeterCell::Defence defence = memory.meter[session.tick()].defence;
  Acting acting{.move = info.move,
                .frame = static_cast<double>(std::max(info.frame, 1U)),
                .condition = condition_of(memory, info, fresh),
                .stun = info.stun,
                .is_airborne = info.is_airborne != 0,
                .guards = defence == MeterCell::Defence::block || defence == MeterCell::Defence::parry};
  const bool is_same_condition = acting.condition == motion.now.condition && !fresh;
  if (is_same_condition) acting.ticks_in_condition = motion.now.ticks_in_condition + (was_frozen ? 0 : 1);
  if (acting.condition == Acting::Condition::held) {
    const riposte_fighter_info holder = session.fighter(info.held_by).info();
    acting.holder_moveset = holder.moveset;
    acting.holder_move = holder.move;
    acting.frame = holder.frame;
  } else if (acting.condition == Acting::Condition::dead && is_same_condition && info.move == RIPOSTE_NONE) {
    acting.move = motion.now.move;
    acting.frame = motion.now.frame;
  }
  if (!is_same_condition || info.run != memory.info.run || acting.move != motion.now.move ||
      acting.guards != motion.now.guards) {
    motion.before = motion.now;
    motion.ticks_since_before = 0;
  }
  motion.now = acting;
  // A victim goes on into its flinch, so that hit stop shows the blow's effect.
  if (!was_frozen || memory.is_recovering) ++motion.ticks_since_before;
  if (was_frozen) return;
  motion.seconds += 1.0 / baked.tables.info().tick_rate;
  note_walk(motion, memory.info, info, baked.tables.info().tick_rate);
}

bool is_chosen(const Baked& baked, const riposte_event& start, compiler::Index from) {
  if (start.detail != RIPOSTE_STARTED_BY_BRANCH) {
    return start.detail == RIPOSTE_STARTED_BY_ENTRY || start.detail == RIPOSTE_STARTED_BY_ANYWHERE ||
           start.detail == RIPOSTE_STARTED_BY_HOST || start.detail == RIPOSTE_STARTED_BY_TACTICS;
  }
  const std::vector<const compiler::Move*>& moves = baked.compiled->project().movesets[start.moveset].moves;
  return from >= moves.size() || start.index >= moves[from]->branches.items.size() ||
         moves[from]->branches.items[start.index].trigger.kind != format::TriggerKind::automatic;
}

// Null where there is none.
const compiler::Hit* hit_of(const Baked& baked, const riposte_event& contact) {
  const compiler::Index slot = baked.tables.find_move(contact.hit_moveset, contact.name);
  return slot == RIPOSTE_NONE
             ? nullptr
             : baked.compiled->project().movesets[contact.hit_moveset].moves[slot]->hit_numbered(contact.index);
}

QString contact_words(const riposte_event& event) {
  if ((event.flags & RIPOSTE_CONTACT_GUARD_BROKEN) != 0) return "Guard broken";
  if ((event.flags & RIPOSTE_CONTACT_POISE_BROKEN) != 0) return "Poise broken";
  if (event.detail == RIPOSTE_OUTCOME_HIT) return "";
  return event.detail == RIPOSTE_OUTCOME_BLOCK ? "Blocked" : "Parried";
}

}  // namespace

void FightMemory::see_contact(const Baked& baked, const riposte_event& event) {
  const uint32_t over = event.other == RIPOSTE_NONE ? event.fighter : event.other;
  if (event.amount > 0)
    popups.push_back({Popup::Kind::damage, QString::number(std::llround(event.amount)), over, event.tick});
  if (const QString words = contact_words(event); !words.isEmpty())
    popups.push_back({Popup::Kind::defence, words, over, event.tick});
  if (!fighters.contains(event.other) || !fighters.contains(event.fighter)) return;
  FighterMemory& victim = fighters.at(event.other);
  fighters.at(event.fighter).last_contact_with = event.other;
  victim.last_contact_with = event.fighter;
  victim.meter[event.tick].is_struck = true;
  // A pool of fire that only burns is no part of a combo.
  if (const compiler::Hit* hit = hit_of(baked, event); hit != nullptr && hit->traits.never_interrupts != 0) return;
  Combo& combo = victim.combo;
  const uint32_t gap = victim.free_ticks;
  const bool goes_on =
      combo.attacker == event.fighter && !combo.was_stopped && gap <= baked.tables.info().tick_rate / 2;
  const bool is_hit = event.detail == RIPOSTE_OUTCOME_HIT;
  if (!goes_on && !is_hit) return;
  if (!goes_on) combo = {.attacker = event.fighter};
  if (goes_on && gap > 0) combo.gaps.push_back({.before_hit = combo.hits + 1, .ticks = gap});
  combo.last_tick = event.tick;
  combo.was_stopped = !is_hit;
  if (!is_hit) return;
  ++combo.hits;
  combo.damage += static_cast<uint64_t>(std::llround(event.amount));
  victim.free_ticks = 0;
  victim.struck_on = event.tick;
}

void FightMemory::see_event(const Baked& baked, const riposte_event& event) {
  const auto found = fighters.find(event.fighter);
  if (found == fighters.end()) return;
  FighterMemory& memory = found->second;
  const auto pop = [&](Popup::Kind kind, const QString& text, uint32_t over) {
    if (!text.isEmpty()) popups.push_back({kind, text, over, event.tick});
  };
  switch (event.type) {
    case RIPOSTE_EVENT_MOVE_STARTED:
      memory.started_by = event.detail;
      memory.started_from = std::exchange(memory.last_move, event.move);
      memory.branch = event.index;
      if (is_chosen(baked, event, memory.started_from)) memory.meter[event.tick].starts_by_choice = true;
      break;
    case RIPOSTE_EVENT_CONTACT_MADE:
      return see_contact(baked, event);
    case RIPOSTE_EVENT_DAMAGED:
      if (event.other == memory.combo.attacker &&
          (event.detail == RIPOSTE_FROM_CONTACT || event.detail == RIPOSTE_FROM_THROW))
        memory.combo.damage += static_cast<uint64_t>(std::llround(event.amount));
      return pop(Popup::Kind::damage, QString::number(std::llround(event.amount)) + ' ' + qt(event.name),
                 event.fighter);
    case RIPOSTE_EVENT_HEALED:
      return pop(Popup::Kind::heal, QString("+%1").arg(std::llround(event.amount)), event.fighter);
    case RIPOSTE_EVENT_CASE_APPLIED:
      return pop(Popup::Kind::case_name, qt(event.name), event.other);
    case RIPOSTE_EVENT_PHASE_CHANGED:
      return pop(Popup::Kind::event, "Phase: " + qt(event.name), event.fighter);
    case RIPOSTE_EVENT_ESCAPED:
      return pop(Popup::Kind::defence, "Escaped", event.fighter);
    default:
      break;
  }
}

void FightMemory::see_ending(const compiler::ScenarioPlayer& player) {
  const compiler::Battlefield* field = player.world().field();
  if (field == nullptr) return;
  const std::array<bool, 2> now = player.world().beaten();
  // A designer who has taken the player over has no time limit.
  const bool is_over = now[0] || now[1] || (field->follows_script && player.tick() >= field->setup.encounter.ticks);
  if (is_over && ended_on == 0) beaten = now;
  if (!is_over || ended_on == 0) ended_on = is_over ? player.tick() : 0;
}

void FightMemory::see(const Baked& baked, const compiler::Session& session,
                      std::span<const compiler::TraceEntry> entries) {
  const uint32_t tick = session.tick();
  const World& world = session.world();
  std::erase_if(fighters, [&](const auto& each) { return session.fighter(each.first).handle() == nullptr; });
  for (uint32_t id = world.next(); id != RIPOSTE_NONE; id = world.next(id)) {
    const auto [each, is_new] = fighters.try_emplace(id);
    if (is_new) {
      each->second.info = session.fighter(id).info();
      // A crowd must not breathe in step.
      each->second.motion.seconds = (id % 16) * 0.37;
    }
    note_step(baked, each->second, session.fighter(id), tick);
  }
  std::erase_if(popups, [&](const Popup& each) { return tick - each.tick > baked.tables.info().tick_rate * 3 / 2; });
  std::erase_if(redirects, [&](const auto& each) { return tick - each.first > baked.tables.info().tick_rate / 2; });
  for (const riposte_shape& shape : session.shapes()) {
    if (shape.purpose == RIPOSTE_DRAW_REDIRECT) redirects.emplace_back(tick, shape);
  }
  std::map<uint32_t, Acting::Condition> fresh;
  for (const compiler::TraceEntry& entry : entries) {
    const auto* event = std::get_if<riposte_event>(&entry.what);
    if (event == nullptr) continue;
    see_event(baked, *event);
    const bool is_reaction = event->type == RIPOSTE_EVENT_MOVE_STARTED && event->detail == RIPOSTE_STARTED_BY_REACTION;
    if (is_reaction || event->type == RIPOSTE_EVENT_STUN_STARTED)
      fresh.try_emplace(event->fighter, Acting::Condition::hit);
    if (event->type == RIPOSTE_EVENT_CONTACT_TAKEN && event->detail == RIPOSTE_OUTCOME_BLOCK &&
        (event->flags & RIPOSTE_CONTACT_GUARD_BROKEN) == 0)
      fresh[event->fighter] = Acting::Condition::blocked;
  }
  for (auto& [id, memory] : fighters) {
    const riposte_fighter_info info = session.fighter(id).info();
    const std::optional<Acting::Condition> struck = fresh.contains(id) ? std::optional(fresh.at(id)) : std::nullopt;
    if (struck == Acting::Condition::hit || info.stun > 0 || info.held_by != RIPOSTE_NONE) memory.is_recovering = true;
    note_pose(baked, memory, session, info, struck);
    memory.info = info;
  }
}

void FightMemory::follow_tables(const Baked& old, const Baked& baked, const compiler::Session& session) {
  const auto slot_now = [&](uint32_t old_moveset, uint32_t moveset, compiler::Index slot) {
    const auto move = old.tables.move(old_moveset, slot);
    return move ? baked.tables.find_move(moveset, move->name) : compiler::no_index;
  };
  for (auto& [id, memory] : fighters) {
    const riposte_fighter_info info = session.fighter(id).info();
    Acting& acting = memory.motion.now;
    for (compiler::Index* slot : {&memory.last_move, &memory.started_from, &acting.move})
      *slot = slot_now(memory.info.moveset, info.moveset, *slot);
    if (info.move != RIPOSTE_NONE) acting.frame = info.frame;
    const riposte_fighter_info holder = session.fighter(info.held_by).info();
    acting.holder_moveset = info.held_by == RIPOSTE_NONE ? compiler::no_index : holder.moveset;
    acting.holder_move = holder.move;
    memory.motion.before = acting;
    memory.info = info;
  }
}

}  // namespace riposte::editor
