#include "cli/project_arguments.hpp"

#include <fmt/format.h>

#include "cli/console.hpp"
#include "io/files.hpp"

namespace riposte::compiler {

std::optional<ProjectWriter> open_for_writing(const std::filesystem::path& folder, bool is_dry_run) {
  if (is_dry_run) return std::nullopt;
  if (!std::filesystem::exists(folder / journal_name)) require_project(folder);
  ProjectWriter writer(folder);
  if (!writer.recovery().empty()) print(writer.recovery() + "\n", stderr);
  return writer;
}

std::vector<SourceFile> baked_files(const std::filesystem::path& folder) {
  std::vector<SourceFile> files = read_project_files(folder);
  std::erase_if(files, [](const SourceFile& file) { return !is_baked(file); });
  return files;
}

const Compilation& compile_for_good(const std::filesystem::path& folder) {
  static auto* const kept = new std::deque<Compilation>();
  return kept->emplace_back(compile_folder(folder, {.references = References::left_out}));
}

void mention_missing_clips(const Compilation& compilation) {
  if (compilation.lacks_clips())
    print("Some clips are missing, so their moves play as grey-boxes; `riposte validate` lists them.\n", stderr);
}

std::optional<Compilation> compile_without_errors(std::vector<SourceFile> files, const std::filesystem::path& folder) {
  Compilation compilation = compile(std::move(files));
  if (!compilation.can_play()) {
    print_diagnostics(compilation.diagnostics, folder);
    return std::nullopt;
  }
  mention_missing_clips(compilation);
  return compilation;
}

std::string contents_text(const Project& project) {
  std::size_t moves = 0;
  for (Index index = 0; index < project.movesets.size(); ++index) {
    moves += static_cast<std::size_t>(std::ranges::count(project.movesets[index].moves, index, &Move::introduced_in));
  }
  return fmt::format("{} in {}, {}, {}", counted(moves, "move"), counted(project.movesets.size(), "moveset"),
                     counted(project.weapons.size(), "weapon"), counted(project.skeletons.size(), "skeleton"));
}

Index chosen_moveset(const Project& project, const std::string& name) {
  const NameTable& movesets = project.names.movesets;
  if (name.empty() && movesets.size() == 1) return 0;
  if (const Index index = movesets.find(name); index != no_index) return index;
  std::vector<std::string> names;
  for (const std::string_view each : movesets.all()) names.push_back(quote(each));
  const std::string choices = names.empty() ? "the project has no moveset" : "--moveset takes " + listed(names, "or");
  throw UsageError(name.empty() ? choices
                                : fmt::format("there is no moveset {}; {}", quote(name),
                                              Speller().hint(name, movesets.all(), choices)));
}

}  // namespace riposte::compiler
