#include "document/compiled.hpp"

#include <algorithm>

#include "document/inheritance.hpp"

namespace riposte::editor {
namespace {

Address written_place(const Diagnostic& diagnostic) {
  return Address::from_pointer(diagnostic.file, diagnostic.pointer);
}

}  // namespace

Compiled::Compiled(Files its_files, const Compiled* earlier) : files(std::move(its_files)) {
  compiler::Documents documents;
  for (const auto& [path, file] : files) {
    const File* before = earlier == nullptr ? nullptr : file_at(earlier->files, path);
    if (before != nullptr && before->root == file.root && before->origin == file.origin) {
      documents.push_back(earlier->documents_.at(path));
    } else if (file.is_as_read() && file.origin->path == path) {
      documents.push_back(file.origin);
    } else {
      documents.push_back(compiler::load_document({.path = path, .text = file.text()}, file.kind));
    }
    documents_.emplace(path, documents.back());
  }
  compiler::sort_documents(documents);
  compilation =
      compiler::compile(std::move(documents), {.earlier = earlier == nullptr ? nullptr : &earlier->compilation});
  for (const Diagnostic& each : compilation.diagnostics) problems_.emplace(written_place(each).identity(), &each);
}

const compiler::Moveset* Compiled::moveset(const std::string& path) const {
  const File* file = file_at(files, path);
  const compiler::Index index = file == nullptr ? compiler::no_index : project().names.movesets.find(file->name);
  if (index == compiler::no_index || project().movesets[index].document->path != path) return nullptr;
  return &project().movesets[index];
}

const compiler::Move* Compiled::move(const Address& address) const {
  const compiler::Moveset* moves = address.key(0) == "moves" ? moveset(address.file) : nullptr;
  const compiler::Index slot = moves == nullptr ? compiler::no_index : moves->move_names.find(address.key(1));
  return slot == compiler::no_index ? nullptr : moves->moves[slot];
}

const compiler::Move* Compiled::opening_attack(const std::string& path) const {
  const compiler::Moveset* found = moveset(path);
  if (found == nullptr) return nullptr;
  for (const compiler::Branch& branch : found->entry) {
    const compiler::Move* first = branch.link.target == compiler::no_index ? nullptr : found->moves[branch.link.target];
    if (first != nullptr && first->active && !first->is_execution) return first;
  }
  return nullptr;
}

bool Compiled::can_bake() const {
  return std::ranges::none_of(compilation.diagnostics, [](const Diagnostic& each) {
    return compiler::stops_play(each) && compiler::is_baked({.path = each.file, .text = ""});
  });
}

Address Compiled::address_of(const Diagnostic& diagnostic) const {
  return shown_address(files, written_place(diagnostic));
}

std::vector<const Diagnostic*> Compiled::problems_in(const Address& address) const {
  std::vector<const Diagnostic*> found;
  if (problems_.empty()) return found;
  for (const Source& source :
       address.keys.empty() ? std::vector<Source>{{address, nullptr}} : sources_of(files, address)) {
    const std::string prefix = source.written.identity();
    for (auto each = problems_.lower_bound(prefix); each != problems_.end() && each->first.starts_with(prefix);
         ++each) {
      // What this file replaces is not its fault.
      if (source.written.file == address.file || seen_from(files, address.file, written_place(*each->second)))
        found.push_back(each->second);
    }
  }
  return found;
}

Severity Compiled::worst_in(const Address& address) const {
  Severity worst = Severity::off;
  for (const Diagnostic* each : problems_in(address)) worst = std::max(worst, each->severity);
  return worst;
}

std::shared_ptr<const Compiled> read_and_compile(const std::filesystem::path& folder) {
  Files files;
  for (const auto& document : compiler::load_documents(compiler::read_project_files(folder)))
    files.emplace(document->path, File::from(document));
  return std::make_shared<const Compiled>(std::move(files), nullptr);
}

}  // namespace riposte::editor
