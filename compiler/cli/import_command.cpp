#include <fmt/format.h>

#include "cli/commands.hpp"
#include "diagnostics/wording.hpp"
#include "driver/compile.hpp"
#include "edit/new_file.hpp"
#include "exchange/skeleton_import.hpp"
#include "source/canonical.hpp"
#include "source/files.hpp"

namespace riposte::compiler {

Exit run_import(const Options& options) {
  const std::filesystem::path folder = options.folder;
  const Compilation compilation = compile_folder(folder);
  const Project& project = compilation.project;
  const std::string name = options.name.empty() ? std::filesystem::path(options.file).stem().string() : options.name;
  const Document* earlier = skeleton_document(project, name);
  std::vector<std::string> others;
  for (const auto& document : project.documents) {
    if (document->kind == Kind::skeleton) others.push_back(document->path);
  }
  const std::string path =
      earlier != nullptr ? earlier->path : path_beside(usual_place(others, Kind::skeleton), Kind::skeleton, name);
  SkeletonImport result = import_skeleton(project, name, read_gltf(options.file), options.file, folder / path);
  if (earlier == nullptr)
    add_schema_hint(result.root, Value(*project.documents.front())["$schema"].text(), path, Kind::skeleton);
  if (!options.dry_run) write_file(folder / path, canonical_text(result.root, Kind::skeleton));
  print(fmt::format("{} {}: {}", options.dry_run ? "Would write" : "Wrote", printable(folder_prefix(folder) + path),
                    result.report));
  return Exit::fine;
}

}  // namespace riposte::compiler
