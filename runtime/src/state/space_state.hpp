// The parts of a fighter's bytes that are about space. The rules of fighter_state.hpp hold.
#pragma once

#include <array>

#include "../math/fixed.hpp"
#include "riposte/events.h"

namespace riposte::runtime {

// Vertical speeds are a tick, and this much finer than lengths.
inline constexpr int64_t speed_unit = 65536;
inline constexpr int64_t max_rise_speed = int64_t{1} << 46U;

// What pushes and gravity are doing to a body.
struct Forces {
  int64_t rise_speed;
  std::array<int32_t, 2> push;  // all of its level part
  int32_t height;               // above the last ground that was known
  uint16_t height_fraction;     // in 1 / speed_unit
  uint16_t push_ticks;          // 0 where no level part is running
  uint16_t pushed_for;
  uint8_t push_flags;        // RIPOSTE_PUSH_*
  uint8_t has_left_ground;   // since it last landed
  uint8_t was_airborne;      // as in Seen
  uint8_t projectile_count;  // of those in flight; here so that a step reads no more of a fighter that has none
  uint16_t unused;

  // A slam goes on without its level part.
  void end_slide() {
    push = {};
    push_ticks = pushed_for = 0;
    push_flags &= RIPOSTE_PUSH_SLAM;
  }
};

// How a body has moved in this tick, in a project that has collision, paths, lunges or projectiles.
struct Trail {
  Vector start;
  std::array<int32_t, 2> shift;  // what a collision pass has added up so far
  uint16_t frame_before;         // the last that its move had reached before this step; 0 for a new move
  uint16_t is_at_rest;           // the last collision found it clear of all others
  uint32_t launched;             // counts its projectiles
};

// In a project that has throws.
struct ThrowState {
  uint32_t first_victim;   // of the current move: an id or RIPOSTE_NONE, as are the next two
  uint32_t victim_before;  // of the move before it
  uint32_t thrown;         // whom it has held to the end of an execution, until they are released
  uint32_t thrown_by;      // that execution's record among the moves
  uint32_t escape_frame;   // on which its victim's tactics escape; 0 where they do not
  uint32_t unused;
};

// A place that is free is all zero.
struct ProjectileState {
  Vector position;
  Vector travel;    // on this tick
  Vector velocity;  // a second
  int64_t floor;    // the ground's height, where the scene does not say
  uint32_t number;
  uint32_t run;
  uint32_t hit;
  uint32_t target;
  uint32_t damage_scale;  // the host's, at the launch
  uint32_t damage_dealt;  // the factor of its owner's statuses then
  uint32_t end_time;      // how much of `travel` it makes before it ends, up to whole_tick
  int32_t yaw;
  uint16_t moveset;
  uint16_t move;
  uint16_t weapon;
  uint16_t age;    // the ticks that it has flown
  uint8_t ending;  // RIPOSTE_PROJECTILE_*, or 0
  uint8_t victim_count;
  uint8_t has_left_owner;
  std::array<uint8_t, 5> unused;
};

}  // namespace riposte::runtime
