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
            "::error file=game/a%2Cb%25.moveset.json,line=2,col=52,title=unknown-name::there is no move \"斬り{1}\" in "
            "moveset "
            "\"a,b%25\"%0Ahint: did you mean \"斬り{0}\"?\n");
}

TEST(Render, SarifEscapesTheUriAndPlaceholders) {
  const Json run = Json::parse(render_sarif(misspelt(), "my game/"))["runs"][0];
  const Json& result = run["results"][0];
  EXPECT_EQ(run["tool"]["driver"]["rules"][result["ruleIndex"].get<std::size_t>()]["id"], "unknown-name");
  EXPECT_EQ(
      result["locations"][0]["physicalLocation"],
      Json::parse(
          R"({"artifactLocation": {"uri": "my%20game/a%2Cb%25.moveset.json"}, "region": {"startLine": 2, "startColumn": 52}})"));
  EXPECT_THAT(result["message"]["text"].get<std::string>(), HasSubstr("斬り{{1}}"));
}

TEST(Render, ControlCharactersInAFileNeverReachTheTerminal) {
  const auto diagnostics = compile(project_with("{\"\\u001b[2J\": 1, \"x\": \"\x1b[2J\"}")).diagnostics;
  ASSERT_FALSE(diagnostics.empty());
  EXPECT_EQ(render_text(diagnostics, "", false).find('\x1b'), std::string::npos);
}

}  // namespace
}  // namespace riposte::testing
