// The record layouts of a .rpb file, shared with the baker. schemas/tables.md is their specification.
// A record only ever grows at its end, and zero in a new member must mean the older behaviour.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <type_traits>

#include "../math/units.hpp"

namespace riposte::format {

static_assert(std::endian::native == std::endian::little, "tables are little-endian and read in place");

inline constexpr std::array<char, 4> file_magic{'R', 'P', 'B', '\x1a'};
inline constexpr uint32_t file_version = 1;
inline constexpr uint32_t min_runtime = 0x000200;

inline constexpr uint16_t no_index = 0xFFFF;
inline constexpr uint32_t max_inputs = 64;
inline constexpr uint32_t max_resources = 255;
inline constexpr uint32_t max_chord_inputs = 4;
inline constexpr uint32_t max_motion_steps = 12;
inline constexpr uint32_t max_tick_rate = 1000;
inline constexpr uint32_t max_factions = 64;
// Of one hit.
inline constexpr uint32_t max_victims = 16;
// Tags with no status that a game may have granted to one fighter at once.
inline constexpr uint32_t max_game_grants = 6;
// Of each of a move's windows, hits, cues and grants. It bounds the events of one tick.
inline constexpr uint32_t max_timeline_items = 65535;

inline constexpr uint32_t stick_unit = 1U << 14U;
inline constexpr uint32_t rate_unit = 1U << 16U;
inline constexpr uint32_t regeneration_unit = 1000;
inline constexpr int32_t percent_unit = 100;

// With these bounds, no product in the runtime overflows.
inline constexpr uint32_t max_points = 1'000'000'000;
inline constexpr uint32_t max_scale = 100 * scale_unit;
inline constexpr uint32_t max_speed = 4 * scale_unit;
inline constexpr int32_t max_length = 1'000'000 * centimetre;
inline constexpr int32_t max_body_size = 10'000 * centimetre;
inline constexpr int32_t min_percent = -900 * percent_unit;

struct Header {
  std::array<char, 4> magic;
  uint32_t version;
  uint32_t min_runtime;
  uint32_t size;
  uint32_t checksum;
  uint32_t section_count;
};

struct SectionEntry {
  uint32_t offset;
  uint32_t count;
  uint32_t stride;
};

// A section's place in the directory. New ones go at the end.
enum class Section : uint8_t {
  strings,
  settings,
  inputs,
  tags,
  tag_tests,
  resources,
  skeletons,
  movesets,
  slots,
  moves,
  move_traits,
  windows,
  hits,
  cues,
  costs,
  branch_lists,
  branches,
  triggers,
  motion_steps,
  guards,
  weapons,
  pairs,
  animation_sets,
  animations,
  clips,
  property_sets,
  properties,
  property_values,
  rules,
  hit_traits,
  grants,
  movements,
  conditions,
  reactions,
  damage_types,
  armor,
  factions,
  archetypes,
  pools,
  lane_units,
  move_refs,
  cooperatives,
  attack_steps,
  attacks,
  tactics,
  gains,
  effect_grants,
  effects,
  contact_effects,
  cases,
  statuses,
  own_resources,
  kind_caps,
  responses,
  phases,
  blade_poses,
  paths,
  hurtboxes,
  projectiles,
  throws,
  travel,
};
inline constexpr uint32_t known_sections = static_cast<uint32_t>(Section::travel) + 1;
// Every file has these, so reading them needs no test. It never changes.
inline constexpr uint32_t first_sections = 45;

// An offset into the strings section. Offset 0 is the empty string.
using Text = uint32_t;

template <typename Record>
struct Run {
  uint32_t first;
  uint32_t count;
};

// Numbered by yaw: each is 45 degrees to the right of the one before.
enum class Direction : uint8_t {
  forward,
  forward_right,
  right,
  back_right,
  back,
  back_left,
  left,
  forward_left,
  neutral
};
inline constexpr uint16_t any_direction = 0x1FF;
constexpr uint16_t direction_bit(Direction direction) {
  return static_cast<uint16_t>(1U << static_cast<uint32_t>(direction));
}

enum class TriggerKind : uint8_t { press, release, hold, down, up, automatic };
constexpr bool is_buffered(TriggerKind kind) { return kind == TriggerKind::press || kind == TriggerKind::release; }

enum class Playback : uint8_t { fit, natural, loop };
enum class PropertyType : uint8_t { boolean, integer, number, text };

namespace outcome {
inline constexpr uint8_t hit = 1;
inline constexpr uint8_t block = 2;
inline constexpr uint8_t parried = 4;
inline constexpr uint8_t whiff = 8;
inline constexpr uint8_t own_block = 16;
inline constexpr uint8_t own_parry = 32;
inline constexpr uint8_t any_contact = hit | block | parried;
inline constexpr uint8_t any_defence = own_block | own_parry;
inline constexpr uint8_t all = any_contact | whiff | any_defence;
}  // namespace outcome

struct Frames {
  uint16_t first;
  uint16_t last;
  [[nodiscard]] constexpr bool covers(uint32_t frame) const { return first <= frame && frame <= last; }
};

struct Settings {
  static constexpr Section section = Section::settings;
  static constexpr std::size_t first_size = 24;
  Text project;
  uint32_t timeline_items;  // the most windows, hits, cues and grants that one move has
  uint16_t tick_rate;
  uint16_t chord_ticks;
  uint16_t motion_ticks;
  uint16_t dead_zone;               // in stick_unit
  uint8_t short_cooldown_capacity;  // only in tables from 0.1, which stop it at 64
  uint8_t oldest_first;
  uint8_t buffer_ages_in_hit_stop;
  uint8_t side_view;
  uint8_t short_timed_tag_capacity;  // likewise, at 8
  uint8_t has_lunges;                // some move is fast enough to pass a victim between two ticks
  uint16_t buffer_ticks;             // the project's; each trigger has its own value
  // How many of each a fighter can have at once.
  uint32_t cooldown_capacity;
  uint32_t timed_tag_capacity;
  uint32_t victim_capacity;
  // The most effects that can come together, counting each case, status and resource as one; 0 where there are none.
  uint32_t effects_at_once;
  uint16_t grants_at_once;  // of one effect
  uint8_t has_meters;       // some resource has a bound that matters, or is tested on a target
  uint8_t has_responses;
  // The range in which the state tags lie. It is empty in tables from 0.1.
  uint16_t first_state_tag;
  uint16_t state_tag_count;
  int32_t hurtbox_reach;  // the furthest that a hurtbox stands out from its fighter's own radius
  uint8_t bodies_collide;
  uint8_t has_paths;
  uint8_t has_landings;  // some move has a `land`, or some moveset a reaction to walls
  uint8_t has_clashes;
  uint8_t projectile_capacity;  // 0 where the runtime flies none
  uint8_t projectile_victims;   // the most that one may meet
  uint8_t launches_at_once;     // on one frame, or by one `then`
  uint8_t has_own_reaches;      // some hit reaches otherwise than its weapon does
};

struct Input {
  static constexpr Section section = Section::inputs;
  Text name;
};

// A tag and its descendants, which are numbered in preorder.
struct TagTest {
  static constexpr Section section = Section::tag_tests;
  uint16_t first;
  uint16_t last;
  [[nodiscard]] constexpr bool covers(uint32_t tag) const { return first <= tag && tag <= last; }
};

struct Tag {
  static constexpr Section section = Section::tags;
  static constexpr std::size_t first_size = 8;
  Text name;
  TagTest family;
  uint16_t status;  // its own or its nearest parent's: one more than the index; 0 where it has none
  uint16_t reserved;
};

enum class Resets : uint8_t { never, when_full, when_empty, on_recovery };

struct Resource {
  static constexpr Section section = Section::resources;
  static constexpr std::size_t first_size = 20;
  Text name;
  int32_t maximum;
  int32_t start;
  uint32_t regeneration;  // a second, in 1 / regeneration_unit
  uint16_t regeneration_delay;
  uint8_t overdraws;
  uint8_t decays;    // regeneration takes away
  uint32_t on_full;  // one more than an effect's index, or 0, as is the next
  uint32_t on_empty;
  Resets resets;
  std::array<uint8_t, 3> reserved;
};

struct Skeleton {
  static constexpr Section section = Section::skeletons;
  Text name;
  Text main_hand_socket;
  Text off_hand_socket;
};

struct PropertyValue {
  static constexpr Section section = Section::property_values;
  uint64_t bits;  // an integer, an IEEE double or a Text
};

struct Property {
  static constexpr Section section = Section::properties;
  Text name;
  Run<PropertyValue> values;
  PropertyType type;
  std::array<uint8_t, 3> reserved;
};

struct PropertySet {
  static constexpr Section section = Section::property_sets;
  Run<Property> properties;
};

struct Window {
  static constexpr Section section = Section::windows;
  Frames frames;
  uint16_t tag;
};

struct Hit {
  static constexpr Section section = Section::hits;
  Frames frames;
  uint32_t damage;
  uint32_t properties;
  uint16_t hit_stun;
  uint16_t block_stun;
  uint16_t hit_stop;
  uint16_t reserved;
  uint32_t traits;
};

struct Cue {
  static constexpr Section section = Section::cues;
  Text name;
  uint16_t frame;
  uint16_t reserved;
};

// An amount of a resource: a cost, a gain, a drain or a threshold.
struct Cost {
  static constexpr Section section = Section::costs;
  uint32_t resource;
  int32_t amount;
};

struct Grant {
  static constexpr Section section = Section::grants;
  uint16_t tag;
  uint16_t frame;
  uint16_t ticks;
};

struct MotionStep {
  static constexpr Section section = Section::motion_steps;
  uint16_t directions;
};

struct Trigger {
  static constexpr Section section = Section::triggers;
  uint64_t inputs;  // a bit an input
  Run<MotionStep> motion;
  uint16_t directions;
  uint16_t held;
  uint16_t charge;
  uint16_t buffer;
  TriggerKind kind;
  std::array<uint8_t, 7> reserved;
};

// A branch's, or a test on its own, which has no window. A `when` is one more than its index, or 0 where there is none.
struct Guard {
  static constexpr Section section = Section::guards;
  Run<TagTest> required;
  Run<TagTest> blocking;
  Frames frames;  // where first is 0, `window` decides
  TagTest window;
  uint8_t outcomes;  // 0 where it needs none
  std::array<uint8_t, 3> reserved;
  uint32_t conditions;  // one more than its index; 0 where it has none
};

struct Branch {
  static constexpr Section section = Section::branches;
  uint32_t trigger;
  uint32_t guard;
  uint16_t target;  // a slot of the moveset; no_index is idle
  int16_t priority;
};

// Lists do not overlap, so the loader reads each branch once however many moves share it.
struct BranchList {
  static constexpr Section section = Section::branch_lists;
  Run<Branch> branches;
  uint16_t slots_needed;  // above every target
  uint8_t has_chord;
  uint8_t has_unbuffered;
};

struct AnimationSet;
struct Effect;
struct Hurtbox;
struct Path;
struct TravelStep;

// What most moves leave empty, kept apart so that they share one record.
struct MoveTraits {
  static constexpr Section section = Section::move_traits;
  static constexpr std::size_t first_size = 68;
  Run<Cue> cues;
  Run<Cost> costs;
  Run<TagTest> tags;
  uint32_t properties;
  uint16_t cooldown;
  uint16_t cooldown_moveset;  // where the move was introduced, so that a cooldown holds across an `extends` family
  Run<Cost> gains;
  Run<Grant> grants;
  Run<AnimationSet> victim_animations;  // of an execution; each set has one animation
  uint32_t movement;
  int32_t defence_arc;
  uint8_t is_execution;
  uint8_t seeks_target;
  uint16_t reserved;
  Run<Effect> effects;
  Run<Hurtbox> hurtboxes;
  uint32_t throw_rules;  // one more than the index of its Throw; 0 where it has none
};

struct Move {
  static constexpr Section section = Section::moves;
  Text name;
  uint16_t length;
  uint16_t next;
  uint32_t branch_list;
  uint32_t traits;
  Run<Window> windows;
  Run<Hit> hits;
};

// A moveset keeps the slots of the one that it extends, so an inherited move is one record for both.
struct Slot {
  static constexpr Section section = Section::slots;
  uint32_t move;
};

// Sorted by tag, so the last that covers a tag is the most specific.
struct Reaction {
  static constexpr Section section = Section::reactions;
  TagTest tags;
  uint16_t slot;
};

struct Moveset {
  static constexpr Section section = Section::movesets;
  Text name;
  uint32_t longest_buffer;
  Run<Slot> slots;
  uint32_t entry;
  uint32_t anywhere;
  uint64_t buffered_presses;  // the inputs whose press some branch could use
  uint64_t buffered_releases;
  uint64_t held_inputs;  // those of `hold` and `down` branches
  Run<Reaction> reactions;
};

// A clip, or one section of it.
struct Clip {
  static constexpr Section section = Section::clips;
  static constexpr std::size_t first_size = 16;
  Text name;
  Text section_name;
  Text asset;
  int32_t root_motion;
  int32_t root_motion_right;
};

struct Animation {
  static constexpr Section section = Section::animations;
  static constexpr std::size_t first_size = 32;
  uint32_t clip;
  uint32_t start_time;  // microseconds into the clip, as is the next
  uint32_t strike_time;
  uint32_t rate;  // in rate_unit, as is the next
  uint32_t rate_after_strike;
  uint16_t slot;
  uint16_t strike_frame;  // 0 where the rate never changes
  uint16_t blend_in;      // milliseconds, as is the next
  uint16_t blend_out;
  Playback playback;
  std::array<uint8_t, 3> reserved;
  Run<Path> paths;         // by hit; one that is missing or empty leaves the move's own
  Run<TravelStep> travel;  // evenly over the move, the last at its end; empty where the clip's root motion is even
};

struct AnimationSet {
  static constexpr Section section = Section::animation_sets;
  uint32_t skeleton;
  Run<Animation> animations;  // sorted by slot
};

struct Pair {
  static constexpr Section section = Section::pairs;
  Text other_type;
  Run<AnimationSet> animation_sets;
  uint16_t moveset;
  uint8_t either_hand;
  uint8_t reserved;
};

struct Weapon {
  static constexpr Section section = Section::weapons;
  Text name;
  Text type;
  Run<AnimationSet> animation_sets;
  Run<Pair> pairs;
  uint32_t properties;
  uint32_t moveset;
  uint32_t damage_scale;
  int32_t reach;
  int32_t blade_radius;
  uint16_t damage_type;
  uint8_t sweeps;
  uint8_t is_ranged;
  uint32_t cooperative;  // one more than its index; 0 where it has none
};

// Padding would make the bytes depend on the compiler.
template <typename Type>
concept Record = std::has_unique_object_representations_v<Type> && requires { Type::section; };

}  // namespace riposte::format
