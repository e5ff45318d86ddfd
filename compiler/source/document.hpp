// One source file, parsed and checked against its schema. It never changes once loaded, so it may be shared and cached.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include <nlohmann/json_fwd.hpp>

#include "diagnostics/diagnostic.hpp"
#include "source/project_files.hpp"

namespace riposte::compiler {

using Json = nlohmann::json;

struct Document;

// A value in a document, or the key above it. Its line and column are only worked out if something is reported there.
struct Place {
  const Document* document = nullptr;
  const Json* node = nullptr;  // null for the file as a whole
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
  std::unordered_set<const Json*> broken;   // the value cannot be used
  std::unordered_set<const Json*> tainted;  // something at or below it is wrong
  std::unordered_map<const Json*, std::vector<std::string>>
      misspelt_keys;  // of objects with an unknown key: what it may have meant
};

struct Document {
  std::string path;
  std::string name;
  Kind kind = Kind::project;
  std::string text;
  std::shared_ptr<const Json> root;  // null where the file could not be understood at all
  bool is_rewritable = false;        // the tree holds all that the text does
  Flaws flaws;
  std::vector<Finding> findings;

  [[nodiscard]] Place whole() const { return {.document = this, .node = root.get()}; }
};

using Documents = std::vector<std::shared_ptr<const Document>>;

std::shared_ptr<const Document> load_document(SourceFile file, Kind kind);

// By kind and name, so that nothing after it depends on the order of the files.
void sort_documents(Documents& documents);

// In parallel, and sorted.
Documents load_documents(std::vector<SourceFile> files);

}  // namespace riposte::compiler
