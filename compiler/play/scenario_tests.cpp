#include "play/scenario_tests.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "bake/bake.hpp"
#include "diagnostics/render.hpp"
#include "diagnostics/wording.hpp"
#include "play/expectations.hpp"
#include "simulate/left_to_game.hpp"
#include "simulate/simulation.hpp"
#include "source/locate.hpp"

namespace riposte::compiler {
namespace {

using Status = TestResult::Status;

void set_faulty(TestResult& result, std::span<const Diagnostic> errors, std::string_view folder) {
  result.status = Status::faulty;
  result.summary = errors.size() == 1 ? errors.front().message : counted(errors.size(), "error");
  result.detail = render_text(errors, folder, false);
}

void set_failed(TestResult& result, std::span<const std::string> lines) {
  result.status = Status::failed;
  result.summary = lines.front();
  for (const std::string& line : lines.subspan(1)) result.detail += fmt::format("  also, {}\n", line);
}

void judge(Playable content, const Scenario& scenario, std::string_view folder, TestResult& result) {
  const Judgement judgement = judge_scenario(content, scenario);
  if (judgement.fault) {
    set_faulty(result, locate({*judgement.fault}), folder);
  } else if (!judgement.expects_anything) {
    result.status = Status::skipped;
    result.summary = "it expects nothing";
  } else if (!judgement.summary.empty()) {
    result.status = Status::failed;
    result.summary = judgement.summary;
    result.detail = judgement.detail;
  }
  if (judgement.expects_anything) result.detail += left_to_game_line(judgement.moves_left_to_game);
}

void sweep(Playable content, const Scenario& scenario, TestResult& result) {
  if (result.status == Status::failed || result.status == Status::faulty) return;
  const std::vector<std::string> differences = differing_replays(content, scenario);
  if (differences.empty()) {
    result.slacks = measure_slack(content, scenario);
  } else {
    set_failed(result, differences);
  }
}

void judge(const Project& project, const Tables& tables, const Encounter& encounter, TestResult& result) {
  if (Value(*encounter.document)["expect"].members().empty()) {
    result.status = Status::skipped;
    result.summary = "it expects nothing";
    return;
  }
  const std::vector<std::string> missed =
      missed_bounds(simulate(project, tables, encounter, {.runs = encounter.runs, .seed = encounter.seed}));
  if (!missed.empty()) set_failed(result, missed);
  result.detail += left_to_game_line(project, encounter);
}

// A run that checks nothing must not pass, or misnamed tests would go unnoticed.
void fail_where_nothing_was_judged(std::vector<TestResult>& results) {
  if (std::ranges::any_of(results,
                          [](const TestResult& each) { return each.status != Status::skipped || each.slacks; }))
    return;
  results.push_back({.name = "has tests",
                     .file = std::string(project_file_name),
                     .status = Status::faulty,
                     .summary = results.empty()
                                    ? "there is nothing to test; add a NAME.scenario.json or NAME.encounter.json file"
                                    : R"(there is nothing to test; give a scenario or an encounter an "expect")"});
}

}  // namespace

std::vector<TestResult> test_scenarios(const Compilation& compilation, std::string_view folder, bool sweeps,
                                       std::string_view within) {
  const Project& project = compilation.project;
  std::vector<Diagnostic> errors;
  std::ranges::copy_if(compilation.diagnostics, std::back_inserter(errors), stops_play);
  std::map<std::string_view, std::vector<Diagnostic>> errors_by_test;
  for (const Diagnostic& error : errors) {
    const auto name = split_file_name(error.file);
    if (!name || !is_test(name->kind)) {
      TestResult result{.name = "validate", .file = std::string(project_file_name)};
      set_faulty(result, errors, folder);
      result.summary = fmt::format("no scenario ran, because the project has {}", counted(errors.size(), "error"));
      return {result};
    }
    errors_by_test[error.file].push_back(error);
  }

  const std::string bytes = bake_tables(project);
  const Tables tables(bytes.data(), bytes.size());

  std::vector<TestResult> results;
  for (const Scenario& scenario : project.scenarios) {
    if (errors_by_test.contains(scenario.document->path) || !lies_within(scenario.document->path, within)) continue;
    TestResult& result =
        results.emplace_back(TestResult{.name = scenario.document->name, .file = scenario.document->path});
    const auto faults = scenario.encounter == no_index
                            ? errors_by_test.end()
                            : errors_by_test.find(project.encounters[scenario.encounter].document->path);
    faults == errors_by_test.end() ? judge({tables, &project}, scenario, folder, result)
                                   : set_faulty(result, faults->second, folder);
    if (sweeps) sweep({tables, &project}, scenario, result);
  }
  for (const Encounter& encounter : project.encounters) {
    if (errors_by_test.contains(encounter.document->path) || !lies_within(encounter.document->path, within)) continue;
    judge(project, tables, encounter,
          results.emplace_back(TestResult{.name = encounter.document->name, .file = encounter.document->path}));
  }
  for (const auto& [file, its_errors] : errors_by_test) {
    if (!lies_within(std::string(file), within)) continue;
    set_faulty(results.emplace_back(
                   TestResult{.name = split_file_name(file).value_or(FileName{}).name, .file = std::string(file)}),
               its_errors, folder);
  }
  std::ranges::sort(results, {}, &TestResult::file);
  fail_where_nothing_was_judged(results);
  return results;
}

std::size_t count_status(std::span<const TestResult> results, Status status) {
  return static_cast<std::size_t>(std::ranges::count(results, status, &TestResult::status));
}

std::size_t count_failures(std::span<const TestResult> results) {
  return count_status(results, Status::failed) + count_status(results, Status::faulty);
}

}  // namespace riposte::compiler
