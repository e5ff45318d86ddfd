// A project's files at one moment. Their trees never change, so a copy is a cheap snapshot that a thread may keep.
#pragma once

#include <map>

#include "document/address.hpp"

namespace riposte::editor {

struct File {
  Kind kind;
  std::string name;
  std::shared_ptr<const Json> root;                  // null where the text does not parse
  std::shared_ptr<const compiler::Document> origin;  // as it was read; null for a file made here

  static File from(std::shared_ptr<const compiler::Document> document);

  [[nodiscard]] bool is_editable() const { return root && (!origin || origin->is_rewritable); }
  [[nodiscard]] bool is_as_read() const;
  // What a save writes. A tree that is as it was read keeps its bytes.
  [[nodiscard]] std::string text() const;
  [[nodiscard]] bool says_the_same_as(const File& other) const;
};

// By path.
using Files = std::map<std::string, File>;

// Nothing for a path that is no content file's.
std::optional<File> parse_file(compiler::SourceFile source);

const File* file_at(const Files& files, const std::string& path);
std::optional<File> copy_of_file(const Files& files, const std::string& path);
std::optional<Kind> kind_at(const Files& files, const std::string& path);
// Empty where there is no such file.
std::string path_of(const Files& files, Kind kind, std::string_view name);
std::vector<std::string> paths_of(const Files& files, Kind kind);

// What the file itself says there; null where it says nothing.
const Json* own_value(const Files& files, const Address& address);
// What the schema says of that place.
const Shape& shape_at(const Files& files, const Address& address);

}  // namespace riposte::editor
