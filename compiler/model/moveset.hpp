// Movesets after inheritance, with their names resolved.
// Where the project has errors, a part that could not be read is left out, and a flag beside it says so.
#pragma once

#include <optional>
#include <span>
#include <variant>

#include "diagnostics/wording.hpp"
#include "model/effect.hpp"
#include "model/names.hpp"
#include "model/space.hpp"
#include "riposte/tables.h"
#include "source/value.hpp"
#include "tables/combat_format.hpp"

namespace riposte::compiler {

using format::Frames;

struct Property {
  std::string_view name;
  format::PropertyType type;
  std::vector<std::variant<int64_t, double, std::string_view>> values;
};
using Properties = std::span<const Property>;

// A list as a moveset has it. Movesets that inherit it share its items.
template <typename Item>
struct List {
  std::span<const Item> items;
  Index owner = no_index;  // the moveset that gave it
  bool is_whole = true;
  bool keeps_inherited = false;  // it holds "inherited", so some items lie in another moveset's file

  [[nodiscard]] auto begin() const { return items.begin(); }
  [[nodiscard]] auto end() const { return items.end(); }
  [[nodiscard]] bool empty() const { return items.empty(); }
};

struct Window {
  Index tag;
  Frames frames;
  Place place;  // of the frames, here and below
};

// An amount of a resource: a cost, a gain, a drain or a threshold.
struct Cost {
  Index resource;
  int32_t amount;
  Place place;
};

struct Case;

struct Hit {
  Frames frames;
  uint32_t damage;
  uint16_t hit_stun;
  uint16_t block_stun;
  uint16_t hit_stop;
  Properties properties;
  Place place;
  format::HitTraits traits;  // but for its runs and effects, which follow
  List<Cost> gains;
  List<Cost> block_drains;
  Place reaction_place;
  std::span<const Index> tags;
  const ContactEffects* effects;  // null where it has none
  std::span<const Case> own_cases;
  std::span<const Case* const> cases;  // those that can apply to it, the project's first
  Value source;
  BladePath path;
  const Projectile* projectile;  // null where it has none

