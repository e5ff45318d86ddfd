#include "edit/rename.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "edit/rename_target.hpp"
#include "model/tags.hpp"
#include "source/canonical.hpp"
#include "source/files.hpp"

namespace riposte::compiler {
namespace {

struct Edits {
  std::optional<std::string> stem;
  std::unordered_map<const Json*, std::string> values;
  std::unordered_map<const Json*, std::string> keys;
  // An animation may serve moves of one name in two movesets. The one that is not renamed still needs it.
  std::unordered_set<const Json*> keys_to_keep;
};

// NOLINTBEGIN(misc-no-recursion): it goes no deeper than the parser's limit on nesting
Json edited(const Json& node, const Edits& edits, const Document& document) {
  if (const auto value = edits.values.find(&node); value != edits.values.end()) return value->second;
  if (!node.is_structured()) return node;
  Json copy(node.type());
  const auto add = [&](const std::string& key, const Json& member) {
    if (copy.contains(key))
      throw UsageError(fmt::format("{} already has an entry {}", printable(document.path), quote(key)));
    copy[key] = edited(member, edits, document);
  };
  for (auto each = node.begin(); each != node.end(); ++each) {
    if (node.is_array()) {
      copy.push_back(edited(*each, edits, document));
      continue;
    }
    const auto key = edits.keys.find(&*each);
    const bool is_renamed = key != edits.keys.end();
    if (is_renamed) add(key->second, *each);
    if (!is_renamed || (edits.keys_to_keep.contains(&*each) && !names_match(key->second, each.key())))
      add(each.key(), *each);
  }
  return copy;
}
// NOLINTEND(misc-no-recursion)

std::unordered_map<const Document*, Edits> gather_edits(const Project& project, const RenameRequest& request) {
  const std::string_view target = find_rename_target(project, request);
  std::unordered_map<const Document*, Edits> all;
  for (const Reference& reference : project.references) {
    if (reference.kind != request.kind) continue;
    const auto& [text, place] = reference.mention;
    Edits& edits = all[place.document];
    if (request.kind == NameKind::tag ? !is_within_tag(text, target) : reference.declaration != target.data()) {
      if (place.on_key) edits.keys_to_keep.insert(place.node);
    } else if (place.node == nullptr) {
      edits.stem = request.new_name;
    } else {
      // What follows the old name is a child tag's own part.
      (place.on_key ? edits.keys : edits.values)[place.node] =
          request.new_name + std::string(text.substr(target.size()));
    }
  }
  return all;
}

FileChange change_of(const Document& document, const Edits& edits) {
  FileChange change{.path = document.path, .new_path = document.path, .text = document.text};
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

}  // namespace

Renaming plan_rename(const Compilation& compilation, const RenameRequest& request) {
  Renaming renaming;
  std::ranges::copy_if(compilation.diagnostics, std::back_inserter(renaming.obstacles), may_hide_a_reference);
  if (!renaming.obstacles.empty() && !request.despite_faults) {
    renaming.refusal = "a fault could hide a reference; mend it first";
    return renaming;
  }

  auto edits = gather_edits(compilation.project, request);
  std::vector<SourceFile> after;
  for (const auto& document : compilation.project.documents) {
    const Edits& its_edits = edits[document.get()];
    FileChange file = change_of(*document, its_edits);
    after.push_back({.path = file.new_path, .text = file.text});
    renaming.references += its_edits.values.size() + its_edits.keys.size() + (its_edits.stem ? 1 : 0);
    if (file.new_path != file.path || file.text != document->text) renaming.change.push_back(std::move(file));
  }

  Compilation result = compile(std::move(after));
  if (count_severity(result.diagnostics, Severity::error) > count_severity(compilation.diagnostics, Severity::error)) {
    renaming.refusal = "the renamed project would have these errors";
    renaming.obstacles.clear();
    std::ranges::copy_if(result.diagnostics, std::back_inserter(renaming.obstacles),
                         [](const Diagnostic& each) { return each.severity == Severity::error; });
  }
  return renaming;
}

}  // namespace riposte::compiler
