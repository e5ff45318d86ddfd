#include "edit/reformat.hpp"

#include "io/line_ends.hpp"
#include "source/canonical.hpp"
#include "source/locate.hpp"

namespace riposte::compiler {

Reformatting plan_reformat(const Documents& documents) {
  Reformatting result;
  std::vector<Finding> refusals;
  for (const auto& document : documents) {
    if (document->is_rewritable) {
      std::string text = with_line_ends_of(document->text, canonical_text(document->root->json(), document->kind));
      if (text != document->text)
        result.change.push_back(
            {.path = document->path, .new_path = document->path, .text = std::move(text), .old_text = document->text});
      continue;
    }
    for (const Finding& finding : document->findings) {
      if (finding.code != Code::ignored_file) refusals.push_back(finding);
    }
  }
  result.refusals = locate(std::move(refusals));
  return result;
}

}  // namespace riposte::compiler
