// Which item of an edited list is which item of the list that it was edited from.
#pragma once

#include <span>

#include "source/shape.hpp"

namespace riposte::compiler {

inline constexpr std::size_t no_item = SIZE_MAX;

// Each member has an entry for each item of the edited list.
struct ItemPairing {
  std::vector<std::size_t> origin;    // its place in the base, or no_item where it is new
  std::vector<bool> stays;            // it is neither new nor moved
  std::vector<std::size_t> replaces;  // for a new item, the removed one whose place it takes, or no_item
};

ItemPairing pair_items(std::span<const Json> base, std::span<const Json> edited, const Shape& item);

// Equal for items that are the same in those fields. Names in a set match in any case.
std::string item_key(const Json& item, std::span<const std::string> fields);
std::string item_key(const Json& item);

// With the lists in those fields sorted where their order means nothing, as in a chord.
Json in_plain_order(Json item, std::span<const std::string> fields);

// Marks a longest rising run of the places, leaving out no_item.
std::vector<bool> longest_rising(std::span<const std::size_t> places);

}  // namespace riposte::compiler
