#include "source/node.hpp"

#include <algorithm>
#include <vector>

#include <nlohmann/json.hpp>

namespace riposte::compiler {
namespace {

// NOLINTNEXTLINE(misc-no-recursion): it goes no deeper than the parser's limit on nesting
void visit_below(std::vector<const Node*>& path, const std::function<void(NodePath)>& use) {
  use(path);
  for (const Node& child : path.back()->children()) {
    path.push_back(&child);
    visit_below(path, use);
    path.pop_back();
  }
}

}  // namespace

uint32_t type_of(const Json& value) {
  if (value.is_number()) return value.is_number_integer() ? json_type::integer : json_type::fraction;
  if (value.is_structured()) return value.is_array() ? json_type::array : json_type::object;
  if (value.is_string()) return json_type::string;
  return value.is_boolean() ? json_type::boolean : json_type::null;
}

const Node* Node::find(std::string_view name) const {
  if (!is(json_type::object)) return nullptr;
  const std::span<const Node> members = children();
  // A record has few fields, and their lengths tell most apart sooner than a search by order does.
  constexpr std::size_t few = 16;
  if (members.size() > few) {
    const auto found = std::ranges::lower_bound(members, name, {}, &Node::key);
    return found != members.end() && found->key() == name ? &*found : nullptr;
  }
  for (const Node& member : members) {
    if (member.key_size_ == name.size() && (name.empty() || member.key_[0] == name[0]) && member.key() == name)
      return &member;
  }
  return nullptr;
}

// NOLINTNEXTLINE(misc-no-recursion): it goes no deeper than the parser's limit on nesting
Json Node::json() const {
  if (is(json_type::array)) {
    Json::array_t items;
    items.reserve(size_);
    for (const Node& item : children()) items.push_back(item.json());
    return items;
  }
  if (is(json_type::object)) {
    Json::object_t members;
    for (const Node& member : children()) members.emplace_hint(members.end(), member.key(), member.json());
    return members;
  }
  if (is(json_type::number)) return is(json_type::integer) ? Json(value_.integer) : Json(value_.fraction);
  if (is(json_type::string)) return text();
  return is(json_type::boolean) ? Json(flag()) : Json();
}

bool Node::equals(const Json& other) const {
  if (is(json_type::string)) return other.is_string() && text() == other.get_ref<const std::string&>();
  return is_structured() == other.is_structured() && json() == other;
}

void for_each_node(const Node& root, const std::function<void(NodePath)>& use) {
  std::vector<const Node*> path{&root};
  visit_below(path, use);
}

std::string pointer_to(NodePath path) {
  std::string pointer;
  for (std::size_t depth = 1; depth < path.size(); ++depth) {
    const Node& parent = *path[depth - 1];
    pointer += parent.is(json_type::array) ? "/" + std::to_string(path[depth] - parent.children().data())
                                           : pointer_step(path[depth]->key());
  }
  return pointer;
}

std::string pointer_step(std::string_view key) { return (Json::json_pointer() / std::string(key)).to_string(); }

}  // namespace riposte::compiler
