// Analysis against two scripted fighters, of whom the victim presses on every tick.
#include <fmt/format.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "analysis/frame_advantage.hpp"
#include "analysis/infinite_combos.hpp"
#include "session/session.hpp"
#include "support/random.hpp"
#include "support/workspace.hpp"

namespace riposte::testing {
namespace {

using compiler::Json;
using Action = compiler::ScriptStep::Action;
using ::testing::HasSubstr;

// Fighter 0 is the archetype "a", and fighter 1 the archetype "v", which presses A from its first wound on.
class Sparring {
 public:
  explicit Sparring(const Tables& tables) : session(tables, 2) {
    for (const uint32_t id : {0U, 1U}) {
      session.spawn(id, {id * 70.0, 0, 0}, id * 180.0);
      session.fighter(id).set_option(RIPOSTE_OPTION_IMMORTAL, true);
    }
  }

  void play_tick(bool victim_presses) {
    if (victim_presses) session.perform(1, {Action::tap, 0});
    for (const riposte_event& event : session.play_tick()) {
      if (event.type == RIPOSTE_EVENT_CONTACT_MADE && event.fighter == 0) last_hit = event.tick;
      if (event.type == RIPOSTE_EVENT_MOVE_STARTED && event.detail <= RIPOSTE_STARTED_BY_ANYWHERE)
        last_acted.at(event.fighter) = event.tick;
    }
  }

