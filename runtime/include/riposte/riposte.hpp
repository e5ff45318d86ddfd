// A thin C++20 face over the C API, whose headers document each call. It throws nothing of its own.
// Constructors and copies allocate; nothing else does.
#ifndef RIPOSTE_RIPOSTE_HPP
#define RIPOSTE_RIPOSTE_HPP

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "riposte.h"

namespace riposte {

namespace detail {

template <typename Info, typename Call, typename... Arguments>
std::optional<Info> query(Call call, Arguments... arguments) {
  Info info{};
  info.size = sizeof(Info);
  if (call(arguments..., &info) != RIPOSTE_OK) return std::nullopt;
  return info;
}

}  // namespace detail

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
  [[nodiscard]] uint32_t count_moves(uint32_t moveset) const { return riposte_tables_count_moves(handle_, moveset); }
  [[nodiscard]] uint32_t find_move(uint32_t moveset, const char* name) const {
    return riposte_tables_find_move(handle_, moveset, name);
  }

  [[nodiscard]] std::optional<riposte_move_info> move(uint32_t moveset, uint32_t index) const {
    return detail::query<riposte_move_info>(riposte_tables_get_move, handle_, moveset, index);
  }
  [[nodiscard]] std::optional<riposte_hit_info> hit(uint32_t moveset, uint32_t move_index, uint32_t index) const {
    return detail::query<riposte_hit_info>(riposte_tables_get_hit, handle_, moveset, move_index, index);
  }
  [[nodiscard]] std::optional<riposte_weapon_info> weapon(uint32_t index) const {
    return detail::query<riposte_weapon_info>(riposte_tables_get_weapon, handle_, index);
  }
  [[nodiscard]] std::optional<riposte_skeleton_info> skeleton(uint32_t index) const {
    return detail::query<riposte_skeleton_info>(riposte_tables_get_skeleton, handle_, index);
  }
  [[nodiscard]] std::optional<riposte_property> property(uint32_t properties, const char* name,
                                                         uint32_t item = 0) const {
    return detail::query<riposte_property>(riposte_tables_get_property, handle_, properties, name, item);
  }

 private:
  const riposte_tables* handle_ = nullptr;
  riposte_status status_;
};

// A fighter with its own state and event list. A copy is an independent fighter.
class Fighter {
 public:
  explicit Fighter(const Tables& tables)
      : tables_(tables.handle()), memory_(riposte_fighter_size(tables_)), events_(tables.info().event_capacity) {
    riposte_fighter* made = nullptr;
    riposte_fighter_init(memory_.data(), memory_.size(), tables_, &made);
  }

  riposte_status equip(uint32_t weapon, uint32_t off_hand = RIPOSTE_NONE, uint32_t skeleton = RIPOSTE_NONE) {
    return reporting(riposte_fighter_equip, weapon, off_hand, skeleton);
  }
  riposte_status press(uint32_t input) { return reporting(riposte_fighter_press, input); }
  riposte_status release(uint32_t input) { return reporting(riposte_fighter_release, input); }
  riposte_status set_stick(double x, double y, double reference_yaw = 0) {
    return riposte_fighter_set_stick(handle(), tables_, x, y, reference_yaw);
  }
  riposte_status step() { return reporting(riposte_fighter_step); }
  riposte_status report_contact(uint32_t run, uint32_t hit, uint32_t outcome) {
    return reporting(riposte_fighter_report_contact, run, hit, outcome);
  }
  riposte_status interrupt() { return reporting(riposte_fighter_interrupt); }
  riposte_status force_move(uint32_t move) { return reporting(riposte_fighter_force_move, move); }

  riposte_status add_tag(uint32_t tag) { return riposte_fighter_add_tag(handle(), tables_, tag); }
  riposte_status remove_tag(uint32_t tag) { return riposte_fighter_remove_tag(handle(), tables_, tag); }
  riposte_status set_resource(uint32_t index, int32_t amount) {
    return riposte_fighter_set_resource(handle(), tables_, index, amount);
  }

  // These three answer 0 or false for an index that is out of range.
  [[nodiscard]] bool has_tag(uint32_t tag) const {
    uint32_t owned = 0;
    riposte_fighter_has_tag(handle(), tables_, tag, &owned);
    return owned != 0;
  }
  [[nodiscard]] int32_t resource(uint32_t index) const {
    int32_t amount = 0;
    riposte_fighter_get_resource(handle(), tables_, index, &amount, nullptr);
    return amount;
  }
  [[nodiscard]] uint32_t cooldown(uint32_t move) const {
    uint32_t ticks = 0;
    riposte_fighter_get_cooldown(handle(), tables_, move, &ticks);
    return ticks;
  }
  [[nodiscard]] riposte_fighter_info info() const {
    return detail::query<riposte_fighter_info>(riposte_fighter_get_info, handle(), tables_)
        .value_or(riposte_fighter_info{});
  }

  // Takes the oldest event not yet read, or gives null. Events caused while reading join the end of the queue.
  // The pointer holds until the next call of this. Read them all after each step, or the list fills up.
  const riposte_event* next_event() {
    if (read_ < written_) return &events_[read_++];
    read_ = written_ = 0;
    return nullptr;
  }

  [[nodiscard]] std::span<const std::byte> state() const { return memory_; }
  [[nodiscard]] riposte_fighter* handle() { return reinterpret_cast<riposte_fighter*>(memory_.data()); }
  [[nodiscard]] const riposte_fighter* handle() const {
    return reinterpret_cast<const riposte_fighter*>(memory_.data());
  }

 private:
  friend class Clock;

  template <typename Call, typename... Arguments>
  riposte_status reporting(Call call, Arguments... arguments) {
    riposte_event_list list = RIPOSTE_EVENT_LIST(events_.data(), static_cast<uint32_t>(events_.size()));
    list.count = written_;
    const riposte_status status = call(handle(), tables_, arguments..., &list);
    written_ = list.count;
    return status;
  }

  const riposte_tables* tables_;
  std::vector<std::byte> memory_;
  std::vector<riposte_event> events_;
  uint32_t written_ = 0;
  uint32_t read_ = 0;
};

// Times are microseconds.
class Clock {
 public:
  explicit Clock(const Tables& tables, int64_t start_time = 0) : memory_(riposte_clock_size()) {
    riposte_clock* made = nullptr;
    riposte_clock_init(memory_.data(), memory_.size(), tables.handle(), start_time, &made);
  }

  riposte_status press(int64_t time, uint32_t input) { return riposte_clock_press(handle(), time, input); }
  riposte_status release(int64_t time, uint32_t input) { return riposte_clock_release(handle(), time, input); }
  riposte_status set_stick(int64_t time, double x, double y, double reference_yaw = 0) {
    return riposte_clock_set_stick(handle(), time, x, y, reference_yaw);
  }
  [[nodiscard]] uint32_t ticks_due(int64_t now) const { return riposte_clock_ticks_due(handle(), now); }
  riposte_status feed(Fighter& fighter) {
    return fighter.reporting([this](riposte_fighter* state, const riposte_tables* tables, riposte_event_list* events) {
      return riposte_clock_feed(handle(), state, tables, events);
    });
  }

  [[nodiscard]] riposte_clock* handle() { return reinterpret_cast<riposte_clock*>(memory_.data()); }
  [[nodiscard]] const riposte_clock* handle() const { return reinterpret_cast<const riposte_clock*>(memory_.data()); }

 private:
  std::vector<std::byte> memory_;
};

}  // namespace riposte

#endif
