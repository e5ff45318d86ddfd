// The checks of landings, pushes, shapes, projectiles and throws.
#include <gmock/gmock.h>

#include "support/space_content.hpp"

namespace riposte::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

// An ogre whose A is a cut of 30 frames. `moves` patches the moves.
Files ogre(const std::string& moves, const std::string& settings = "{}", const std::string& tactics = "{}") {
  Files files = project_with(R"({"entry": [{"input": "A", "to": "cut"}], "moves": {"cut": {"length": 30}}})", settings);
  files["ogre.fighter.json"] = R"({"weapon": "sword", "tactics": "calm"})";
  files["calm.tactics.json"] = tactics;
  return with_sword_moves(patched(files, "riposte.json", R"({"severities": {"infinite-combo": "off"}})"), moves);
}

std::string cut_hit(const std::string& hit, const std::string& more = "") {
  return R"({"cut": {"hits": [{"frames": [10, 10], )" + hit + "}]" + more + "}}";
}

std::string cut_shot(const std::string& projectile, const std::string& more = "") {
  return cut_hit(R"("projectile": {"radius": 10, )" + projectile + "}", more);
}

std::string attack(const std::string& fields) { return R"({"attacks": {"a": {"inputs": ["A"], )" + fields + "}}}"; }

TEST(SpaceChecks, PassContentThatUsesEverything) { EXPECT_THAT(faults(project_in_space()), IsEmpty()); }

TEST(Landing, IsAnEdgeThatOverrulesNext) {
  EXPECT_THAT(faults(ogre(R"({"cut": {"land": "rise"}, "rise": {"length": 9}})")), IsEmpty());
  EXPECT_THAT(faults(ogre(R"({"cut": {"land": "rize"}, "rise": {"length": 9}})")),
              ElementsAre("unknown-name /moves/cut/land"));
  EXPECT_THAT(only_fault(ogre(R"({"cut": {"land": "cut"}})")).hint, HasSubstr(R"(change its "land")"));
  EXPECT_THAT(faults(ogre(R"({"cut": {"land": "cut", "loop": true}})")), IsEmpty());
  EXPECT_THAT(
      faults(ogre(R"({"cut": {"land": "rise", "next": "fall"}, "rise": {"length": 9}, "fall": {"length": 9}})")),
      ElementsAre("ignored-field /moves/cut/next"));
  Files heir = ogre(R"({"cut": {"next": "rise"}, "rise": {"length": 9}})");
  heir["heir.moveset.json"] = R"({"extends": "sword", "moves": {"cut": {"land": "rise"}}})";
  EXPECT_THAT(faults(heir), IsEmpty());
}

TEST(Landing, LetsAnAttackGoOnAndABranchOpenWhileItWaits) {
  EXPECT_THAT(faults(ogre(R"({"cut": {"land": "rise"},
                              "rise": {"length": 9, "branches": [{"input": "B", "frames": [2, 9], "to": null}]}})",
                          "{}", R"({"attacks": {"a": {"inputs": ["A", "B"]}}})")),
              IsEmpty());
  const Files dive = ogre(R"({"rise": {"length": 9}, "cut": {"length": 1, "land": "rise", "hits": [{"frames": [1, 1]}],
                              "branches": [{"input": "B", "frames": [1, 1], "after": ["hit"], "to": "rise"}]}})");
  EXPECT_THAT(faults(dive), IsEmpty());
  EXPECT_THAT(faults(with_sword_moves(dive, R"({"cut": {"land": null}})")),
              ElementsAre("impossible-branch /moves/cut/branches/0/frames"));
}

