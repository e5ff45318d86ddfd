#include "diagnostics/json_output.hpp"
#include "diagnostics/render.hpp"
#include "play/scenario_tests.hpp"

namespace riposte::compiler {
namespace {

OutputJson press_json(const Slack& press) {
  return {{"tick", press.tick},
          {"side", press.side == 0 ? "fighter" : "opponent"},
          {"inputs", press.inputs},
          {"early", press.early.ticks},
          {"early_at_least", press.early.is_open},
          {"late", press.late.ticks},
          {"late_at_least", press.late.is_open}};
}

OutputJson result_json(const TestResult& result) {
  constexpr std::array<std::string_view, 4> statuses{"passed", "failed", "error", "skipped"};  // by Status
  OutputJson json{{"name", result.name},       {"kind", name_of(content_kind(result.file).value_or(Kind::project))},
                  {"file", result.file},       {"status", statuses.at(static_cast<std::size_t>(result.status))},
                  {"summary", result.summary}, {"detail", result.detail}};
  if (!result.slacks) return json;
  json["presses"] = OutputJson::array();
  for (const Slack& press : result.slacks->presses) json["presses"].push_back(press_json(press));
  json["unmeasured_presses"] = result.slacks->unmeasured;
  return json;
}

}  // namespace

std::string tests_json(std::span<const TestResult> results, std::span<const Diagnostic> diagnostics) {
  OutputJson json{{"passed", count_status(results, TestResult::Status::passed)},
                  {"failed", count_failures(results)},
                  {"skipped", count_status(results, TestResult::Status::skipped)},
                  {"tests", OutputJson::array()},
                  {"diagnostics", diagnostics_json(diagnostics)}};
  for (const TestResult& result : results) json["tests"].push_back(result_json(result));
  return json_text(json) + "\n";
}

}  // namespace riposte::compiler
