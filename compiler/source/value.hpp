#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "source/shape.hpp"

namespace riposte::compiler {

// A place in a document, with its schema: how the model reads files that may be faulty.
// A value is given, absent or broken. A broken one has been reported, and reads like an absent one: as the default.
class Value {
 public:
  explicit Value(const Document& document);

  // An heir's value with all that it inherits. Objects are overridden field by field; any other value replaces the
  // parent's, but for a list with the item "inherited". Each part keeps its own place. `kept` must outlive the result.
  [[nodiscard]] Value over(const Value& parent, std::vector<std::shared_ptr<const void>>& kept) const;
  // It stands for a parent that cannot be found.
  [[nodiscard]] Value as_broken() const { return {place(), nullptr, *shape_, key(), true}; }

  [[nodiscard]] Value operator[](std::string_view key) const;
  // Of an array. A lone value counts as a list of one.
  [[nodiscard]] std::vector<Value> items() const;
  // Of an object, sorted by key without regard to case.
  [[nodiscard]] std::vector<Value> members() const;

  // Present, usable and not null.
  [[nodiscard]] bool is_given() const;
  [[nodiscard]] bool is_broken() const { return is_broken_; }
  // Given, null or broken: the file says something here.
  [[nodiscard]] bool is_mentioned() const { return is_there_ || is_broken_; }
  // Nothing at or below it has been reported.
  [[nodiscard]] bool is_valid() const;
  [[nodiscard]] bool has_unknown_key() const;
  // It is the item "inherited", or the like.
  [[nodiscard]] bool is_inherit_marker() const;
  [[nodiscard]] uint32_t type() const;

  [[nodiscard]] bool flag() const;
  [[nodiscard]] double number() const;
  [[nodiscard]] std::string_view text() const;
  // A list of two numbers. One that is faulty reads as the default, or as zeros.
  [[nodiscard]] std::array<double, 2> pair() const;
  // The schema's bounds make it fit.
  template <typename Integer>
  [[nodiscard]] Integer integer() const {
    return static_cast<Integer>(whole_number());
  }

  [[nodiscard]] std::string_view key() const { return {key_, key_size_}; }
  [[nodiscard]] const Shape& shape() const { return *shape_; }
  // Of its own file alone.
  [[nodiscard]] const Node* node() const { return is_there_ ? nearest_ : nullptr; }
  // A copy of that. It is null where there is none.
  [[nodiscard]] Json json() const;
  // Of the nearest value that is there.
  [[nodiscard]] Place place() const { return {.document = document_, .node = nearest_}; }

 private:
  struct Merged;

  Value(Place place, const Node* node, const Shape& shape, std::string_view key, bool is_broken);
  [[nodiscard]] std::vector<Value> members_over(const Value& parent,
                                                std::vector<std::shared_ptr<const void>>& kept) const;
  [[nodiscard]] Value child(const Node& node) const;

  [[nodiscard]] int64_t whole_number() const;

  // Each branch, hit and move keeps one, so it is packed.
  const Document* document_;
  const Node* nearest_;
  const Shape* shape_;
  const Merged* merged_ = nullptr;  // where it has inherited parts
  const char* key_;
  uint32_t key_size_;
  bool is_there_;
  bool is_broken_;
};

}  // namespace riposte::compiler
