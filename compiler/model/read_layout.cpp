#include "model/read_layout.hpp"

#include <fmt/format.h>

#include "diagnostics/wording.hpp"

namespace riposte::compiler {

void read_layout(const Document& document, const Project& project, Resolver& resolver) {
  Findings& findings = resolver.findings;
  const NameTable& movesets = project.names.movesets;
  const Index index = resolver.find(movesets, Mention::stem_of(document));
  if (index == no_index) {
    if (!movesets.is_whole) return;
    findings.add(Code::stale_layout, {.document = &document},
                 fmt::format("there is no moveset {} for this layout", quote(document.name)),
                 findings.speller.hint(document.name, movesets.all(), "delete this file"));
    return;
  }
  const Moveset& moveset = project.movesets[index];
  for (const Value& position : Value(document)["moves"].members()) {
    if (resolver.find(moveset.move_names, Mention::key_of(position)) != no_index || !moveset.move_names.is_whole)
      continue;
    findings.add(Code::stale_layout, position.place().key(),
                 fmt::format("there is no move {} {}", quote(position.key()), moveset.scope()),
                 findings.speller.hint(position.key(), moveset.move_names.all(), "remove this position"));
  }
}

}  // namespace riposte::compiler
