// Renaming a tag renames its children, and so those that the other side of a merge has added.
#pragma once

#include "merge/name_uses.hpp"

namespace riposte::compiler {

// The tags below `parent` that `side` uses and `base` does not.
std::vector<UsedName> new_child_tags(const UsedName& parent, const NameIndex& base, const NameIndex& side);

// For project files, whose lists of tags declare them. It changes `other`, and gives a note of each rename that it has
// carried there.
std::vector<std::string> carry_declared_tags(const Json& base, const Json& renamer, Json& other, const Shape& shape);

}  // namespace riposte::compiler