  compiler::Session session;
  uint32_t last_hit = 0;
  std::array<uint32_t, 2> last_acted{};
};

// The victim's own move does nothing, so that it only shows when the victim is free.
Files with_victim(const Json& attacker, Random& rng, double speed) {
  Json victim = Json::parse(R"({"entry": [{"input": "A", "to": "act"}], "moves": {"act": {"length": 1}}})");
  if (!rng.one_in(4)) {
    victim["reactions"] = {{"Combat.Reaction.Hit", "flinch"}};
    Json& flinch = victim["moves"]["flinch"] = {{"length", rng.between(6, 18)}};
    if (rng.one_in(4))
      flinch["branches"] = Json::array({{{"input", "A"}, {"frames", {rng.between(2, 6), 6}}, {"to", "act"}}});
    if (rng.one_in(4))
      flinch["windows"] = Json::array({{{"tag", "Combat.Defence.Invulnerable"}, {"frames", {1, rng.between(2, 6)}}}});
    if (rng.one_in(3)) {
      flinch["next"] = "rise";
      victim["moves"]["rise"] = {{"length", rng.between(1, 8)}};
    }
  }
  Files files = project_with(attacker.dump(), R"({"factions": {"Blue": {}, "Red": {}}})");
  files["victim.moveset.json"] = victim.dump();
  files["stick.weapon.json"] = R"({"type": "Axe", "moveset": "victim"})";
  files["a.fighter.json"] = Json{{"weapon", "sword"}, {"faction", "Blue"}, {"attack_speed", speed}}.dump();
  files["v.fighter.json"] = R"({"weapon": "stick", "faction": "Red"})";
  return files;
}

Json random_attack(Random& rng) {
  const uint32_t first = rng.between(2, 9);
  const Json hit{{"frames", {first, first + rng.below(3)}},
                 {"damage", 1},
                 {"hit_stun", rng.between(0, 15)},
                 {"block_stun", rng.between(1, 9)},
                 {"hit_stop", rng.below(4)}};
  return {{"length", first + rng.between(8, 22)}, {"hits", Json::array({hit})}};
}

Files random_duel(Random& rng) {
  Json moveset;
  for (const char* input : {"A", "B"}) {
    moveset["entry"].push_back({{"input", input}, {"to", input}});
    Json& move = moveset["moves"][input] = random_attack(rng);
    if (rng.one_in(5)) move["cooldown"] = rng.between(10, 40);
    for (const char* to : {"A", "B"}) {
      const uint32_t length = move["length"];
      Json branch{{"input", to}, {"frames", {rng.between(length / 2, length), length}}, {"to", to}, {"loop", true}};
      if (rng.one_in(4)) branch["target"] = {{"max_distance", 300}};
      if (rng.one_in(4)) branch["after"] = {"hit"};
      if (rng.one_in(2)) move["branches"].push_back(branch);
    }
  }
  return with_victim(moveset, rng, rng.pick(std::array{1.0, 1.0, 0.8, 1.25, 1.7}));
}

// A launcher that can be paid for once, and two attacks that cost mana and may need the victim in the air.
Files random_juggle(Random& rng) {
  Json moveset;
  for (const char* input : {"A", "B"}) {
    Json entry{{"input", input}, {"to", input}};
    if (rng.one_in(2)) entry["target"] = {{"requires", {"Air.High"}}};
    moveset["entry"].push_back(entry);
    Json& move = moveset["moves"][input] = random_attack(rng);
    if (!rng.one_in(4)) move["hits"][0]["reaction"] = "Combat.Reaction.Launch";
    if (!rng.one_in(4)) move["cost"] = {{"mana", rng.between(4, 20)}};
    if (rng.one_in(5)) move["hits"][0]["gain"] = {{"mana", rng.between(1, 6)}};
    if (rng.one_in(4)) move["cooldown"] = rng.between(20, 70);
    for (const char* to : {"A", "B"}) {
      const uint32_t length = move["length"];
      if (rng.one_in(3))
        move["branches"].push_back(
            {{"input", to}, {"frames", {rng.between(length / 2, length), length}}, {"to", to}, {"loop", true}});
    }
  }
  moveset["entry"].push_back({{"input", "C"}, {"to", "launcher"}});
  moveset["moves"]["launcher"] = Json::parse(
      R"({"length": 8, "cost": {"fury": 1}, "hits": [{"frames": [4, 4], "damage": 1, "reaction": "Combat.Reaction.Launch"}]})");

  Json settings = Json::parse(R"({"tags": ["Air.High", "Combat.Reaction.Launch"], "resources": {"fury": {"max": 1}}})");
  settings["resources"]["mana"] = {{"max", 30}, {"regen_per_second", 15 * rng.between(1, 2)}};
  if (rng.one_in(3)) settings["resources"]["mana"]["regen_delay"] = rng.between(1, 20);
  if (rng.one_in(6)) settings["resources"]["mana"]["overdraw"] = true;

  const uint32_t length = rng.between(20, 45);
  Json airborne{{"length", length}};
  airborne["windows"].push_back({{"tag", "Air.High"}, {"frames", {1, rng.between(length / 2, length)}}});
  const uint32_t safe_from = rng.between(1, length - 8);
  if (!rng.one_in(3))
    airborne["windows"].push_back(
        {{"tag", "Combat.Defence.Invulnerable"}, {"frames", {safe_from, rng.between(safe_from, length)}}});
  const Json victim{{"reactions", {{"Combat.Reaction.Launch", "airborne"}}}, {"moves", {{"airborne", airborne}}}};
  return patched(patched(with_victim(moveset, rng, 1), "riposte.json", settings.dump()), "victim.moveset.json",
                 victim.dump());
}

// One rule that may lengthen, shorten or end a hold, or do nothing to it.
void add_rule(Json& settings, Json& move, Random& rng) {
  Json& hit = move["hits"][0];
  Json& on_victim = hit["on_hit"]["victim"];
  const auto at_least = [](const char* meter, uint32_t amount) {
    return Json{{"target", {{"at_least", {{meter, amount}}}}}};
  };
  switch (rng.below(10)) {
    case 0:
      on_victim["gain"]["juggle"] = 1;
      hit["cases"].push_back({{"when", at_least("juggle", rng.between(2, 6))}, {"miss", true}});
      break;
    case 1:
      on_victim["gain"]["juggle"] = 1;
      hit["cases"].push_back(
          {{"when", at_least("juggle", rng.between(1, 4))}, {"extra_stun", static_cast<int>(rng.below(30)) - 12}});
      break;
    case 2:
      on_victim["gain"]["posture"] = rng.between(3, 10);
      settings["resources"]["posture"]["on_full"] = {{"stun", rng.between(10, 70)}};
      break;
    case 3:
      on_victim["gain"]["posture"] = rng.between(1, 4);
      settings["resources"]["posture"]["on_full"]["grants"] =
          Json::array({{{"tag", "Combat.Defence.Invulnerable"}, {"ticks", rng.between(5, 40)}}});
      break;
    case 4:
      on_victim["stun"] = rng.between(5, 30);
      break;
    case 5:
      hit["interrupts"] = false;
      break;
    case 6:
      hit["on_hit"]["attacker"]["grants"] = Json::array({{{"tag", "Rage"}, {"ticks", rng.between(10, 50)}}});
      break;
    case 7:
      on_victim["grants"] = Json::array({{{"tag", "Airless"}, {"ticks", rng.between(12, 40)}}});
      break;
    case 8:
      hit["on_hit"]["attacker"]["stun"] = rng.between(1, 12);
      break;
    default:
      on_victim["gain"]["bleed"] = rng.between(1, 9);
  }
  if (on_victim.is_null()) on_victim["damage"] = 1;
}

Files random_duel_with_rules(Random& rng) {
  Files files = random_duel(rng);
  Json moveset = Json::parse(files["sword.moveset.json"]);
  Json settings = Json::parse(R"({"statuses": {"Rage": {"attack_speed": 1.5}, "Airless": {"every": 12}}, "resources": {
    "juggle": {"max": 8, "start": 0, "resets": "on_recovery"}, "posture": {"max": 10, "start": 0, "resets": "when_full"},
    "bleed": {"max": 997, "start": 0, "regen_per_second": -7, "on_full": {"damage": 5}, "resets": "when_full"}}})");
  settings["statuses"]["Airless"]["pulse"] = {{"stun", rng.between(2, 13)}};
  for (const char* name : {"A", "B", "A"}) {
    if (!rng.one_in(4)) add_rule(settings, moveset["moves"][name], rng);
  }
  files["sword.moveset.json"] = moveset.dump();
  return patched(files, "riposte.json", settings.dump());
}

