// Routes, combos and infinites in content that has effects, statuses, meters and cases.
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "analysis/frame_advantage.hpp"
#include "play/scenario_player.hpp"
#include "support/workspace.hpp"

namespace riposte::testing {
namespace {

using compiler::Json;
using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

// The jab can hit every 19 ticks, so a stun of 19 makes an infinite.
Files ruled_jab(std::string_view hit_patch, std::string_view settings = "{}", std::string_view moveset_patch = "{}") {
  Json moveset = Json::parse(R"({"entry": [{"input": "A", "to": "jab"}], "moves": {"jab": {"length": 40,
    "hits": [{"frames": [6, 7], "damage": 10, "hit_stun": 10}],
    "branches": [{"input": "A", "frames": [20, 30], "to": "jab", "loop": true}]}}})");
  moveset["moves"]["jab"]["hits"][0].merge_patch(Json::parse(hit_patch));
  moveset.merge_patch(Json::parse(moveset_patch));
  return project_with(moveset.dump(), settings);
}

// The search must finish, and what it finds must play as a scenario.
Json proven_routes(const Files& files, const std::string& arguments) {
  const Workspace folder(files);
  const Json answer = Json::parse(folder.succeed("riposte route --json -o found " + arguments));
  EXPECT_EQ(answer["stopped_short"], false);
  if (!answer["routes"].empty()) {
    EXPECT_THAT(folder.succeed("riposte test"),
                HasSubstr(std::to_string(answer["routes"].size()) + " passed, 0 failed"));
  }
  return answer["routes"];
}

// Empty where there is none.
std::string infinite_in(const Files& files) {
  const Json found = proven_routes(files, "--infinite");
  return found.empty() ? "" : found[0]["text"];
}

Files with_ogre(const Files& files, std::string_view ogre) {
  return patched(patched(patched(files, "riposte.json", R"({"factions": {"Blue": {}, "Red": {}}})"),
                         "hero.fighter.json", R"({"weapon": "sword", "faction": "Blue"})"),
                 "ogre.fighter.json", ogre);
}

constexpr std::string_view juggling_hit = R"({"hit_stun": 21, "on_hit": {"victim": {"gain": {"juggle": 1}}}})";

std::string juggle_rules(std::string_view what) {
  Json settings = Json::parse(R"({"resources": {"juggle": {"max": 255, "start": 0, "resets": "on_recovery"}},
    "cases": [{"when": {"target": {"at_least": {"juggle": 12}}}}]})");
  settings["cases"][0].merge_patch(Json::parse(what));
  return settings.dump();
}

TEST(RuledInfinite, IsFoundWhereOnlyACounterHitOpensIt) {
  const std::string counter = R"({"when": {"target": {"requires": ["Combat.State.Startup"]}}, "extra_stun": 30})";
  const std::string held = R"({"when": {"target": {"requires": ["Combat.State.Stunned"]}}, "extra_stun": 30})";
  EXPECT_THAT(infinite_in(ruled_jab("{}", R"({"cases": [)" + counter + "," + held + "]}")),
              HasSubstr("from a counter hit"));
  EXPECT_EQ(infinite_in(ruled_jab("{}", R"({"cases": [)" + counter + "]}")), "");
  EXPECT_EQ(infinite_in(ruled_jab("{}", R"({"cases": [)" + held + "]}")), "");
}

TEST(RuledInfinite, IsEndedByAJuggleLimitOrByDecayingStun) {
  EXPECT_EQ(infinite_in(ruled_jab(juggling_hit, juggle_rules(R"({"miss": true})"))), "");
  EXPECT_EQ(infinite_in(ruled_jab(juggling_hit, juggle_rules(R"({"extra_stun": -3})"))), "");
  EXPECT_NE(infinite_in(ruled_jab(juggling_hit, juggle_rules(R"({"extra_stun": -2})"))), "");
}

