// Movesets after inheritance, with their names resolved.
// Where the project has errors, a part that could not be read is left out, and a flag beside it says so.
#pragma once

#include <optional>
#include <span>
#include <variant>

#include "diagnostics/wording.hpp"
#include "model/names.hpp"
#include "source/value.hpp"
#include "tables/format.hpp"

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

  [[nodiscard]] auto begin() const { return items.begin(); }
  [[nodiscard]] auto end() const { return items.end(); }
  [[nodiscard]] bool empty() const { return items.empty(); }
};

struct Window {
  Index tag;
  Frames frames;
  Place place;  // of the frames, here and below
};

struct Hit {
  Frames frames;
  uint32_t damage;
  uint16_t hit_stun;
  uint16_t block_stun;
  uint16_t hit_stop;
  Properties properties;
  Place place;
};

struct Cue {
  std::string_view name;
  uint16_t frame;
  Place place;
};

struct Cost {
  Index resource;
  int32_t amount;
  Place place;
};

struct Trigger {
  format::TriggerKind kind = format::TriggerKind::automatic;
  uint64_t inputs = 0;  // a bit an input
  uint16_t directions = format::any_direction;
  std::vector<uint16_t> motion;  // the directions of each step
  uint16_t held = 0;
  uint16_t charge = 0;
  uint16_t buffer = 0;
};

struct Guard {
  std::optional<Frames> frames;
  Index window = no_index;  // where there are no frames, and the branch is not in `entry`
  std::vector<Index> required;
  std::vector<Index> blocking;
  uint8_t outcomes = 0;
};

// An edge to a move.
struct Link {
  Index target = no_index;   // a slot; no_index is idle, or unknown
  bool is_unknown = false;   // the name was wrong or unreadable
  std::string_view written;  // empty where it was unreadable
  bool is_loop = false;
  Place place;
};

struct Branch {
  Value source;
  Trigger trigger;
  Guard guard;
  Link link;
  int16_t priority = 0;
  bool is_sound = true;  // the trigger and guard are all that the designer meant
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
  Index next_owner = no_index;  // the moveset that gave `next` or its `loop`
  uint16_t cooldown = 0;
  bool is_external = false;
  Properties properties = {};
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

  // `in moveset "katana"`.
  [[nodiscard]] std::string scope() const { return "in moveset " + quote(name); }
};

}  // namespace riposte::compiler