TEST(ProjectileMove, WhiffsAndNeverHits) {
  const auto after = [](const std::string& outcome) {
    return ogre(
        cut_shot(R"("ticks": 9)",
                 R"(, "branches": [{"input": "B", "frames": [12, 20], "to": null, "after": [)" + outcome + "]}]"));
  };
  EXPECT_THAT(faults(after(R"("whiff")")), IsEmpty());
  EXPECT_THAT(only_fault(after(R"("hit", "block")")).message, HasSubstr("has only projectiles"));
  EXPECT_THAT(only_fault(with_sword_moves(after(R"("hit")"), R"({"cut": {"hits": [
                {"frames": [3, 3], "projectile": {"ticks": 1, "radius": 9}}, {"frames": [25, 25]}]}})"))
                  .message,
              HasSubstr("known on frame 26"));
}

TEST(Supplies, ComeFromThenThrowsAndOwnerTags) {
  const std::string status = R"({"statuses": {"Rage": {"attack_speed": 2}}})";
  const std::string grant = R"({"victim": {"grants": [{"tag": "Rage"}]}})";
  const std::string then = R"("ticks": 9, "then": {"projectile": {"ticks": 1, "radius": 9}, )";
  EXPECT_THAT(faults(ogre(cut_shot(R"("ticks": 9, "owner_tag": "Rage")"), status)), IsEmpty());
  EXPECT_THAT(faults(ogre(cut_shot(then + R"("on_hit": )" + grant + "}"), status)), IsEmpty());
  EXPECT_THAT(faults(ogre(R"({"cut": {"execution": {"on_release": )" + grant + "}}}", status)), IsEmpty());
  EXPECT_THAT(only_fault(ogre(R"({"cut": {"hurtboxes": [{"tags": ["Rage"]}]}})", status)).hint,
              HasSubstr("cases alone"));
  EXPECT_THAT(faults(ogre(cut_shot(then + R"("tags": ["Rage"]})"), R"({"cases": [{"hit": "Rage", "miss": true}]})")),
              IsEmpty());
  EXPECT_THAT(faults(ogre(cut_shot(then + R"("reaction": "Rage"})"))),
              ElementsAre("unanswered-reaction /moves/cut/hits/0/projectile/then/reaction"));
}

TEST(Frames, OfHurtboxesAndEscapesStayInTheMove) {
  EXPECT_THAT(faults(ogre(R"({"cut": {"hurtboxes": [{"frames": [1, 31]}]}})")),
              ElementsAre("frames-out-of-range /moves/cut/hurtboxes/0/frames"));
  EXPECT_THAT(faults(ogre(R"({"cut": {"execution": {"escape": {"input": "B", "frames": [1, 31]}}}})")),
              ElementsAre("frames-out-of-range /moves/cut/execution/escape/frames"));
}

TEST(AttackRange, GoesByPathsPushesHurtboxesAndFlight) {
  const auto at_400 = [](const std::string& moves) { return faults(ogre(moves, "{}", attack(R"("range": 400)"))); };
  const auto too_short = ElementsAre("attack-out-of-reach /attacks/a/range");
  const auto falls_short = ElementsAre("short-flight /attacks/a/range");
  EXPECT_THAT(at_400(cut_hit(R"("path": [[[0, 0, 99], [380, 0, 99]]])")), IsEmpty());
  EXPECT_THAT(at_400(cut_hit(R"("path": [[[0, 0, 99], [300, 0, 99]]])")), too_short);
  EXPECT_THAT(at_400(cut_hit(R"("width": 50)")), too_short);
  EXPECT_THAT(at_400(cut_hit(R"("width": 50)", R"(, "effects": [{"frame": 1, "push": {"forward": 300}}])")), IsEmpty());
  EXPECT_THAT(at_400(cut_hit(R"("width": 50)", R"(, "hurtboxes": [{"radius": 300}])")), IsEmpty());
  EXPECT_THAT(at_400(cut_hit(R"("contact": "game")")), IsEmpty());
  EXPECT_THAT(at_400(cut_shot(R"("ticks": 60, "speed": 400)")), IsEmpty());
  EXPECT_THAT(at_400(cut_shot(R"("ticks": 60, "speed": 300)")), falls_short);
  EXPECT_THAT(at_400(cut_shot(R"("ticks": 60, "speed": 400, "gravity_scale": 1)")), falls_short);
  EXPECT_THAT(at_400(cut_shot(R"("ticks": 60, "speed": 300, "then": {"projectile": {"ticks": 1, "radius": 99}})")),
              IsEmpty());
  EXPECT_THAT(at_400(cut_shot(R"("ticks": 60, "speed": 400, "offset": [-200, 0, 100])")), falls_short);
  EXPECT_THAT(at_400(cut_shot(R"("ticks": 60, "speed": 1000, "gravity_scale": 1, "aim": "facing")")), falls_short);
  EXPECT_THAT(at_400(cut_hit(R"("reach": 400)", R"(, "effects": [{"push": {"away": 80}}])")), too_short);
  EXPECT_THAT(at_400(cut_hit(R"("width": 50)",
                             R"(, "effects": [{"push": {"forward": 300}}, {"frame": 2, "push": {"right": 9}}])")),
              too_short);
  EXPECT_THAT(at_400(cut_shot(R"("ticks": 1, "from": "target")")), IsEmpty());
}

