#include <gmock/gmock.h>

#include "review/diff.hpp"
#include "review/graphviz.hpp"
#include "review/layout.hpp"
#include "support/cross_linked.hpp"
#include "support/workspace.hpp"

namespace riposte::testing {
namespace {

using compiler::Diagram;
using compiler::DiagramEdge;
using compiler::Json;
using ::testing::HasSubstr;

Diagram diagram_from(const Files& files) { return diagram_of(compile(files).project, 0); }

std::size_t occurrences(std::string_view text, std::string_view part) {
  std::size_t count = 0;
  for (std::size_t at = text.find(part); at != std::string_view::npos; at = text.find(part, at + 1)) ++count;
  return count;
}

// Such arrows never cross, which is what makes them quick to lay out and easy to follow.
void expect_shallow_trees(const Diagram& diagram) {
  std::map<std::size_t, std::size_t> parents;
  for (const DiagramEdge& edge : diagram.edges)
    ASSERT_TRUE(edge.is_listed || parents.emplace(edge.to, edge.from).second) << diagram.nodes[edge.to].title;
  for (auto [child, node] : parents) {
    for (int depth = 1; parents.contains(node); node = parents[node]) ASSERT_LE(++depth, 5) << child;
  }
  EXPECT_GT(parents.size(), diagram.nodes.size() / 2);
  EXPECT_GT(diagram.columns.size(), 1U);
}

TEST(LargeDiagram, CrossLinksAreListedAndTheArrowsMakeSmallTrees) {
  const Diagram diagram = laid_out(diagram_from(cross_linked(600)));
  expect_shallow_trees(diagram);
  const std::string dot = dot_text(diagram);
  EXPECT_EQ(occurrences(dot, " → ") + occurrences(dot, "fontcolor=\"#"), diagram.edges.size());
  EXPECT_THAT(dot, HasSubstr("A → m2 (frames 14–34)"));
}

TEST(LargeDiagram, SoAreThoseOfADiff) {
  const auto before = compile(cross_linked(100));
  const auto after = compile(cross_linked(300));
  const Diagram diagram =
      laid_out(diff_diagram(before.project, after.project, diff_projects(before.project, after.project), ""));
  expect_shallow_trees(diagram);
  EXPECT_THAT(dot_text(diagram), HasSubstr("new: A → "));
}

TEST(LargeDiagram, TheReportListsThemToo) {
  EXPECT_THAT(Workspace(cross_linked(120)).succeed("riposte report -o r >&2 && cat r/moveset-sword.html"),
              HasSubstr("A → m2 "));
}

TEST(LargeDiagram, OneThatIsEasyToFollowKeepsEveryArrow) {
  for (const char* sample : {"oath", "souls", "stylish", "hunter"}) {
    const auto compilation = compile(read_files(source_path("samples") / sample));
    for (compiler::Index index = 0; index < compilation.project.movesets.size(); ++index)
      EXPECT_TRUE(
          std::ranges::none_of(laid_out(diagram_of(compilation.project, index)).edges, &DiagramEdge::is_listed));
  }
}

TEST(LargeDiagram, GraphvizTakesALineOfAnyLength) {
  Diagram diagram = diagram_from(cross_linked(1));
  diagram.nodes.front().lines = {"a\x01" + std::string(40'000, '"')};
  EXPECT_THAT(diagram_parts(diagram, "svg", std::chrono::minutes(1)).front(), HasSubstr("&quot;...</text>"));
}

// The first move leads to all of the others, and every byte of their names needs an escape.
Files long_named_star() {
  Json moveset;
  for (int index = 0; index < 300; ++index) {
    const std::string name = std::to_string(index) + std::string(190, '$');
    moveset["moves"][name]["length"] = 9;
    moveset["moves"]["hub"]["branches"].push_back({{"input", "A"}, {"frames", {1, 9}}, {"to", name}});
  }
  moveset["moves"]["hub"]["length"] = 9;
  return project_with(moveset.dump());
}

// It is short, but has more arrows than Mermaid takes.
Diagram many_arrows() {
  Diagram diagram;
  for (std::size_t index = 0; index < 1002; ++index) {
    diagram.nodes.push_back({.role = compiler::DiagramNode::Role::move, .title = "m"});
    if (index % 2 == 1)
      diagram.edges.push_back({index - 1, index, DiagramEdge::Role::branch, false, compiler::neutral_colour, "A"});
  }
  return diagram;
}

TEST(Mermaid, EachPartIsWithinTheLimitsAndNoMoveOrBranchIsLost) {
  for (const Diagram& diagram : {diagram_from(cross_linked(600)), diagram_from(long_named_star()), many_arrows()}) {
    const std::vector<std::string> parts = diagram_parts(diagram, "mmd", {});
    EXPECT_GT(parts.size(), 1U);
    std::size_t branches = 0;
    std::size_t boxes = 0;
    for (const std::string& part : parts) {
      EXPECT_LE(part.size(), 50'000U);
      EXPECT_LE(occurrences(part, ">|\""), 500U);
      branches += occurrences(part, ">|\"") + occurrences(part, " → ");
      boxes += occurrences(part, "(\"") + occurrences(part, "{{\"") - occurrences(part, "<br/>continued");
    }
    EXPECT_EQ(branches, diagram.edges.size());
    EXPECT_EQ(boxes, diagram.nodes.size());
  }
}

TEST(Mermaid, PartsAreFilesThatReplaceOnlyEarlierParts) {
  const Workspace work(cross_linked(280));
  EXPECT_THAT(work.succeed("riposte graph -o g.mmd >&2 && riposte graph -o g.mmd"), HasSubstr("g.part2.mmd"));
  EXPECT_THAT(work.read("g.mmd"), ::testing::AllOf(HasSubstr("Part 1 of "), HasSubstr(", in part 2")));
  work.write({{"mine.part2.mmd", "mine"}});
  EXPECT_EQ(work.run("riposte graph -o mine.mmd").status, 2);
  work.write(cross_linked(5));
  EXPECT_EQ(work.succeed("riposte graph -o g.mmd >&2 && riposte graph -o mine.mmd >&2 && ls *.mmd"),
            "g.mmd\nmine.mmd\nmine.part2.mmd\n");
  EXPECT_EQ(work.read("mine.part2.mmd"), "mine");
}

TEST(Mermaid, ANameIsNeverACommandAnIconOrAFormula) {
  EXPECT_THAT(
      mermaid_parts(diagram_from(project_with(R"({"moves": {"direction TB fa:fa-x $$$ \\n ¶ß": {"length": 1}}})"))),
      ::testing::ElementsAre(
          HasSubstr("d<b></b>irection TB fa#58;<b></b>fa#45;x #36;<b></b>#36;<b></b>#36; #92;<b></b>n ¶<b></b>ß")));
}

}  // namespace
}  // namespace riposte::testing