  // The hit that starts where its projectile ends, or null.
  [[nodiscard]] const Hit* then() const { return projectile == nullptr ? nullptr : projectile->then; }
  [[nodiscard]] bool is_for_allies() const {
    return projectile != nullptr && projectile->numbers.affects == format::Affects::allies;
  }
};

struct Cue {
  std::string_view name;
  uint16_t frame;
  Place place;
};

struct Grant {
  Index tag;
  uint16_t frame;
  uint16_t ticks;
  Place place;
};

// The part of a guard that few branches have. Lengths here and below are in format::centimetre.
struct Conditions {
  List<Cost> at_least;
  List<Cost> below;
  bool needs_target = false;
  int32_t min_distance = 0;
  int32_t max_distance = 0;
  uint8_t target_health_below = 0;  // percent, as is each health here; 0 where any will do
  std::vector<Index> target_required;
  std::vector<Index> target_blocking;
  List<Cost> target_at_least;
  List<Cost> target_below;
  uint8_t target_health_at_least = 0;
  std::optional<format::Range> bearing;  // in format::degree, as is the next
  std::optional<format::Range> aspect;
  std::optional<format::Range> elevation;
  uint8_t health_below = 0;
  uint8_t health_at_least = 0;
};

struct Trigger {
  uint64_t inputs = 0;               // a bit an input
  std::span<const uint16_t> motion;  // the directions of each step
  format::TriggerKind kind = format::TriggerKind::automatic;
  uint16_t directions = format::any_direction;
  uint16_t held = 0;
  uint16_t charge = 0;
  uint16_t buffer = 0;
};

struct Guard {
  std::optional<Frames> frames;
  uint8_t outcomes = 0;
  Index window = no_index;  // where there are no frames, and the branch is not in `entry`
  std::span<const Index> required;
  std::span<const Index> blocking;
  const Conditions* conditions = nullptr;
};

// A `when`: a guard with no window or frames.
struct Test {
  Value source;
  Guard guard;
  bool is_valid = true;  // it is all that the designer meant
};

struct Case {
  Value source;
  std::string_view name;
  Index hit_tag;     // no_index where it is for any hit
  const Test* when;  // null where it always applies, as is the next where it has none
  const ContactEffects* effects;
  Index reaction;
  format::Case numbers;  // its numbers and overrides alone
};

// An edge to a move.
struct Link {
  Index target = no_index;  // a slot; no_index is idle, or unknown
  bool is_unknown = false;  // the name was wrong or unreadable
  bool is_loop = false;
  std::string_view written;  // empty where it was unreadable
  Place place;
};

struct Branch {
  Value source;
  Trigger trigger;
  Guard guard;
  Link link;
  int16_t priority = 0;
  bool is_valid = true;  // the trigger and guard are all that the designer meant
};

struct Warp {
  Value source;
  std::optional<Frames> frames;  // nothing where they follow from the move
  int32_t offset;
  uint32_t min_scale;  // in format::scale_unit, as is the next
  uint32_t max_scale;
  bool follows_stick;
  bool backs_off;
  bool turns;
  std::string_view name;
  Index owner;
};

struct Approach {
  Value source;
  std::array<Link, 2> links;  // when free, and when locked on
  int32_t distance;
  Index owner;
};

struct UpperBody {
  Place place;
  std::string_view slot;
  std::string_view split_bone;
};

struct AnimationEntry;
struct VictimClip {
  Index skeleton;
  const AnimationEntry* entry;
};

struct Reaction {
  Index tag;
  Link link;
};

struct Move {
  Value source;  // the last definition or override
  std::string_view name;
  Index owner = no_index;  // the moveset of `source`
  Index introduced_in = no_index;
  uint16_t length = 0;  // 0 where unknown
  List<Index> tags = {};
  List<Window> windows = {};
  List<Hit> hits = {};
  std::optional<Frames> active = {};  // from the first frame of any hit to the last
  List<Cue> cues = {};
  List<Cost> costs = {};
  List<Branch> branches = {};
  Link next = {};
  uint16_t cooldown = 0;
  bool is_external = false;
  Properties properties = {};
  List<Cost> gains = {};
  List<Grant> grants = {};
  List<Effect> effects = {};
  std::optional<int32_t> defence_arc = {};  // in format::degree
  std::optional<RootMotion> root_motion = {};
  uint32_t gravity_scale = format::scale_unit;
  Link land = {};
  bool passes = false;
  List<Hurtbox> hurtboxes = {};
  const Warp* warp = nullptr;
  const Approach* approach = nullptr;
  const UpperBody* upper_body = nullptr;
  bool is_execution = false;
  List<VictimClip> victim_clips = {};
  const Throw* throw_rules = nullptr;

  // By its number in events: its place, plus RIPOSTE_HIT_THEN for each `then`. Null where there is none.
  [[nodiscard]] const Hit* hit_numbered(uint32_t number) const {
    const Hit* hit = number % RIPOSTE_HIT_THEN < hits.items.size() ? &hits.items[number % RIPOSTE_HIT_THEN] : nullptr;
    for (; hit != nullptr && number >= RIPOSTE_HIT_THEN; number -= RIPOSTE_HIT_THEN) hit = hit->then();
    return hit;
  }

  // Each hit, followed by its chain of `then`.
  [[nodiscard]] std::vector<const Hit*> all_hits() const {
    std::vector<const Hit*> all;
    for (const Hit& first : hits) {
      for (const Hit* hit = &first; hit != nullptr; hit = hit->then()) all.push_back(hit);
    }
    return all;
  }

  // Of a move that has a warp.
  [[nodiscard]] Frames warp_frames() const {
    return warp->frames.value_or(Frames{.first = 1, .last = active ? active->first : length});
  }
};

// A move's number in a moveset is its slot. The slots of the moveset that it extends come first.
struct Moveset {
  const Document* document = nullptr;
  std::string_view name;
  Index parent = no_index;
  NameTable move_names{NameKind::move};
  std::vector<const Move*> moves;
  List<Branch> entry;
  List<Branch> anywhere;
  List<Reaction> reactions;
  std::vector<Index> cooperative_moves;  // the slots that weapons' cooperative records name
  bool may_have_more_roots = false;      // a fault hides what such a record names

  bool is_ranged = false;     // weapons use it, and all of them are ranged
  int32_t reach = 0;          // the longest of those weapons'
  Index opponent = no_index;  // the moveset against whose reactions its frame advantage counts

  // `in moveset "katana"`.
  [[nodiscard]] std::string scope() const { return "in moveset " + quote(name); }
};

}  // namespace riposte::compiler
