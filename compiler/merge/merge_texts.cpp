#include "merge/merge_texts.hpp"

#include "source/canonical.hpp"

namespace riposte::compiler {

std::optional<TextMerge> merge_texts(const TextVersions& texts, Kind kind, const MergeOptions& options) {
  const auto base = load_document({.path = "", .text = texts.base.empty() ? "{}" : texts.base}, kind);
  const auto ours = load_document({.path = "", .text = texts.ours}, kind);
  const auto theirs = load_document({.path = "", .text = texts.theirs}, kind);
  if (!base->is_rewritable || !ours->is_rewritable || !theirs->is_rewritable) return std::nullopt;
  Merge merge = merge_documents(*base->json(), *ours->json(), *theirs->json(), kind, options);
  // Two outcomes of a conflict are compared line by line, so they need one form.
  const bool is_clean = merge.conflicts.empty();
  TextMerge result{.text = {}, .conflicts = std::move(merge.conflicts), .renames = std::move(merge.renames)};
  if (is_clean && (merge.root == *ours->json() || merge.root == *theirs->json())) {
    result.text = merge.root == *ours->json() ? texts.ours : texts.theirs;
  } else {
    result.text = canonical_text(merge.root, kind);
  }
  return result;
}

}  // namespace riposte::compiler