TEST(RangeGap, GoesByTheReachOfTheFirstHit) {
  const std::string far = attack(R"("when": {"target": {"min_distance": 400}})");
  const std::string near = R"({"attacks": {"b": {"inputs": ["A"]}}})";
  const auto with = [&](const std::string& moves) {
    return faults(patched(ogre(moves, "{}", far), "calm.tactics.json", near));
  };
  EXPECT_THAT(with(cut_shot(R"("ticks": 60, "speed": 900)")), IsEmpty());
  EXPECT_THAT(with(cut_hit(R"("reach": 500)")), IsEmpty());
  EXPECT_THAT(with(cut_shot(R"("ticks": 60, "speed": 200)")),
              ElementsAre("range-gap /attacks/a/when/target/min_distance"));
}

TEST(UnfairAttack, CountsFlightAndFollowsLand) {
  const auto with = [](const std::string& moves, const std::string& range) {
    return faults(ogre(moves, R"({"reaction_time": 0.5})", attack(R"("range": )" + range)));
  };
  const auto is_unfair = ElementsAre("unfair-attack /attacks/a");
  EXPECT_THAT(with(cut_shot(R"("ticks": 90, "speed": 900)"), "800"), IsEmpty());
  EXPECT_THAT(with(cut_shot(R"("ticks": 90, "speed": 900)"), "200"), is_unfair);
  EXPECT_THAT(with(cut_shot(R"("ticks": 1, "from": "target")"), "800"), is_unfair);
  EXPECT_THAT(with(cut_shot(R"("ticks": 40, "every": 9, "from": "target",
                               "then": {"damage": 9, "projectile": {"ticks": 1, "radius": 99}})"),
                   "800"),
              IsEmpty());
  EXPECT_THAT(with(R"({"cut": {"length": 5, "land": "b"}, "b": {"length": 9, "hits": [{"frames": [2, 2]}]}})", "100"),
              is_unfair);
}

