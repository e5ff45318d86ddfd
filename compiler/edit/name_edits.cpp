#include "edit/name_edits.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "diagnostics/wording.hpp"
#include "io/files.hpp"
#include "model/names.hpp"
#include "source/canonical.hpp"

namespace riposte::compiler {

// NOLINTBEGIN(misc-no-recursion): it goes no deeper than the parser's limit on nesting
Json edited(const Node& node, const NameEdits& edits, const Document& document) {
  if (const auto value = edits.values.find(&node); value != edits.values.end()) return value->second;
  if (node.children().empty()) return node.json();
  Json copy;
  const auto add = [&](std::string_view key, const Node& member) {
    if (copy.contains(key))
      throw UsageError(fmt::format("{} already has an entry {}", printable(document.path), quote(key)));
    copy[std::string(key)] = edited(member, edits, document);
  };
  for (const Node& each : node.children()) {
    if (node.is(json_type::array)) {
      copy.push_back(edited(each, edits, document));
      continue;
    }
    const auto key = edits.keys.find(&each);
    const bool is_renamed = key != edits.keys.end();
    if (is_renamed) add(key->second, each);
    if (!is_renamed || (edits.keys_to_keep.contains(&each) && !names_match(key->second, each.key())))
      add(each.key(), each);
  }
  return copy;
}
// NOLINTEND(misc-no-recursion)

FileChange change_of(const Document& document, const NameEdits& edits) {
  FileChange change{.path = document.path, .new_path = document.path, .text = document.text, .old_text = document.text};
  if (edits.stem)
    change.new_path = std::filesystem::path(document.path)
                          .replace_filename(fmt::format("{}.{}.json", *edits.stem, name_of(document.kind)))
                          .generic_string();
  if (!edits.values.empty() || !edits.keys.empty())
    change.text = canonical_text(edited(*document.root, edits, document), document.kind);
  return change;
}

bool may_hide_a_reference(const Diagnostic& diagnostic) {
  constexpr std::array codes{Code::invalid_json,   Code::duplicate_key, Code::schema,      Code::limit,
                             Code::duplicate_name, Code::unknown_name,  Code::ignored_file};
  return std::ranges::find(codes, diagnostic.code) != codes.end() ||
         (diagnostic.code == Code::cycle && diagnostic.pointer == "/extends");
}

}  // namespace riposte::compiler
