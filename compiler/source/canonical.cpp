#include "source/canonical.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include <nlohmann/json.hpp>

#include "diagnostics/wording.hpp"
#include "source/schema.hpp"

namespace riposte::compiler {
namespace {

constexpr std::size_t line_width = 120;

struct Child {
  const std::string* key;  // null for an item
  const Json* value;
  const Shape* shape;
  std::size_t rank;  // its field's place in the schema, or the number of fields
};

Child child_for(const std::string& key, const Json& member, const Shape& owner) {
  const Shape* field = owner.field(key);
  return {.key = &key,
          .value = &member,
          .shape = &owner.below(key).for_value(member),
          .rank = field != nullptr ? static_cast<std::size_t>(field - owner.fields.data()) : owner.fields.size()};
}

std::vector<Child> children_of(const Json& value, const Shape& shape) {
  std::vector<Child> children;
  children.reserve(value.size());
  if (value.is_array()) {
    for (const Json& item : value.get_ref<const Json::array_t&>())
      children.push_back({.key = nullptr, .value = &item, .shape = &shape.below().for_value(item), .rank = 0});
    return children;
  }
  for (const auto& [key, member] : value.get_ref<const Json::object_t&>())
    children.push_back(child_for(key, member, shape));
  std::ranges::sort(children, [](const Child& left, const Child& right) {
    if (left.rank != right.rank) return left.rank < right.rank;
    return std::tuple(fold_case(*left.key), std::string_view(*left.key)) <
           std::tuple(fold_case(*right.key), std::string_view(*right.key));
  });
  return children;
}

// The library's writer is slow to set up, and most texts and numbers need nothing of it.
void append_text(std::string& line, const std::string& text) {
  const auto is_plain = [](char letter) { return letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\'; };
  std::ranges::all_of(text, is_plain) ? line.append("\"").append(text).append("\"") : line.append(Json(text).dump());
}

void append_leaf(std::string& line, const Json& value) {
  if (value.is_string()) return append_text(line, value.get_ref<const std::string&>());
  line += value.type() == Json::value_t::number_integer ? std::to_string(value.get<int64_t>()) : value.dump();
}

void append_label(std::string& line, const Child& child) {
  if (child.key == nullptr) return;
  append_text(line, *child.key);
  line += ": ";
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
    if (root.is_object() && !root.contains("format")) {
      static const std::string key = "format";
      std::vector<Child> children = children_of(root, shape);
      const Child format = child_for(key, *shape.below(key).default_value, shape);
      children.insert(std::ranges::upper_bound(children, format.rank, {}, &Child::rank), format);
      write_lines(children, "{}", 0);
    } else {
      write_value(root, shape, 0, 0);
    }
    return std::move(text_) + "\n";
  }

 private:
  // `taken` is how much of the line is used before the value.
  void write_value(const Json& value, const Shape& shape, std::size_t depth, std::size_t taken) {
    if (!value.is_structured() || value.empty()) return append_leaf(text_, value);
    const bool is_main_collection = depth == 1 && shape.element && value.front().is_structured();
    std::string line;
    if (depth > 0 && !is_main_collection &&
        fits_on_line(value, shape, line_width - std::min(taken + 1, line_width), line)) {
      text_ += line;
      return;
    }
    write_lines(children_of(value, shape), value.is_array() ? "[]" : "{}", depth);
  }

  void write_lines(std::span<const Child> children, std::string_view brackets, std::size_t depth) {
    char separator = brackets.front();
    for (const Child& child : children) {
      (text_ += std::exchange(separator, ',')) += '\n';
      const std::size_t line_start = text_.size();
      append_label(text_.append(2 * (depth + 1), ' '), child);
      write_value(*child.value, *child.shape, depth + 1, count_code_points(std::string_view(text_).substr(line_start)));
    }
    (text_ += '\n').append(2 * depth, ' ') += brackets.back();
  }

  static bool fits_on_line(const Json& value, const Shape& shape, std::size_t room, std::string& line) {
    const auto has_room = [&] { return line.size() <= room || count_code_points(line) <= room; };
    if (!value.is_structured() || value.empty()) {
      append_leaf(line, value);
      return has_room();
    }
    if (value.size() > room || holds_several_records(value, shape)) return false;
    std::string_view separator = value.is_array() ? "[" : "{";
    for (const Child& child : children_of(value, shape)) {
      append_label(line += separator, child);
      if (!fits_on_line(*child.value, *child.shape, room, line)) return false;
      separator = ", ";
    }
    line += value.is_array() ? ']' : '}';
    return has_room();
  }

  std::string text_;
};
// NOLINTEND(misc-no-recursion)

}  // namespace

std::string canonical_text(const Json& root, Kind kind) { return Writer().write(root, Schema::of(kind).shape()); }

}  // namespace riposte::compiler
