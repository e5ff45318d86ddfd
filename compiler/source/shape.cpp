#include "source/shape.hpp"

#include <algorithm>
#include <bit>
#include <map>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "diagnostics/wording.hpp"
#include "source/parse.hpp"

namespace riposte::compiler {
namespace {

using SchemaJson = nlohmann::ordered_json;

uint32_t types_named(const SchemaJson& names) {
  static const std::map<std::string, uint32_t> types{{"null", json_type::null},       {"boolean", json_type::boolean},
                                                     {"integer", json_type::integer}, {"number", json_type::number},
                                                     {"string", json_type::string},   {"array", json_type::array},
                                                     {"object", json_type::object}};
  uint32_t found = 0;
  for (const SchemaJson& name : names) found |= types.at(name.get<std::string>());
  return found;
}

void read_bounds(const SchemaJson& schema, const char* min, const char* max, Bounds& bounds) {
  if (schema.contains(min)) bounds.min = schema[min].get<double>();
  if (schema.contains(max)) bounds.max = schema[max].get<double>();
}

// Readers ask for every field that a record could have, so the hash must cost next to nothing.
std::size_t hash_of_key(std::string_view key) {
  const auto letter = [](char each) { return std::size_t{static_cast<unsigned char>(each)}; };
  return key.empty()
             ? 0
             : (key.size() * 37) + (letter(key.front()) * 11) + (letter(key[key.size() / 2]) * 5) + letter(key.back());
}

void index_fields(Shape& shape) {
  shape.field_table.assign(std::bit_ceil(4 * shape.fields.size()), 0);
  for (std::size_t index = 0; index < shape.fields.size(); ++index) {
    std::size_t place = hash_of_key(shape.fields[index].key);
    while (shape.field_table[place & (shape.field_table.size() - 1)] != 0) ++place;
    shape.field_table[place & (shape.field_table.size() - 1)] = static_cast<uint16_t>(index + 1);
  }
}

// The part of its "$ref" after the #, or nothing.
std::string reference_of(const SchemaJson& schema) {
  const std::string reference = schema.value("$ref", "");
  return reference.substr(reference.find('#') + 1);
}

bool is_within(double number, const Bounds& bounds) {
  return (!bounds.min || number >= *bounds.min) && (!bounds.max || number <= *bounds.max);
}

// NOLINTBEGIN(misc-no-recursion): the depth is the schema's own, which no user sets

// What stands beside a reference adds to what it refers to.
// `within` lists the references that have led here.
Shape shape_of(const SchemaJson& schema, const SchemaJson& root, std::vector<std::string> within = {}) {
  Shape shape;
  if (schema.contains("$ref")) {
    within.push_back(reference_of(schema));
    shape = shape_of(root.at(SchemaJson::json_pointer(within.back())), root, within);
  }
  if (schema.contains("else")) {
    shape = shape_of(schema["else"], root, within);
    shape.inherit_marker = std::make_shared<Json>(schema.at("if").at("const"));
  }
  shape.is_inherited_whole = schema.value("x-inherited-whole", shape.is_inherited_whole);
  shape.title = schema.value("title", shape.title);
  shape.help = schema.value("description", shape.help);
  shape.unit = schema.value("x-unit", shape.unit);
  shape.refers_to = schema.value("x-ref", shape.refers_to);
  shape.keys_refer_to = schema.value("x-key-ref", shape.keys_refer_to);
  shape.keys_declare = schema.value("x-declares", shape.keys_declare);
  shape.is_set = schema.value("x-set", shape.is_set);
  shape.identity = schema.value("x-identity", shape.identity);
  shape.required = schema.value("required", shape.required);
  if (schema.contains("type")) shape.types = types_named(schema["type"]);
  if (schema.contains("default")) shape.default_value = std::make_shared<Json>(schema["default"]);
  if (schema.contains("enum")) shape.choices = std::make_shared<Json>(schema["enum"]);
  read_bounds(schema, "minimum", "maximum", shape.number);
  read_bounds(schema, "minLength", "maxLength", shape.characters);
  read_bounds(schema, "minItems", "maxItems", shape.items);
  read_bounds(schema, "minProperties", "maxProperties", shape.entries);
  for (const char* keyword : {"items", "additionalProperties"}) {
    if (!schema.contains(keyword)) continue;
    shape.is_closed = schema[keyword] == false;
    if (schema[keyword].is_object()) shape.element = std::make_shared<Shape>(shape_of(schema[keyword], root, within));
  }
  if (schema.contains("properties")) {
    for (const auto& field : schema["properties"].items()) {
      if (std::ranges::count(within, reference_of(field.value())) >= max_self_references) {
        shape.unfollowed_keys.push_back(field.key());
        continue;
      }
      shape.fields.emplace_back(shape_of(field.value(), root, within)).key = field.key();
    }
    index_fields(shape);
  }
  if (schema.contains("anyOf")) {
    shape.types = 0;
    for (const SchemaJson& each : schema["anyOf"])
      shape.types |= shape.alternatives.emplace_back(shape_of(each, root, within)).types;
  }
  return shape;
}

bool has_levels(const Json& value, int levels) {
  return value.is_structured() &&
         (levels == 1 || std::ranges::any_of(value, [&](const Json& part) { return has_levels(part, levels - 1); }));
}

std::string range_text(const Bounds& bounds) {
  if (bounds.min && bounds.max) return fmt::format(" from {} to {}", *bounds.min, *bounds.max);
  if (bounds.min) return fmt::format(" of at least {}", *bounds.min);
  return bounds.max ? fmt::format(" of at most {}", *bounds.max) : "";
}

std::string describe_list(const Shape& shape) {
  std::string count;
  if (shape.items.max && shape.items.min == shape.items.max) {
    count = fmt::format(" of {}", *shape.items.max);
  } else if (shape.items.max && *shape.items.max < 1000) {
    count = fmt::format(" of {} to {}", shape.items.min.value_or(0), *shape.items.max);
  }
  return fmt::format("a list{}{}", count, shape.element ? ", each " + describe(*shape.element) : "");
}

}  // namespace

const Shape& Shape::for_type(uint32_t type) const {
  for (const Shape& alternative : alternatives) {
    if ((alternative.types & type) != 0) return alternative;
  }
  return *this;
}

const Shape* Shape::field(std::string_view name) const {
  if (field_table.empty()) return nullptr;
  for (std::size_t place = hash_of_key(name);; ++place) {
    const std::size_t entry = field_table[place & (field_table.size() - 1)];
    if (entry == 0) return nullptr;
    if (fields[entry - 1].key == name) return &fields[entry - 1];
  }
}

bool Shape::allows_key(std::string_view name) const {
  return !is_closed || field(name) != nullptr || std::ranges::find(unfollowed_keys, name) != unfollowed_keys.end();
}

bool Shape::offers(const Node& value) const {
  return !choices || std::ranges::any_of(*choices, [&](const Json& choice) { return value.equals(choice); });
}

const Shape& Shape::below(std::string_view name) const {
  static const Shape anything;
  if (const Shape* found = field(name)) return *found;
  return element ? *element : anything;
}

bool fits(const Node& value, const Shape& declared) {
  if (declared.inherit_marker && value.equals(*declared.inherit_marker)) return true;
  const Shape& shape = declared.for_type(value.type());
  if (!value.is(shape.types) || !shape.offers(value)) return false;
  if (value.is(json_type::number)) return is_within(value.number(), shape.number);
  if (value.is(json_type::string)) {
    return (!shape.characters.min && !shape.characters.max) ||
           is_within(static_cast<double>(count_code_points(value.text())), shape.characters);
  }
  const std::span<const Node> parts = value.children();
  if (value.is(json_type::array)) {
    return is_within(static_cast<double>(parts.size()), shape.items) &&
           (!shape.element || std::ranges::all_of(parts, [&](const Node& item) { return fits(item, *shape.element); }));
  }
  if (!value.is(json_type::object)) return true;
  return is_within(static_cast<double>(parts.size()), shape.entries) &&
         std::ranges::all_of(shape.required, [&](const std::string& key) { return value.find(key) != nullptr; }) &&
         std::ranges::all_of(parts, [&](const Node& member) {
           const Shape* below = shape.field(member.key());
           if (below == nullptr) below = shape.element.get();
           return below == nullptr ? shape.allows_key(member.key()) : fits(member, *below);
         });
}

bool fits(const Json& value, const Shape& declared) {
  // Writing a value takes stack for each level, and no file has this many.
  constexpr int too_deep = 100;
  if (has_levels(value, too_deep)) return false;
  Document document;
  document.text = value.dump();
  parse_document(document);
  return document.root != nullptr && fits(*document.root, declared);
}

Shape read_shape(const SchemaJson& schema) { return shape_of(schema, schema); }

std::string describe(const Shape& shape) {
  std::vector<std::string> options;
  if (!shape.alternatives.empty()) {
    for (const Shape& alternative : shape.alternatives) options.push_back(describe(alternative));
    return fmt::format("{}", fmt::join(options, "; or "));
  }
  if (shape.choices) {
    for (const Json& choice : *shape.choices)
      options.push_back(choice.is_string() ? quote(choice.get<std::string>()) : choice.dump());
    return listed(options, "or");
  }
  if (shape.types == json_type::any) return "any value";
  const auto allows = [&](uint32_t type) { return (shape.types & type) != 0; };
  if (allows(json_type::boolean)) options.emplace_back("true or false");
  if (allows(json_type::number)) {
    options.push_back(fmt::format("a {}number{}{}", allows(json_type::fraction) ? "" : "whole ",
                                  range_text(shape.number),
                                  shape.unit.empty() ? "" : fmt::format(" ({})", printable(shape.unit))));
  }
  std::string referent = shape.refers_to;
  std::ranges::replace(referent, '_', ' ');
  if (allows(json_type::string))
    options.push_back(shape.refers_to.empty() ? "text" : fmt::format("the name of one {}", referent));
  if (allows(json_type::array)) options.push_back(describe_list(shape));
  if (allows(json_type::object)) options.emplace_back("an object");
  return listed(options, "or");
}

// NOLINTEND(misc-no-recursion)

}  // namespace riposte::compiler
