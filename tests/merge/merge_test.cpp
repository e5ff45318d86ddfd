#include "merge/merge.hpp"

#include <gmock/gmock.h>

#include "support/content.hpp"

namespace riposte::testing {
namespace {

using namespace compiler;
using ::testing::ElementsAre;
using ::testing::IsEmpty;

Json sword() {
  return Json::parse(R"({
    "entry": [{"input": "A", "to": "cut"}, {"input": "B", "to": "chop"}, {"input": "C", "to": "roll"}],
    "moves": {
      "cut": {"length": 30, "tags": ["Rage"], "cost": {"mana": 5},
              "hits": [{"frames": [8, 10], "damage": 10, "hit_stun": 20}, {"frames": [14, 16], "damage": 10, "hit_stun": 20}],
              "branches": [{"input": "A", "frames": [18, 28], "to": "chop"}]},
      "chop": {"length": 50, "hits": [{"frames": [20, 22], "damage": 30, "hit_stun": 9}]},
      "roll": {"length": 25}}})");
}

// Each step is "POINTER=JSON" to set, "POINTER+JSON" to insert, "POINTER>POINTER" to move or "POINTER" to remove.
Json edit(const Json& root, const std::vector<std::string>& steps) {
  Json patch = Json::array();
  for (const std::string& step : steps) {
    const std::size_t at = step.find_first_of("=+>");
    const std::string path = step.substr(0, at);
    const bool replaces = at != std::string::npos && step[at] == '=' && root.contains(Json::json_pointer(path));
    if (at == std::string::npos) {
      patch.push_back({{"op", "remove"}, {"path", path}});
    } else if (step[at] == '>') {
      patch.push_back({{"op", "move"}, {"from", path}, {"path", step.substr(at + 1)}});
    } else {
      patch.push_back(
          {{"op", replaces ? "replace" : "add"}, {"path", path}, {"value", Json::parse(step.substr(at + 1))}});
    }
  }
  return root.patch(patch);
}

using Steps = std::vector<std::string>;

// Whichever side is ours.
void expect_merged(const Json& base, const Steps& left, const Steps& right, const Steps& both,
                   Kind kind = Kind::moveset, const MergeOptions& options = {}) {
  for (const auto& [ours, theirs] : {std::pair(left, right), std::pair(right, left)}) {
    const Merge merge = merge_documents(base, edit(base, ours), edit(base, theirs), kind, options);
    EXPECT_EQ(merge.root, edit(base, both)) << Json::diff(edit(base, both), merge.root);
    EXPECT_TRUE(merge.conflicts.empty()) << merge.conflicts[0].place;
  }
}

std::vector<std::string> conflicts(const Json& base, const Steps& ours, const Steps& theirs,
                                   Kind kind = Kind::moveset) {
  std::vector<std::string> places;
  for (const Conflict& each : merge_documents(base, edit(base, ours), edit(base, theirs), kind).conflicts)
    places.push_back(each.place + ": " + value_text(each.ours) + " " + value_text(each.theirs));
  return places;
}

Steps cut_renamed() { return {"/moves/cut>/moves/opener", R"(/entry/0/to="opener")"}; }

TEST(Merge, TwoAdditionsAtOnePlaceBothStayAndEqualOnesStayOnce) {
  const Steps kick{R"(/moves/kick={"length": 9})", R"(/entry/-+{"input": "D", "to": "kick"})"};
  const Steps stab{R"(/moves/stab={"length": 9})", R"(/entry/-+{"input": "A", "direction": "back", "to": "stab"})"};
  const Merge merge = merge_documents(sword(), edit(sword(), kick), edit(sword(), stab), Kind::moveset);
  EXPECT_EQ(merge.root, edit(edit(sword(), kick), stab));
  EXPECT_THAT(merge.conflicts, IsEmpty());
  expect_merged(sword(), kick, {kick[0], kick[1], "/entry/0/priority=2"}, {kick[0], kick[1], "/entry/0/priority=2"});
}

TEST(Merge, NameListsAreSetsButAChordIsOneValue) {
  const Json project = Json::parse(R"({"inputs": ["A", "B"], "tags": ["X", "Y"]})");
  expect_merged(project, {"/tags/0", R"(/inputs/0+"C")"}, {R"(/tags/-+"Z")", R"(/inputs/-+"D")"},
                {R"(/tags=["Y", "Z"])", R"(/inputs=["C", "A", "B", "D"])"}, Kind::project);
  EXPECT_EQ(
      merge_documents(project, edit(project, {R"(/tags/-+"z")"}), edit(project, {R"(/tags/0+"Z")"}), Kind::project)
          .root["tags"],
      Json::parse(R"(["X", "Y", "z"])"));
  EXPECT_THAT(conflicts(project, {R"(/inputs/0="Quick")"}, {R"(/inputs/0="Fast")"}, Kind::project),
              ElementsAre(R"(input 1: "Quick" "Fast")"));
  EXPECT_THAT(conflicts(sword(), {R"(/entry/0/input=["A", "B"])"}, {R"(/entry/0/input=["A", "C"])"}),
              ElementsAre(R"(entry 1 (to "cut"), input: ["A","B"] ["A","C"])"));
}

TEST(Merge, AnEditFollowsItsItemThroughInsertionsMovesAndOtherEdits) {
  const std::string damage = "/moves/cut/hits/1/damage=15";
  for (const Steps& other :
       std::vector<Steps>{{R"(/moves/cut/hits/0+{"frames": [2, 3]})"},
                          {"/moves/cut/hits/0"},
                          {"/moves/cut/hits/1>/moves/cut/hits/0"},
                          {"/moves/cut/hits/0/frames=[14, 16]", "/moves/cut/hits/1/frames=[20, 22]"},
                          {"/moves/cut/hits/1/frames=[15, 17]", "/moves/cut/hits/1/hit_stun=1"}}) {
    Steps both{damage};
    both.insert(both.end(), other.begin(), other.end());
    expect_merged(sword(), {damage}, other, both);
  }
  expect_merged(sword(), {R"(/entry/1/input="D")"}, {R"(/entry/1/to="roll")", "/entry/0"},
                {R"(/entry/1={"input": "D", "to": "roll"})", "/entry/0"});
  expect_merged(sword(), {"/moves/chop/hits/0/frames/0=18"}, {"/moves/chop/hits/0/frames/1=25"},
                {"/moves/chop/hits/0/frames=[18, 25]"});
}

TEST(Merge, RemovingAListsLastItemDoesNotHinderAddingAnother) {
  expect_merged(sword(), {"/moves/cut/branches", "/moves/cut/cost"},
                {R"(/moves/cut/branches/-+{"input": "B", "to": "roll"})", "/moves/cut/cost/fury=1"},
                {R"(/moves/cut/branches=[{"input": "B", "to": "roll"}])", R"(/moves/cut/cost={"fury": 1})"});
}

TEST(Merge, AConflictNamesItsMoveAndFieldAndEitherValueCanWin) {
  const Json ours = edit(sword(), {"/moves/cut/hits/1/damage=12", "/moves/roll/length=1"});
  const Json theirs = edit(sword(), {"/moves/cut/hits/1/damage=14", "/moves/chop/length=60"});
  for (const int damage : {12, 14}) {
    const Merge merge = merge_documents(sword(), ours, theirs, Kind::moveset,
                                        damage == 12 ? MergeOptions{} : MergeOptions{.winner = theirs_wins});
    ASSERT_EQ(merge.conflicts.size(), 1U);
    EXPECT_EQ(merge.conflicts[0].place, R"(move "cut", hit 2, damage)");
    EXPECT_EQ(merge.root, edit(ours, {"/moves/chop/length=60", "/moves/cut/hits/1/damage=" + std::to_string(damage)}));
  }
}

TEST(Merge, WhatCannotBothBeMeantIsAConflict) {
  for (const auto& [ours, theirs, place] : std::vector<std::tuple<Steps, Steps, std::string>>{
           {{"/moves/roll", "/entry/2"}, {"/moves/roll/length=3"}, R"(move "roll": absent {"length":3})"},
           {{"/moves/roll", "/entry/2"},
            {R"(/moves/cut/next="roll")"},
            R"(move "roll", which one side removed and the other now uses: absent {"length":25})"},
           {{R"(/entry/1={"input": "D", "to": "roll"})"}, {"/entry/1/priority=1"}, R"(entry 2 (to "chop"): absent)"},
           {{R"(/moves/kick={"length": 3})"}, {R"(/moves/KICK={"length": 3, "cooldown": 2})"}, R"(move "kick": )"},
           {{R"(/moves/roll/hits=[{"frames": [3, 5]}])"},
            {R"(/moves/roll/hits=[{"frames": [5, 6]}])"},
            R"(move "roll", hit 1: )"},
           {{"/moves/chop/hits/0/frames/0=22"}, {"/moves/chop/hits/0/frames/1=20"}, R"(move "chop", hit 1, frames: )"},
           {cut_renamed(), {"/moves/cut>/moves/jab", R"(/entry/0/to="jab")"}, R"(move "cut", name: "opener" "jab")"}}) {
    EXPECT_THAT(conflicts(sword(), ours, theirs), ElementsAre(::testing::StartsWith(place)));
    EXPECT_EQ(conflicts(sword(), theirs, ours).size(), 1U) << place;
  }
}

TEST(Merge, BranchesMovedByBothConflictOnlyWhereOneGoesTwoWays) {
  Json base = Json::parse(R"({"entry": []})");
  for (const char* name : {"a", "b", "c", "d", "e", "f", "g"}) base["entry"].push_back({{"to", name}});
  expect_merged(base, {"/entry/2>/entry/0"}, {"/entry/4>/entry/6"}, {"/entry/2>/entry/0", "/entry/4>/entry/6"});
  EXPECT_THAT(conflicts(base, {"/entry/3>/entry/0"}, {"/entry/3>/entry/6"}),
              ElementsAre(R"(entry 1 (to "d"), place in the list: 1 7)"));
}

TEST(Merge, ABranchMovedFirstAndLastIsAConflictThoughItPassesOneNeighbour) {
  Json base = Json::parse(R"({"entry": []})");
  for (const char* name : {"a", "b", "c", "d"}) base["entry"].push_back({{"to", name}});
  const Json last = edit(base, {"/entry/2>/entry/3"});
  const Json first = edit(base, {"/entry/2>/entry/0"});
  for (const auto& [ours, theirs] : {std::pair(last, first), std::pair(first, last)}) {
    const Merge merge = merge_documents(base, ours, theirs, Kind::moveset);
    ASSERT_EQ(merge.conflicts.size(), 1U);
    EXPECT_THAT(merge.conflicts[0].place, ::testing::EndsWith(R"((to "c"), place in the list)"));
    EXPECT_EQ(merge.root, ours);
    EXPECT_EQ(merge_documents(base, ours, theirs, Kind::moveset, {.winner = theirs_wins}).root, theirs);
  }
}

TEST(Merge, AChordIsTheSameInAnyOrderButAMotionIsNot) {
  const std::string chord = R"(/entry/-+{"input": ["A", "B"], "to": "cut"})";
  const std::string turned = R"(/entry/-+{"input": ["B", "A"], "to": "cut"})";
  const auto merged = [](const Steps& ours, const Steps& theirs) {
    return merge_documents(sword(), edit(sword(), ours), edit(sword(), theirs), Kind::moveset).root;
  };
  EXPECT_EQ(merged({chord}, {turned}), edit(sword(), {chord}));
  EXPECT_THAT(conflicts(sword(), {chord}, {turned}), IsEmpty());
  EXPECT_EQ(conflicts(sword(), {chord}, {turned, "/entry/3/priority=2"}).size(), 1U);
  const Steps motions{R"(/entry/-+{"motion": ["back", "down"], "to": "cut"})",
                      R"(/entry/-+{"motion": ["down", "back"], "to": "cut"})"};
  EXPECT_EQ(merged({motions[0]}, {motions[1]}), edit(sword(), motions));
}

TEST(Merge, ATagsNewNameCarriesIntoTheOtherSidesNewChildren) {
  expect_merged(Json::parse(R"({"tags": ["Hit.Heavy", "Rage"]})"), {R"(/tags/0="Hit.Big")"},
                {R"(/tags/-+"Hit.Heavy.Air")", R"(/tags/-+"Hit.Heavyish")"},
                {R"(/tags=["Hit.Big", "Rage", "Hit.Big.Air", "Hit.Heavyish"])"}, Kind::project);
  const Steps renamed{R"(/moves/cut/tags=["Fury"])", R"(/moves/chop/tags=["Fury"])"};
  expect_merged(edit(sword(), {R"(/moves/chop/tags=["Rage"])"}), renamed, {R"(/moves/roll/tags=["Rage.Cold"])"},
                {renamed[0], renamed[1], R"(/moves/roll/tags=["Fury.Cold"])"});
}

// The old "chop" is "finish" now, and a new one stands before it in the chain.
Steps put_into_chain(const std::string& new_move) {
  return {"/moves/chop>/moves/finish", "/moves/chop+" + new_move, R"(/moves/chop/next="finish")"};
}

TEST(Merge, AnEditFollowsItsMoveWhereANewOneTakesItsName) {
  Steps inserted = put_into_chain(R"({"length": 44, "hits": [{"frames": [3, 4], "damage": 5}]})");
  for (const char* also : {"/moves/roll/length=26", "/moves/finish/length=52"}) {
    inserted.emplace_back(also);
    Steps both = inserted;
    both.emplace_back("/moves/finish/cooldown=99");
    expect_merged(sword(), inserted, {"/moves/chop/cooldown=99"}, both);
  }
  // Two moves are pushed along.
  const Steps shifted{"/moves/chop>/moves/finish", "/moves/cut>/moves/chop", R"(/moves/chop/branches/0/to="finish")",
                      R"(/moves/cut+{"length": 9, "next": "chop"})"};
  Steps both{"/moves/cut/cooldown=1", "/moves/chop/cooldown=2"};
  const Steps edits = both;
  both.insert(both.end(), shifted.begin(), shifted.end());
  expect_merged(sword(), shifted, edits, both);
}

TEST(Merge, AnEditOfAMoveThatMayHaveLostItsNameIsAConflict) {
  const Steps edited{"/moves/chop/cooldown=99"};
  const Steps alike = put_into_chain(R"({"length": 44, "hits": [{"frames": [20, 22], "damage": 30, "hit_stun": 9}]})");
  const Steps replaced{"/moves/cut>/moves/chop", "/entry/0"};
  for (const auto& [steps, doubt] :
       {std::pair(alike, R"(renamed to "finish")"), {replaced, R"(replaced with "cut")"}}) {
    const std::string place = std::string(R"(move "chop", which one side edited and the other may have )") + doubt;
    EXPECT_THAT(conflicts(sword(), edited, steps), ElementsAre(::testing::StartsWith(place)));
    EXPECT_THAT(conflicts(sword(), steps, edited), ElementsAre(::testing::StartsWith(place)));
    EXPECT_THAT(conflicts(sword(), {"/moves/roll/length=1"}, steps), IsEmpty());
  }
  // A copy leaves the edit with the move that it was made from.
  const Steps copied{"/moves/finish=" + sword()["moves"]["chop"].dump(), R"(/moves/chop/next="finish")"};
  expect_merged(sword(), copied, edited, {copied[0], copied[1], edited[0]});
}

TEST(Merge, ARenameCarriesIntoTheOtherSidesEdits) {
  const Steps uses{"/moves/cut/length=31", R"(/moves/roll/next="CUT")", "/entry/0/priority=1"};
  Steps both{"/moves/cut/length=31", R"(/moves/roll/next="opener")", "/entry/0/priority=1", cut_renamed()[0],
             cut_renamed()[1]};
  expect_merged(sword(), cut_renamed(), uses, both);
  both.emplace_back("/moves/opener/hits/0/damage=11");
  expect_merged(sword(), {cut_renamed()[0], cut_renamed()[1], both.back()}, uses, both);
  // The second move takes the first one's old name.
  const Steps chain{cut_renamed()[0], cut_renamed()[1], "/moves/chop>/moves/cut", R"(/entry/1/to="cut")",
                    R"(/moves/opener/branches/0/to="cut")"};
  both = {"/moves/cut/length=31", "/moves/chop/length=51"};
  Steps all = both;
  all.insert(all.end(), chain.begin(), chain.end());
  expect_merged(sword(), chain, both, all);
  EXPECT_EQ(merge_documents(sword(), edit(sword(), cut_renamed()),
                            edit(sword(), {"/moves/cut>/moves/jab", R"(/entry/0/to="jab")"}), Kind::moveset,
                            {.winner = theirs_wins})
                .root["entry"][0]["to"],
            "jab");
}

TEST(Merge, OnlyTheProjectTellsARenamedInputFromAChangedOne) {
  const Json ours = edit(sword(), {R"(/entry/1/input="X")"});
  const Json theirs = edit(sword(), {R"(/entry/-+{"input": "B", "direction": "back", "to": "roll"})"});
  const auto input_with = [&](const char* our_inputs) {
    const Compilation own = compile(project_with(ours.dump(), our_inputs));
    const Compilation other = compile(project_with(theirs.dump()));
    const auto project_of = [&](MergeSide side) { return &(side == MergeSide::ours ? own : other).project; };
    return merge_documents(sword(), ours, theirs, Kind::moveset, {.project_of = project_of}).root["entry"][3]["input"];
  };
  EXPECT_EQ(input_with(R"({"inputs": ["A", "X", "C", "D"]})"), "X");
  EXPECT_EQ(input_with(R"({"inputs": ["A", "B", "C", "D", "X"]})"), "B");
  EXPECT_EQ(merge_documents(sword(), ours, theirs, Kind::moveset).root["entry"][3]["input"], "B");
}

TEST(Merge, WithoutTheProjectsANewUseOfAnInputIsNeverChanged) {
  const Json base = edit(sword(), {R"(/entry/-+{"input": "B", "direction": "left", "to": "roll"})"});
  const Json ours = edit(base, {R"(/entry/1/input="X")", R"(/entry/3/input="X")"});
  const Json theirs = edit(base, {R"(/entry/-+{"input": "B", "direction": "back", "to": "roll"})"});
  const Json merged = merge_documents(base, ours, theirs, Kind::moveset).root;
  EXPECT_EQ(merged["entry"][3]["input"], "X");
  EXPECT_EQ(merged["entry"][4]["input"], "B");
}

TEST(Merge, TwoOverridesMergeAgainstWhatTheyHide) {
  const Json heir = Json::parse(R"({"extends": "sword"})");
  const Compilation family = compile(patched(project_with(sword().dump()), "heir.moveset.json", heir.dump()));
  const std::string hits = R"(/moves={"chop": {"hits": )" + sword()["moves"]["chop"]["hits"].dump() + "}}";
  const std::string entry = "/entry=" + sword()["entry"].dump();
  const Steps ours{hits, entry, "/moves/chop/hits/0/damage=1", "/entry/2"};
  const Steps theirs{hits, entry, "/moves/chop/hits/0/frames+[30, 31]", R"(/entry/-+{"input": "D", "to": "cut"})"};
  expect_merged(heir, ours, theirs, {hits, entry, ours[2], theirs[2], theirs[3], ours[3]}, Kind::moveset,
                {.project_of = [&](MergeSide) { return &family.project; }});
  EXPECT_EQ(conflicts(heir, ours, theirs).size(), 2U);
}

TEST(Merge, LayoutsMergeByMoveAndAPositionIsOneValue) {
  const Json layout = Json::parse(R"({"moves": {"a": [0, 0], "b": [300, 0]}})");
  expect_merged(layout, {"/moves/a=[0, 90]"}, {"/moves/b=[9, 0]"}, {"/moves/a=[0, 90]", "/moves/b=[9, 0]"},
                Kind::layout);
  expect_merged(layout, {"/moves/b>/moves/c"}, {"/moves/b=[9, 9]"}, {"/moves/b", "/moves/c=[9, 9]"}, Kind::layout);
  EXPECT_THAT(conflicts(layout, {"/moves/a=[0, 90]"}, {"/moves/a=[90, 0]"}, Kind::layout),
              ElementsAre(R"(move "a": [0,90] [90,0])"));
}

TEST(Merge, ShortFormsScriptsAndFaultyContentLoseNothing) {
  expect_merged(Json::parse(R"({"animations": {"k": {"cut": "Old"}}})"), {R"(/animations/k/cut="New")"},
                {R"(/animations/k/cut={"clip": "Old", "strike": 1})"},
                {R"(/animations/k/cut={"clip": "New", "strike": 1})"}, Kind::weapon);
  expect_merged(Json::parse(R"({"script": [{"tick": 1, "tap": "A"}]})"), {R"(/script/-+{"tick": 9, "tap": "A"})"},
                {R"(/script/-+{"tick": 5, "tap": "B"})"},
                {R"(/script/-+{"tick": 5, "tap": "B"})", R"(/script/-+{"tick": 9, "tap": "A"})"}, Kind::scenario);
  const Json faulty =
      Json::parse(R"({"entry": [3, null, {"to": 4}], "moves": {"a": 1, "A": {"hits": "x"}}, "what": []})");
  expect_merged(faulty, {"/moves/a=2", "/entry/0"}, {R"(/moves/A/length=3)", "/what=1", "/entry/-+[]"},
                {"/moves/a=2", "/entry/0", R"(/moves/A/length=3)", "/what=1", "/entry/-+[]"});
}

TEST(Merge, EffectsCasesAndPhasesMergeItemByItem) {
  const Json project = Json::parse(R"({"cases": [{"name": "counter", "damage_scale": 1.2}],
    "statuses": {"Burn": {"every": 60, "pulse": {"damage": 2, "grants": [{"tag": "Hot"}]}}}})");
  const Steps ours{"/cases/0/damage_scale=1.5", "/statuses/Burn/pulse/damage=3",
                   "/statuses/Burn/pulse/grants/0/ticks=9"};
  const Steps theirs{R"(/cases/0+{"name": "low", "miss": true})", R"(/statuses/Burn/pulse/grants/0+{"tag": "Dry"})"};
  expect_merged(project, ours, theirs, {ours[0], ours[1], ours[2], theirs[0], theirs[1]}, Kind::project);
  const Json tactics =
      Json::parse(R"({"extends": "a", "phases": ["inherited", {"when": {"health_below": 50}, "tactics": "b"}]})");
  const std::string first = R"(/phases/0+{"when": {"health_below": 9}, "tactics": "c"})";
  expect_merged(tactics, {"/phases/1/when/health_below=40"}, {first}, {"/phases/1/when/health_below=40", first},
                Kind::tactics);
}

