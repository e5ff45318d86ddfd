#include "economy.hpp"

#include <algorithm>

namespace riposte::runtime {
namespace {

std::span<Cooldown> running_cooldowns(const Actor& actor) {
  return actor.cooldown_room().first(actor.state.cooldown_count);
}

Cooldown* find_cooldown(const Actor& actor, const format::MoveTraits& traits, uint16_t slot) {
  if (traits.cooldown == 0) return nullptr;
  for (Cooldown& running : running_cooldowns(actor)) {
    if (running.slot == slot && running.moveset == traits.cooldown_moveset) return &running;
  }
  return nullptr;
}

// With the list full, the cooldown that is nearest its end gives way.
Cooldown& make_room_for_cooldown(Actor& actor, Reporter& reporter) {
  const std::span<Cooldown> room = actor.cooldown_room();
  if (actor.state.cooldown_count < room.size()) return room[actor.state.cooldown_count++];
  Cooldown& dropped = *std::ranges::min_element(room, {}, &Cooldown::ticks_left);
  const format::Move move = actor.tables.move(actor.tables.get<format::Moveset>(dropped.moveset), dropped.slot);
  reporter.add(RIPOSTE_EVENT_COOLDOWN_DROPPED, RIPOSTE_NONE, move.name);
  return dropped;
}

}  // namespace

void set_resource(Actor& actor, uint32_t resource, int64_t amount) {
  const int32_t maximum = actor.tables.get<format::Resource>(resource).maximum;
  ResourceLevel& level = actor.resources()[resource];
  level.amount = static_cast<int32_t>(std::clamp<int64_t>(amount, 0, maximum));
  if (level.amount == maximum) level.remainder = 0;
}

void regenerate(Actor& actor) {
  const uint64_t parts_per_point = uint64_t{actor.settings.tick_rate} * format::regeneration_unit;
  const auto resources = actor.tables.all<format::Resource>();
  for (uint32_t index = 0; index < resources.size(); ++index) {
    ResourceLevel& level = actor.resources()[index];
    const format::Resource resource = resources[index];
    if (resource.regeneration == 0 || level.amount == resource.maximum) continue;
    const uint64_t parts = uint64_t{level.remainder} + resource.regeneration;
    level.remainder = static_cast<uint32_t>(parts % parts_per_point);
    set_resource(actor, index, level.amount + static_cast<int64_t>(parts / parts_per_point));
  }
}

uint32_t cooldown_left(const Actor& actor, uint16_t slot) {
  const Cooldown* running = find_cooldown(actor, actor.traits(actor.move_at(slot)), slot);
  return running == nullptr ? 0 : running->ticks_left;
}

void run_cooldowns(Actor& actor) {
  if (actor.state.cooldown_count == 0) return;
  const std::span<Cooldown> running = running_cooldowns(actor);
  uint8_t kept = 0;
  for (Cooldown& place : running) {
    Cooldown cooldown = place;
    place = {};
    if (--cooldown.ticks_left > 0) running[kept++] = cooldown;
  }
  actor.state.cooldown_count = kept;
}

bool may_start(const Actor& actor, uint16_t slot) {
  const format::MoveTraits traits = actor.traits(actor.move_at(slot));
  return find_cooldown(actor, traits, slot) == nullptr && actor.tables.each(traits.costs).every([&](format::Cost cost) {
    return actor.resources()[cost.resource].amount >= cost.amount;
  });
}

void pay_for_move(Actor& actor, Reporter& reporter) {
  const format::MoveTraits traits = actor.traits(actor.move());
  for (const format::Cost cost : actor.tables.each(traits.costs)) {
    set_resource(actor, cost.resource, int64_t{actor.resources()[cost.resource].amount} - cost.amount);
  }
  if (traits.cooldown == 0) return;
  Cooldown* running = find_cooldown(actor, traits, actor.state.move);
  Cooldown& place = running != nullptr ? *running : make_room_for_cooldown(actor, reporter);
  place = {.moveset = traits.cooldown_moveset, .slot = actor.state.move, .ticks_left = traits.cooldown, .reserved = 0};
}

}  // namespace riposte::runtime