TEST(MidairRecovery, FollowsTheReactionToTheGround) {
  // It takes 54 ticks to rise 200 cm and fall back.
  const std::string launch = cut_hit(R"("on_hit": {"victim": {"push": {"up": 200}}})");
  const auto with = [](const std::string& moves, const std::string& reaction) {
    return faults(
        patched(ogre(moves), "sword.moveset.json",
                R"({"reactions": {"Combat.Reaction.Hit": "a"}, "moves": {"b": {"length": 30, "external": true},
                              "a": )" +
                    reaction + "}}"));
  };
  const auto is_early = ElementsAre("midair-recovery /moves/cut/hits/0/on_hit/victim/push/up");
  EXPECT_THAT(faults(ogre(launch)), IsEmpty());
  EXPECT_THAT(with(launch, R"({"length": 50})"), is_early);
  EXPECT_THAT(with(launch, R"({"length": 54})"), IsEmpty());
  EXPECT_THAT(with(launch, R"({"length": 30, "gravity_scale": 2})"), IsEmpty());
  EXPECT_THAT(with(launch, R"({"length": 99, "gravity_scale": 0})"), is_early);
  EXPECT_THAT(with(launch, R"({"length": 30, "next": "b"})"), IsEmpty());
  EXPECT_THAT(with(launch, R"({"length": 5, "land": "b"})"), IsEmpty());
  EXPECT_THAT(with(R"({"cut": {"execution": {"on_release": {"victim": {"stun": 9, "push": {"up": 200}}}}}})",
                   R"({"length": 20})"),
              ElementsAre("midair-recovery /moves/cut/execution/on_release/victim/push/up"));
}

TEST(MidairRecovery, JudgesTheWallReactionOfALaunchThatPushesBack) {
  const auto with = [](const std::string& push, const std::string& splat) {
    return faults(patched(ogre(cut_hit(R"("on_hit": {"victim": {"push": )" + push + "}}")), "sword.moveset.json",
                          R"({"reactions": {"Combat.Reaction.Hit": "a", "Combat.Reaction.Wall": "splat"},
                              "moves": {"a": {"length": 5, "land": "b"}, "b": {"length": 9}, "splat": )" +
                              splat + "}}"));
  };
  const std::string is_early = "midair-recovery /moves/cut/hits/0/on_hit/victim/push/up";
  EXPECT_THAT(with(R"({"up": 200, "away": 300})", R"({"length": 10})"), ::testing::Contains(is_early));
  EXPECT_THAT(with(R"({"up": 200, "away": 300})", R"({"length": 10, "land": "b"})"),
              ::testing::Not(::testing::Contains(is_early)));
  EXPECT_THAT(with(R"({"up": 200})", R"({"length": 10})"), ::testing::Not(::testing::Contains(is_early)));
}

TEST(TooManyProjectiles, AllowsForWhatSlowsARepeat) {
  const auto too_many = ElementsAre("too-many-projectiles /moves/cut/hits/0/projectile");
  EXPECT_THAT(faults(ogre(cut_shot(R"("ticks": 240)"))), IsEmpty());
  EXPECT_THAT(faults(ogre(cut_shot(R"("ticks": 241)"))), too_many);
  EXPECT_THAT(faults(ogre(cut_shot(R"("ticks": 241)", R"(, "cooldown": 31)"))), IsEmpty());
  EXPECT_THAT(faults(ogre(cut_shot(R"("ticks": 999)", R"(, "cost": {"mana": 12})"))), IsEmpty());
  EXPECT_THAT(faults(ogre(cut_shot(R"("ticks": 999)", R"(, "cost": {"mana": 11})"))), too_many);
  EXPECT_THAT(faults(ogre(cut_shot(R"("ticks": 999, "speed": 900, "gravity_scale": 1)"))), IsEmpty());
  EXPECT_THAT(
      faults(ogre(cut_shot(R"("ticks": 150)",
                           R"(, "branches": [{"input": "A", "frames": [15, 30], "to": "cut", "loop": true}])"))),
      too_many);
  EXPECT_THAT(faults(patched(ogre(cut_shot(R"("ticks": 999, "owner_tag": "Rage")")), "sword.moveset.json",
                             R"({"entry": [{"input": "A", "blocked_by": ["Rage"], "to": "cut"}]})")),
              IsEmpty());
  EXPECT_THAT(
      only_fault(
          ogre(cut_shot(R"("ticks": 5, "count": 3, "then": {"projectile": {"ticks": 5, "radius": 9, "count": 3}})")))
          .message,
      HasSubstr("has 9 in flight at once"));
}

