#include "view.hpp"

namespace riposte::format {

Settings View::settings() const {
  auto settings = get<Settings>(0);
  if (settings.victim_capacity == 0) {
    // Tables from 0.1 stop counting at a limit, so at that limit this makes room for all that there could be.
    settings.cooldown_capacity =
        settings.short_cooldown_capacity < 64 ? settings.short_cooldown_capacity : count<Move>();
    settings.timed_tag_capacity =
        settings.short_timed_tag_capacity < 8 ? settings.short_timed_tag_capacity : count<Tag>();
    settings.victim_capacity = 4 * max_victims;
  }
  settings.timed_tag_capacity += max_game_grants;
  return settings;
}

std::optional<Hit> View::hit(const Move& move, uint32_t number) const {
  if (number % RIPOSTE_HIT_THEN >= move.hits.count || number / RIPOSTE_HIT_THEN > max_then_depth) return std::nullopt;
  Hit found = each(move.hits)[number % RIPOSTE_HIT_THEN];
  for (; number >= RIPOSTE_HIT_THEN; number -= RIPOSTE_HIT_THEN) {
    const uint32_t projectile = get<HitTraits>(found.traits).projectile;
    const uint32_t then = projectile == 0 ? 0 : get<Projectile>(projectile - 1).then;
    if (then == 0) return std::nullopt;
    found = get<Hit>(then - 1);
  }
  return found;
}

std::optional<Move> View::find_move(uint32_t moveset, uint32_t slot) const {
  if (moveset >= count<Moveset>()) return std::nullopt;
  const auto owner = get<Moveset>(moveset);
  return slot < owner.slots.count ? std::optional(move(owner, slot)) : std::nullopt;
}

std::optional<Hit> View::find_hit(uint32_t moveset, uint32_t slot, uint32_t number) const {
  const std::optional<Move> owner = find_move(moveset, slot);
  return owner ? hit(*owner, number) : std::nullopt;
}

}  // namespace riposte::format