TEST(RuledInfinite, IsRuledOutByALimitHoweverHigh) {
  const std::string_view high = R"({"resources": {"juggle": {"max": 1000000}}})";
  for (const std::string rule : {R"("miss": true)", R"("extra_stun": -3)"}) {
    const std::string settings =
        juggle_rules(R"({"when": {"target": {"at_least": {"juggle": 900000}}}, )" + rule + "}");
    EXPECT_EQ(infinite_in(patched(ruled_jab(juggling_hit, settings), "riposte.json", high)), "");
  }
}

TEST(RuledInfinite, IsNotEndedByALimitThatDoesNotAlwaysApply) {
  EXPECT_NE(infinite_in(ruled_jab(juggling_hit, juggle_rules(R"({"miss": true, "when": {"requires": ["Rage"]}})"))),
            "");
  Json hit = Json::parse(juggling_hit);
  hit["cases"] = Json::parse(R"([{"when": {"blocked_by": ["Rage"]}, "miss": false}])");
  EXPECT_NE(infinite_in(ruled_jab(hit.dump(), juggle_rules(R"({"miss": true})"))), "");
}

TEST(RuledInfinite, IsEndedByAMeterThatFreesTheVictim) {
  const auto burst = [](int ticks) {
    Json settings = Json::parse(R"({"resources": {"juggle": {"max": 12, "start": 0, "resets": "when_full",
      "on_full": {"grants": [{"tag": "Combat.Defence.Invulnerable"}]}}}})");
    settings["resources"]["juggle"]["on_full"]["grants"][0]["ticks"] = ticks;
    return ruled_jab(juggling_hit, settings.dump());
  };
  EXPECT_EQ(infinite_in(burst(30)), "");
  EXPECT_NE(infinite_in(burst(10)), "");
}

TEST(RuledInfinite, IsFoundThroughACase) {
  EXPECT_THAT(infinite_in(ruled_jab(R"({"cases": [{"name": "deep", "extra_stun": 9}]})")),
              HasSubstr(R"(with case "deep")"));
  EXPECT_EQ(infinite_in(ruled_jab(R"({"cases": [{"extra_stun": 8}]})")), "");
  EXPECT_THAT(infinite_in(ruled_jab(
                  R"({"cases": [{"reaction": "Combat.Reaction.Launch"}]})", R"({"tags": ["Combat.Reaction.Launch"]})",
                  R"({"reactions": {"Combat.Reaction.Launch": "fly"}, "moves": {"fly": {"length": 25}}})")),
              HasSubstr("out of its reaction"));
  EXPECT_THAT(infinite_in(ruled_jab(R"({"cases": [{"when": {"target": {"aspect": [135, 180]}}, "extra_stun": 9}]})")),
              HasSubstr("from behind"));
}

TEST(RuledInfinite, IsFoundThroughAnEffectsStunGainOrGrant) {
  EXPECT_NE(infinite_in(ruled_jab(R"({"on_hit": {"victim": {"stun": 19}}})")), "");
  EXPECT_EQ(infinite_in(ruled_jab(R"({"on_hit": {"victim": {"stun": 18}}})")), "");
  const std::string_view cost = R"({"moves": {"jab": {"cost": {"mana": 10}}}})";
  EXPECT_NE(infinite_in(ruled_jab(R"({"hit_stun": 19, "on_hit": {"attacker": {"gain": {"mana": 10}}}})", "{}", cost)),
            "");
  EXPECT_EQ(infinite_in(ruled_jab(R"({"hit_stun": 19, "on_hit": {"attacker": {"gain": {"mana": 9}}}})", "{}", cost)),
            "");
  EXPECT_NE(infinite_in(ruled_jab(R"({"on_hit": {"victim": {"grants": [{"tag": "Airless", "ticks": 60}]}},
    "cases": [{"when": {"target": {"requires": ["Airless"]}}, "extra_stun": 9}]})")),
            "");
}

