#include "attacks.hpp"

#include "input_string.hpp"

namespace riposte::runtime {
namespace {

bool suits_weapon(const Mind& mind, const format::Attack& attack) {
  return attack.weapon == format::no_index || attack.weapon == mind.actor.state.loadout.weapon;
}

// With no other attack to turn to, a ban on repeats would end all attacks.
bool would_repeat(const Mind& mind, uint32_t index, uint32_t capacity) {
  const auto attacks = mind.attacks();
  if (index != mind.agent.last_attack || attacks[index].never_repeats == 0) return false;
  for (uint32_t other = 0; other < attacks.size(); ++other) {
    const format::Attack attack = attacks[other];
    if (other != index && attack.weight > 0 && attack.tokens <= capacity && suits_weapon(mind, attack)) return true;
  }
  return false;
}

bool can_use(const Mind& mind, const Mind& target, uint32_t index, uint32_t tokens) {
  const format::Attack attack = mind.attacks()[index];
  if (attack.tokens > tokens || !suits_weapon(mind, attack)) return false;
  const int64_t distance = mind.distance_to(target.position());
  if (mind.actor.archetype().walk_speed == 0 && distance > range_of(mind, attack)) return false;
  const std::optional<uint32_t> forced = mind.forced(RIPOSTE_FORCE_ATTACK);
  const bool is_wanted = forced ? *forced == index
                                : attack.weight > 0 && has_come(mind.agent.attack_ready_at[index], mind.now()) &&
                                      distance >= attack.least_range &&
                                      !would_repeat(mind, index, target.pool_rules().tokens);
  return is_wanted && can_begin_string(mind.actor, attack);
}

bool keeps_choice(const Mind& mind, const Mind& target) {
  const uint8_t chosen = mind.agent.chosen_attack;
  return chosen != no_attack && can_use(mind, target, chosen, target.pool_rules().tokens);
}

}  // namespace

int64_t range_of(const Mind& mind, const format::Attack& attack) {
  return attack.range != 0 ? attack.range : mind.weapon().reach;
}

std::optional<uint8_t> draw_attack(const Mind& mind, const Mind& target, uint32_t tokens) {
  const auto attacks = mind.attacks();
  std::array<uint32_t, format::max_attacks> weights{};
  for (uint32_t index = 0; index < attacks.size(); ++index) {
    // A forced attack may weigh nothing.
    if (can_use(mind, target, index, tokens)) weights[index] = (std::max)(attacks[index].weight, 1U);
  }
  const std::optional<uint32_t> drawn = mind.dice().by_weight(std::span(weights).first(attacks.size()));
  return drawn ? std::optional(static_cast<uint8_t>(*drawn)) : std::nullopt;
}

std::optional<uint8_t> choose_attack(Mind& mind, const Mind& target) {
  if (keeps_choice(mind, target)) return mind.agent.chosen_attack;
  const std::optional<uint8_t> drawn = draw_attack(mind, target, target.pool_rules().tokens);
  mind.agent.chosen_attack = drawn.value_or(no_attack);
  return drawn;
}

std::optional<uint8_t> offer_attack(const Mind& mind, const Mind& target, uint32_t tokens) {
  if (mind.agent.request.tokens == 0 || !keeps_choice(mind, target)) return draw_attack(mind, target, tokens);
  const uint8_t chosen = mind.agent.chosen_attack;
  return mind.attacks()[chosen].tokens <= tokens ? std::optional(chosen) : std::nullopt;
}

void count_as_used(Mind& mind, uint8_t attack) {
  mind.agent.last_attack = attack;
  mind.agent.attack_ready_at[attack] = mind.now() + mind.attacks()[attack].cooldown;
}

}  // namespace riposte::runtime
