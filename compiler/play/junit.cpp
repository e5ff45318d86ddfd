// JUnit XML, with only the attributes that the schema of Jenkins' xUnit plugin allows, and within GitLab's limits.
#include <fmt/format.h>

#include "diagnostics/wording.hpp"
#include "play/scenario_tests.hpp"

namespace riposte::compiler {
namespace {

// XML allows no control character but a line end or a tab.
std::string xml_lines(std::string_view text) {
  std::string escaped;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find('\n'), text.size());
    escaped += escape_markup(printable(text.substr(0, end))) + "\n";
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return escaped;
}

std::string xml_attribute(std::string_view text, std::size_t max_bytes) {
  return escape_markup(printable(shortened(text, max_bytes)));
}

// GitLab shows the element's text and not its message, so the text has the file and the summary too.
std::string outcome_element(const TestResult& result, std::size_t max_bytes) {
  constexpr std::array<std::string_view, 4> elements{"", "failure", "error", "skipped"};  // by Status
  return fmt::format(
      R"(<{0} message="{1}">{2}</{0}>)", elements.at(static_cast<std::size_t>(result.status)),
      xml_attribute(result.summary, std::min<std::size_t>(max_bytes, 1000)),
      xml_lines(shortened(fmt::format("{}: {}\n{}", result.file, result.summary, result.detail), max_bytes)));
}

}  // namespace

std::string junit_text(std::string_view suite, std::span<const TestResult> results) {
  using Status = TestResult::Status;
  // GitLab takes a file of 30 MB and a text of 10 MB. Escaping can make a byte six, so the texts share 1.5 MB.
  constexpr std::size_t shared_bytes = 1'500'000;
  constexpr std::size_t max_name = 255;
  const std::size_t with_text = results.size() - count_status(results, Status::passed);
  const std::size_t max_text = std::max<std::size_t>(shared_bytes / std::max<std::size_t>(with_text, 1), 20);

  const std::string name = xml_attribute(suite, 100);
  const std::string counts = fmt::format(R"(name="{}" tests="{}" failures="{}" errors="{}")", name, results.size(),
                                         count_status(results, Status::failed), count_status(results, Status::faulty));
  std::string text =
      fmt::format("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites {0}>\n  <testsuite {0} skipped=\"{1}\">\n",
                  counts, count_status(results, Status::skipped));
  // GitLab keeps only the first test of each name, and a scenario may have the name of an encounter.
  std::map<std::string_view, std::size_t> uses;
  for (const TestResult& result : results) ++uses[result.name];
  for (const TestResult& result : results) {
    text += fmt::format(R"(    <testcase name="{}" classname="{}")",
                        xml_attribute(uses[result.name] > 1 ? result.file : result.name, max_name), name);
    text += result.status == Status::passed
                ? "/>\n"
                : fmt::format(">\n      {}\n    </testcase>\n", outcome_element(result, max_text));
  }
  return text + "  </testsuite>\n</testsuites>\n";
}

}  // namespace riposte::compiler