TEST(Merge, InheritedLosesNoSidesWork) {
  const Json heir = Json::parse(R"({"extends": "sword"})");
  const Compilation family = compile(patched(patched(project_with(sword().dump()), "heir.moveset.json", heir.dump()),
                                             "middle.moveset.json", R"({"extends": "sword", "entry": ["inherited"]})"));
  const MergeOptions options{.project_of = [&](MergeSide) { return &family.project; }};
  const std::string keep = R"(/entry=["inherited"])";
  const std::string copy = "/entry=" + sword()["entry"].dump();
  const std::string before = R"(/entry/0+{"input": "D", "to": "cut"})";
  const std::string after = R"(/entry/-+{"input": "D", "direction": "back", "to": "roll"})";
  expect_merged(heir, {keep, before}, {keep, after}, {keep, before, after});
  for (const Json& base : {heir, edit(heir, {R"(/extends="middle")"})})
    expect_merged(base, {keep, after}, {copy, "/entry/1"}, {copy, "/entry/1", after}, Kind::moveset, options);
  const Json copied = edit(heir, {copy});
  expect_merged(copied, {keep}, {after}, {keep, after}, Kind::moveset, options);
  EXPECT_EQ(
      merge_documents(copied, edit(heir, {keep}), edit(copied, {"/entry/1"}), Kind::moveset, options).conflicts.size(),
      1U);
  expect_merged(heir, {R"(/reactions={"inherited": true, "A": "cut"})"},
                {R"(/reactions={"inherited": true, "B": "roll"})"},
                {R"(/reactions={"inherited": true, "A": "cut", "B": "roll"})"});
}

TEST(Merge, HeirsOfFightersAndTacticsMergeOnlyWhatIsSure) {
  const Json heir = Json::parse(R"({"extends": "a"})");
  expect_merged(heir, {R"(/resources={"mana": {"max": 5}})"}, {R"(/resources={"mana": {"start": 1}})"},
                {R"(/resources={"mana": {"max": 5, "start": 1}})"}, Kind::fighter);
  EXPECT_EQ(conflicts(heir, {R"(/tags=["inherited", "A"])"}, {"/tags=null"}, Kind::fighter).size(), 1U);
  const Compilation family =
      compile(patched(project_with("{}"), "a.tactics.json", R"({"attacks": {"x": {"inputs": ["A"]}}})"));
  expect_merged(heir, {R"(/attacks={"x": {"weight": 5}})"}, {R"(/attacks={"x": {"tokens": 2}})"},
                {R"(/attacks={"x": {"weight": 5, "tokens": 2}})"}, Kind::tactics,
                {.project_of = [&](MergeSide) { return &family.project; }});
}

}  // namespace
}  // namespace riposte::testing
