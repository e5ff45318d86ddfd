#include <gmock/gmock.h>

#include "support/workspace.hpp"

namespace riposte::testing {
namespace {

TEST(Outputs, NeverReplaceContentThroughALinkOrInAnotherCase) {
  const Workspace folder(project_with(R"({"moves": {"a": {"length": 5, "external": true}}})"));
  const std::string before = folder.read("sword.moveset.json");
  folder.succeed("ln -s sword.moveset.json link.rpb");
  for (const char* options : {"-o link.rpb", "-o Riposte.json", "-o a.rpb --header A.RPB"})
    EXPECT_EQ(folder.run(std::string("riposte bake ") + options).status, 2) << options;
  EXPECT_EQ(folder.read("sword.moveset.json"), before);
}

}  // namespace
}  // namespace riposte::testing
