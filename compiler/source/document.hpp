// One source file, parsed and checked against its schema. It never changes once loaded, so it may be shared and cached.
#pragma once

#include <memory>
#include <memory_resource>
#include <mutex>
#include <optional>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "diagnostics/diagnostic.hpp"
#include "source/node.hpp"
#include "source/project_files.hpp"

namespace riposte::compiler {

struct Document;

// A value in a document, or the key above it. Its line and column are only worked out if something is reported there.
struct Place {
  const Document* document = nullptr;
  const Node* node = nullptr;  // null for the file as a whole
  bool on_key = false;

  [[nodiscard]] Place key() const { return {.document = document, .node = node, .on_key = true}; }
};

struct TextSpan {
  std::size_t offset = 0;
  std::size_t length = 0;
  std::string pointer;
};

// A diagnostic that has yet to be given its line and column.
struct Finding {
  Code code;
  Place place;
  std::string message;
  std::string hint;
  std::optional<TextSpan> span = {};  // where the fault has no node of its own
};

// What has been reported in a document already, so that later stages neither trust it nor report it again.
struct Flaws {
  std::unordered_set<const Node*> broken;   // the value cannot be used
  std::unordered_set<const Node*> tainted;  // something at or below it is wrong
  std::unordered_map<const Node*, std::vector<std::string>>
      misspelt_keys;  // of objects with an unknown key: what it may have meant
};

struct Document {
  std::string path;
  std::string name;
  Kind kind = Kind::project;
  std::string text;
  std::pmr::monotonic_buffer_resource nodes;
  const Node* root = nullptr;  // null where the file could not be understood at all
  bool is_rewritable = false;  // the tree holds all that the text does
  Flaws flaws;
  std::vector<Finding> findings;

  [[nodiscard]] Place whole() const { return {.document = this, .node = root}; }
  // The same tree as a start for edits, or null. It is made when first asked for, which a compile never does.
  [[nodiscard]] const std::shared_ptr<const Json>& json() const;

 private:
  mutable std::once_flag is_json_made_;
  mutable std::shared_ptr<const Json> json_;
};

using Documents = std::vector<std::shared_ptr<const Document>>;

std::shared_ptr<const Document> load_document(SourceFile file, Kind kind);

// By kind and name, so that nothing after it depends on the order of the files.
void sort_documents(Documents& documents);

// In parallel, and sorted.
Documents load_documents(std::vector<SourceFile> files);

}  // namespace riposte::compiler
