#include "attacks.hpp"

#include "input_string.hpp"

namespace riposte::runtime {
namespace {

bool suits_weapon(const AgentContext& self, const format::Attack& attack) {
  return attack.weapon == format::no_index || attack.weapon == self.actor.state.loadout.weapon;
}

// With no other attack to turn to, a ban on repeats would end all attacks.
bool would_repeat(const AgentContext& self, uint32_t index, uint32_t capacity) {
  const auto attacks = self.attacks();
  if (index != self.agent.last_attack || attacks[index].never_repeats == 0) return false;
  for (uint32_t other = 0; other < attacks.size(); ++other) {
    const format::Attack attack = attacks[other];
    if (other != index && attack.weight > 0 && attack.tokens <= capacity && suits_weapon(self, attack)) return true;
  }
  return false;
}

bool can_use(const AgentContext& self, const AgentContext& target, uint32_t index, uint32_t tokens) {
  const format::Attack attack = self.attacks()[index];
  if (attack.tokens > tokens || !suits_weapon(self, attack)) return false;
  const int64_t distance = self.distance_to(target.position());
  if (self.actor.archetype().walk_speed == 0 && distance > range_of(self, target, attack)) return false;
  const std::optional<uint32_t> forced = self.forced(RIPOSTE_FORCE_ATTACK);
  const bool is_wanted = forced ? *forced == index
                                : attack.weight > 0 && has_come(self.agent.attack_ready_at[index], self.now()) &&
                                      distance >= attack.min_range &&
                                      !would_repeat(self, index, target.pool_rules().tokens);
  return is_wanted && can_begin_string(self.actor, attack);
}

bool keeps_choice(const AgentContext& self, const AgentContext& target) {
  const uint8_t chosen = self.agent.chosen_attack;
  return chosen != no_attack && can_use(self, target, chosen, target.pool_rules().tokens);
}

}  // namespace

int64_t range_of(const AgentContext& self, const AgentContext& target, const format::Attack& attack) {
  return attack.range != 0 ? attack.range : self.weapon().reach + radius_of(target.actor);
}

std::optional<uint8_t> draw_attack(const AgentContext& self, const AgentContext& target, uint32_t tokens) {
  const auto attacks = self.attacks();
  std::array<uint32_t, format::max_attacks> weights{};
  for (uint32_t index = 0; index < attacks.size(); ++index) {
    // A forced attack may weigh nothing.
    if (can_use(self, target, index, tokens)) weights[index] = (std::max)(attacks[index].weight, 1U);
  }
  const std::optional<uint32_t> drawn = self.rng().by_weight(std::span(weights).first(attacks.size()));
  return drawn ? std::optional(static_cast<uint8_t>(*drawn)) : std::nullopt;
}

std::optional<uint8_t> choose_attack(AgentContext& self, const AgentContext& target) {
  if (keeps_choice(self, target)) return self.agent.chosen_attack;
  const std::optional<uint8_t> drawn = draw_attack(self, target, target.pool_rules().tokens);
  self.agent.chosen_attack = drawn.value_or(no_attack);
  return drawn;
}

std::optional<uint8_t> offer_attack(const AgentContext& self, const AgentContext& target, uint32_t tokens) {
  if (self.agent.request.tokens == 0 || !keeps_choice(self, target)) return draw_attack(self, target, tokens);
  const uint8_t chosen = self.agent.chosen_attack;
  return self.attacks()[chosen].tokens <= tokens ? std::optional(chosen) : std::nullopt;
}

void count_as_used(AgentContext& self, uint8_t attack) {
  self.agent.last_attack = attack;
  self.agent.attack_ready_at[attack] = self.now() + self.attacks()[attack].cooldown;
}

}  // namespace riposte::runtime
