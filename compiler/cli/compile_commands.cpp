#include <algorithm>

#include "bake/bake.hpp"
#include "bake/header.hpp"
#include "cli/commands.hpp"
#include "cli/file_arguments.hpp"
#include "diagnostics/catalogue.hpp"
#include "diagnostics/render.hpp"
#include "driver/compile.hpp"

namespace riposte::compiler {
namespace {

std::string contents_text(const Project& project) {
  std::size_t moves = 0;
  for (Index index = 0; index < project.movesets.size(); ++index) {
    moves += static_cast<std::size_t>(std::ranges::count(project.movesets[index].moves, index, &Move::introduced_in));
  }
  return fmt::format("{} in {}, {}, {}", counted(moves, "move"), counted(project.movesets.size(), "moveset"),
                     counted(project.weapons.size(), "weapon"), counted(project.skeletons.size(), "skeleton"));
}

}  // namespace

Exit run_validate(const Options& options) {
  const Compilation compilation = compile_folder(options.folder);
  const std::vector<Diagnostic>& diagnostics = compilation.diagnostics;
  const bool fails = compilation.has_errors() || (options.strict && !diagnostics.empty());
  if (options.format == "json") {
    print(render_json(diagnostics));
  } else if (options.format == "sarif") {
    print(render_sarif(diagnostics, folder_prefix(options.folder)));
  } else if (options.format == "github") {
    print(render_github(diagnostics, folder_prefix(options.folder)));
  } else if (diagnostics.empty()) {
    print(fmt::format("No faults: {}, {}, {}\n", contents_text(compilation.project),
                      counted(compilation.project.scenarios.size(), "scenario"),
                      counted(compilation.project.encounters.size(), "encounter")));
  } else {
    print_diagnostics(diagnostics, options.folder, stdout);
    print(fmt::format("{}`riposte explain {}` gives an example.\n",
                      fails && !compilation.has_errors() ? "--strict fails on warnings. " : "",
                      info_of(diagnostics.front().code).name));
  }
  return fails ? Exit::faults : Exit::fine;
}

Exit run_bake(const Options& options) {
  namespace fs = std::filesystem;
  refuse_content_path(options.output);
  refuse_content_path(options.header);
  if (!options.header.empty() &&
      fs::weakly_canonical(fs::absolute(options.header)) == fs::weakly_canonical(fs::absolute(options.output))) {
    throw UsageError("--header and --output name the same file");
  }
  const Compilation compilation = compile_folder(options.folder);
  print_diagnostics(compilation.diagnostics, options.folder);
  if (compilation.has_errors()) {
    print("Nothing was written.\n", stderr);
    return Exit::faults;
  }
  const std::string tables = bake_tables(compilation.project);
  const std::string header = options.header.empty() ? "" : header_text(compilation.project);
  std::vector<FileWrite> writes{{.path = options.output, .bytes = tables}};
  if (!options.header.empty()) writes.push_back({.path = options.header, .bytes = header});
  write_files(writes);
  print(fmt::format("Baked {} ({} bytes): {}\n", printable(options.output), tables.size(),
                    contents_text(compilation.project)));
  return Exit::fine;
}

Exit run_explain(const Options& options) {
  std::vector<std::string_view> names;
  for (const CodeInfo& info : all_codes()) {
    names.push_back(info.name);
    if (options.name.empty())
      print(fmt::format("{:<23}{:<9}{}\n", info.name, name_of(info.severity), catalogue_summary(info.code)));
  }
  if (options.name.empty()) return Exit::fine;
  const auto code = find_code(options.name);
  if (!code)
    throw UsageError(fmt::format("there is no code {}; {}", quote(options.name),
                                 Speller().hint(options.name, names, "`riposte explain` lists them")));
  print(explanation(*code));
  return Exit::fine;
}

}  // namespace riposte::compiler
