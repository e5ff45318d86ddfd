#include "source/value.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "diagnostics/wording.hpp"
#include "source/schema.hpp"

namespace riposte::compiler {
namespace {

// Most documents have no flaw.
bool is_among(const std::unordered_set<const Node*>& nodes, const Node* node) {
  return !nodes.empty() && nodes.contains(node);
}

}  // namespace

struct Value::Merged {
  std::vector<Value> parts;
  bool is_parent_valid;
  Value parent;
};

// NOLINTBEGIN(misc-no-recursion): the depth is the schema's own, which no user sets
Value Value::over(const Value& parent, std::vector<std::shared_ptr<const void>>& kept) const {
  std::vector<Value> parts = type() == json_type::array ? items() : std::vector<Value>();
  if (type() == json_type::object && !shape_->is_inherited_whole) {
    parts = members_over(parent, kept);
  } else if (const auto marker = std::ranges::find_if(parts, &Value::is_inherit_marker); marker != parts.end()) {
    const std::vector<Value> inherited = parent.items();
    parts.insert(parts.erase(marker), inherited.begin(), inherited.end());
  } else {
    return *this;
  }
  const auto merged = std::make_shared<const Merged>(
      Merged{.parts = std::move(parts), .is_parent_valid = parent.is_valid(), .parent = parent});
  kept.push_back(merged);
  Value result = *this;
  result.merged_ = merged.get();
  return result;
}

std::vector<Value> Value::members_over(const Value& parent, std::vector<std::shared_ptr<const void>>& kept) const {
  std::vector<Value> inherited = parent.members();
  std::vector<Value> parts;
  for (const Value& member : members()) {
    const auto found =
        std::ranges::find(inherited, fold_case(member.key()), [](const Value& each) { return fold_case(each.key()); });
    const bool overrides = found != inherited.end();
    parts.push_back(member.over(overrides ? *found : parent[member.key()], kept));
    if (!overrides) continue;
    // A name is known by the address of its first declaration.
    parts.back().key_ = found->key_;
    inherited.erase(found);
  }
  parts.insert(parts.end(), inherited.begin(), inherited.end());
  std::ranges::stable_sort(parts, {}, [](const Value& member) { return fold_case(member.key()); });
  return parts;
}
// NOLINTEND(misc-no-recursion)

Value::Value(const Document& document)
    : Value(document.whole(), document.root, Schema::of(document.kind).shape(), {}, document.root == nullptr) {}

Value::Value(Place place, const Node* node, const Shape& shape, std::string_view key, bool is_broken)
    : document_(place.document),
      nearest_(place.node),
      shape_(&shape),
      key_(key.data()),
      key_size_(static_cast<uint32_t>(key.size())),
      is_there_(node != nullptr),
      is_broken_(is_broken || is_among(place.document->flaws.broken, node)) {}

Value Value::child(const Node& node) const {
  return {{.document = document_, .node = &node},
          &node,
          shape_->for_type(nearest_->type()).below(node.key()),
          node.key(),
          false};
}

// NOLINTNEXTLINE(misc-no-recursion): it goes up a file's ancestors, whose number is limited
Value Value::operator[](std::string_view key) const {
  if (merged_ != nullptr) {
    if (const auto found = std::ranges::find(merged_->parts, key, &Value::key); found != merged_->parts.end())
      return *found;
  }
  if (const Node* found = is_given() ? nearest_->find(key) : nullptr) return child(*found);
  // The fields of a short form are those of the long one, which comes last.
  const Shape& owner = shape_->alternatives.empty() ? *shape_ : shape_->alternatives.back();
  const auto& misspelt = document_->flaws.misspelt_keys;
  const auto meant = misspelt.empty() ? misspelt.end() : misspelt.find(node());
  const bool is_misspelt = meant != misspelt.end() && std::ranges::find(meant->second, key) != meant->second.end();
  return {place(), nullptr, owner.below(key), key,
          is_broken_ || is_misspelt || (merged_ != nullptr && merged_->parent[key].is_broken())};
}

std::vector<Value> Value::items() const {
  if (!is_given()) return {};
  if (!nearest_->is(json_type::array)) return {*this};
  if (merged_ != nullptr) return merged_->parts;
  std::vector<Value> found;
  found.reserve(nearest_->children().size());
  for (const Node& item : nearest_->children()) found.push_back(child(item));
  return found;
}

std::vector<Value> Value::members() const {
  std::vector<Value> found;
  if (type() != json_type::object) return found;
  if (merged_ != nullptr) return merged_->parts;
  found.reserve(nearest_->children().size());
  for (const Node& member : nearest_->children()) found.push_back(child(member));
  // Without a capital, the tree's own order is the right one.
  const auto has_capital = [](const Value& member) {
    return std::ranges::any_of(member.key(), [](char letter) { return letter >= 'A' && letter <= 'Z'; });
  };
  if (std::ranges::any_of(found, has_capital))
    std::ranges::stable_sort(found, {}, [](const Value& member) { return fold_case(member.key()); });
  return found;
}

bool Value::is_given() const { return is_there_ && !is_broken_ && !nearest_->is(json_type::null); }

bool Value::is_valid() const {
  return !is_broken_ && !is_among(document_->flaws.tainted, node()) && (merged_ == nullptr || merged_->is_parent_valid);
}

bool Value::is_inherit_marker() const {
  return shape_->inherit_marker && is_there_ && nearest_->equals(*shape_->inherit_marker);
}

bool Value::has_unknown_key() const { return document_->flaws.misspelt_keys.contains(node()); }

uint32_t Value::type() const { return is_given() ? nearest_->type() : json_type::null; }

Json Value::json() const { return is_there_ ? nearest_->json() : Json(); }

bool Value::flag() const {
  if (is_given()) return nearest_->flag();
  return shape_->default_value && shape_->default_value->get<bool>();
}

double Value::number() const {
  if (is_given()) return nearest_->number();
  return shape_->default_value ? shape_->default_value->get<double>() : 0;
}

std::array<double, 2> Value::pair() const {
  if (is_valid() && is_given()) return nearest_->json().get<std::array<double, 2>>();
  return shape_->default_value ? shape_->default_value->get<std::array<double, 2>>() : std::array<double, 2>{};
}

int64_t Value::whole_number() const {
  if (is_given()) return nearest_->whole_number();
  return shape_->default_value ? shape_->default_value->get<int64_t>() : 0;
}

std::string_view Value::text() const {
  if (is_given()) return nearest_->text();
  return shape_->default_value ? shape_->default_value->get_ref<const std::string&>() : std::string_view();
}

}  // namespace riposte::compiler
