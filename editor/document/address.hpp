// Where a value is, or would be, in a project's files.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "source/parse.hpp"
#include "source/shape.hpp"

namespace riposte::editor {

using compiler::Json;
using compiler::Kind;
using compiler::parse_json;
using compiler::Shape;

struct Address {
  std::string file;                    // relative to the project
  std::vector<std::string> keys = {};  // an item's key is its index

  static Address from_pointer(std::string file, const std::string& pointer);

  [[nodiscard]] Address operator/(std::string_view key) const;
  [[nodiscard]] Address operator/(std::size_t index) const { return *this / std::to_string(index); }
  [[nodiscard]] Address first(std::size_t count) const;
  [[nodiscard]] Address parent() const { return first(keys.size() - 1); }
  [[nodiscard]] Address in(std::string other_file) const { return {std::move(other_file), keys}; }
  // Empty where there is none. A negative place counts from the end.
  [[nodiscard]] std::string_view key(int place) const;
  [[nodiscard]] std::size_t index() const;

  // Equal for two spellings of one address, and a prefix of those of all that lies below it.
  [[nodiscard]] std::string identity() const;
  [[nodiscard]] bool holds(const Address& other) const { return other.identity().starts_with(identity()); }

  friend bool operator==(const Address&, const Address&) = default;
};

inline Address project_address() { return {std::string(compiler::project_file_name)}; }

// An object's member or an array's item; null where there is none. The names of a map match in any case.
const Json* member_of(const Json* node, std::string_view key, bool is_map = false);
// How an object spells a key that it has in any case, or else that key.
std::string spelling_in(const Json& object, std::string_view key);

// Unlike Json's own test, this tells 1 from 1.0, since they are saved differently.
bool are_identical(const Json& left, const Json& right);

// These give nothing for a value of another type, so that faulty content can be read.
std::string text_of(const Json* value);
std::optional<double> number_of(const Json* value);
// Whole where it can be, and otherwise to six places.
Json json_number(double value);

}  // namespace riposte::editor
