#include "play/scenario_tests.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "bake/bake.hpp"
#include "diagnostics/render.hpp"
#include "diagnostics/wording.hpp"
#include "play/player.hpp"
#include "source/locate.hpp"

namespace riposte::compiler {
namespace {

using Status = TestResult::Status;

// Both lists are told in the same terms.
using Start = ExpectedMove;

std::vector<Start> starts_of(const Trace& trace) {
  std::vector<Start> starts;
  for (const auto& entry : trace.entries) {
    const auto* event = std::get_if<riposte_event>(&entry);
    if (event != nullptr && event->type == RIPOSTE_EVENT_MOVE_STARTED)
      starts.push_back({.move = {.text = event->move_name, .place = {}}, .tick = event->tick});
  }
  return starts;
}

bool is_met(const Start& expected, const Start& actual) {
  return names_match(expected.move.text, actual.move.text) && (!expected.tick || expected.tick == actual.tick);
}

std::string start_text(std::span<const Start> starts, std::size_t row) {
  if (row >= starts.size()) return "nothing";
  const Start& start = starts[row];
  return printable(start.move.text) + (start.tick ? fmt::format(" on tick {}", *start.tick) : "");
}

std::string side_by_side(std::span<const Start> expected, std::span<const Start> actual, std::size_t first_wrong) {
  constexpr std::size_t context = 12;
  const std::size_t rows = std::max(expected.size(), actual.size());
  const std::size_t first = first_wrong - std::min(first_wrong, context);
  const std::size_t end = std::min(rows, first_wrong + context);
  std::size_t width = std::string_view("expected").size();
  for (std::size_t row = first; row < end; ++row) width = std::max(width, display_width(start_text(expected, row)));

  std::string text = fmt::format("  {:>5}  {}   actual\n", "", padded("expected", width));
  for (std::size_t row = first; row < end; ++row) {
    const bool is_wrong = row >= std::min(expected.size(), actual.size()) || !is_met(expected[row], actual[row]);
    text += fmt::format("  {}{:>4}  {}   {}\n", is_wrong ? '>' : ' ', row + 1, padded(start_text(expected, row), width),
                        start_text(actual, row));
  }
  return end < rows ? text + fmt::format("         and {} more\n", rows - end) : text;
}

void set_faulty(TestResult& result, std::span<const Diagnostic> errors, std::string_view folder) {
  result.status = Status::faulty;
  result.summary = errors.size() == 1 ? errors.front().message : counted(errors.size(), "error");
  result.detail = render_text(errors, folder, false);
}

void judge(const Tables& tables, const Scenario& scenario, std::string_view folder, TestResult& result) {
  const Trace trace = play_scenario(tables, scenario);
  if (trace.fault) {
    set_faulty(result, locate({*trace.fault}), folder);
    return;
  }
  if (!scenario.expected) {
    result.status = Status::skipped;
    result.summary = R"(it has no "expect")";
    return;
  }
  const std::vector<Start>& expected = *scenario.expected;
  const std::vector<Start> actual = starts_of(trace);
  const auto row = static_cast<std::size_t>(std::ranges::mismatch(expected, actual, is_met).in1 - expected.begin());
  if (row == expected.size() && row == actual.size()) return;
  result.status = Status::failed;
  result.summary =
      fmt::format("move {}: expected {}, got {}", row + 1, start_text(expected, row), start_text(actual, row));
  result.detail = side_by_side(expected, actual, row);
}

}  // namespace

std::vector<TestResult> test_scenarios(const Compilation& compilation, std::string_view folder) {
  const Project& project = compilation.project;
  std::vector<Diagnostic> errors;
  std::ranges::copy_if(compilation.diagnostics, std::back_inserter(errors),
                       [](const Diagnostic& each) { return each.severity == Severity::error; });
  std::map<std::string_view, std::vector<Diagnostic>> errors_by_scenario;
  for (const Diagnostic& error : errors) {
    const auto name = split_file_name(error.file);
    if (!name || name->kind != Kind::scenario) {
      TestResult result{.name = "validate", .file = std::string(project_file_name)};
      set_faulty(result, errors, folder);
      result.summary = fmt::format("no scenario ran, because the project has {}", counted(errors.size(), "error"));
      return {result};
    }
    errors_by_scenario[error.file].push_back(error);
  }

  const std::string bytes = bake_tables(project);
  const Tables tables(bytes.data(), bytes.size());

  std::vector<TestResult> results;
  for (const Scenario& scenario : project.scenarios) {
    if (errors_by_scenario.contains(scenario.document->path)) continue;
    judge(tables, scenario, folder,
          results.emplace_back(TestResult{.name = scenario.document->name, .file = scenario.document->path}));
  }
  for (const auto& [file, its_errors] : errors_by_scenario) {
    set_faulty(results.emplace_back(
                   TestResult{.name = split_file_name(file).value_or(FileName{}).name, .file = std::string(file)}),
               its_errors, folder);
  }
  std::ranges::sort(results, {}, &TestResult::file);
  return results;
}

std::size_t count_status(std::span<const TestResult> results, Status status) {
  return static_cast<std::size_t>(std::ranges::count(results, status, &TestResult::status));
}

}  // namespace riposte::compiler
