#include "review/diff.hpp"

#include <gmock/gmock.h>

#include "support/workspace.hpp"

namespace riposte::testing {
namespace {

using compiler::Json;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

Files chain() {
  return project_with(R"({
    "entry": [{"input": "A", "to": "a"}],
    "moves": {"a": {"length": 30, "hits": [{"frames": [8, 10], "damage": 10, "hit_stun": 20, "block_stun": 12}],
                    "windows": [{"tag": "Combat.Window.ComboBranch", "frames": [12, 30]}],
                    "branches": [{"input": "A", "to": "b"}, {"input": "B", "to": "c"}]},
              "b": {"length": 20}, "c": {"length": 25}}})");
}

Files with_moves(const Files& files, const std::string& moves) {
  return patched(files, "sword.moveset.json", R"({"moves": )" + moves + "}");
}

std::vector<std::string> changes(const Files& before, const Files& after) {
  std::vector<std::string> lines;
  for (const compiler::Difference& each : diff_projects(compile(before).project, compile(after).project))
    lines.push_back(std::string(each.topic) + " " + each.move + ": " + each.text);
  return lines;
}

TEST(Diff, GivesStartupAdvantageDamageAndWindows) {
  EXPECT_THAT(
      changes(
          chain(),
          with_moves(chain(), R"({"a": {"hits": [{"frames": [10, 10], "damage": 14, "hit_stun": 20, "block_stun": 12}],
                                                       "windows": [{"tag": "Combat.Window.ComboBranch", "frames": [14, 30]}]}})")),
      ElementsAre("startup a: startup: 7 -> 9", "damage a: damage: 10 -> 14", "advantage a: advantage on hit: -2 -> +0",
                  "advantage a: advantage on block: -10 -> -8", "hit a: hit 1 frames: 8–10 -> 10–10",
                  "window a: window Combat.Window.ComboBranch: 12–30 -> 14–30"));
}

TEST(Diff, GivesRoutesGainedAndLost) {
  EXPECT_THAT(
      changes(
          chain(),
          with_moves(
              chain(),
              R"({"d": {"length": 19}, "a": {"branches": [{"input": "A", "to": "b"}, {"input": "C", "to": "d"}]}})")),
      ElementsAre("route a: route B -> c: in ComboBranch", "route a: route C -> d: in ComboBranch",
                  "route c: no longer reached; it was by A > B", "move d: new move: 19 frames; by A > C"));
}

TEST(Diff, SaysWhenAnEditMakesAnInfinite) {
  EXPECT_THAT(
      changes(chain(), with_moves(chain(), R"({"a": {"branches": [{"input": "A", "to": "a", "loop": true}]}})")),
      ::testing::Contains("infinite : infinite combo through a"));
}

TEST(Diff, AnAddedHitIsOneLine) {
  const Files after = with_moves(
      chain(),
      R"({"a": {"hits": [{"frames": [8, 8]}, {"frames": [8, 10], "damage": 10, "hit_stun": 20, "block_stun": 12}]}})");
  EXPECT_THAT(changes(chain(), after), ::testing::Contains("hit a: hits: 8–10 for 10 -> 8–8 for 0, 8–10 for 10"));
  EXPECT_THAT(changes(chain(), after), ::testing::Each(Not(HasSubstr("hit 2"))));
}

TEST(Diff, TheOrderOfInputsIsNoChange) {
  const Files chord = patched(chain(), "sword.moveset.json", R"({"entry": [{"input": ["A", "B"], "to": "a"}]})");
  EXPECT_THAT(changes(chord, patched(chord, "riposte.json", R"({"inputs": ["D", "C", "B", "A"]})")), IsEmpty());
}

TEST(Diff, ARenameIsOneChange) {
  const Workspace folder(chain());
  folder.succeed("riposte rename move b second");
  EXPECT_THAT(changes(chain(), read_files(folder.path())), ElementsAre("move second: renamed from b"));
}

