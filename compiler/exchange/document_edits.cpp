#include "exchange/document_edits.hpp"

#include <fmt/format.h>

#include "diagnostics/wording.hpp"
#include "io/files.hpp"
#include "source/canonical.hpp"

namespace riposte::compiler {

Json& DocumentEdits::at(Place place) {
  const Document& document = *place.document;
  if (!document.is_rewritable)
    throw UsageError(fmt::format("{} has errors that a change would hide; mend it first", printable(document.path)));
  if (!copies_.contains(document.path))
    pair_up(*document.root, copies_.try_emplace(document.path, &document, *document.json()).first->second.second);
  return *copy_of_.at(place.node);
}

Change DocumentEdits::change() const {
  Change change;
  for (const auto& [path, edited] : copies_) {
    const auto& [document, root] = edited;
    if (root != *document->json())
      change.push_back(
          {.path = path, .new_path = path, .text = canonical_text(root, document->kind), .old_text = document->text});
  }
  return change;
}

// NOLINTNEXTLINE(misc-no-recursion): the parser limits a document's depth
void DocumentEdits::pair_up(const Node& original, Json& copy) {
  copy_of_[&original] = &copy;
  if (!original.is_structured()) return;
  auto twin = copy.begin();
  for (const Node& child : original.children()) pair_up(child, *twin++);
}

}  // namespace riposte::compiler
