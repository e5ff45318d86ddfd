// A value of a parsed file. The tree takes a quarter of the memory of nlohmann's, and knows where each value stands.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

#include <nlohmann/json_fwd.hpp>

namespace riposte::compiler {

using Json = nlohmann::json;

namespace json_type {
inline constexpr uint32_t null = 1;
inline constexpr uint32_t boolean = 2;
inline constexpr uint32_t integer = 4;
inline constexpr uint32_t fraction = 8;
inline constexpr uint32_t string = 16;
inline constexpr uint32_t array = 32;
inline constexpr uint32_t object = 64;
inline constexpr uint32_t number = integer | fraction;
inline constexpr uint32_t any = 127;
}  // namespace json_type

uint32_t type_of(const Json& value);

// It points into its document. Reading it as another type throws std::logic_error.
class Node {
 public:
  [[nodiscard]] uint32_t type() const { return 1U << type_bit_; }
  [[nodiscard]] bool is(uint32_t types) const { return (type() & types) != 0; }
  [[nodiscard]] bool is_structured() const { return is(json_type::array | json_type::object); }

  [[nodiscard]] bool flag() const { return as(json_type::boolean).integer != 0; }
  [[nodiscard]] double number() const {
    return is(json_type::fraction) ? value_.fraction : static_cast<double>(as(json_type::integer).integer);
  }
  [[nodiscard]] int64_t whole_number() const {
    return is(json_type::fraction) ? static_cast<int64_t>(value_.fraction) : as(json_type::integer).integer;
  }
  [[nodiscard]] std::string_view text() const { return {as(json_type::string).text, std::size_t{size_}}; }

  // An array's items, or an object's members in the order of their keys' bytes. Anything else has none.
  [[nodiscard]] std::span<const Node> children() const {
    return is_structured() ? std::span(value_.children, size_) : std::span<const Node>();
  }
  // Null where this is no object, or has no such member.
  [[nodiscard]] const Node* find(std::string_view name) const;
  [[nodiscard]] std::string_view key() const { return {key_, std::size_t{key_size_}}; }

  // In bytes, of its first token in the text.
  [[nodiscard]] std::size_t offset() const { return offset_; }

  // A copy that can be edited.
  [[nodiscard]] Json json() const;
  [[nodiscard]] bool equals(const Json& other) const;

 private:
  friend class TreeBuilder;

  union Content {
    int64_t integer;
    double fraction;
    const char* text;
    const Node* children;
  };

  [[nodiscard]] const Content& as(uint32_t wanted) const {
    if (!is(wanted)) throw std::logic_error("a JSON value was read as another type");
    return value_;
  }

  Content value_{};
  const char* key_ = nullptr;
  // The parser's limits keep each within its bits.
  uint64_t offset_ : 27 = 0;
  uint64_t size_ : 22 = 0;
  uint64_t key_size_ : 12 = 0;
  uint64_t type_bit_ : 3 = 0;
};

// From a root down to one of its nodes, with both.
using NodePath = std::span<const Node* const>;

// Calls `use` with the path to each node, parents first.
void for_each_node(const Node& root, const std::function<void(NodePath)>& use);

// As in RFC 6901.
std::string pointer_to(NodePath path);
std::string pointer_step(std::string_view key);

}  // namespace riposte::compiler
