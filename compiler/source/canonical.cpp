#include "source/canonical.hpp"

#include <algorithm>
#include <tuple>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "diagnostics/wording.hpp"
#include "source/schema.hpp"

namespace riposte::compiler {
namespace {

constexpr std::size_t line_width = 120;

struct Child {
  std::string label;  // `"key": `, or empty for an item
  const Json* value;
  const Shape* shape;
};

std::vector<Child> children_of(const Json& value, const Shape& shape) {
  std::vector<Child> children;
  if (value.is_array()) {
    for (const Json& item : value)
      children.push_back({.label = "", .value = &item, .shape = &shape.below().for_value(item)});
    return children;
  }
  std::vector<std::tuple<std::ptrdiff_t, std::string, std::string_view>> order;
  for (const auto& member : value.get_ref<const Json::object_t&>()) {
    order.emplace_back(std::ranges::find(shape.fields, member.first, &Shape::key) - shape.fields.begin(),
                       fold_case(member.first), member.first);
  }
  std::ranges::sort(order);
  for (const auto& [rank, folded, key] : order) {
    const Json& member = value.at(key);
    children.push_back(
        {.label = Json(key).dump() + ": ", .value = &member, .shape = &shape.below(key).for_value(member)});
  }
  return children;
}

// Several records take a line each even where they would fit on one, so that two people's additions merge.
bool holds_several_records(const Json& value, const Shape& shape) {
  if (value.size() < 2 || (value.is_object() && !shape.element)) return false;
  return std::ranges::any_of(
      value, [&](const Json& each) { return each.is_object() || (value.is_object() && each.is_string()); });
}

// NOLINTBEGIN(misc-no-recursion): it goes no deeper than the parser's limit on nesting.
class Writer {
 public:
  std::string write(const Json& root, const Shape& shape) {
    write_value(root, shape, 0, 0);
    return std::move(text_) + "\n";
  }

 private:
  // `taken` is how much of the line is used before the value.
  void write_value(const Json& value, const Shape& shape, std::size_t depth, std::size_t taken) {
    if (!value.is_structured() || value.empty()) {
      text_ += value.dump();
      return;
    }
    const bool is_main_collection = depth == 1 && shape.element && value.front().is_structured();
    std::string line;
    if (depth > 0 && !is_main_collection &&
        fits_on_line(value, shape, line_width - std::min(taken + 1, line_width), line)) {
      text_ += line;
      return;
    }
    const std::string indent(2 * (depth + 1), ' ');
    std::string_view separator = value.is_array() ? "[\n" : "{\n";
    for (const Child& child : children_of(value, shape)) {
      text_ += fmt::format("{}{}{}", separator, indent, child.label);
      write_value(*child.value, *child.shape, depth + 1, indent.size() + count_code_points(child.label));
      separator = ",\n";
    }
    text_ += fmt::format("\n{}{}", indent.substr(2), value.is_array() ? ']' : '}');
  }

  static bool fits_on_line(const Json& value, const Shape& shape, std::size_t room, std::string& line) {
    if (!value.is_structured() || value.empty()) {
      line += value.dump();
      return count_code_points(line) <= room;
    }
    if (value.size() > room || holds_several_records(value, shape)) return false;
    std::string_view separator = value.is_array() ? "[" : "{";
    for (const Child& child : children_of(value, shape)) {
      line += fmt::format("{}{}", separator, child.label);
      if (!fits_on_line(*child.value, *child.shape, room, line)) return false;
      separator = ", ";
    }
    line += value.is_array() ? ']' : '}';
    return count_code_points(line) <= room;
  }

  std::string text_;
};
// NOLINTEND(misc-no-recursion)

}  // namespace

std::string canonical_text(const Json& root, Kind kind) {
  const Shape& shape = Schema::of(kind).shape();
  if (!root.is_object() || root.contains("format")) return Writer().write(root, shape);
  Json with_format = root;
  with_format["format"] = *shape.below("format").default_value;
  return Writer().write(with_format, shape);
}

}  // namespace riposte::compiler
