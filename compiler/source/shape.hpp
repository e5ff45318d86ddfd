// What a JSON Schema says about one value, with its references followed. Messages, defaults and key order come from it.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "source/document.hpp"

namespace riposte::compiler {

// A field that refers back to what holds it is followed this deep. Below that, its shape allows anything.
inline constexpr int max_self_references = 3;

struct Bounds {
  std::optional<double> min;
  std::optional<double> max;
};

struct Shape {
  std::string key;  // where it is a field of an object
  std::string title;
  std::string help;
  std::string unit;
  std::string refers_to;
  std::string keys_refer_to;
  std::string keys_declare;
  bool is_set = false;                // a list of names, each of which counts by itself
  std::vector<std::string> identity;  // the fields that say which item of a list a record is, the most telling first
  bool is_inherited_whole = false;    // an heir's object replaces its parent's, and is not laid over it
  std::shared_ptr<const Json> inherit_marker;  // a value that may stand here for all of the parent's items
  uint32_t types = json_type::any;
  std::shared_ptr<const Json> default_value;
  std::shared_ptr<const Json> choices;  // an array
  Bounds number;
  Bounds characters;
  Bounds items;
  Bounds entries;
  std::vector<Shape> fields;          // in the schema's order
  std::vector<uint16_t> field_table;  // a hash table of one more than each one's index, with 0 where a place is free
  std::vector<std::string> unfollowed_keys;  // of fields that refer back too deep, and so may hold anything
  std::vector<std::string> required;
  bool is_closed = false;                // keys other than `fields` are errors
  std::shared_ptr<const Shape> element;  // of an array's items, or of an object keyed by names
  std::vector<Shape> alternatives;       // no two of one type

  // The alternative that suits the value's type, or else this.
  [[nodiscard]] const Shape& for_type(uint32_t type) const;
  [[nodiscard]] const Shape& for_value(const Json& value) const { return for_type(type_of(value)); }
  [[nodiscard]] const Shape* field(std::string_view name) const;
  [[nodiscard]] bool allows_key(std::string_view name) const;
  // Whether it is among the choices, where there are any.
  [[nodiscard]] bool offers(const Node& value) const;
  // The shape of an object's member or an array's item. Where the schema says nothing, it allows anything.
  [[nodiscard]] const Shape& below(std::string_view name = {}) const;
};

// Whether the value is as the shape says. It finds no place.
bool fits(const Node& value, const Shape& declared);
bool fits(const Json& value, const Shape& declared);

// A reference names one of the schema's own definitions, whichever file it gives.
Shape read_shape(const nlohmann::ordered_json& schema);

// "a whole number from 1 to 65535 (frames)".
std::string describe(const Shape& shape);

}  // namespace riposte::compiler