TEST(RuledInfinite, IsFoundWhereAnEffectCutsTheAttackersRecoveryShort) {
  EXPECT_THAT(infinite_in(ruled_jab(R"({"on_hit": {"attacker": {"stun": 2}}})")), HasSubstr("through idle"));
}

TEST(RuledInfinite, IsFoundAfterABuffThatAnotherMoveGives) {
  const std::string_view focus = R"({"entry": [{"input": "A", "to": "jab"}, {"input": "B", "to": "focus"}],
    "moves": {"focus": {"length": 60, "effects": [{"frame": 50, "grants": [{"tag": "Rage"}]}]}}})";
  EXPECT_THAT(infinite_in(ruled_jab("{}", R"({"statuses": {"Rage": {"attack_speed": 2.5}}})", focus)),
              HasSubstr(R"(with status "Rage")"));
  EXPECT_EQ(infinite_in(ruled_jab("{}", R"({"statuses": {"Rage": {"attack_speed": 1.5}}})", focus)), "");
}

TEST(RuledInfinite, IsFoundThroughAPulse) {
  const std::string_view shock =
      R"({"interrupts": false, "on_hit": {"victim": {"grants": [{"tag": "Airless", "ticks": 30}]}}})";
  EXPECT_THAT(infinite_in(ruled_jab(shock, R"({"statuses": {"Airless": {"every": 10, "pulse": {"stun": 9}}}})")),
              HasSubstr(R"(with status "Airless")"));
  EXPECT_EQ(infinite_in(ruled_jab(shock, R"({"statuses": {"Airless": {"every": 10, "pulse": {"stun": 7}}}})")), "");
}

// Every fourth jab fills the meter, whose stun must last for four jabs.
Files posture_breaker(int stun) {
  Json settings = Json::parse(R"({"resources": {"posture": {"max": 100, "start": 0, "resets": "when_full"}}})");
  settings["resources"]["posture"]["on_full"]["stun"] = stun;
  return ruled_jab(R"({"interrupts": false, "on_hit": {"victim": {"gain": {"posture": 25}}}})", settings.dump());
}

TEST(RuledInfinite, IsFoundThroughAMetersStun) {
  EXPECT_THAT(infinite_in(posture_breaker(76)), HasSubstr(R"(with meter "posture")"));
  EXPECT_EQ(infinite_in(posture_breaker(75)), "");
}

TEST(RuledInfinite, IsSoughtToTheEndThoughAPostureBreakIsLong) {
  const Files files =
      project_with(R"({"entry": [{"input": "A", "to": "cut"}, {"input": "B", "to": "roll"}], "moves": {
    "cut": {"length": 50, "cost": {"mana": 25}, "branches": [{"input": "B", "frames": [28, 46], "to": "roll"}],
            "hits": [{"frames": [18, 21], "damage": 20, "hit_stun": 24, "on_hit": {"victim": {"gain": {"posture": 10}}}}]},
    "roll": {"length": 20, "cost": {"mana": 30}}}})",
                   R"({"resources": {"mana": {"regen_per_second": 30, "regen_delay": 60, "overdraw": true},
    "posture": {"max": 100, "start": 0, "regen_per_second": -8, "resets": "when_full", "on_full": {"stun": 150}}}})");
  EXPECT_EQ(infinite_in(files), "");
}

TEST(RuledInfinite, IsSoughtToTheEndInTheBossSample) {
  EXPECT_EQ(infinite_in(read_files(source_path("samples/souls"))), "");
}

TEST(RuledInfinite, CountsAFightersOwnResources) {
  const Files files = with_ogre(posture_breaker(60), R"({"faction": "Red"})");
  EXPECT_EQ(infinite_in(files), "");
  EXPECT_THAT(
      infinite_in(patched(files, "runt.fighter.json", R"({"faction": "Red", "resources": {"posture": {"max": 75}}})")),
      HasSubstr(R"(against "runt")"));
  const Files paid = with_ogre(ruled_jab(R"({"hit_stun": 19})", "{}", R"({"moves": {"jab": {"cost": {"mana": 10}}}})"),
                               R"({"faction": "Red"})");
  EXPECT_EQ(infinite_in(paid), "");
  EXPECT_THAT(infinite_in(patched(
                  paid, "mage.fighter.json",
                  R"({"weapon": "sword", "faction": "Blue", "resources": {"mana": {"regen_per_second": 40}}})")),
              HasSubstr(R"(as "mage")"));
}

