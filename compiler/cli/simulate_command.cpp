#include <algorithm>

#include "cli/commands.hpp"
#include "cli/file_arguments.hpp"
#include "cli/progress.hpp"
#include "cli/project_arguments.hpp"
#include "play/encounter_trace.hpp"
#include "simulate/simulation_output.hpp"

namespace riposte::compiler {
namespace {

// The file's project, without the scenarios, layouts and other encounters, whose faults cannot change this one.
std::vector<SourceFile> files_to_simulate(const std::filesystem::path& folder, const std::filesystem::path& encounter) {
  std::vector<SourceFile> files = read_project_files(folder);
  std::erase_if(files, [](const SourceFile& file) { return !is_baked(file); });
  files.push_back(read_source_file(
      encounter, std::filesystem::absolute(encounter).lexically_normal().lexically_relative(folder).generic_string()));
  return files;
}

// Nothing where it has errors, which are printed.
std::optional<Compilation> compile_encounter(const Options& options) {
  if (content_kind(options.file) != Kind::encounter)
    throw UsageError(fmt::format("{} is no encounter; give a NAME.encounter.json file", quote(options.file)));
  const auto folder = find_project_above(options.file);
  if (!folder)
    throw UsageError(fmt::format("there is no {} in any folder above {}", project_file_name, quote(options.file)));
  return compile_without_errors(files_to_simulate(*folder, options.file), *folder);
}

}  // namespace

Exit run_play_encounter(const Options& options) {
  if (!options.tables.empty())
    throw UsageError("an encounter is not baked, so it needs its project; leave out --tables");
  const std::optional<Compilation> compilation = compile_encounter(options);
  if (!compilation) return Exit::faults;
  const Encounter& encounter = compilation->project.encounters.front();
  const std::string bytes = compilation->bake();
  const Tables tables(bytes.data(), bytes.size());
  write_encounter_trace({compilation->project, tables, encounter}, options.seed ? *options.seed : encounter.seed,
                        options.json, [](std::string_view text) { print(text); });
  return Exit::fine;
}

Exit run_simulate(const Options& options) {
  std::optional<Compilation> compilation = compile_encounter(options);
  if (!compilation) return Exit::faults;
  Encounter& encounter = compilation->project.encounters.front();
  if (const auto* strategy = std::ranges::find(strategy_names, options.strategy); strategy != strategy_names.end())
    encounter.forced_strategy = static_cast<uint32_t>(strategy - strategy_names.begin());

  RunPlan plan{.runs = options.runs.value_or(encounter.runs),
               .seed = options.seed ? *options.seed : encounter.seed,
               .threads = options.threads};
  if (!options.tune.empty()) return run_tuning(options, compilation->project, plan);
  plan.progress = progress_bar(plan.runs);
  const std::string bytes = compilation->bake();
  const Simulation simulation = simulate(compilation->project, Tables(bytes.data(), bytes.size()), encounter, plan);
  print(options.json ? simulation_json(simulation) : simulation_text(simulation));
  return Exit::fine;
}

}  // namespace riposte::compiler
