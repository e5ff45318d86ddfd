// The one call that turns a project's files into diagnostics and a model.
#pragma once

#include <filesystem>

#include "model/project.hpp"

namespace riposte::compiler {

struct SearchMemory;

struct Compilation {
  Project project;
  std::vector<Diagnostic> diagnostics;                // sorted by file and place, with the project's severities
  std::vector<Index> half_searched = {};              // movesets in which the search for infinite combos stopped short
  std::vector<Index> searched = {};                   // those that this compile had to search
  std::shared_ptr<const SearchMemory> searches = {};  // of the latest compile that came as far as to search
  std::string searched_tables = {};  // empty unless the search has played the very tables of the project

  // Any error fails a validation and a bake.
  [[nodiscard]] bool has_errors() const { return count_severity(diagnostics, Severity::error) > 0; }
  // Everything else carries on past a missing clip, whose move plays as a grey-box.
  [[nodiscard]] bool can_play() const;
  [[nodiscard]] bool lacks_clips() const;
  // The bytes of a .rpb file. There must be no error that stops play.
  [[nodiscard]] std::string bake() const;
};

// A sentence for each skeleton that has placeholder clips, which names them.
std::vector<std::string> placeholder_texts(const Project& project);

// A sentence about `half_searched`, which must not be empty.
std::string half_searched_text(const Compilation& compilation);

struct CompileOptions {
  // Of the same project before an edit. It saves work for the documents that the two share, and changes no result.
  const Compilation* earlier = nullptr;
  References references = References::noted;
};

// One of the documents must be the project file.
Compilation compile(Documents documents, const CompileOptions& options = {});
Compilation compile(std::vector<SourceFile> files);

// Throws UsageError where the folder is no project or cannot be read.
Compilation compile_folder(const std::filesystem::path& folder, const CompileOptions& options = {});

}  // namespace riposte::compiler
