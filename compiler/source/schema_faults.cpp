#include "source/schema_faults.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "diagnostics/wording.hpp"

namespace riposte::compiler {
namespace {

std::string shown(const Node& value) {
  if (value.is(json_type::string)) return "the text " + quote(value.text());
  if (value.is(json_type::array)) return "a list";
  return value.is(json_type::object) ? "an object" : value.json().dump();
}

// What is wrong with an amount, if anything.
std::optional<std::string> out_of_bounds(double amount, const Bounds& bounds, std::string_view found) {
  if (bounds.min && amount < *bounds.min) return fmt::format("{}, and the least allowed is {}", found, *bounds.min);
  if (bounds.max && amount > *bounds.max) return fmt::format("{}, and the most allowed is {}", found, *bounds.max);
  return std::nullopt;
}

std::optional<std::string> size_fault(const Node& value, const Shape& shape) {
  if (value.is(json_type::number)) return out_of_bounds(value.number(), shape.number, "is " + value.json().dump());
  const auto fault = [](std::size_t size, const Bounds& bounds, std::string_view noun) {
    return out_of_bounds(static_cast<double>(size), bounds, "has " + counted(size, noun));
  };
  if (value.is(json_type::string)) return fault(count_code_points(value.text()), shape.characters, "character");
  if (value.is(json_type::array)) return fault(value.children().size(), shape.items, "item");
  return value.is(json_type::object) ? fault(value.children().size(), shape.entries, "key") : std::nullopt;
}

// A list or object under another word, such as "transitions", may be any that is left out.
void add_fields_like(const Node& value, const Shape& owner, std::vector<std::string>& keys) {
  for (const Shape& field : owner.fields) {
    if (value.is_structured() && value.is(field.types)) keys.push_back(field.key);
  }
}

std::string type_hint(const Node& value, const Shape& shape) {
  if (shape.element && (shape.types & json_type::array) != 0 && value.is(shape.element->types) &&
      shape.items.min.value_or(0) <= 1) {
    return "put it in square brackets, to make a list of one";
  }
  if (value.is(json_type::string) &&
      (shape.types & type_of(Json::parse(value.text().substr(0, 32), nullptr, false)) & ~json_type::null) != 0) {
    return "remove the quotes";
  }
  if (value.is(json_type::number) && (shape.types & json_type::string) != 0 && !shape.choices)
    return "put it in quotes";
  if (value.is(json_type::fraction) && (shape.types & json_type::integer) != 0) return "round it";
  if (value.is(json_type::string) && shape.inherit_marker && shape.inherit_marker->is_string())
    return R"(write an object, or "inherited" to keep the parent's items)";
  if (value.is(json_type::null)) return "null only clears a field that may be inherited; remove this";
  return "write " + describe(shape) + (shape.help.empty() ? "" : ". " + printable(shape.help));
}

}  // namespace

void FaultExplainer::explain(const Shape& shape) {
  descend(root_, shape, place_.node == place_.document->root ? "the top level" : "this value");
}

// Only what does not fit is looked into, so one mistake in a huge file costs little more than none.
// NOLINTNEXTLINE(misc-no-recursion): the depth is the schema's own, which no user sets
void FaultExplainer::descend(const Node& value, const Shape& declared, const std::string& subject) {
  flaws_.tainted.insert(&value);
  if (flaws_.broken.contains(&value)) return;
  const Shape& shape = declared.for_type(value.type());
  if (value.is_structured() && value.is(shape.types)) {
    const bool is_list = value.is(json_type::array);
    for (const Node& part : value.children()) {
      const Shape& below = is_list ? shape.below() : shape.below(part.key());
      if (!fits(part, below)) descend(part, below, is_list ? "this item of " + subject : quote(part.key()));
    }
  }
  explain_value(value, shape, subject);
}

void FaultExplainer::explain_value(const Node& value, const Shape& shape, const std::string& subject) {
  const auto refuse = [&](std::string message, std::string hint) {
    report(value, false, std::move(message), std::move(hint));
    flaws_.broken.insert(&value);
  };
  if (!value.is(shape.types)) {
    refuse(fmt::format("{} must be {}, not {}", subject, describe(shape), shown(value)), type_hint(value, shape));
  } else if (!shape.offers(value)) {
    std::vector<std::string_view> names;
    for (const Json& choice : *shape.choices) {
      if (choice.is_string()) names.emplace_back(choice.get_ref<const std::string&>());
    }
    const auto meant = value.is(json_type::string) ? speller_.nearest(value.text(), names) : std::nullopt;
    refuse(fmt::format("{} must be {}, not {}", subject, describe(shape), shown(value)),
           meant && meant->is_close ? fmt::format("did you mean {}?", quote(names[meant->index])) : "use one of those");
  } else if (const auto fault = size_fault(value, shape)) {
    refuse(fmt::format("{} {}", subject, *fault), "write " + describe(shape));
  } else if (value.is(json_type::object)) {
    explain_keys(value, shape);
  }
}

void FaultExplainer::explain_keys(const Node& object, const Shape& shape) {
  const std::string owner = shape.title.empty() ? "object" : printable(fold_case(shape.title));
  std::vector<std::string_view> known;
  known.reserve(shape.fields.size());
  for (const Shape& field : shape.fields) known.emplace_back(field.key);
  std::vector<std::string> missing = shape.required;
  std::erase_if(missing, [&](const std::string& key) { return object.find(key) != nullptr; });

  for (const Node& member : object.children()) {
    if (shape.allows_key(member.key())) continue;
    // An unknown key beside a missing one is one mistake: the one stands for the other.
    auto meant = speller_.nearest(member.key(), known);
    if (!missing.empty() && !(meant && meant->is_close)) {
      meant = Spelling{.index = static_cast<std::size_t>(std::ranges::find(known, missing.front()) - known.begin()),
                       .is_close = true};
    }
    std::vector<std::string>& stands_for = flaws_.misspelt_keys[&object];
    std::string hint = "remove it";
    if (meant) {
      const std::string key(known.at(meant->index));
      hint = fmt::format(fmt::runtime(meant->is_close ? "did you mean {}?" : "remove it; the nearest known key is {}"),
                         quote(key));
      if (meant->is_close) {
        stands_for.push_back(key);
        std::erase(missing, key);
      }
    }
    if (!meant || !meant->is_close) {
      if (shape.field("custom") != nullptr) hint += R"(. A studio's own properties go under "custom")";
      add_fields_like(member, shape, stands_for);
    }
    report(member, true, fmt::format("unknown key {} in this {}", quote(member.key()), owner), hint);
    // Nothing has checked its value, and a reader that serves several kinds of record may ask for it.
    flaws_.broken.insert(&member);
  }
  for (const std::string& key : missing) {
    flaws_.misspelt_keys[&object].push_back(key);
    report(object, false, fmt::format("this {} has no {}", owner, quote(key)),
           fmt::format("add {}: {}", quote(key), describe(shape.below(key))));
  }
}

void FaultExplainer::report(const Node& value, bool on_key, std::string message, std::string hint) {
  const Place place = &value == &root_ ? place_ : Place{.document = place_.document, .node = &value, .on_key = on_key};
  findings_.push_back({.code = Code::schema, .place = place, .message = std::move(message), .hint = std::move(hint)});
}

}  // namespace riposte::compiler
