// A fighter's bytes. They hold no padding, and unused entries are zero, so equal play gives equal bytes.
// A new member needs a line in save/fighter_transfer.cpp, and one in rollback/fighter_validation.cpp where it is an
// index or has bounds.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "../math/bounded_list.hpp"
#include "../math/fixed.hpp"
#include "../tables/view.hpp"
#include "riposte/fighter.h"
#include "space_state.hpp"

namespace riposte::runtime {

inline constexpr uint32_t buffer_capacity = 16;
inline constexpr uint32_t stay_capacity = 32;
inline constexpr uint32_t host_tag_capacity = 32;
// Speeds and progress are in this, since two scales multiply.
inline constexpr uint32_t whole_frame = format::scale_unit * format::scale_unit;
inline constexpr uint32_t max_frames_per_tick = format::max_speed / format::scale_unit;

// The stick in world space, in format::stick_unit.
struct Aim {
  int16_t x;
  int16_t y;
};

struct BufferedEvent {
  uint32_t tick;
  uint32_t age;
  uint16_t stay;  // the serial of the stick's stay at the event
  uint16_t held;
  Aim aim;
  uint8_t input;
  uint8_t is_release;
  format::Direction direction;
  uint8_t serial;  // tells a tracer the events of one tick apart
};

// The stick's last stays, in a ring indexed by serial. A stay ends where the next one starts.
struct StickHistory {
  uint16_t serial;  // of the running stay
  uint16_t count;
  Aim aim;
  std::array<uint32_t, stay_capacity> starts;
  std::array<format::Direction, stay_capacity> directions;
};

struct HostTag {
  uint16_t tag;
  uint16_t count;
};

struct TimedTag {
  uint16_t tag;
  uint16_t ticks_left;  // 0 where it has just ended, and others still see it
  uint8_t is_lasting;   // its time does not run
  uint8_t is_extra;     // it takes one of the places that are kept for the game's grants
};

struct ResourceLevel {
  int32_t amount;
  uint32_t remainder;  // in 1 / (tick rate × regeneration_unit)
  uint32_t delay;      // ticks until it regenerates
  int32_t maximum;
};

namespace bound {
inline constexpr uint32_t full = 1;
inline constexpr uint32_t empty = 2;
}  // namespace bound

// More about a resource, in a project that has meters.
struct Meter {
  int32_t seen;      // as in Seen
  uint32_t source;   // who last moved the amount
  uint32_t left_at;  // the bounds at which the last look left it
};

struct StatusState {
  uint32_t source;
  uint16_t ticks;  // since it started or last pulsed
  uint16_t is_active;
};

// From a blow until the fighter could act again.
enum class Stagger : uint8_t { none, stunned, reacting };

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

struct Body {
  Vector position;
  int32_t yaw;
  int32_t radius;  // 0 where it is the archetype's, as is the next
  int32_t height;
  uint32_t options;  // RIPOSTE_OPTION_*
  // Level root motion from a call that had no scene. The next step tests it against the level.
  std::array<int32_t, 2> untested_travel;
};

// A victim that a hit has met.
struct VictimRecord {
  uint32_t victim;
  uint16_t run;  // its low bits
  uint16_t hit;
};

// The low bits of each coordinate, which are enough to place it beside the body.
struct BladeMemory {
  std::array<uint32_t, 3> base;
  std::array<uint32_t, 3> end;
  uint32_t good_until;  // a tick; 0 where there is no pose
};

// The next frames of a move, on which it reports nothing and the same branches are in their windows.
struct QuietFrames {
  enum class Wakes : uint8_t { never, on_input, always };  // whether a branch could be taken

  uint8_t frames;
  Wakes wakes;

  friend bool operator==(const QuietFrames&, const QuietFrames&) = default;
};

// A frame of a move; or idle, where `move` is no_index.
struct Moment {
  uint16_t move;
  uint32_t frame;
};

// A fighter as it stood before the current stage. Others read this, so the order of their turns cannot matter.
struct Seen {
  Vector position;
  uint32_t timed_tag_count;
  uint16_t move;
  uint16_t frame;
  uint32_t health;
  int32_t yaw;
};

// What every tick reads comes first.
struct State {
  uint32_t runtime_version;
  uint32_t tables_checksum;
  uint32_t tick;
  uint32_t run;
  uint32_t speed;
  uint32_t progress;  // toward the next frame
  uint32_t health;
  uint32_t held_by;  // an id or RIPOSTE_NONE, as are `target`, `lock` and `seized`
  uint16_t move;     // a slot, or no_index when idle
  uint16_t frame;    // the last one reported
  uint16_t hit_stop;
  uint16_t stun;
  uint16_t counter_ticks;  // for which its own parry or block outlasts a loop
  uint16_t poise_reset;    // ticks until its poise is whole again
  uint16_t archetype;
  uint16_t approached;  // the attack that the current move leads up to, or no_index
  uint8_t outcomes;

