// What one side of a merge seems to have renamed, judged by the file alone.
#pragma once

#include "merge/name_uses.hpp"

namespace riposte::compiler {

struct LikelyRename {
  UsedName old_name;
  std::string new_name;
  bool affects_other;  // the other side has changed what it names, or where it is used
  bool is_certain;     // otherwise it may as well be a copy, or an edit that makes one thing look like another
};

struct IndexedDocument {
  const Json& root;
  NameIndex names;
};

std::vector<LikelyRename> find_renames(const IndexedDocument& base, const IndexedDocument& side, const Json& other,
                                       const Shape& shape);

}  // namespace riposte::compiler