TEST(RuledInfinite, IsNotHiddenByWhatOnlyDealsDamage) {
  const Files files = ruled_jab(
      R"({"hit_stun": 19, "on_hit": {"victim": {"gain": {"bleed": 7}, "grants": [{"tag": "Airless", "ticks": 900, "chance": 0.5}]}}})",
      R"({"resources": {"bleed": {"max": 1000000000, "start": 0, "regen_per_second": -1, "on_full": {"damage": 9}}},
    "statuses": {"Airless": {"every": 97, "pulse": {"damage": 1}}},
    "cases": [{"when": {"target": {"at_least": {"bleed": 900000000}}}, "damage_scale": 2}]})");
  EXPECT_THAT(infinite_in(files), AllOf(HasSubstr("10 damage every 19 ticks"), Not(HasSubstr("chance"))));
  EXPECT_EQ(proven_routes(files, "").back()["kind"], "infinite");
}

TEST(RuledInfinite, IsNotHiddenByAMeterThatOnlyOpensAnotherBranch) {
  EXPECT_NE(infinite_in(ruled_jab(R"({"hit_stun": 19, "on_hit": {"victim": {"gain": {"posture": 1}}}})",
                                  R"({"resources": {"posture": {"max": 1000000000, "start": 0}}})",
                                  R"({"entry": [{"input": "A", "to": "jab"},
    {"input": "B", "target": {"at_least": {"posture": 900000000}}, "to": "end"}], "moves": {"end": {"length": 9}}})")),
            "");
}

TEST(RuledInfinite, NeedsAHitThatInterrupts) {
  EXPECT_EQ(infinite_in(ruled_jab(R"({"hit_stun": 40, "interrupts": false})")), "");
  EXPECT_EQ(infinite_in(ruled_jab(R"({"hit_stun": 40, "cases": [{"interrupts": false}]})")), "");
  EXPECT_NE(infinite_in(ruled_jab(R"({"hit_stun": 40, "interrupts": false, "cases": [{"interrupts": true}]})")), "");
}

TEST(RuledInfinite, SaysWhichLuckItNeeds) {
  EXPECT_THAT(
      infinite_in(ruled_jab(R"({"on_hit": {"victim": {"grants": [{"tag": "Airless", "ticks": 25, "chance": 0.5}]}},
    "cases": [{"when": {"target": {"requires": ["Airless"]}}, "extra_stun": 9}]})")),
      HasSubstr(R"(if each chance of "Airless" succeeds)"));
  EXPECT_THAT(infinite_in(ruled_jab(R"({"hit_stun": 19, "on_hit": {"victim": {"grants": [
    {"tag": "Combat.Defence.Invulnerable", "ticks": 40, "chance": 0.5}]}}})")),
              HasSubstr(R"(if each chance of "Combat.Defence.Invulnerable" fails)"));
}

// `guard` is that of the entry branch to "finish".
Files finisher(std::string_view guard, std::string_view hit_patch = "{}", std::string_view settings = "{}") {
  Json branch{{"input", "B"}, {"to", "finish"}};
  branch.merge_patch(Json::parse(guard));
  Json patch = Json::parse(R"({"entry": [{"input": "A", "to": "jab"}], "moves": {"finish": {"length": 20}}})");
  patch["entry"].push_back(branch);
  return ruled_jab(hit_patch, settings, patch.dump());
}

std::string proven_route_text(const Files& files) {
  const Workspace folder(files);
  const std::string text = folder.succeed("riposte route finish -o found");
  EXPECT_THAT(folder.succeed("riposte test"), HasSubstr("1 passed, 0 failed"));
  return text;
}

