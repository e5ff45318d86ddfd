// Edits to a project's files, made at the places that its model points to.
#pragma once

#include <map>
#include <unordered_map>

#include <nlohmann/json.hpp>

#include "source/document.hpp"
#include "source/journal.hpp"

namespace riposte::compiler {

class DocumentEdits {
 public:
  // The copy of that value. Throws UsageError where its file cannot be rewritten whole.
  Json& at(Place place);
  // The files that differ now, in canonical form.
  [[nodiscard]] Change change() const;

 private:
  void pair_up(const Node& original, Json& copy);

  std::map<std::string, std::pair<const Document*, Json>> copies_;  // by path
  std::unordered_map<const Node*, Json*> copy_of_;
};

}  // namespace riposte::compiler