// A pool of 30 that loses a quarter of a point on each lap is empty within these.
constexpr uint32_t laps_to_outlast_a_pool = 130;

// The lap's inputs are repeated, and the victim presses from the first lap on.
bool holds(const Tables& tables, const compiler::Loop& loop, uint32_t laps) {
  Sparring sparring(tables);
  for (const compiler::Matchup::Amount& each : loop.take.matchup.amounts)
    sparring.session.fighter(each.party == compiler::Party::attacker ? 0 : 1).set_resource(each.resource, each.amount);
  const uint32_t end = loop.take.ticks;
  const uint32_t first_lap = end - (3 * loop.lap_ticks);
  for (uint32_t tick = 1; tick <= end + (laps * loop.lap_ticks); ++tick) {
    const uint32_t scripted = tick <= end ? tick : end - loop.lap_ticks + 1 + ((tick - end - 1) % loop.lap_ticks);
    for (const compiler::Input& input : loop.take.record.inputs) {
      if (input.tick == scripted) sparring.session.perform(0, {input.action, input.subject});
    }
    sparring.play_tick(tick > first_lap);
  }
  return sparring.last_acted[1] == 0;
}

// The attacker mashes, and goes round a short drawn list of buttons as each comes out.
bool mashing_finds_one(const Tables& tables, Random& rng) {
  for (int attempt = 0; attempt < 12; ++attempt) {
    Sparring sparring(tables);
    std::vector<uint32_t> buttons(rng.between(1, 3));
    for (uint32_t& button : buttons) button = rng.below(2);
    const uint32_t delay = attempt % 2 == 0 ? 0 : rng.below(20);
    while (sparring.session.tick() < 900 && sparring.last_acted[1] < 300) {
      const uint32_t button = buttons[sparring.session.fighter(0).info().run % buttons.size()];
      if (sparring.session.tick() >= sparring.last_acted[0] + delay) sparring.session.perform(0, {Action::tap, button});
      sparring.play_tick(true);
    }
    if (sparring.last_acted[1] < 300) return true;
  }
  return false;
}

