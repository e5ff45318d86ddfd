#include <gmock/gmock.h>

#include "review/diagram.hpp"
#include "support/workspace.hpp"

namespace riposte::testing {
namespace {

using namespace compiler;
using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

TEST(Diagram, ShowsFrameDataInputsAndGuards) {
  const Compilation compilation = compile(project_with(R"({"entry": [{"input": ["A", "B"], "to": "cut"}],
    "anywhere": [{"input": "D", "frames": [2, 9], "to": "cut"}],
    "moves": {"cut": {"length": 30, "hits": [{"frames": [10, 12], "damage": 14}], "windows": [{"tag": "Combat.Window.ComboBranch", "frames": [15, 25]}],
                      "branches": [{"input": "A", "direction": "back", "requires": ["Rage"], "after": ["hit"], "to": "cut", "loop": true}]}}})"));
  const Diagram diagram = diagram_of(compilation.project, 0);
  const Phases phases = diagram.nodes.at(0).phases.value();
  EXPECT_EQ((std::array{phases.startup, phases.active, phases.recovery}), (std::array{9U, 3U, 18U}));
  EXPECT_THAT(diagram.nodes.at(0).lines, Contains("damage 14"));
  ASSERT_EQ(diagram.edges.size(), 3U);
  EXPECT_EQ(diagram.edges[0].trigger, "A + B");
  EXPECT_EQ(diagram.edges[1].trigger, "back + A");
  EXPECT_THAT(diagram.edges[1].guards, ElementsAre("frames 15–25", "needs Rage", "after hit"));
  EXPECT_TRUE(diagram.edges[1].is_loop);
  EXPECT_EQ(diagram.edges[2].role, DiagramEdge::Role::anywhere);
}

TEST(Diagram, NamesStayText) {
  const Workspace work(project_with(R"({"moves": {"<b>\"&lt;]\\N|`x`": {"length": 1}}})"));
  work.succeed("riposte graph -o g.svg && riposte graph -o g.mmd");
  EXPECT_THAT(work.read("g.svg"), HasSubstr(R"(>&lt;b&gt;&quot;&amp;lt;]\N|`x`</text>)"));
  EXPECT_THAT(work.read("g.mmd"), HasSubstr("#60;b#62;#34;#38;lt#59;#93;#92;N#124;#96;x#96;"));
}

TEST(Diagram, EachFormatComesByItsExtension) {
  const Workspace work(read_files(source_path("samples/oath")));
  for (const auto& [file, start] : {std::pair("g.PNG", "\x89PNG"), std::pair("g.pdf", "%PDF"),
                                    std::pair("g.dot", "digraph"), std::pair("g.mmd", "flowchart LR")}) {
    work.succeed(std::string("riposte graph --moveset katana -o ") + file);
    EXPECT_TRUE(work.read(file).starts_with(start)) << file;
  }
}

TEST(Diagram, WithoutGraphvizItSaysSoAndWritesNothing) {
  const Workspace work(project_with("{}"));
  const Outcome outcome = work.run("PATH=\"$BUILD/bin\" riposte graph -o g.svg");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.err, HasSubstr("Graphviz"));
  EXPECT_THAT(work.succeed("ls -A"), Not(HasSubstr("g.svg")));
}

}  // namespace
}  // namespace riposte::testing