TEST(NothingToSeize, NamesEachWayInThatFollowsNoHit) {
  const Files files = project_in_space();
  EXPECT_THAT(faults(with_replaced(files, "sword.moveset.json", R"("to": "jump")",
                                   R"("to": "jump"}, {"input": ["A", "B"], "to": "throw")")),
              ElementsAre("nothing-to-seize /entry/4/to"));
  EXPECT_THAT(faults(with_sword_moves(files, R"({"fire": {"next": "throw"}})")),
              ElementsAre("nothing-to-seize /moves/fire/next"));
  EXPECT_THAT(faults(with_sword_moves(files, R"({"grab": {"branches": [{"frames": [2, 5], "to": "throw"}]}})")),
              ElementsAre("nothing-to-seize /moves/grab/branches/0/to"));
  EXPECT_THAT(faults(with_sword_moves(files, R"({"cut": {"next": "throw"}})")), IsEmpty());
}

TEST(UnstartedReaction, NeedsKnockbackOrAName) {
  const auto with = [](const std::string& moves, const std::string& tag = "Combat.Reaction.Wall") {
    return faults(patched(ogre(moves, R"({"tags": ["Combat.Reaction.Wall.Hard"]})"), "sword.moveset.json",
                          R"({"moves": {"splat": {"length": 9}}, "reactions": {")" + tag + R"(": "splat"}})"));
  };
  const std::string knockback = cut_hit(R"("on_hit": {"victim": {"push": {"away": 9}}})");
  const auto never = ElementsAre("unstarted-reaction /reactions/Combat.Reaction.Wall");
  EXPECT_THAT(with(knockback), IsEmpty());
  EXPECT_THAT(with(R"({"cut": {"execution": {"on_release": {"victim": {"push": {"away": 9}}}}}})"), IsEmpty());
  EXPECT_THAT(with(cut_hit(R"("reaction": "Combat.Reaction.Wall.Hard")")), IsEmpty());
  EXPECT_THAT(with(cut_hit(R"("on_hit": {"attacker": {"push": {"away": 9}}})")), never);
  EXPECT_THAT(with(R"({"cut": {"effects": [{"frame": 1, "push": {"forward": 9}}]}})"), never);
  EXPECT_THAT(with(knockback, "Combat.Reaction.Wall.Hard"),
              ElementsAre("unstarted-reaction /reactions/Combat.Reaction.Wall.Hard"));
}

TEST(HarmlessHit, IsUndergroundInsideTheBodyOrForAlliesAlone) {
  const std::string collide = R"({"physics": {"bodies_collide": true}})";
  EXPECT_THAT(faults(ogre(cut_hit(R"("path": [[[0, 0, -90], [99, 0, -90]]])"))),
              ElementsAre("harmless-hit /moves/cut/hits/0/path"));
  EXPECT_THAT(faults(ogre(cut_shot(R"("ticks": 1, "offset": [0, 0, -50])"))),
              ElementsAre("harmless-hit /moves/cut/hits/0/projectile/offset"));
  EXPECT_THAT(faults(ogre(cut_hit(R"("heights": [-50, -9])", R"(, "effects": [{"frame": 1, "push": {"up": 99}}])"))),
              IsEmpty());
  EXPECT_THAT(faults(ogre(cut_hit(R"("reach": 20)"))), IsEmpty());
  EXPECT_THAT(faults(ogre(cut_hit(R"("reach": 20)"), collide)), ElementsAre("harmless-hit /moves/cut/hits/0/reach"));
  EXPECT_THAT(faults(ogre(cut_hit(R"("reach": 20)", R"(, "passes": true)"), collide)), IsEmpty());
  EXPECT_THAT(faults(ogre(cut_shot(R"("ticks": 1, "affects": "allies")"))),
              ElementsAre("harmless-hit /moves/cut/hits/0/projectile/affects"));
}

