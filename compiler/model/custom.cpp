#include "model/custom.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "diagnostics/wording.hpp"
#include "source/schema.hpp"

namespace riposte::compiler {
namespace {

using format::PropertyType;

bool is_of_type(const Value& value, PropertyType type) {
  constexpr std::array<uint32_t, 4> allowed{json_type::boolean, json_type::integer, json_type::number,
                                            json_type::string};
  return (value.type() & allowed.at(static_cast<std::size_t>(type))) != 0;
}

std::optional<PropertyType> type_named(std::string_view name) {
  constexpr std::array<std::string_view, 4> names{"boolean", "integer", "number", "string"};
  const auto* found = std::ranges::find(names, name);
  return found == names.end() ? std::nullopt : std::optional(static_cast<PropertyType>(found - names.begin()));
}

// The declared type, or else the narrowest that holds every choice.
std::optional<PropertyType> scalar_type(const Value& schema, Findings& findings) {
  const std::vector<Value> choices = schema["enum"].items();
  const auto declared = type_named(schema["type"].text());
  if (!declared && choices.empty()) {
    findings.add(Code::schema, schema.place(), "this custom property has no type",
                 R"(give it a "type" or an "enum"; an array needs "items" with one of those)");
    return std::nullopt;
  }
  for (const PropertyType type :
       {PropertyType::boolean, PropertyType::integer, PropertyType::number, PropertyType::text}) {
    if (declared.value_or(type) == type &&
        std::ranges::all_of(choices, [&](const Value& choice) { return is_of_type(choice, type); }))
      return type;
  }
  findings.add(Code::schema, schema["enum"].place(), "these choices are not all of the property's type",
               "make them all text, all numbers, or all true and false");
  return std::nullopt;
}

bool check_bounds(const Value& schema, Findings& findings) {
  for (const auto& [min, max] :
       {std::pair("minimum", "maximum"), std::pair("minLength", "maxLength"), std::pair("minItems", "maxItems")}) {
    if (!schema[min].is_given() || !schema[max].is_given() || schema[min].number() <= schema[max].number()) continue;
    findings.add(Code::schema, schema[min].place(),
                 fmt::format("{} is above {}, so no value fits", quote(min), quote(max)), "swap the two");
    return false;
  }
  return true;
}

bool check_against(const Schema& schema, Place place, const Node& value, Findings& findings) {
  Flaws flaws;
  const std::size_t reported = findings.list.size();
  schema.check(place, value, flaws, findings.list);
  return findings.list.size() == reported;
}

std::span<const Node> as_list(const Node& value) {
  return value.is(json_type::array) ? value.children() : std::span(&value, 1);
}

const Node& empty_object() {
  static const std::shared_ptr<const Document> document = load_document({.path = "", .text = "{}"}, Kind::layout);
  return *document->root;
}

void add_values(Property& property, const Node& given) {
  for (const Node& item : as_list(given)) {
    switch (property.type) {
      case PropertyType::boolean:
        property.values.emplace_back(int64_t{item.flag() ? 1 : 0});
        break;
      case PropertyType::integer:
        property.values.emplace_back(item.whole_number());
        break;
      case PropertyType::number:
        property.values.emplace_back(item.number());
        break;
      case PropertyType::text:
        property.values.emplace_back(item.text());
        break;
    }
  }
}

// A zero would end the string that the runtime hands out.
bool has_zero_character(const Node& value) {
  return std::ranges::any_of(as_list(value), [](const Node& item) {
    return item.is(json_type::string) && item.text().find('\0') != std::string::npos;
  });
}

bool check_text(const Value& value, Findings& findings) {
  if (!value.is_given() || !has_zero_character(*value.node())) return true;
  findings.add(Code::schema, value.place(), R"(this text has a \u0000, which the game could not read past)",
               "remove it");
  return false;
}

}  // namespace

CustomSchema::CustomSchema(const Value& declaration, std::string_view subject, Resolver& resolver)
    : subject_(subject), is_faulty_(!declaration.is_valid()) {
  if (is_faulty_ || !declaration.is_given()) return;
  const std::size_t reported = resolver.findings.list.size();
  declare(declaration, resolver);
  if (resolver.findings.list.size() == reported) check_defaults(declaration, resolver.findings);
  is_faulty_ = resolver.findings.list.size() > reported;
  if (is_faulty_) return;

  nlohmann::ordered_json schema = declaration.json();
  schema["title"] = fmt::format("{}'s custom", subject);
  schema["type"] = "object";
  schema["additionalProperties"] = false;
  schema_ = std::make_shared<const Schema>(schema);
}

void CustomSchema::declare(const Value& declaration, Resolver& resolver) {
  NameTable names(NameKind::property);
  for (const Value& property : declaration["properties"].members()) {
    if (!resolver.declare(names, Mention::key_of(property))) continue;
    const Value scalar = property["type"].text() == "array" ? property["items"] : property;
    const auto type = scalar_type(scalar, resolver.findings);
    if (!type || !check_bounds(property, resolver.findings) || !check_bounds(property["items"], resolver.findings))
      continue;
    declared_.push_back({.name = property.key(), .type = *type, .default_value = property["default"].node()});
  }
  for (const Value& required : declaration["required"].items()) {
    // These are keys of a schema, so case counts.
    if (!declaration["properties"][required.text()].is_given())
      resolver.report_unknown(names, Mention::value_of(required), "in this schema");
  }
}

void CustomSchema::check_defaults(const Value& declaration, Findings& findings) {
  for (const Value& property : declaration["properties"].members()) {
    const Value given = property["default"];
    if (given.node() != nullptr && check_against(Schema(property.json()), given.place(), *given.node(), findings))
      check_text(given, findings);
  }
}

bool CustomSchema::check(const Value& owner, Findings& findings) const {
  const Value custom = owner["custom"];
  if (schema_) {
    const Place place = custom.is_mentioned() ? custom.place() : owner.place().key();
    return check_against(*schema_, place, custom.is_given() ? *custom.node() : empty_object(), findings) &&
           std::ranges::all_of(custom.members(), [&](const Value& member) { return check_text(member, findings); });
  }
  for (const Value& member : custom.members()) {
    findings.add(
        Code::schema, member.place().key(),
        fmt::format("unknown key {}: the project declares no custom properties for a {}", quote(member.key()),
                    subject_),
        fmt::format(R"(declare it in riposte.json, as "custom": {{"{}": {{"properties": {{{}: {{"type": ...}}}}}}}})",
                    subject_, quote(member.key())));
  }
  return true;
}

std::vector<Property> CustomSchema::read(const Value& owner, Findings& findings) const {
  std::vector<Property> properties;
  const Value custom = owner["custom"];
  if (is_faulty_ || !custom.is_valid() || !check(owner, findings)) return properties;
  for (const Declared& declared : declared_) {
    const Value given = custom[declared.name];
    if (const Node* value = given.is_given() ? given.node() : declared.default_value) {
      add_values(properties.emplace_back(Property{.name = declared.name, .type = declared.type, .values = {}}), *value);
    }
  }
  return properties;
}

CustomSchemas read_custom_schemas(const Value& custom, Resolver& resolver) {
  const auto read = [&](std::string_view subject) { return CustomSchema(custom[subject], subject, resolver); };
  return {.move = read("move"), .hit = read("hit"), .weapon = read("weapon"), .fighter = read("fighter")};
}

}  // namespace riposte::compiler