std::string refusal_of(const Files& files) {
  const Outcome outcome = Workspace(files).run("riposte route finish");
  EXPECT_EQ(outcome.status, 1) << outcome.err;
  return outcome.out;
}

TEST(RuledRoute, SetsUpHealthAndPlaces) {
  EXPECT_THAT(proven_route_text(finisher(R"({"health_below": 50, "health_at_least": 30})")),
              HasSubstr(R"("sword", at 39 health, against)"));
  EXPECT_THAT(proven_route_text(finisher(R"({"target": {"health_below": 50, "health_at_least": 30}})")),
              HasSubstr("at 39 health:"));
  EXPECT_THAT(proven_route_text(finisher(R"({"target": {"aspect": [135, 180]}})")), HasSubstr("from behind"));
  EXPECT_THAT(
      proven_route_text(finisher(R"({"health_below": 20, "target": {"bearing": [120, 160], "aspect": [60, 120]}})")),
      AllOf(HasSubstr("at 1 health"), HasSubstr("from 90 degrees off"), HasSubstr("turned 140 degrees")));
}

constexpr std::string_view posture_hit = R"({"on_hit": {"victim": {"gain": {"posture": 20}}}})";

TEST(RuledRoute, FillsAMeterByHitting) {
  const Files files = finisher(R"({"target": {"at_least": {"posture": 80}}})", posture_hit,
                               R"({"resources": {"posture": {"max": 100, "start": 0}}})");
  EXPECT_EQ(proven_routes(files, "finish")[0]["hits"].size(), 4U);
}

TEST(RuledRoute, WaitsForStaminaOnTheWayToADeathblow) {
  const Files files = finisher(R"({"target": {"requires": ["Airless"]}})", posture_hit, R"({"resources": {
    "mana": {"regen_per_second": 30}, "posture": {"max": 100, "start": 0, "resets": "when_full",
    "on_full": {"stun": 90, "grants": [{"tag": "Airless", "ticks": 90}]}}}})");
  const Files costly = patched(files, "sword.moveset.json", R"({"moves": {"jab": {"cost": {"mana": 60}}}})");
  EXPECT_EQ(proven_routes(costly, "finish")[0]["hits"].size(), 5U);
  const Files against_ogre = with_ogre(costly, R"({"faction": "Red", "resources": {"posture": {"max": 160}}})");
  EXPECT_EQ(proven_routes(against_ogre, "finish")[0]["hits"].size(), 8U);
}

TEST(RuledRoute, EarnsStateTagsAndGrantsWithNoHelpFromTheGame) {
  EXPECT_THAT(
      proven_route_text(finisher(R"({"target": {"requires": ["Combat.State.Stunned"]}})", R"({"hit_stun": 50})")),
      AllOf(HasSubstr("jab"), Not(HasSubstr("the game"))));
  EXPECT_THAT(proven_route_text(
                  finisher(R"({"requires": ["Rage"]})", R"({"on_hit": {"attacker": {"grants": [{"tag": "Rage"}]}}})")),
              AllOf(HasSubstr("jab"), Not(HasSubstr("the game"))));
  const Files cancel = ruled_jab("{}", "{}", R"({"moves": {"finish": {"length": 9}, "jab": {"branches": [
    {"input": "B", "frames": [2, 30], "requires": ["Combat.State.Recovery"], "to": "finish"}]}}})");
  EXPECT_THAT(proven_route_text(cancel), AllOf(HasSubstr("8  tap B"), Not(HasSubstr("the game"))));
}

