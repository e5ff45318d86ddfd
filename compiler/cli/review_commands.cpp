#include "cli/commands.hpp"
#include "cli/file_arguments.hpp"
#include "driver/compile.hpp"
#include "review/diagram.hpp"
#include "review/graphviz.hpp"
#include "review/inspection.hpp"

namespace riposte::compiler {
namespace {

Index chosen_moveset(const NameTable& movesets, const std::string& name) {
  if (name.empty() && movesets.size() == 1) return 0;
  if (const Index index = movesets.find(name); index != no_index) return index;
  std::vector<std::string> names;
  for (const std::string_view each : movesets.all()) names.push_back(quote(each));
  const std::string choices = names.empty() ? "the project has no moveset" : "--moveset takes " + listed(names, "or");
  throw UsageError(name.empty() ? choices
                                : fmt::format("there is no moveset {}; {}", quote(name),
                                              Speller().hint(name, movesets.all(), choices)));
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
  const Compilation compilation = compile_folder(options.folder);
  if (compilation.has_errors()) {
    print_diagnostics(compilation.diagnostics, options.folder);
    print("Nothing was written.\n", stderr);
    return Exit::faults;
  }
  const Diagram diagram =
      diagram_of(compilation.project, chosen_moveset(compilation.project.names.movesets, options.moveset));
  write_file(options.output, diagram_bytes(diagram, format, std::chrono::seconds(options.timeout)));
  print(fmt::format("Wrote {} ({})\n", printable(options.output), diagram.title));
  return Exit::fine;
}

}  // namespace riposte::compiler