TEST(Diff, NotesFormattingLayoutAndSpeltOutDefaultsAreNoChange) {
  Files after = with_moves(chain(), R"({"b": {"note": "better", "cooldown": 0, "tags": []}})");
  after = patched(patched(after, "sword.layout.json", "{}"), "riposte.json", R"({"buffer": {"ticks": 8}})");
  EXPECT_THAT(changes(chain(), after), IsEmpty());
  EXPECT_THAT(changes(chain(), with_moves(after, R"({"c": {"length": 26}})")),
              ElementsAre("length c: length: 25 -> 26"));
}

TEST(Diff, AnInheritedChangeIsToldOnce) {
  const Files family =
      patched(chain(), "heir.moveset.json", R"({"extends": "sword", "moves": {"c": {"cooldown": 5}}})");
  const auto found =
      diff_projects(compile(family).project, compile(with_moves(family, R"({"c": {"length": 26}})")).project);
  ASSERT_EQ(found.size(), 1U);
  EXPECT_EQ(found[0].name, "sword");
  EXPECT_THAT(found[0].heirs, ElementsAre("heir"));
}

TEST(Diff, GivesPairsClipsAndStrategies) {
  Files before =
      patched(chain(), "hero.skeleton.json", R"({"clips": {"One": {"seconds": 0.4}, "Two": {"seconds": 0.4}}})");
  before = patched(before, "sword.weapon.json", R"({"animations": {"hero": {"a": "One", "b": "One", "c": "One"}}})");
  before = patched(before, "mob.tactics.json", R"({"strategies": {"solo": 1, "timed_tier_one": 1}})");
  Files after = patched(
      before, "sword.weapon.json",
      R"({"animations": {"hero": {"a": {"clip": "One"}, "b": "Two"}}, "dual_wield": {"Axe": {"moveset": "sword"}}})");
  after = patched(after, "mob.tactics.json", R"({"strategies": {"solo": 3}})");
  EXPECT_THAT(changes(before, after),
              ::testing::IsSupersetOf({"clip : clip of b on hero: One -> Two", "pair : pair with Axe: moveset sword",
                                       "strategy : chance of solo: 50% -> 75%",
                                       "strategy : chance of timed_tier_one: 50% -> 25%"}));
  EXPECT_THAT(changes(before, after), Not(::testing::Contains("clip : clip of a on hero: One -> One")));
}

TEST(Diff, ReadsEitherSideFromGit) {
  const Workspace folder;
  for (const auto& [path, text] : chain()) folder.write({{"combat/" + path, text}});
  const std::string commit = "git -c user.name=test -c user.email=test@example.invalid commit -q --allow-empty -m step";
  folder.succeed("git init -q && " + commit + " && git add . && " + commit);
  folder.write({{"combat/sword.moveset.json", with_moves(chain(), R"({"c": {"length": 26}})")["sword.moveset.json"]}});
  EXPECT_EQ(folder.succeed("cd combat && riposte diff HEAD"),
            "moveset sword, move c\n  ~ length: 25 -> 26\n1 change in play.\n");
  const Json change = Json::parse(folder.succeed("riposte diff combat HEAD --project combat --json"))["changes"][0];
  EXPECT_EQ(change["old"], 26);
  EXPECT_EQ(change["new"], 25);
  EXPECT_THAT(folder.succeed("riposte diff HEAD~1 HEAD --project combat"), HasSubstr("+ new moveset"));
  const Outcome unknown = folder.run("riposte diff nowhere --project combat");
  EXPECT_EQ(unknown.status, 2);
  EXPECT_THAT(unknown.err, HasSubstr(R"("nowhere" is no folder)"));
}

void write_pair(const Workspace& folder, const Files& before, const Files& after) {
  for (const auto& [path, text] : before) folder.write({{"old/" + path, text}});
  for (const auto& [path, text] : after) folder.write({{"new/" + path, text}});
}

TEST(Diff, DrawsWhatIsNewLostAndChanged) {
  const Workspace folder;
  write_pair(folder, chain(), with_moves(chain(), R"({"b": {"length": 21}, "c": null, "d": {"length": 9},
                                                     "a": {"branches": [{"input": "A", "to": "b"}, {"input": "C", "to": "d"}]}})"));
  const std::string svg = folder.succeed("riposte diff old new -o d.svg >&2 && cat d.svg");
  for (const char* part : {">new: C<", ">lost: B<", "length: 20 &#45;&gt; 21", "#dcfce7", "#fee2e2", "#fef3c7"})
    EXPECT_THAT(svg, HasSubstr(part));
}