TEST(RuledRoute, SaysWhichLuckItNeeds) {
  const auto by_chance = [](double chance) {
    Json hit = Json::parse(R"({"on_hit": {"victim": {"grants": [{"tag": "Airless", "ticks": 90}]}}})");
    hit["on_hit"]["victim"]["grants"][0]["chance"] = chance;
    hit["on_hit"]["attacker"]["grants"] = Json::array({{{"tag", "Rage"}, {"ticks", 90}, {"chance", chance}}});
    return finisher(R"({"requires": ["Rage"], "target": {"requires": ["Airless"]}})", hit.dump());
  };
  EXPECT_THAT(proven_route_text(by_chance(0.3)), HasSubstr(R"(if each chance of "Airless" or "Rage" succeeds)"));
  const Workspace unlikely(by_chance(0.001));
  const Outcome outcome = unlikely.run("riposte route finish -o found");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.err, HasSubstr("make those chances 0 or 1"));
}

TEST(RuledRoute, NamesTheNeedThatItCannotMeet) {
  const std::string_view needs_posture = R"({"target": {"at_least": {"posture": 80}}})";
  EXPECT_THAT(refusal_of(finisher(needs_posture, "{}", R"({"resources": {"posture": {"max": 100, "start": 0}}})")),
              HasSubstr(R"(It needs a target with at least 80 "posture", and this moveset gives no victim so much)"));
  EXPECT_THAT(refusal_of(finisher(needs_posture, posture_hit,
                                  R"({"resources": {"posture": {"max": 100, "start": 0, "regen_per_second": -120}}})")),
              AllOf(HasSubstr(R"(at least 80 "posture", and no play)"), Not(HasSubstr("--effort"))));
  EXPECT_THAT(refusal_of(finisher(R"({"target": {"requires": ["Combat.State.Startup"]}})")),
              HasSubstr("the victim never attacks"));
  EXPECT_THAT(refusal_of(finisher(R"({"target": {"elevation": [50, 200]}})")), HasSubstr("at another height"));
}

// What the victim loses when the route's scenario is played.
uint64_t played_damage(const Files& files) {
  const Workspace folder(files);
  folder.succeed("riposte route -o w.scenario.json");
  const compiler::Compilation compilation = compile(patched(files, "w.scenario.json", folder.read("w.scenario.json")));
  const std::string bytes = bake(compilation);
  const Tables tables(bytes.data(), bytes.size());
  const compiler::Trace trace = play_scenario({tables}, compilation.project.scenarios.front());
  uint64_t damage = 0;
  for (const compiler::TraceEntry& entry : trace.entries) {
    const auto* event = std::get_if<riposte_event>(&entry.what);
    if (event != nullptr && entry.side == 1 &&
        (event->type == RIPOSTE_EVENT_CONTACT_TAKEN || event->type == RIPOSTE_EVENT_DAMAGED))
      damage += static_cast<uint64_t>(event->amount);
  }
  return damage;
}

TEST(RuledCombo, CountsScalingByAMeter) {
  Json settings = Json::parse(juggle_rules(R"({"miss": true})"));
  settings["cases"].push_back(
      Json::parse(R"({"when": {"target": {"at_least": {"juggle": 2}}}, "damage_scale": 0.55})"));
  const Files files = ruled_jab(juggling_hit, settings.dump());
  EXPECT_EQ(proven_routes(files, "")[0]["damage"], (2 * 10) + (10 * 5));
  EXPECT_EQ(played_damage(files), 70U);
}

// "plain" has the greater damage of its own.
Files two_enders(std::string_view sly_hit, std::string_view settings) {
  Json moveset = Json::parse(R"({"entry": [{"input": "A", "to": "jab"}], "moves": {
    "jab": {"length": 60, "hits": [{"frames": [5, 5], "damage": 10, "hit_stun": 20}],
            "branches": [{"input": "A", "frames": [10, 20], "to": "plain"}, {"input": "B", "frames": [10, 20], "to": "sly"}]},
    "plain": {"length": 60, "hits": [{"frames": [5, 5], "damage": 20}]},
    "sly": {"length": 60, "hits": [{"frames": [5, 5], "damage": 8, "hit_stun": 35}]}}})");
  moveset["moves"]["sly"]["hits"][0].merge_patch(Json::parse(sly_hit));
  return project_with(moveset.dump(), settings);
}

