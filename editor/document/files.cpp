#include "document/files.hpp"

#include <nlohmann/json.hpp>

#include "model/names.hpp"
#include "source/canonical.hpp"
#include "source/schema.hpp"

namespace riposte::editor {

File File::from(std::shared_ptr<const compiler::Document> document) {
  return {.kind = document->kind, .name = document->name, .root = document->json(), .origin = std::move(document)};
}

bool File::is_as_read() const { return origin && (!root || (origin->json() && are_identical(*root, *origin->json()))); }

std::string File::text() const { return is_as_read() ? origin->text : compiler::canonical_text(*root, kind); }

bool File::says_the_same_as(const File& other) const {
  if (is_editable() && other.is_editable()) return are_identical(*root, *other.root);
  return origin == other.origin || (!is_editable() && !other.is_editable() && origin->text == other.origin->text);
}

std::optional<File> parse_file(compiler::SourceFile source) {
  const compiler::Documents documents = compiler::load_documents({std::move(source)});
  return documents.empty() ? std::nullopt : std::optional(File::from(documents.front()));
}

const File* file_at(const Files& files, const std::string& path) {
  const auto found = files.find(path);
  return found == files.end() ? nullptr : &found->second;
}

std::optional<File> copy_of_file(const Files& files, const std::string& path) {
  const File* file = file_at(files, path);
  return file == nullptr ? std::nullopt : std::optional(*file);
}

std::optional<Kind> kind_at(const Files& files, const std::string& path) {
  const File* file = file_at(files, path);
  return file == nullptr ? std::nullopt : std::optional(file->kind);
}

std::string path_of(const Files& files, Kind kind, std::string_view name) {
  if (name.empty()) return "";
  for (const auto& [path, file] : files) {
    if (file.kind == kind && compiler::names_match(file.name, name)) return path;
  }
  return "";
}

std::vector<std::string> paths_of(const Files& files, Kind kind) {
  std::vector<std::string> paths;
  for (const auto& [path, file] : files) {
    if (file.kind == kind) paths.push_back(path);
  }
  return paths;
}

const Json* own_value(const Files& files, const Address& address) {
  const File* file = file_at(files, address.file);
  if (file == nullptr) return nullptr;
  const Json* node = file->root.get();
  const Shape* shape = &compiler::Schema::of(file->kind).shape();
  for (const std::string& key : address.keys) {
    if (node == nullptr) break;
    shape = &shape->for_value(*node);
    node = member_of(node, key, shape->element != nullptr);
    shape = &shape->below(key);
  }
  return node;
}

const Shape& shape_at(const Files& files, const Address& address) {
  const Shape* shape = &compiler::Schema::of(kind_at(files, address.file).value_or(Kind::project)).shape();
  // Of two alternatives, only the second has anything below it.
  for (const std::string& key : address.keys)
    shape = &(shape->alternatives.empty() ? *shape : shape->alternatives.back()).below(key);
  return *shape;
}

}  // namespace riposte::editor
