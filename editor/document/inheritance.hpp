// Values as a moveset has them, whichever file of its `extends` family gives them.
#pragma once

#include "document/files.hpp"

namespace riposte::editor {

// The moveset, and then each that it extends.
std::vector<std::string> lineage_of(const Files& files, const std::string& moveset);

// What is inherited whole, at or above an address: a move's field, `entry`, `anywhere` or `reactions`.
std::optional<Address> heritable_part(const Files& files, const Address& address);

// The nearest ancestor's value of a move or a heritable part, with its file.
struct Inherited {
  const Json* value = nullptr;
  std::string file = {};
};
Inherited inherited_value(const Files& files, const Address& address);

// For any address. Null where there is no value; for a move, its nearest definition.
const Json* value_at(const Files& files, const Address& address);
// The same, with the schema's default in place of nothing or null.
const Json* value_or_default(const Files& files, const Address& address);

// Every field that a move has, its own or inherited.
Json whole_move(const Files& files, const Address& move);
// Own and inherited.
std::vector<std::string> move_names(const Files& files, const std::string& moveset);

inline Address move_address(std::string moveset, std::string_view name) {
  return Address{std::move(moveset)} / "moves" / name;
}
// The move that an address lies in.
std::optional<Address> move_above(const Files& files, const Address& address);

}  // namespace riposte::editor