// The attacker opens with any button, and then goes round a drawn list of buttons, each after a wait of its own.
bool timed_play_finds_one(const Tables& tables, Random& rng) {
  struct Press {
    uint32_t button;
    uint32_t wait;
  };
  Sparring sparring(tables);
  const std::vector<std::byte> start = sparring.session.world_bytes();
  for (int attempt = 0; attempt < 150; ++attempt) {
    sparring.session.set_world_bytes(start, 0);
    sparring.last_hit = 0;
    sparring.last_acted = {};
    std::vector<Press> lap(rng.between(1, 2));
    for (Press& press : lap) press = {.button = rng.below(2), .wait = rng.between(1, 45)};
    sparring.session.perform(0, {Action::tap, rng.below(3)});
    sparring.play_tick(false);
    Press next{.button = rng.below(2), .wait = rng.between(1, 45)};
    for (std::size_t started = 0; sparring.last_acted[1] == 0;) {
      const uint32_t tick = sparring.session.tick();
      if (started > laps_to_outlast_a_pool * lap.size()) return true;
      if (tick + 1 >= sparring.last_acted[0] + next.wait) sparring.session.perform(0, {Action::tap, next.button});
      sparring.play_tick(sparring.last_hit != 0 || tick > 12);
      if (sparring.last_acted[0] > tick) next = lap[started++ % lap.size()];
    }
  }
  return false;
}

// How many of the drawn projects have no infinite, and how many have one.
template <typename Draw, typename Play>
std::array<int, 2> compare_with_play(uint32_t seeds, Draw draw, Play play_finds_one, uint32_t laps) {
  std::array<int, 2> counts{};
  for (uint32_t seed = 1; seed <= seeds; ++seed) {
    Random rng(seed);  // NOLINT(misc-const-correctness): the callbacks draw from it
    const Files files = patched(draw(rng), "riposte.json", R"({"severities": {"infinite-combo": "off"}})");
    const compiler::Compilation compilation = compile(files);
    const std::string bytes = bake(compilation);
    const Tables tables(bytes.data(), bytes.size());
    const compiler::Infinites found = find_all_infinites(compilation.project);
    std::string story = fmt::format("seed {}", seed);
    for (const auto& [name, text] : files) story += fmt::format("\n{}: {}", name, Json::parse(text).dump());
    ++counts.at(found.loops.empty() ? 0 : 1);
    EXPECT_TRUE(found.unfinished.empty()) << story;
    for (const compiler::Loop& loop : found.loops) EXPECT_TRUE(holds(tables, loop, laps)) << story;
    EXPECT_FALSE(found.loops.empty() && play_finds_one(tables, rng)) << story;
  }
  return counts;
}

TEST(RealVictim, EveryReportedInfiniteHoldsAndRandomPlayFindsNoOther) {
  EXPECT_THAT(compare_with_play(300, random_duel, mashing_finds_one, 20), ::testing::Each(::testing::Gt(50)));
}

TEST(RealVictim, TheSearchOfAJuggleWithCostsFinishesAndMissesNoTiming) {
  EXPECT_THAT(compare_with_play(200, random_juggle, timed_play_finds_one, laps_to_outlast_a_pool),
              ::testing::Each(::testing::Gt(40)));
}

TEST(RealVictim, TheSearchCountsMetersCasesAndEffectsAsTheyPlay) {
  EXPECT_THAT(compare_with_play(200, random_duel_with_rules, mashing_finds_one, 20),
              ::testing::Each(::testing::Gt(40)));
}

// How much sooner the attacker acts than its victim, when both press on every tick from the hit on.
int32_t played_advantage(const Tables& tables, bool blocks) {
  Sparring sparring(tables);
  if (blocks) sparring.session.fighter(1).add_tag(tables.find(RIPOSTE_KIND_TAG, "Combat.Defence.Block"));
  sparring.session.perform(0, {Action::tap, 0});
  while (sparring.last_hit == 0) sparring.play_tick(false);
  while (sparring.last_acted[0] == 1 || sparring.last_acted[1] == 0) {
    if (sparring.last_acted[0] == 1) sparring.session.perform(0, {Action::tap, 1});
    sparring.play_tick(sparring.last_acted[1] == 0);
  }
  return static_cast<int32_t>(sparring.last_acted[1] - sparring.last_acted[0]);
}

