// New spellings for the names at some places in one document.
#pragma once

#include "source/document.hpp"
#include "source/journal.hpp"

namespace riposte::compiler {

struct NameEdits {
  std::optional<std::string> stem;
  std::unordered_map<const Node*, std::string> values;
  std::unordered_map<const Node*, std::string> keys;
  // An animation may serve moves of one name in two movesets. The one that is not renamed still needs it.
  std::unordered_set<const Node*> keys_to_keep;
};

// Throws UsageError where two keys of an object would become one.
Json edited(const Node& node, const NameEdits& edits, const Document& document);
FileChange change_of(const Document& document, const NameEdits& edits);

bool may_hide_a_reference(const Diagnostic& diagnostic);

}  // namespace riposte::compiler
