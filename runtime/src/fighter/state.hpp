// A fighter's bytes. They hold no pointer and no padding, and unused entries are zero, so equal play gives equal bytes.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "../tables/view.hpp"
#include "bounded_list.hpp"

namespace riposte::runtime {

inline constexpr uint32_t buffer_capacity = 16;
inline constexpr uint32_t stay_capacity = 32;
inline constexpr uint32_t host_tag_capacity = 32;

// The stick in world space, in format::stick_unit.
struct Aim {
  int16_t x;
  int16_t y;
};

struct BufferedEvent {
  uint32_t tick;
  uint32_t age;
  uint32_t stay;  // the serial of the stick's stay at the event
  Aim aim;
  uint16_t held;
  uint8_t input;
  uint8_t is_release;
  format::Direction direction;
  std::array<uint8_t, 3> reserved;
};

// The stick's last stays, in a ring indexed by serial. A stay ends where the next one starts.
struct StickHistory {
  uint32_t serial;  // of the running stay
  uint32_t count;
  Aim aim;
  std::array<uint32_t, stay_capacity> starts;
  std::array<format::Direction, stay_capacity> directions;
};

struct HostTag {
  uint16_t tag;
  uint16_t count;
};

struct ResourceLevel {
  int32_t amount;
  uint32_t remainder;  // in 1 / (tick rate × regeneration_unit)
};

struct Cooldown {
  uint16_t moveset;
  uint16_t slot;
  uint16_t ticks_left;
  uint16_t reserved;
};

struct Loadout {
  uint16_t weapon;
  uint16_t off_hand;
  uint16_t skeleton;
  uint16_t moveset;
  uint32_t pairing;
  format::Run<format::Animation> animations;
};

// What every tick reads comes first.
struct State {
  uint32_t runtime_version;
  uint32_t tables_checksum;
  uint32_t tick;
  uint32_t run;
  uint16_t move;   // a slot, or no_index when idle
  uint16_t frame;  // the last one reported
  uint16_t hit_stop;
  uint8_t outcomes;
  uint8_t cooldown_count;
  Loadout loadout;
  Aim move_aim;
  BoundedList<BufferedEvent, buffer_capacity> buffer;
  StickHistory stick;
  uint64_t inputs_down;
  uint64_t holds_fired;
  BoundedList<HostTag, host_tag_capacity> host_tags;
  uint32_t reserved;
};
static_assert(std::has_unique_object_representations_v<State>);

// A state with its tables, for the length of one call. The lists that the tables size follow the State in memory.
class Actor {
 public:
  Actor(State& its_state, format::View its_tables)
      : state(its_state), tables(its_tables), settings(its_tables.settings()) {}

  static std::size_t bytes_needed(format::View view) {
    const std::size_t bytes = sizeof(State) + (view.count<format::Resource>() * sizeof(ResourceLevel)) +
                              (view.settings().cooldown_capacity * sizeof(Cooldown)) +
                              (view.count<format::Input>() * sizeof(uint32_t));
    return (bytes + 7) / 8 * 8;
  }

  [[nodiscard]] std::span<ResourceLevel> resources() const {
    return {reinterpret_cast<ResourceLevel*>(&state + 1), tables.count<format::Resource>()};
  }
  [[nodiscard]] std::span<Cooldown> cooldown_room() const {
    return after<Cooldown>(resources(), settings.cooldown_capacity);
  }
  [[nodiscard]] std::span<uint32_t> press_ticks() const {
    return after<uint32_t>(cooldown_room(), tables.count<format::Input>());
  }

  [[nodiscard]] bool is_armed() const { return state.loadout.moveset != format::no_index; }
  [[nodiscard]] bool is_idle() const { return state.move == format::no_index; }
  [[nodiscard]] format::Moveset moveset() const { return tables.get<format::Moveset>(state.loadout.moveset); }
  [[nodiscard]] format::Move move_at(uint32_t slot) const { return tables.move(moveset(), slot); }
  [[nodiscard]] format::Move move() const { return move_at(state.move); }
  [[nodiscard]] format::MoveTraits traits(const format::Move& of) const {
    return tables.get<format::MoveTraits>(of.traits);
  }

  // Input arrives between steps, and belongs to the one that follows.
  [[nodiscard]] uint32_t input_tick() const { return state.tick + 1; }

  State& state;
  format::View tables;
  format::Settings settings;

 private:
  template <typename Item, typename Earlier>
  static std::span<Item> after(std::span<Earlier> earlier, std::size_t count) {
    return {reinterpret_cast<Item*>(earlier.data() + earlier.size()), count};
  }
};

constexpr uint32_t public_index(uint16_t index) { return index == format::no_index ? RIPOSTE_NONE : index; }

}  // namespace riposte::runtime