TEST(UnreachableDistance, CoversCasesWhereBodiesCollideAndSparesAMoveThatPasses) {
  const Files close_case = ogre("{}", R"({"cases": [{"when": {"target": {"max_distance": 50}}, "damage_scale": 2}]})");
  EXPECT_THAT(faults(close_case), IsEmpty());
  EXPECT_THAT(faults(patched(close_case, "riposte.json", R"({"physics": {"bodies_collide": true}})")),
              ElementsAre("unreachable-distance /cases/0/when/target/max_distance"));
  EXPECT_THAT(faults(ogre(R"({"cut": {"passes": true,
                "branches": [{"input": "B", "frames": [2, 9], "target": {"max_distance": 50}, "to": null}]}})")),
              IsEmpty());
}

TEST(Untouchable, FindsHurtboxesThatAreAlwaysOffAndALimbAlone) {
  const std::string boxes = R"({"tags": ["Air.High"], "hurtboxes": [{"blocked_by": ["Air"]}]})";
  EXPECT_THAT(faults(patched(ogre("{}"), "ogre.fighter.json", boxes)),
              ElementsAre("untouchable /hurtboxes/0/blocked_by"));
  EXPECT_THAT(faults(patched(ogre(R"({"cut": {"hurtboxes": [{}]}})"), "ogre.fighter.json", boxes)), IsEmpty());
  EXPECT_THAT(faults(ogre(R"({"cut": )" + boxes + "}")), ElementsAre("untouchable /moves/cut/hurtboxes/0/blocked_by"));
  EXPECT_THAT(only_fault(ogre(R"({"cut": {"hurtboxes": [{"frames": [1, 9]},
                                          {"frames": [5, 14], "at": [70, 0, 99], "radius": 20}]}})"))
                  .message,
              HasSubstr("on frame 10"));
}

TEST(IgnoredField, CoversPushesShapesAndEscapes) {
  const std::vector<std::pair<std::string, std::string>> examples{
      {R"({"cut": {"effects": [{"frame": 1, "push": {}}]}})", "effects/0/push"},
      {R"({"cut": {"effects": [{"frame": 1, "push": {"up": 9, "ticks": 5}}]}})", "effects/0/push/ticks"},
      {R"({"cut": {"execution": {"on_escape": {}}}})", "execution/on_escape"},
      {cut_hit(R"("width": 9, "arc": 90)"), "hits/0/arc"},
      {cut_hit(R"("width": 9)", R"(, "execution": {})"), "hits/0/width"},
      {cut_hit(R"("reach": 9, "path": [[[0, 0, 9], [99, 0, 9]]])"), "hits/0/reach"},
      {cut_hit(R"("heights": [0, 9], "projectile": {"ticks": 1, "radius": 9})"), "hits/0/heights"},
      {cut_hit(R"("parry_stun": 9, "projectile": {"ticks": 1, "radius": 9})"), "hits/0/parry_stun"},
      {cut_hit(R"("on_hit": {"attacker": {"stun": 9}}, "projectile": {"ticks": 1, "radius": 9})"),
       "hits/0/on_hit/attacker/stun"},
      {cut_shot(R"("ticks": 1, "fan": 9)"), "hits/0/projectile/fan"},
      {cut_shot(R"("ticks": 1, "homing": 9)"), "hits/0/projectile/homing"},
      {cut_shot(R"("ticks": 1, "follows": true, "speed": 9)"), "hits/0/projectile/speed"}};
  for (const auto& [moves, place] : examples)
    EXPECT_THAT(faults(ogre(moves)), ElementsAre("ignored-field /moves/cut/" + place));
  EXPECT_THAT(faults(ogre(R"({"cut": {"effects": [{"frame": 1, "push": {"away": 0}}]}})")), IsEmpty());
  EXPECT_THAT(faults(ogre("{}", "{}", R"({"escape_chance": 1})")), ElementsAre("ignored-field /escape_chance"));
}

}  // namespace
}  // namespace riposte::testing