void add_sure_rules(Json& move, Random& rng) {
  Json& hit = move["hits"][0];
  if (rng.one_in(3)) hit["interrupts"] = false;
  if (rng.one_in(2)) hit["cases"].push_back({{"extra_stun", static_cast<int>(rng.below(12)) - 6}});
  if (rng.one_in(4)) hit["cases"].push_back({{"interrupts", rng.one_in(2)}});
  if (rng.one_in(3)) hit["cases"].push_back({{"when", {{"requires", {"Rage"}}}}, {"extra_stun", 9}});
  if (rng.one_in(4)) hit["cases"].push_back({{"on_hit", {{"victim", {{"stun", rng.between(1, 30)}}}}}});
  for (const char* outcome : {"on_hit", "on_block"}) {
    if (rng.one_in(3)) hit[outcome]["victim"]["stun"] = rng.between(1, 30);
    if (rng.one_in(4)) hit[outcome]["attacker"]["stun"] = rng.between(1, 30);
  }
  if (rng.one_in(5)) move["effects"].push_back({{"frame", move["length"]}, {"stun", rng.between(1, 9)}});
}

TEST(RealVictim, FrameAdvantageIsWhatPlays) {
  for (uint32_t seed = 1; seed <= 300; ++seed) {
    Random rng(seed);
    Json moveset = Json::parse(
        R"({"entry": [{"input": "A", "to": "cut"}, {"input": "B", "to": "act"}], "moves": {"act": {"length": 900}, "sheathe": {"length": 7, "external": true}}})");
    moveset["moves"]["cut"] = random_attack(rng);
    if (seed > 150) add_sure_rules(moveset["moves"]["cut"], rng);
    if (rng.one_in(3)) moveset["moves"]["cut"]["next"] = "sheathe";
    Files files =
        patched(with_victim(moveset, rng, 1), "victim.moveset.json", R"({"moves": {"act": {"length": 900}}})");
    if (rng.one_in(3)) files = patched(files, "sword.weapon.json", R"({"style": "ranged"})");
    const compiler::Compilation compilation = compile(files);
    const std::string bytes = bake(compilation);
    const Tables tables(bytes.data(), bytes.size());
    const compiler::Moveset& sword = compilation.project.movesets[compilation.project.names.movesets.find("sword")];
    const auto told = frame_advantage(compilation.project, sword, *sword.moves[sword.move_names.find("cut")]);
    EXPECT_EQ(std::pair(told.on_hit, told.on_block),
              std::pair(std::optional(played_advantage(tables, false)), std::optional(played_advantage(tables, true))))
        << "seed " << seed;
  }
}

TEST(RealVictim, AWarningSaysWhatHoldsTheVictimAndItsWitnessPlays) {
  const Files files =
      project_with(R"({"entry": [{"input": "A", "to": "jab"}], "reactions": {"Combat.Reaction.Hit": "flinch"},
    "moves": {"flinch": {"length": 30}, "jab": {"length": 20, "root_motion": 90, "hits": [{"frames": [5, 6], "damage": 60, "hit_stun": 4}]}}})");
  EXPECT_THAT(only_fault(files).message,
              HasSubstr(R"("jab", through idle, never lets the victim out of its reaction)"));
  EXPECT_THAT(Workspace(files).succeed("riposte route --infinite -o found >&2 && riposte test"), HasSubstr("1 passed"));
}

TEST(RealVictim, FrameAdvantageCountsTheReactionsOfTheEnemy) {
  Files files = project_with(R"({"entry": [{"input": "A", "to": "jab"}, {"input": "B", "to": "act"}],
    "reactions": {"Combat.Reaction.Hit": "flinch"}, "moves": {"act": {"length": 900}, "flinch": {"length": 6},
    "jab": {"length": 18, "hits": [{"frames": [5, 6], "hit_stun": 4}]}}})",
                             R"({"factions": {"Heroes": {}, "Bandits": {}}})");
  files["club.moveset.json"] = R"({"extends": "sword", "moves": {"flinch": {"length": 12}}})";
  files["club.weapon.json"] = R"({"type": "Sword", "moveset": "club"})";
  files["a.fighter.json"] = R"({"weapon": "sword", "faction": "Heroes"})";
  files["v.fighter.json"] = R"({"weapon": "club", "faction": "Bandits"})";
  const auto told = [](const Files& each, const char* name) {
    const compiler::Compilation compilation = compile(each);
    const compiler::Moveset& moveset = compilation.project.movesets[compilation.project.names.movesets.find(name)];
    return frame_advantage(compilation.project, moveset, *moveset.moves[moveset.move_names.find("jab")]).on_hit;
  };
  const std::string bytes = bake(files);
  const int32_t played = played_advantage(Tables(bytes.data(), bytes.size()), false);
  EXPECT_EQ(told(files, "sword"), played);
  EXPECT_EQ(told(files, "club"), played - 6);
  // With no faction, a fighter may meet its own kind.
  EXPECT_EQ(told(patched(files, "a.fighter.json", R"({"faction": null})"), "sword"), played - 6);
}

