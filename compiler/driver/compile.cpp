#include "driver/compile.hpp"

#include "analysis/infinite_check.hpp"
#include "analysis/infinite_combos.hpp"
#include "bake/bake.hpp"
#include "checks/checks.hpp"
#include "source/locate.hpp"

namespace riposte::compiler {
namespace {

bool stops_a_bake(const Finding& finding) {
  const Kind kind = finding.place.document->kind;
  return is_fatal(finding.code) && !is_test(kind) && kind != Kind::layout;
}

void check_by_playing(Compilation& compilation, Findings& findings) {
  const Project& project = compilation.project;
  if (!seeks_infinites(project) || std::ranges::any_of(findings.list, stops_a_bake)) return;
  InfiniteCheck check = check_infinites(project, compilation.searches.get());
  std::ranges::move(check.findings, std::back_inserter(findings.list));
  compilation.half_searched = std::move(check.unfinished);
  compilation.searched = std::move(check.searched);
  compilation.searches = std::move(check.memory);
  compilation.searched_tables = std::move(check.tables);
}

}  // namespace

bool Compilation::can_play() const { return std::ranges::none_of(diagnostics, stops_play); }

bool Compilation::lacks_clips() const {
  return std::ranges::find(diagnostics, Code::missing_animation, &Diagnostic::code) != diagnostics.end();
}

std::string Compilation::bake() const { return searched_tables.empty() ? bake_tables(project) : searched_tables; }

std::vector<std::string> placeholder_texts(const Project& project) {
  std::vector<std::string> texts;
  for (const Skeleton& skeleton : project.skeletons) {
    std::vector<std::string> names;
    for (const Clip& clip : skeleton.clips) {
      if (clip.is_placeholder) names.push_back(quote(clip.name));
    }
    if (!names.empty())
      texts.push_back("Skeleton " + quote(skeleton.name) + " has " + counted(names.size(), "placeholder clip") + ": " +
                      listed(names, "and") + ".");
  }
  return texts;
}

std::string half_searched_text(const Compilation& compilation) {
  std::vector<std::string> names;
  names.reserve(compilation.half_searched.size());
  for (const Index index : compilation.half_searched) names.push_back(quote(compilation.project.movesets[index].name));
  return "The search for infinite combos stopped short in " + listed(names, "and") +
         "; `riposte route --infinite --effort 10` goes further.";
}

Compilation compile(Documents documents, const CompileOptions& options) {
  Findings findings;
  for (const auto& document : documents)
    findings.list.insert(findings.list.end(), document->findings.begin(), document->findings.end());
  Compilation result{.project = read_project(std::move(documents), findings, options.references), .diagnostics = {}};
  if (options.earlier != nullptr) result.searches = options.earlier->searches;
  check_project(result.project, findings);
  check_by_playing(result, findings);

  result.diagnostics = locate(std::move(findings.list));
  const auto& severities = result.project.settings.severities;
  for (Diagnostic& diagnostic : result.diagnostics) {
    if (const auto chosen = severities.find(diagnostic.code); chosen != severities.end())
      diagnostic.severity = chosen->second;
  }
  std::erase_if(result.diagnostics, [](const Diagnostic& diagnostic) { return diagnostic.severity == Severity::off; });
  return result;
}

Compilation compile(std::vector<SourceFile> files) { return compile(load_documents(std::move(files))); }

Compilation compile_folder(const std::filesystem::path& folder, const CompileOptions& options) {
  return compile(load_documents(read_project_files(folder)), options);
}

}  // namespace riposte::compiler
