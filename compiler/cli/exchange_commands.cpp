#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/project_arguments.hpp"
#include "edit/new_file.hpp"
#include "exchange/sheet.hpp"
#include "exchange/unreal_tags.hpp"
#include "io/files.hpp"
#include "rig/skeleton_import.hpp"
#include "source/canonical.hpp"

namespace riposte::compiler {
namespace {

using Writer = std::optional<ProjectWriter>;

Exit import_gltf(const Options& options, const Writer& writer) {
  const std::filesystem::path folder = options.folder;
  const std::string& file = options.files.front();
  const Compilation compilation = compile_folder(folder);
  const Project& project = compilation.project;
  const std::string name = options.name.empty() ? std::filesystem::path(file).stem().string() : options.name;
  const Document* earlier = skeleton_document(project, name);
  std::vector<std::string> others;
  for (const auto& document : project.documents) {
    if (document->kind == Kind::skeleton) others.push_back(document->path);
  }
  const std::string path =
      earlier != nullptr ? earlier->path : path_beside(usual_place(others, Kind::skeleton), Kind::skeleton, name);
  std::optional<SkeletonImport> imported;
  try {
    imported = import_skeleton(project, name, read_gltf(file), file, folder / path);
  } catch (const UsageError& fault) {
    if (!std::filesystem::is_regular_file(file)) throw;
    print(fmt::format("{}\nNothing was imported.\n", fault.what()), stderr);
    return Exit::faults;
  }
  SkeletonImport& result = *imported;
  if (earlier == nullptr)
    add_schema_hint(result.root, Value(*project.documents.front())["$schema"].text(), path, Kind::skeleton);
  if (writer)
    writer->apply({{.path = path,
                    .new_path = path,
                    .text = canonical_text(result.root, Kind::skeleton),
                    .old_text = earlier != nullptr ? std::optional(earlier->text) : std::nullopt}});
  print(fmt::format("{} {}: {}", options.dry_run ? "Would write" : "Wrote", printable(folder_prefix(folder) + path),
                    result.report));
  return Exit::fine;
}

Exit carry_out(const ImportPlan& plan, const Writer& writer) {
  for (const std::string& line : plan.warnings) print("warning: " + line + "\n", stderr);
  if (!plan.faults.empty()) {
    constexpr std::size_t max_faults = 50;
    const std::size_t shown = std::min(plan.faults.size(), max_faults);
    print(fmt::format("{}\n{}Nothing was imported.\n", fmt::join(std::span(plan.faults).first(shown), "\n"),
                      shown < plan.faults.size() ? fmt::format("There are {} more. ", plan.faults.size() - shown) : ""),
          stderr);
    return Exit::faults;
  }
  if (writer) writer->apply(plan.change);
  for (const std::string& line : plan.report) print(printable(line) + "\n");
  print(fmt::format("{}: {}\n", writer ? "Imported" : "Would import", plan.summary));
  return Exit::fine;
}

SheetOptions sheet_options(const std::string& sheet, const Options& options) {
  return {.sheet = sheet_identity(sheet),
          .histories = read_sheet_histories(options.folder),
          .sheet_wins = options.force,
          .puts_back = options.force};
}

Exit import_sheet(const SourceFile& sheet, const Options& options, const Writer& writer) {
  const auto compilation = compile_without_errors(baked_files(options.folder), options.folder);
  if (!compilation) return carry_out({{}, {}, {}, {"A sheet needs a project without errors."}}, writer);
  const SheetImportPlan plan = plan_sheet_import(compilation->project, sheet, sheet_options(sheet.path, options));
  const Exit status = carry_out(plan, writer);
  if (plan.conflicts > 0 && !options.force)
    print("To keep the project's value, put it in the cell. To take the sheet's, import with --force.\n", stderr);
  if (writer && plan.history) save_sheet_history(options.folder, *plan.history);
  return status;
}

std::string exported_sheet(const Project& project, const Options& options) {
  std::vector<Index> movesets(options.movesets.size());
  std::ranges::transform(options.movesets, movesets.begin(),
                         [&](const std::string& name) { return chosen_moveset(project, name); });
  const SheetOptions existing = sheet_options(options.output, options);
  if (const std::string lost = options.force ? "" : lost_by_replacing(project, existing); !lost.empty())
    throw UsageError(fmt::format("{} has {}. Import it first, choose another name, or replace it with --force",
                                 quote(options.output), lost));
  return sheet_text(project, export_salt(options.folder, existing.histories), movesets);
}

}  // namespace

Exit run_import(const Options& options) {
  if (options.kind != "tags" && options.files.size() > 1) throw UsageError("only `import tags` takes several files");
  if (options.kind != "gltf" && !options.name.empty()) throw UsageError("--name is only for `import gltf`");
  if (options.kind != "sheet" && options.force) throw UsageError("--force is only for a sheet");
  const Writer writer = open_for_writing(options.folder, options.dry_run);
  if (options.kind == "gltf") return import_gltf(options, writer);
  std::vector<SourceFile> files(options.files.size());
  std::ranges::transform(options.files, files.begin(),
                         [](const std::string& file) { return read_source_file(file, file); });
  if (options.kind == "sheet") return import_sheet(files.front(), options, writer);
  return carry_out(plan_tag_import(compile_folder(options.folder), files), writer);
}

Exit run_export(const Options& options) {
  refuse_content_path(options.output);
  if (options.kind != "sheet" && (options.force || !options.movesets.empty()))
    throw UsageError("--force and --moveset are only for a sheet");
  const auto compilation = compile_without_errors(baked_files(options.folder), options.folder);
  if (!compilation) {
    print("Nothing was written.\n", stderr);
    return Exit::faults;
  }
  const Project& project = compilation->project;
  write_file(options.output,
             options.kind == "sheet" ? exported_sheet(project, options) : unreal_tags_text(project, options.output));
  print(fmt::format("Wrote {}\n", printable(options.output)));
  return Exit::fine;
}

}  // namespace riposte::compiler
