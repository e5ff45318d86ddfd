#include "driver/compile.hpp"

#include "checks/checks.hpp"
#include "source/locate.hpp"

namespace riposte::compiler {

Compilation compile(Documents documents) {
  Findings findings;
  for (const auto& document : documents)
    findings.list.insert(findings.list.end(), document->findings.begin(), document->findings.end());
  Compilation result{.project = read_project(std::move(documents), findings), .diagnostics = {}};
  check_project(result.project, findings);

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

Compilation compile_folder(const std::filesystem::path& folder) { return compile(read_project_files(folder)); }

}  // namespace riposte::compiler
