#include <fmt/format.h>

#include "diagnostics/wording.hpp"
#include "play/scenario_tests.hpp"

namespace riposte::compiler {

std::string junit_text(std::string_view suite, std::span<const TestResult> results) {
  using Status = TestResult::Status;
  const auto attribute = [](std::string_view text) { return escape_markup(printable(text)); };
  const std::string counts = fmt::format(R"(name="{}" tests="{}" failures="{}" errors="{}" skipped="{}")",
                                         attribute(suite), results.size(), count_status(results, Status::failed),
                                         count_status(results, Status::faulty), count_status(results, Status::skipped));
  std::string text =
      fmt::format("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites {0}>\n  <testsuite {0}>\n", counts);
  for (const TestResult& result : results) {
    text += fmt::format(R"(    <testcase name="{}" classname="{}" file="{}")", attribute(result.name), attribute(suite),
                        attribute(result.file));
    // By Status.
    constexpr std::array<std::string_view, 4> elements{"", "failure", "error", "skipped"};
    text += result.status == Status::passed ? "/>\n"
                                            : fmt::format(">\n      <{0} message=\"{1}\">{2}</{0}>\n    </testcase>\n",
                                                          elements.at(static_cast<std::size_t>(result.status)),
                                                          attribute(result.summary), escape_markup(result.detail));
  }
  return text + "  </testsuite>\n</testsuites>\n";
}

}  // namespace riposte::compiler
