// The names in one document, found by its schema alone, since a merge has no project to compile.
#pragma once

#include <map>
#include <set>

#include "merge/likeness.hpp"
#include "source/shape.hpp"

namespace riposte::compiler {

struct UsedName {
  std::string_view kind;  // as the schemas say it
  std::string folded;

  friend auto operator<=>(const UsedName&, const UsedName&) = default;
};

struct NameUses {
  std::string spelling;
  std::size_t references = 0;   // as a value
  std::size_t keys = 0;         // as a key
  const Json* entry = nullptr;  // what it names, where its key declares it
  std::string_view collection;  // the field that holds that entry
  Traits content;               // what its entries hold
  Traits traits;                // that, and where it is referred to
};

using NameIndex = std::map<UsedName, NameUses>;

// Only the `masked` names get content and traits. Their spellings play no part in any trait, so a rename changes none.
NameIndex index_names(const Json& root, const Shape& shape, const std::set<UsedName>& masked = {});

using NewNames = std::map<UsedName, std::string>;

// All at once, so names may swap. No new name may be one that stays.
void rename_in(Json& root, const Shape& shape, const NewNames& names);

}  // namespace riposte::compiler