Json random_blow_or_shot(Random& rng) {
  const auto frame = rng.between(8, 14);
  Json hit{{"frames", {frame, frame}},
           {"hit_stun", rng.between(25, 60)},
           {"block_stun", rng.between(25, 40)},
           {"hit_stop", rng.one_in(2) ? 0 : rng.between(1, 9)}};
  if (rng.one_in(2)) return hit;
  hit["projectile"] = {{"speed", 100 * rng.between(5, 30)}, {"ticks", 60}, {"radius", 15}};
  if (rng.one_in(6)) hit["projectile"] = {{"ticks", 1}, {"radius", 200}, {"affects", "allies"}};
  return hit;
}

TEST(RealVictim, FrameAdvantageOfBlowsAmongProjectilesIsWhatPlays) {
  for (uint32_t seed = 1; seed <= 150; ++seed) {
    Random rng(seed);
    Json moveset = Json::parse(R"({"entry": [{"input": "A", "to": "cut"}, {"input": "B", "to": "act"}], "moves": {
      "act": {"length": 900}, "cut": {"length": 30, "hits": [{"frames": [7, 7], "hit_stun": 40, "block_stun": 40}]}}})");
    for (int more = 0; more < 3; ++more) moveset["moves"]["cut"]["hits"].push_back(random_blow_or_shot(rng));
    // A reaction's i-frames would let some hits through.
    Files files = with_victim(moveset, rng, 1);
    files["victim.moveset.json"] = R"({"entry": [{"input": "A", "to": "act"}], "moves": {"act": {"length": 900}}})";
    const compiler::Compilation compilation = compile(files);
    const std::string bytes = bake(compilation);
    const compiler::Moveset& sword = compilation.project.movesets[compilation.project.names.movesets.find("sword")];
    EXPECT_EQ(frame_advantage(compilation.project, sword, *sword.moves[sword.move_names.find("cut")]).on_hit,
              played_advantage(Tables(bytes.data(), bytes.size()), false))
        << "seed " << seed << ": " << moveset["moves"]["cut"];
  }
}

TEST(RealVictim, AnUnblockableHitHasNoAdvantageOnBlock) {
  const Workspace folder(project_with(R"({"entry": [{"input": "A", "to": "jab"}],
    "moves": {"jab": {"length": 20, "hits": [{"frames": [5, 6], "hit_stun": 4, "unblockable": true}]}}})"));
  EXPECT_THAT(folder.succeed("riposte graph -o g.dot >&2 && cat g.dot"), HasSubstr("-11 on hit, unblockable"));
}

TEST(RealVictim, AnInfiniteMayWaitForAGrantToExpire) {
  EXPECT_THAT(faults(project_with(R"({"entry": [{"input": "A", "blocked_by": ["Rage"], "to": "jab"}], "moves": {"jab": {
    "length": 10, "hits": [{"frames": [3, 3], "damage": 1, "hit_stun": 40}], "grants": [{"tag": "Rage", "ticks": 30}]}}})")),
              ::testing::ElementsAre("infinite-combo /entry/0/to"));
}

TEST(RealVictim, AnInfiniteMayNeedItsWieldersOwnTag) {
  const Files files = project_with(R"({"entry": [{"input": "A", "requires": ["Rage"], "to": "jab"}],
    "moves": {"jab": {"length": 20, "hits": [{"frames": [3, 3], "damage": 1, "hit_stun": 25}]}}})");
  EXPECT_THAT(faults(files), ::testing::IsEmpty());
  EXPECT_THAT(faults(patched(files, "a.fighter.json", R"({"weapon": "sword", "tags": ["Rage"]})")),
              ::testing::ElementsAre("infinite-combo /entry/0/to"));
}

}  // namespace
}  // namespace riposte::testing
