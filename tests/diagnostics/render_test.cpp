#include "diagnostics/render.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "support/content.hpp"

namespace riposte::testing {
namespace {

using namespace compiler;
using ::testing::HasSubstr;

std::vector<Diagnostic> misspelt() {
  Files files = project_with("{}");
  files["a,b%.moveset.json"] =
      "{\"moves\": {\n  \"斬り{0}\": {\"length\": 9, \"external\": true, \"next\": \"斬り{1}\"}}}";
  return {only_fault(files)};
}

TEST(Render, TextPointsAtTheFaultUnderWideCharacters) {
  EXPECT_EQ(render_text(misspelt(), "game/", false),
            "game/a,b%.moveset.json:2:52: error: there is no move \"斬り{1}\" in moveset \"a,b%\" [unknown-name]\n"
            "    2 |   \"斬り{0}\": {\"length\": 9, \"external\": true, \"next\": \"斬り{1}\"}}}\n"
            "      |                                                      ^~~~~~~~~\n"
            "      = hint: did you mean \"斬り{0}\"?\n\n");
  EXPECT_THAT(render_text(misspelt(), "", true), HasSubstr("\x1b["));
}

TEST(Render, JsonHasEveryField) {
  EXPECT_EQ(Json::parse(render_json(misspelt())), Json::parse(R"({"diagnostics": [{
    "code": "unknown-name", "severity": "error", "file": "a,b%.moveset.json", "line": 2, "column": 52, "pointer": "/moves/斬り{0}/next",
    "message": "there is no move \"斬り{1}\" in moveset \"a,b%\"", "hint": "did you mean \"斬り{0}\"?"}]})"));
}

TEST(Render, GithubEscapesPropertiesAndTheMessage) {
  EXPECT_EQ(render_github(misspelt(), "game/"),
            "::error file=game/a%2Cb%25.moveset.json,line=2,col=52,title=unknown-name::game/a,b%25.moveset.json:2:52: "
            "there is no move \"斬り{1}\" in moveset \"a,b%25\"%0Ahint: did you mean \"斬り{0}\"?\n");
}

TEST(Render, SarifEscapesTheUriAndPlaceholders) {
  const Json run = Json::parse(render_sarif(misspelt(), "my game/").text)["runs"][0];
  const Json& result = run["results"][0];
  EXPECT_EQ(run["tool"]["driver"]["rules"][result["ruleIndex"].get<std::size_t>()]["id"], "unknown-name");
  EXPECT_EQ(
      result["locations"][0]["physicalLocation"],
      Json::parse(
          R"({"artifactLocation": {"uri": "my%20game/a%2Cb%25.moveset.json"}, "region": {"startLine": 2, "startColumn": 52, "endLine": 2, "endColumn": 59}})"));
  EXPECT_THAT(result["message"]["text"].get<std::string>(), HasSubstr("斬り{{1}}"));
}

std::vector<Diagnostic> many(std::size_t count, Severity severity, const std::string& message = "wrong") {
  std::vector<Diagnostic> diagnostics(count, misspelt().front());
  for (std::size_t index = 0; index < count; ++index) {
    diagnostics[index].severity = severity;
    diagnostics[index].line = index + 1;
    diagnostics[index].message = message;
  }
  return diagnostics;
}

TEST(Render, GithubLogNamesEachPlacePastTheTenthAnnotation) {
  EXPECT_THAT(render_github(many(10, Severity::error), ""), ::testing::Not(HasSubstr("::notice")));
  EXPECT_THAT(render_github(many(14, Severity::error), ""),
              ::testing::AllOf(HasSubstr("::a,b%25.moveset.json:14:52: wrong"),
                               HasSubstr("\n::notice title=riposte::14 errors, 0 warnings.")));
}

TEST(Render, GithubKeepsEachCommandOnOneLineAndItsHintWithinTheLimit) {
  const std::string text = render_github(many(1, Severity::error, std::string(9000, 'x')), "a\n::b\xFF/");
  EXPECT_EQ(std::ranges::count(text, '\n'), 1);
  EXPECT_THAT(text, ::testing::StartsWith("::error file=a\uFFFD%3A%3Ab\uFFFD/"));
  EXPECT_THAT(text, HasSubstr("...%0Ahint: did you mean"));
  EXPECT_LT(text.size(), 4096U);
}

TEST(Render, SarifLeavesBracketsAloneAndMakesNoLink) {
  const Json log = Json::parse(render_sarif(many(1, Severity::error, "[5, 12] [a](b)"), "C:/game/").text);
  const Json& result = log["runs"][0]["results"][0];
  EXPECT_THAT(result["message"]["text"].get<std::string>(), ::testing::StartsWith("[5, 12] [a]\u2060(b)\n"));
  EXPECT_EQ(result["locations"][0]["physicalLocation"]["artifactLocation"]["uri"],
            "file:///C:/game/a%2Cb%25.moveset.json");
}

TEST(Render, SarifRulesHaveTheTextsThatGithubRequires) {
  const Json log = Json::parse(render_sarif({}, "").text);
  const Json& rules = log["runs"][0]["tool"]["driver"]["rules"];
  ASSERT_EQ(rules.size(), all_codes().size());
  for (const Json& rule : rules) {
    for (const char* key : {"shortDescription", "fullDescription", "help"})
      EXPECT_GT(rule.at(key).at("text").get<std::string>().size(), 10U) << rule;
    EXPECT_LE(rule["fullDescription"]["text"].get<std::string>().size(), 1024U);
  }
}

TEST(Render, SarifStaysWithinGithubsUploadLimitsAndKeepsTheErrors) {
  std::vector<Diagnostic> diagnostics = many(25'000, Severity::warning);
  diagnostics.push_back(misspelt().front());
  const SarifLog log = render_sarif(diagnostics, "");
  const Json run = Json::parse(log.text)["runs"][0];
  EXPECT_EQ(run["results"].size(), 25'000U);
  EXPECT_EQ(run["results"][0]["level"], "error");
  EXPECT_THAT(log.omission, HasSubstr("25000 of 25001"));
  EXPECT_EQ(run["invocations"][0]["toolExecutionNotifications"][0]["message"]["text"], log.omission);

  const SarifLog wordy = render_sarif(many(3000, Severity::error, std::string(4000, 'x')), "");
  EXPECT_LT(wordy.text.size(), 10'000'000U);
  EXPECT_THAT(wordy.omission, HasSubstr("of 3000"));
}

TEST(Render, ControlCharactersInAFileNeverReachTheTerminal) {
  const auto diagnostics = compile(project_with("{\"\\u001b[2J\": 1, \"x\": \"\x1b[2J\"}")).diagnostics;
  ASSERT_FALSE(diagnostics.empty());
  EXPECT_EQ(render_text(diagnostics, "", false).find('\x1b'), std::string::npos);
}

}  // namespace
}  // namespace riposte::testing