TEST(RuledCombo, CountsEffectsMetersAndPulsesUntilTheVictimIsFree) {
  const Files burst = two_enders(R"({"on_hit": {"victim": {"damage": 3, "gain": {"bleed": 5}}}})",
                                 R"({"resources": {"bleed": {"max": 5, "start": 0, "on_full": {"damage": 30}}}})");
  EXPECT_EQ(proven_routes(burst, "")[0]["damage"], 10 + 8 + 3 + 30);
  EXPECT_EQ(played_damage(burst), 51U);
  const Files burn =
      two_enders(R"({"on_hit": {"victim": {"grants": [{"tag": "Airless", "ticks": 600}]}}})",
                 R"({"statuses": {"Airless": {"every": 10, "pulse": {"damage": 4}, "damage_taken": 1.5}}})");
  EXPECT_EQ(proven_routes(burn, "")[0]["damage"], 10 + 8 + (3 * 6));
  EXPECT_EQ(played_damage(burn), 36U);
}

TEST(RuledCombo, CountsAStatusThatTheGameGivesAndNoWeaponScale) {
  const Files files = patched(two_enders("{}", R"({"statuses": {"Rage": {"damage_dealt": 1.5}}})"), "sword.weapon.json",
                              R"({"damage_scale": 3})");
  EXPECT_EQ(proven_routes(files, "")[0]["damage"], 30);
  EXPECT_EQ(proven_routes(files, "--tag Rage")[0]["damage"], 45);
}

TEST(RuledCombo, CountsOnNoChance) {
  const Json best = proven_routes(
      two_enders(
          R"({"damage": 21, "on_hit": {"victim": {"grants": [{"tag": "Airless", "ticks": 60, "chance": 0.9}]}}})",
          R"({"statuses": {"Airless": {"every": 10, "pulse": {"damage": 4}}}})"),
      "")[0];
  EXPECT_EQ(best["damage"], 31);
  EXPECT_THAT(best["text"].get<std::string>(), HasSubstr(R"(if each chance of "Airless" fails)"));
}

TEST(RuledAdvantage, KeepsAnEarlierStunThroughAHitThatDoesNotInterrupt) {
  const compiler::Compilation compilation = compile(project_with(R"({"entry": [{"input": "A", "to": "cut"}], "moves": {
    "cut": {"length": 30, "hits": [{"frames": [5, 5], "hit_stun": 20, "block_stun": 2},
                                   {"frames": [10, 10], "hit_stun": 40, "block_stun": 40, "interrupts": false}]}}})"));
  const compiler::Moveset& sword = compilation.project.movesets.front();
  const auto told = frame_advantage(compilation.project, sword, *sword.moves.front());
  EXPECT_EQ(std::pair(told.on_hit, told.on_block), std::pair(std::optional(-5), std::optional(-20)));
}

TEST(BestCombo, WaitsWhereADelayedPressDoesMore) {
  const Files files = project_with(R"({"entry": [{"input": "A", "to": "mark"}], "moves": {
    "mark": {"length": 60, "branches": [{"input": "A", "frames": [8, 50], "to": "burst"}], "hits": [{"frames": [5, 6],
      "damage": 10, "hit_stun": 45, "on_hit": {"victim": {"grants": [{"tag": "Rage", "ticks": 20}]}}}]},
    "burst": {"length": 20, "hits": [{"frames": [3, 4], "damage": 10, "hit_stun": 10,
      "cases": [{"when": {"target": {"blocked_by": ["Rage"]}}, "damage_scale": 10}]}]}}})");
  const Workspace folder(files);
  EXPECT_THAT(folder.succeed("riposte route -o best.scenario.json"), ::testing::HasSubstr(" does 110.\n"));
  EXPECT_THAT(folder.succeed("riposte play best.scenario.json"), ::testing::HasSubstr("for 100 damage"));
}

}  // namespace
}  // namespace riposte::testing