  uint8_t input_serial;
  uint8_t target_mode;  // RIPOSTE_TARGET_*
  uint8_t has_reached;  // this run of an execution has tried to seize its target
  QuietFrames quiet;
  uint16_t approach_frames;  // how long the approach to the current move lasted
  uint32_t cooldown_count;
  uint32_t timed_tag_count;
  Loadout loadout;
  Aim move_aim;
  uint64_t inputs_down;
  uint64_t holds_fired;
  uint32_t id;
  uint32_t wounded_by;  // an id, until a world has noticed it; else RIPOSTE_NONE
  Body body;
  Forces forces;
  Seen seen;
  // Equal to this state's own address only while it lies in a world, so a copy is a fighter on its own. Hashes and
  // snapshots leave it out.
  uint64_t address_in_world;
  uint32_t target;
  uint32_t lock;
  uint32_t seized;
  uint32_t poise;
  uint32_t damage_scale;  // the host's, as is the next
  uint16_t host_speed;
  uint16_t faction;
  uint32_t host_tag_count;
  uint32_t victim_count;
  uint32_t max_health;
  uint16_t walk_scale;  // of its statuses, in format::scale_unit
  Stagger stagger;
  uint8_t was_stunned;      // as in Seen
  uint8_t news;             // outcomes and format::news, until a world has noticed them
  uint8_t has_effects_due;  // of the frame that it has reached
  uint8_t is_settled;       // its bounds have been read since its last step
  uint8_t rolls;            // tells the draws of one tick apart
  BoundedList<BufferedEvent, buffer_capacity> buffer;
  StickHistory stick;
  std::array<BladeMemory, 2> blades;

  [[nodiscard]] bool is_in_world() const { return address_in_world == reinterpret_cast<std::uintptr_t>(this); }
  [[nodiscard]] bool is_for(format::View tables) const {
    return runtime_version == RIPOSTE_VERSION && tables_checksum == tables.header().checksum;
  }
};
static_assert(std::has_unique_object_representations_v<State>);

inline bool is_usable_memory(const void* memory) {
  return memory != nullptr && reinterpret_cast<std::uintptr_t>(memory) % 8 == 0;
}

// A caller that was given a const fighter must only read.
inline State& state_of(const riposte_fighter* fighter) {
  return *reinterpret_cast<State*>(const_cast<riposte_fighter*>(fighter));
}

constexpr uint32_t public_index(uint16_t index) { return index == format::no_index ? RIPOSTE_NONE : index; }

constexpr bool has_trails(const format::Settings& settings) {
  return (settings.bodies_collide | settings.has_paths | settings.has_lunges | settings.projectile_capacity) != 0;
}

// Where the lists that the tables size lie, in bytes from the State's start.
struct FighterLayout {
  FighterLayout(format::View tables, const format::Settings& settings)
      : resources(resources_at(settings)),
        host_tag_room((std::min)(tables.count<format::Tag>(), host_tag_capacity)),
        meter_count(settings.has_meters != 0 ? tables.count<format::Resource>() : 0),
        meters(resources + (tables.count<format::Resource>() * sizeof(ResourceLevel))),
        cooldowns(meters + (meter_count * sizeof(Meter))),
        press_ticks(cooldowns + (settings.cooldown_capacity * sizeof(Cooldown))),
        host_tags(press_ticks + (tables.count<format::Input>() * sizeof(uint32_t))),
        victims(host_tags + (host_tag_room * sizeof(HostTag))),
        statuses(victims + (settings.victim_capacity * sizeof(VictimRecord))),
        timed_tags(statuses + (tables.count<format::StatusEntry>() * sizeof(StatusState))),
        throw_state(aligned(timed_tags + (settings.timed_tag_capacity * sizeof(TimedTag)))),
        projectiles(throw_state + (tables.count<format::Throw>() > 0 ? sizeof(ThrowState) : 0)),
        projectile_victims(projectiles + (settings.projectile_capacity * sizeof(ProjectileState))),
        size(aligned(projectile_victims +
                     (sizeof(uint32_t) * settings.projectile_capacity * settings.projectile_victims))) {}

  static constexpr std::size_t aligned(std::size_t offset) { return (offset + 7) / 8 * 8; }

  // The two that every tick reads come first, where they are found with no sum.
  static constexpr std::size_t trail = sizeof(State);
  static constexpr std::size_t resources_at(const format::Settings& settings) {
    return trail + (has_trails(settings) ? sizeof(Trail) : 0);
  }

  std::size_t resources;
  uint32_t host_tag_room;
  uint32_t meter_count;
  std::size_t meters;
  std::size_t cooldowns;
  std::size_t press_ticks;
  std::size_t host_tags;
  std::size_t victims;
  std::size_t statuses;
  std::size_t timed_tags;
  std::size_t throw_state;
  std::size_t projectiles;
  std::size_t projectile_victims;
  std::size_t size;
};

std::size_t fighter_size(format::View tables);

}  // namespace riposte::runtime