TEST(Review, ANameHoldingMarkupStaysText) {
  const std::string name = "<script>x</script>``` @all &amp;";
  Json moves;
  moves[name] = {{"length", 9}, {"hits", {{{"frames", {2, 2}}, {"damage", 99}}}}};
  moves["a"]["branches"] = {{{"input", "C"}, {"to", name}}};
  const Workspace folder;
  write_pair(folder, chain(), patched(with_moves(chain(), moves.dump()), "riposte.json", Json{{"name", name}}.dump()));
  for (const char* command : {"riposte report new -o r && cat r/*", "riposte diff old new -o d.svg >&2 && cat d.svg",
                              "riposte diff old new -o d.mmd >&2 && cat d.mmd"})
    EXPECT_THAT(folder.succeed(command), Not(HasSubstr("<script>x"))) << command;
  EXPECT_THAT(folder.read("r/moveset-sword.html"), HasSubstr("&lt;script&gt;x&lt;/script&gt;``` @all &amp;amp;"));
  EXPECT_THAT(folder.succeed("riposte diff old new --format markdown"),
              ::testing::AllOf(HasSubstr("\n````diff\n"), HasSubstr(name), ::testing::EndsWith("\n````\n")));
  EXPECT_THAT(folder.succeed("riposte route --project new -o new/w.scenario.json >&2 && riposte test new"),
              HasSubstr("1 passed"));
}

TEST(Diff, MarkdownFitsAGithubCommentWhateverItsLines) {
  for (const std::size_t length : {10U, 29'900U, 70'000U}) {
    const std::vector differences(100 + (100'000 / length),
                                  compiler::Difference{.way = compiler::Difference::Way::changed,
                                                       .topic = "other",
                                                       .field = {},
                                                       .before = {},
                                                       .after = {},
                                                       .text = std::string(length, '`')});
    const std::string comment = compiler::diff_markdown(differences);
    EXPECT_LE(comment.size(), 65'536U) << length;
    EXPECT_THAT(comment, HasSubstr("```\n\n`riposte diff` lists the other "));
  }
}

TEST(Report, HasEachPartAndNeedsNoNetwork) {
  const Workspace folder;
  folder.succeed("riposte report \"$SOURCE/samples/oath\" -o r");
  EXPECT_THAT(folder.read("r/index.html"), HasSubstr(R"(href="moveset-katana.html")"));
  EXPECT_THAT(folder.read("r/moveset-katana.html"), ::testing::AllOf(HasSubstr("<svg"), HasSubstr(">On block<")));
  EXPECT_THAT(folder.read("r/armory.html"),
              ::testing::AllOf(HasSubstr("Katana_Combo / Hit1"), HasSubstr(R"(class="paired")")));
  EXPECT_THAT(folder.read("r/tactics.html"), HasSubstr("timed_tier_two"));
  EXPECT_EQ(folder.run(R"(grep -E '(src|href)="[a-z]*:?//|url\(|@import' r/*)").status, 1);
}

TEST(Report, ReplacesOnlyItsOwnPages) {
  const Workspace folder(patched(chain(), "heir.moveset.json", R"({"extends": "sword"})"));
  folder.write({{"site/index.html", "mine"}, {"r/moveset-notes.html", "mine"}});
  EXPECT_EQ(folder.run("riposte report -o site").status, 2);
  EXPECT_EQ(folder.read("site/index.html"), "mine");
  EXPECT_EQ(folder.succeed("riposte report -o r >&2 && rm heir.* && riposte report -o r >&2 && ls r | grep moveset"),
            "moveset-notes.html\nmoveset-sword.html\n");
}

TEST(Report, OfAFaultyProjectHasItsDiagnostics) {
  const Workspace folder(with_moves(chain(), R"({"b": {"next": "nowhere"}})"));
  EXPECT_EQ(folder.run("riposte report -o r").status, 1);
  EXPECT_THAT(folder.read("r/index.html"), HasSubstr("unknown-name"));
}

}  // namespace
}  // namespace riposte::testing
