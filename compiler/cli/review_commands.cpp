#include "cli/commands.hpp"
#include "cli/file_arguments.hpp"
#include "cli/project_arguments.hpp"
#include "review/diff.hpp"
#include "review/graphviz.hpp"
#include "review/inspection.hpp"
#include "review/report.hpp"
#include "source/revision.hpp"

namespace riposte::compiler {
namespace {

// A folder wins over a revision of the same name only where it is a project.
std::optional<Compilation> compile_side(const std::string& side, const std::string& folder) {
  namespace fs = std::filesystem;
  if (fs::exists(fs::path(side) / project_file_name)) return compile_without_errors(baked_files(side), side);
  std::vector<SourceFile> files;
  try {
    files = read_revision_files(folder, side);
  } catch (const UsageError& error) {
    throw UsageError(fmt::format("{} is no folder with a {}, and no git revision: {}", quote(side), project_file_name,
                                 error.what()));
  }
  // Before a project's first commit there was nothing.
  if (files.empty() && !fs::exists(fs::path(folder) / project_file_name))
    throw UsageError(fmt::format("at {}, {} is not a project; --project names its folder", quote(side), quote(folder)));
  if (files.empty()) files.push_back({.path = std::string(project_file_name), .text = "{}"});
  std::optional<Compilation> compilation = compile_without_errors(std::move(files), folder);
  if (!compilation) print(fmt::format("Those are the files of revision {}.\n", quote(side)), stderr);
  return compilation;
}

// Gives the files' names, for a message.
std::string draw(const Diagram& diagram, std::string_view format, const Options& options) {
  const std::vector<std::string> parts = diagram_parts(diagram, format, std::chrono::seconds(options.timeout));
  write_diagram(options.output, parts);
  std::vector<std::string> names(parts.size());
  for (std::size_t part = 0; part < parts.size(); ++part)
    names[part] = printable(part_path(options.output, part).string());
  return listed(names, "and") + (parts.size() > 1 ? ", each within Mermaid's limits" : "");
}

}  // namespace

Exit run_inspect(const Options& options) {
  const std::string bytes = read_file(options.file);
  const Tables tables(bytes.data(), bytes.size());
  if (!has_loaded(tables, options.file)) return Exit::faults;
  print(options.json ? inspection_json(tables) : inspection_text(tables));
  return Exit::fine;
}

Exit run_graph(const Options& options) {
  const std::string format = diagram_format(options.output);
  const auto compilation = compile_without_errors(baked_files(options.folder), options.folder);
  if (!compilation) {
    print("Nothing was written.\n", stderr);
    return Exit::faults;
  }
  const Diagram diagram = diagram_of(compilation->project, chosen_moveset(compilation->project, options.moveset));
  print(fmt::format("Wrote {} ({})\n", draw(diagram, format, options), diagram.title));
  return Exit::fine;
}

Exit run_diff(const Options& options) {
  if (options.output.empty() && !options.moveset.empty())
    throw UsageError("--moveset chooses what -o draws; give both");
  const std::string image = options.output.empty() ? "" : diagram_format(options.output);
  const auto before = compile_side(options.name, options.folder);
  const auto after = before ? compile_side(options.new_name.empty() ? options.folder : options.new_name, options.folder)
                            : std::nullopt;
  if (!before || !after) return Exit::faults;
  const std::vector<Difference> differences = diff_projects(before->project, after->project);
  if (!image.empty()) {
    if (!options.moveset.empty() && before->project.names.movesets.find(options.moveset) == no_index)
      chosen_moveset(after->project, options.moveset);
    const Diagram diagram = diff_diagram(before->project, after->project, differences, options.moveset);
    print(fmt::format("Wrote {}\n", draw(diagram, image, options)), stderr);
  }
  if (options.json || options.format == "json") {
    print(diff_json(differences));
  } else {
    print(options.format == "markdown" ? diff_markdown(differences) : diff_text(differences));
  }
  return Exit::fine;
}

Exit run_report(const Options& options) {
  const Compilation compilation = compile_folder(options.folder);
  const ReportSummary summary = write_report(compilation, options.output, std::chrono::seconds(options.timeout));
  if (compilation.has_errors()) print_diagnostics(compilation.diagnostics, options.folder);
  for (const std::string& line : summary.undrawn) print(line + "\n", stderr);
  print(fmt::format("Wrote {}{}; open {}\n", counted(summary.pages, "page"),
                    compilation.has_errors() ? ", with the diagnostics alone" : "",
                    printable((std::filesystem::path(options.output) / "index.html").generic_string())));
  return compilation.has_errors() ? Exit::faults : Exit::fine;
}

}  // namespace riposte::compiler
