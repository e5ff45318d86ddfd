// The C++ face of tables.h.
#ifndef RIPOSTE_TABLES_HPP
#define RIPOSTE_TABLES_HPP

#include "calls.hpp"

namespace riposte {

// A view of baked bytes, which must outlive it and everything made from it.
// Where loading failed, lookups find nothing and a fighter's calls return RIPOSTE_INVALID_ARGUMENT.
class Tables {
 public:
  Tables(const void* bytes, std::size_t size) : status_(riposte_tables_load(bytes, size, &handle_)) {}

  [[nodiscard]] riposte_status status() const { return status_; }
  [[nodiscard]] const riposte_tables* handle() const { return handle_; }
  [[nodiscard]] riposte_tables_info info() const {
    return detail::query<riposte_tables_info>(riposte_tables_get_info, handle_).value_or(riposte_tables_info{});
  }

  [[nodiscard]] uint32_t count(riposte_kind kind) const { return riposte_tables_count(handle_, kind); }
  [[nodiscard]] uint32_t find(riposte_kind kind, const char* name) const {
    return riposte_tables_find(handle_, kind, name);
  }
  [[nodiscard]] const char* name(riposte_kind kind, uint32_t index) const {
    return riposte_tables_name(handle_, kind, index);
  }
  [[nodiscard]] const char* clip_asset(uint32_t clip) const { return riposte_tables_clip_asset(handle_, clip); }
  [[nodiscard]] uint32_t count_moves(uint32_t moveset) const { return riposte_tables_count_moves(handle_, moveset); }
  [[nodiscard]] uint32_t find_move(uint32_t moveset, const char* name) const {
    return riposte_tables_find_move(handle_, moveset, name);
  }

  [[nodiscard]] std::optional<riposte_move_info> move(uint32_t moveset, uint32_t index) const {
    return detail::query<riposte_move_info>(riposte_tables_get_move, handle_, moveset, index);
  }
  [[nodiscard]] std::optional<riposte_window_info> window(uint32_t moveset, uint32_t move_index, uint32_t index) const {
    return detail::query<riposte_window_info>(riposte_tables_get_window, handle_, moveset, move_index, index);
  }
  [[nodiscard]] std::optional<riposte_cost_info> cost(uint32_t moveset, uint32_t move_index, uint32_t index) const {
    return detail::query<riposte_cost_info>(riposte_tables_get_cost, handle_, moveset, move_index, index);
  }
  [[nodiscard]] std::optional<riposte_projectile_rules> projectile(uint32_t moveset, uint32_t move,
                                                                   uint32_t hit) const {
    return detail::query<riposte_projectile_rules>(riposte_tables_get_projectile, handle(), moveset, move, hit);
  }
  [[nodiscard]] std::optional<riposte_hit_info> hit(uint32_t moveset, uint32_t move_index, uint32_t index) const {
    return detail::query<riposte_hit_info>(riposte_tables_get_hit, handle_, moveset, move_index, index);
  }
  [[nodiscard]] std::optional<riposte_case_info> case_of(uint32_t moveset, uint32_t move_index, uint32_t hit_index,
                                                         uint32_t place) const {
    return detail::query<riposte_case_info>(riposte_tables_get_case, handle_, moveset, move_index, hit_index, place);
  }
  [[nodiscard]] std::optional<riposte_weapon_info> weapon(uint32_t index) const {
    return detail::query<riposte_weapon_info>(riposte_tables_get_weapon, handle_, index);
  }
  [[nodiscard]] std::optional<riposte_skeleton_info> skeleton(uint32_t index) const {
    return detail::query<riposte_skeleton_info>(riposte_tables_get_skeleton, handle_, index);
  }
  [[nodiscard]] std::optional<riposte_archetype_info> archetype(uint32_t index) const {
    return detail::query<riposte_archetype_info>(riposte_tables_get_archetype, handle_, index);
  }
  [[nodiscard]] uint32_t find_attack(uint32_t tactics, const char* name) const {
    return riposte_tables_find_attack(handle_, tactics, name);
  }
  [[nodiscard]] std::optional<riposte_attack_info> attack(uint32_t tactics, uint32_t index) const {
    return detail::query<riposte_attack_info>(riposte_tables_get_attack, handle_, tactics, index);
  }
  [[nodiscard]] std::optional<riposte_property> property(uint32_t properties, const char* name,
                                                         uint32_t item = 0) const {
    return detail::query<riposte_property>(riposte_tables_get_property, handle_, properties, name, item);
  }

 private:
  const riposte_tables* handle_ = nullptr;
  riposte_status status_;
};

}  // namespace riposte

#endif
