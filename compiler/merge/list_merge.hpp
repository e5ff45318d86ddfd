// The items that a merged list has, and their order.
#pragma once

#include "merge/conflict_log.hpp"

namespace riposte::compiler {

// Gives an item's merged value, or nothing where it goes.
using MergeItem = std::function<std::optional<Json>(const Versions&)>;

// For a set of names or a list of records. Each version is an array.
Json merge_list(const Versions& lists, const Shape& item, ConflictLog& log, const MergeItem& merge_item);

}  // namespace riposte::compiler
