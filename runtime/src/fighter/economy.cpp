#include "economy.hpp"

#include <algorithm>

namespace riposte::runtime {
namespace {

Cooldown* find_cooldown(const Actor& actor, const format::MoveTraits& traits, uint16_t slot) {
  if (traits.cooldown == 0) return nullptr;
  for (Cooldown& running : actor.cooldowns()) {
    if (running.slot == slot && running.moveset == traits.cooldown_moveset) return &running;
  }
  return nullptr;
}

}  // namespace

void set_resource(Actor& actor, uint32_t resource, int64_t amount) {
  const int32_t maximum = actor.tables.get<format::Resource>(resource).maximum;
  ResourceLevel& level = actor.resources()[resource];
  level.amount = static_cast<int32_t>(std::clamp<int64_t>(amount, 0, maximum));
  if (level.amount == maximum) level.remainder = 0;
}

void gain(Actor& actor, format::Run<format::Cost> amounts) {
  for (const format::Cost each : actor.tables.each(amounts))
    set_resource(actor, each.resource, int64_t{actor.resources()[each.resource].amount} + each.amount);
}

bool spend(Actor& actor, format::Run<format::Cost> amounts) {
  bool had_enough = true;
  for (const format::Cost each : actor.tables.each(amounts)) {
    ResourceLevel& level = actor.resources()[each.resource];
    had_enough = had_enough && level.amount >= each.amount;
    set_resource(actor, each.resource, int64_t{level.amount} - each.amount);
    if (each.amount > 0) level.delay = actor.tables.get<format::Resource>(each.resource).regeneration_delay;
  }
  return had_enough;
}

int32_t amount_lacking(const Actor& actor, format::Cost cost) {
  const bool overdraws = actor.tables.get<format::Resource>(cost.resource).overdraws != 0;
  return (std::max)((overdraws ? (std::min)(cost.amount, 1) : cost.amount) - actor.resources()[cost.resource].amount,
                    0);
}

void regenerate(Actor& actor) {
  const uint64_t parts_per_point = uint64_t{actor.settings.tick_rate} * format::regeneration_unit;
  const auto resources = actor.tables.all<format::Resource>();
  for (uint32_t index = 0; index < resources.size(); ++index) {
    ResourceLevel& level = actor.resources()[index];
    const format::Resource resource = resources[index];
    if (level.delay > 0) {
      --level.delay;
      continue;
    }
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
  actor.cooldowns().erase_if([](Cooldown& cooldown) { return --cooldown.ticks_left == 0; });
}

bool may_start(const Actor& actor, uint16_t slot) {
  const format::MoveTraits traits = actor.traits(actor.move_at(slot));
  return find_cooldown(actor, traits, slot) == nullptr &&
         actor.tables.each(traits.costs).every([&](format::Cost cost) { return amount_lacking(actor, cost) == 0; });
}

void pay_for_move(Actor& actor) {
  const format::MoveTraits traits = actor.traits(actor.move());
  spend(actor, traits.costs);
  gain(actor, traits.gains);
  if (traits.cooldown == 0) return;
  const Cooldown fresh{
      .moveset = traits.cooldown_moveset, .slot = actor.state.move, .ticks_left = traits.cooldown, .reserved = 0};
  if (Cooldown* running = find_cooldown(actor, traits, actor.state.move)) {
    *running = fresh;
  } else if (!actor.cooldowns().is_full()) {
    // The bake makes room for every cooldown, so only damaged tables fill the list.
    actor.cooldowns().push_back(fresh);
  }
}

}  // namespace riposte::runtime
