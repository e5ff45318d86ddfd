#include <algorithm>

#include <fmt/color.h>

#include "cli/commands.hpp"
#include "cli/file_arguments.hpp"
#include "cli/project_arguments.hpp"
#include "diagnostics/render.hpp"
#include "play/replay_output.hpp"
#include "play/scenario_tests.hpp"
#include "play/sweep.hpp"
#include "play/trace_output.hpp"
#include "source/locate.hpp"

namespace riposte::compiler {
namespace {

namespace fs = std::filesystem;

fs::path project_of(const fs::path& scenario) {
  if (const auto folder = find_project_above(scenario)) return *folder;
  throw UsageError(fmt::format("there is no {} in any folder above {}; to play without a project, give --tables",
                               project_file_name, quote(scenario.string())));
}

std::optional<std::string> bake_for(const fs::path& scenario) {
  const fs::path folder = project_of(scenario);
  const auto compilation = compile_without_errors(baked_files(folder), folder);
  return compilation ? std::optional(compilation->bake()) : std::nullopt;
}

Exit print_play(Playable content, Scenario scenario, const Options& options) {
  if (options.seed) scenario.seed = *options.seed;
  const Trace trace = play_scenario(content, scenario);
  if (trace.fault) {
    print_diagnostics(locate({*trace.fault}), ".");
    return Exit::faults;
  }
  print(options.json ? trace_json(content.tables, trace) : trace_text(content.tables, trace));
  return Exit::fine;
}

Exit play_in_encounter(const Options& options, std::string_view encounter) {
  if (!options.tables.empty())
    throw UsageError(
        "this scenario names an encounter, which is not baked, so it needs its project; leave out --tables");
  const fs::path folder = project_of(options.file);
  std::vector<SourceFile> files = read_project_files(folder);
  std::erase_if(files, [&](const SourceFile& file) {
    const FileName name = split_file_name(fs::path(file.path).filename().string()).value_or(FileName{});
    return !is_baked(file) && (name.kind != Kind::encounter || !names_match(name.name, encounter));
  });
  files.push_back(read_source_file(
      options.file, fs::absolute(options.file).lexically_normal().lexically_relative(folder).generic_string()));
  const std::optional<Compilation> compilation = compile_without_errors(std::move(files), folder);
  if (!compilation) return Exit::faults;
  if (compilation->project.scenarios.empty())
    throw UsageError("a scenario that names an encounter must be a NAME.scenario.json file");
  const std::string bytes = compilation->bake();
  const Tables tables(bytes.data(), bytes.size());
  return print_play({tables, &compilation->project}, compilation->project.scenarios.front(), options);
}

// A path to test, and the project that it is or lies in.
struct TestedPath {
  fs::path project;
  std::vector<SourceFile> files;  // without the scenarios that lie elsewhere; a scenario may name any encounter
  std::string within = {};
};

TestedPath tested_path(const fs::path& path) {
  const auto above =
      fs::exists(path) && !fs::exists(path / project_file_name) ? find_project_above(path) : std::nullopt;
  if (!above) return {path, read_project_files(path)};
  TestedPath tested{*above, read_project_files(*above),
                    (fs::absolute(path) / "").lexically_normal().lexically_relative(*above).generic_string()};
  std::erase_if(tested.files, [&](const SourceFile& file) {
    return content_kind(file.path) == Kind::scenario && !lies_within(file.path, tested.within);
  });
  const auto is_chosen = [&](const SourceFile& file) {
    return is_test(content_kind(file.path)) && lies_within(file.path, tested.within);
  };
  if (std::ranges::none_of(tested.files, is_chosen))
    throw UsageError(fmt::format("{} is no scenario or encounter, and holds none", quote(path.string())));
  return tested;
}

void print_result(const TestResult& result, const std::string& folder) {
  const bool is_skipped = result.status == TestResult::Status::skipped;
  const fmt::text_style style =
      fmt::emphasis::bold | fg(is_skipped ? fmt::terminal_color::yellow : fmt::terminal_color::red);
  const std::string word =
      fmt::format(wants_colour(stdout) ? style : fmt::text_style{}, "{}", is_skipped ? "SKIP" : "FAIL");
  print(fmt::format("{} {}: {}\n{}", word, printable(folder + result.file), result.summary, result.detail));
  if (result.status == TestResult::Status::failed) print("\n");
}

void print_results(std::span<const TestResult> results, const std::string& folder, bool was_swept) {
  using Status = TestResult::Status;
  for (const TestResult& result : results) {
    if (result.status != Status::passed) {
      print_result(result, folder);
    } else if (!result.detail.empty()) {
      print(fmt::format("{}: {}", printable(folder + result.file), result.detail));
    }
    if (const std::string slack = result.slacks ? slack_text(*result.slacks) : ""; !slack.empty())
      print(fmt::format("{}\n{}", printable(folder + result.file), slack));
  }
  if (was_swept) {
    print(
        fmt::format("Scenarios were replayed at {} fps and with a rollback on every tick. A press may be that many "
                    "ticks early or late; + means at least.\n",
                    fmt::join(swept_frame_rates, ", ")));
  }
  const std::size_t skipped = count_status(results, Status::skipped);
  print(fmt::format("{} passed, {} failed{}\n", count_status(results, Status::passed), count_failures(results),
                    skipped == 0 ? "" : fmt::format(", {} skipped", skipped)));
  const auto has_failed = [&](Kind kind) {
    return std::ranges::any_of(results, [&](const TestResult& each) {
      return each.status == Status::failed && content_kind(each.file) == kind;
    });
  };
  if (has_failed(Kind::scenario)) print("`riposte play FILE` shows a scenario tick by tick.\n");
  if (has_failed(Kind::encounter)) print("`riposte simulate FILE` shows all of an encounter's results.\n");
}

}  // namespace

Exit run_play(const Options& options) {
  if (content_kind(options.file) == Kind::encounter) return run_play_encounter(options);
  if (fs::path(options.file).extension() == ".rpr") throw UsageError("this is a recording; `riposte replay` prints it");
  const auto name = split_file_name(fs::path(options.file).filename().string());
  if (fs::is_directory(options.file) || (name && name->kind && name->kind != Kind::scenario)) {
    throw UsageError(fmt::format(
        "{} is no scenario or encounter; give a NAME.scenario.json or NAME.encounter.json file", quote(options.file)));
  }
  const auto document = load_document(read_source_file(options.file, options.file), Kind::scenario);
  if (const Value encounter = Value(*document)["encounter"]; encounter.is_given())
    return play_in_encounter(options, encounter.text());
  const std::optional<std::string> bytes = options.tables.empty() ? bake_for(options.file) : read_file(options.tables);
  if (!bytes) return Exit::faults;
  const Tables tables(bytes->data(), bytes->size());
  if (!has_loaded(tables, options.tables)) return Exit::faults;

  Findings findings;
  findings.list = document->findings;
  Resolver resolver(findings);
  Scenario scenario = read_scenario(*document, vocabulary_of(tables), resolver);
  const std::vector<Diagnostic> diagnostics = locate(findings.list);
  print_diagnostics(diagnostics, ".");
  if (count_severity(diagnostics, Severity::error) > 0) return Exit::faults;
  return print_play({tables}, std::move(scenario), options);
}

Exit run_replay(const Options& options) {
  const Recording recording = read_recording(options.file);
  (options.json ? write_replay_json : write_replay_text)(recording, [](std::string_view text) { print(text); });
  if (const std::string ending = recording.ending(); !ending.empty())
    print(fmt::format("{} ends there, since {}.\n", printable(options.file), ending), stderr);
  // A crash cuts a recording short, and that is no fault of the file's.
  return recording.is_damaged() ? Exit::faults : Exit::fine;
}

Exit run_test(const Options& options) {
  refuse_content_path(options.junit);
  const auto [project, files, within] = tested_path(options.folder);
  const Compilation compilation = compile(files);
  const std::string folder = folder_prefix(project);
  for (const Diagnostic& diagnostic : compilation.diagnostics) {
    // It may be a scenario that will not run.
    if (diagnostic.code == Code::ignored_file)
      print(render_text({&diagnostic, 1}, folder, wants_colour(stderr)), stderr);
  }
  if (compilation.can_play()) mention_missing_clips(compilation);
  const std::vector<TestResult> results = test_scenarios(compilation, folder, options.sweep, within);
  if (options.json) {
    print(tests_json(results, compilation.diagnostics));
  } else {
    print_results(results, folder, options.sweep);
  }
  const std::string_view name = compilation.project.settings.name;
  if (!options.junit.empty()) write_file(options.junit, junit_text(name.empty() ? "riposte" : name, results));
  return count_failures(results) == 0 ? Exit::fine : Exit::faults;
}

}  // namespace riposte::compiler
