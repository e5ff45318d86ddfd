#include "document/references.hpp"

#include <nlohmann/json.hpp>

#include "document/background.hpp"
#include "document/file_edits.hpp"
#include "edit/rename.hpp"
#include "model/tags.hpp"

namespace riposte::editor {
namespace {

using compiler::Node;
using compiler::Reference;

std::unordered_map<const Node*, Address> addresses_in(const compiler::Document& document,
                                                      const std::unordered_set<const Node*>& nodes) {
  std::unordered_map<const Node*, Address> found{{nullptr, {document.path}}};
  if (document.root == nullptr) return found;
  for_each_node(*document.root, [&](compiler::NodePath path) {
    if (nodes.contains(path.back())) found.emplace(path.back(), Address::from_pointer(document.path, pointer_to(path)));
  });
  return found;
}

// The addresses of the declared texts, which tell equal names in different scopes apart.
std::set<const char*> identities_of(const Compiled& compiled, const std::vector<Address>& declarations) {
  std::set<const char*> identities;
  for (const Address& address : declarations) {
    const auto declaration = declaration_at(compiled.files, address);
    if (!declaration) continue;
    for (const compiler::Scope& scope : compiler::scopes_of(compiled.project(), declaration->kind)) {
      if (!compiler::names_match(scope.name, declaration->scope)) continue;
      const compiler::Index index = scope.table->find(declaration->name);
      if (index == compiler::no_index) continue;
      const compiler::Index last =
          declaration->kind == NameKind::tag ? compiled.project().last_descendant[index] : index;
      for (compiler::Index each = index; each <= last; ++each) identities.insert((*scope.table)[each].data());
    }
  }
  return identities;
}

void follow_rename(Draft& draft, const compiler::Change& change, const Declaration& old, const std::string& new_name) {
  const auto follow = [&](Address& address) {
    for (const compiler::FileChange& file : change) {
      if (file.path == address.file) address.file = file.new_path;
    }
    for (std::size_t depth = 1; depth <= address.keys.size(); ++depth) {
      if (compiler::names_match(address.keys[depth - 1], old.name) && draft.value(address.first(depth)) == nullptr)
        address.keys[depth - 1] = new_name;
    }
  };
  Address file{draft.focus.file};
  follow(file);
  draft.focus.file = file.file;
  std::ranges::for_each(draft.focus.subjects, follow);
  draft.focus.field.reset();
}

void apply_renaming(Draft& draft, const compiler::Renaming& renaming) {
  if (!renaming.refusal.empty())
    throw Refusal("Nothing was renamed, since that would cause an error: " + renaming.obstacles.front().message);
  for (const compiler::FileChange& file : renaming.change) {
    if (file.text != draft.files().at(file.path).text()) draft.at({file.path}) = Json::parse(file.text);
    if (file.new_path != file.path) move_file(draft, file.path, file.new_path);
  }
}

}  // namespace

std::vector<Use> uses_of(const Compiled& compiled, const std::vector<Address>& declarations) {
  const std::set<const char*> identities = identities_of(compiled, declarations);
  std::map<const compiler::Document*, std::unordered_set<const Node*>> nodes;
  std::vector<const Reference*> references;
  std::unordered_set<const Node*> keys_of_others;
  for (const Reference& reference : compiled.project().references()) {
    const compiler::Place place = reference.mention.place;
    if (!identities.contains(reference.declaration)) {
      if (place.on_key) keys_of_others.insert(place.node);
    } else if (place.document != nullptr && nodes[place.document].insert(place.node).second) {
      references.push_back(&reference);
    }
  }
  std::map<const compiler::Document*, std::unordered_map<const Node*, Address>> addresses;
  for (const auto& [document, its_nodes] : nodes) addresses.emplace(document, addresses_in(*document, its_nodes));
  std::vector<Use> uses;
  for (const Reference* reference : references) {
    const compiler::Place place = reference->mention.place;
    const auto& known = addresses.at(place.document);
    if (const auto address = known.find(place.node); address != known.end())
      uses.push_back({shown_address(compiled.files, address->second), place.on_key,
                      place.on_key && keys_of_others.contains(place.node)});
  }
  return uses;
}

QString place_text(const Files& files, const Address& address) {
  QStringList words;
  for (std::size_t depth = 0; depth < address.keys.size(); ++depth) {
    const Json* parent = value_at(files, address.first(depth));
    const bool is_item = parent != nullptr && parent->is_array();
    words << (is_item ? QString::number(address.first(depth + 1).index() + 1) : qt(address.keys[depth]));
  }
  return words.join(" › ");
}

// NOLINTNEXTLINE(misc-no-recursion): it only asks for itself again, from the event loop
void rename_declaration(ProjectDocument& document, const Address& declaration, const std::string& new_name) {
  const std::optional<Declaration> old = declaration_at(document.files(), declaration);
  if (!old || old->name == new_name) return;
  const QString label = QString("Rename %1 to %2").arg(qt(old->name), qt(new_name));
  if (std::ranges::find(compiler::renamable_kinds, old->kind) == compiler::renamable_kinds.end()) {
    document.edit(label, [&](Draft& draft) { rename_file(draft, declaration.file, new_name); });
    return;
  }
  document.when_compiled(&document, [=, &document, old = *old] {
    const auto compiled = document.compiled();
    const compiler::RenameRequest request{
        .kind = old.kind, .old_name = old.name, .new_name = new_name, .scope = old.scope, .despite_faults = true};
    const auto finish = [=, &document, busy = document.busy_token()](const Outcome<compiler::Renaming>& outcome) {
      if (!outcome.value) return Q_EMIT document.notice("Nothing was renamed: " + outcome.failure + '.');
      document.when_compiled(&document, [=, &document, renaming = *outcome.value] {
        // The plan is for the files as they were.
        if (document.compiled() != compiled) return rename_declaration(document, declaration, new_name);
        const bool is_done = document.edit(label, [&](Draft& draft) {
          apply_renaming(draft, renaming);
          follow_rename(draft, renaming.change, old, new_name);
        });
        if (is_done && !renaming.obstacles.empty())
          Q_EMIT document.notice("Renamed. A reference that an error hides may still have the old name.");
      });
    };
    in_background(&document, [=] { return compiler::plan_rename(compiled->compilation, request); }, finish);
  });
}

}  // namespace riposte::editor
