#include "document/address.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include <nlohmann/json.hpp>

#include "diagnostics/wording.hpp"
#include "model/names.hpp"

namespace riposte::editor {
namespace {

std::size_t index_in(std::string_view key) {
  std::size_t index = SIZE_MAX;
  std::from_chars(key.data(), key.data() + key.size(), index);
  return index;
}

}  // namespace

Address Address::from_pointer(std::string file, const std::string& pointer) {
  Address address{std::move(file)};
  for (Json::json_pointer rest(pointer); !rest.empty(); rest.pop_back()) address.keys.push_back(rest.back());
  std::ranges::reverse(address.keys);
  return address;
}

Address Address::operator/(std::string_view key) const {
  Address below = *this;
  below.keys.emplace_back(key);
  return below;
}

Address Address::first(std::size_t count) const {
  return {file, {keys.begin(), keys.begin() + static_cast<std::ptrdiff_t>(std::min(count, keys.size()))}};
}

std::string_view Address::key(int place) const {
  const auto at = static_cast<std::size_t>(place < 0 ? std::ssize(keys) + place : place);
  return at < keys.size() ? std::string_view(keys[at]) : std::string_view();
}

std::size_t Address::index() const { return index_in(key(-1)); }

std::string Address::identity() const {
  std::string text = file + '\0';
  for (const std::string& each : keys) text.append(compiler::fold_case(each)).push_back('\0');
  return text;
}

std::string spelling_in(const Json& object, std::string_view key) {
  if (!object.is_object() || object.contains(key)) return std::string(key);
  for (const auto& member : object.get_ref<const Json::object_t&>()) {
    if (compiler::names_match(member.first, key)) return member.first;
  }
  return std::string(key);
}

const Json* member_of(const Json* node, std::string_view key, bool is_map) {
  if (node == nullptr) return nullptr;
  if (node->is_array()) return index_in(key) < node->size() ? &(*node)[index_in(key)] : nullptr;
  const auto found = is_map ? node->find(spelling_in(*node, key)) : node->find(key);
  return found == node->end() ? nullptr : &*found;
}

// NOLINTNEXTLINE(misc-no-recursion): it goes no deeper than the parser's limit on nesting
bool are_identical(const Json& left, const Json& right) {
  if (&left == &right) return true;
  if (compiler::type_of(left) != compiler::type_of(right) || left.size() != right.size()) return false;
  if (!left.is_structured()) return left == right;
  if (left.is_array())
    return std::ranges::equal(left.get_ref<const Json::array_t&>(), right.get_ref<const Json::array_t&>(),
                              are_identical);
  auto other = right.get_ref<const Json::object_t&>().begin();
  for (const auto& [key, member] : left.get_ref<const Json::object_t&>()) {
    if (key != other->first || !are_identical(member, other->second)) return false;
    ++other;
  }
  return true;
}

std::string text_of(const Json* value) {
  return value != nullptr && value->is_string() ? value->get<std::string>() : "";
}

std::optional<double> number_of(const Json* value) {
  return value != nullptr && value->is_number() ? std::optional(value->get<double>()) : std::nullopt;
}

Json json_number(double value) {
  if (std::abs(value) > 1e15) return value;
  const double rounded = std::round(value * 1e6) / 1e6;
  return rounded == std::round(rounded) ? Json(std::llround(value)) : Json(rounded);
}

}  // namespace riposte::editor
