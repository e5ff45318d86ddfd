#include <gmock/gmock.h>

#include "play/trace_words.hpp"
#include "replay/takeover.hpp"
#include "simulate/probe.hpp"
#include "support/fight.hpp"
#include "support/recorded_game.hpp"
#include "support/workspace.hpp"

namespace riposte::testing {
namespace {

using compiler::Recording;
using ::testing::HasSubstr;

Recording recording_of(std::string_view file) {
  Recording recording;
  recording.add(file);
  return recording;
}

std::vector<uint32_t> ticks_of(const Recording& recording) {
  std::vector<uint32_t> ticks(recording.size());
  Recording::Cursor cursor;
  for (std::size_t position = 0; position < ticks.size(); ++position)
    ticks[position] = recording.read(position, cursor).tick;
  return ticks;
}

// All that the Play page shows of a fighter, but for ids.
std::string look_of(World& world, const Tables& tables, uint32_t id) {
  const FighterView fighter = world.fighter(id);
  const riposte_fighter_info info = fighter.info();
  const riposte_agent_info agent = world.agent(id).value();
  std::string look =
      fmt::format("{} {} {} {}; move {} {} {}; {}/{} {} {} {}; ai {} {} {} {} {} {} {} {};", info.position.x,
                  info.position.y, info.position.z, info.yaw, info.move, info.frame, info.run, info.health,
                  info.max_health, info.poise, info.stun, info.hit_stop, agent.activity, agent.tokens, agent.attack,
                  agent.strategy, agent.waited, agent.can_see, agent.pool_held, compiler::rest_left(world, tables, id));
  for (uint32_t index = 0; index < tables.count(RIPOSTE_KIND_RESOURCE); ++index)
    look += fmt::format(" {}", fighter.resource(index));
  for (uint32_t tag = 0; tag < tables.count(RIPOSTE_KIND_TAG); ++tag) look += fighter.has_tag(tag) ? 'x' : '.';
  for (uint32_t index = 0; const auto arrow = fighter.projectile(index); ++index)
    look += fmt::format(" {} {}", arrow->position.x, arrow->position.z);
  return look;
}

TEST(Recordings, HoldEveryFighterAndEventOfAGameThatMovesItsOwnBodiesInUnder20KBASecond) {
  RecordedGame game;
  Recording recording;
  Recording::Cursor cursor;
  compiler::FighterNumbers numbers;
  compiler::StandIns stand_ins;
  constexpr uint32_t seconds = 30;
  for (uint32_t tick = 0; tick < seconds * 60; ++tick) {
    game.events.clear();
    const std::size_t before = game.file.size();
    game.play(1);
    recording.add(std::string_view(game.file).substr(before));
    numbers.follow(recording);
    const compiler::RecordedTick& recorded = recording.read(tick, cursor);
    const Tables& tables = recorded.tables->tables;
    World& world = stand_ins.stand(recorded, numbers, tables, tick).world();
    for (uint32_t id = 0; id < 12; ++id)
      ASSERT_EQ(look_of(world, tables, numbers.number_of(id)), look_of(game.world, game.tables, id)) << "tick " << tick;
    ASSERT_EQ(recorded.events.size(), game.events.size());
    for (std::size_t index = 0; index < game.events.size(); ++index) {
      ASSERT_EQ(compiler::event_text(tables, recorded.events[index].event, ""),
                compiler::event_text(game.tables, game.events[index], ""));
      ASSERT_EQ(riposte_event_key(&recorded.events[index].event), riposte_event_key(&game.events[index]));
    }
  }
  EXPECT_EQ(numbers.id_of(0), game.player);
  EXPECT_LT(game.world.fighter(game.player).info().health, 99'900U);
  EXPECT_LT((game.file.size() - game.bytes.size()) / seconds, 20'000U);
  RecordProperty("bytes_a_second", static_cast<int>((game.file.size() - game.bytes.size()) / seconds));
}

TEST(Recordings, OneThatIsCutAnywhereOrDamagedOpensUpToThere) {
  RecordedGame game;
  std::vector<std::size_t> ends;
  for (int tick = 0; tick < 8; ++tick) {
    game.play(1);
    ends.push_back(game.file.size());
  }
  for (std::size_t size = ends[0]; size <= game.file.size(); size += 3) {
    const Recording cut = recording_of(std::string_view(game.file).substr(0, size));
    ASSERT_EQ(cut.size(), std::ranges::upper_bound(ends, size) - ends.begin());
    ASSERT_EQ(cut.ending().empty(), std::ranges::count(ends, size) == 1);
  }
  game.file[ends[4] + 12] ^= 1;
  const Recording damaged = recording_of(game.file);
  EXPECT_EQ(damaged.size(), 5U);
  EXPECT_EQ(damaged.ending(), fmt::format("it is damaged at byte {}", ends[4]));
}

TEST(Recordings, OneThatKeepsItsLastSecondsGivesAWholeFileOfThem) {
  RecordedGame game(read_files(source_path("samples/oath")), 5, Recorder::Keeps::last_seconds);
  for (uint32_t played = 250; played < 2000; played += 250) {
    game.play(250, false);
    const std::vector<uint32_t> ticks = ticks_of(recording_of(game.read()));
    EXPECT_EQ(ticks.back(), played);
    EXPECT_EQ(ticks.back() - ticks.front() + 1, ticks.size());
    EXPECT_GE(ticks.size(), std::min(played, 300U));
    EXPECT_LE(ticks.size(), 660U);
  }
  EXPECT_EQ(game.losses, 0U);
}

TEST(Recordings, AGameThatReadsTooSeldomLosesAStretchAndIsTold) {
  RecordedGame game;
  game.play(10);
  game.play(120, false);
  EXPECT_EQ(game.losses, 0U);
  game.play(5880, false);
  game.play(1);
  EXPECT_GT(std::exchange(game.losses, 0), 0U);
  game.play(9);
  EXPECT_EQ(game.losses, 0U);
  const Recording recording = recording_of(game.file);
  EXPECT_EQ(recording.ending(), "");
  const std::vector<uint32_t> ticks = ticks_of(recording);
  EXPECT_EQ(ticks.at(9), 10U);
  EXPECT_GT(ticks.at(10), 11U);
  EXPECT_EQ(ticks.back() - ticks.at(10) + 11, ticks.size());
  EXPECT_EQ(ticks.back(), 6020U);
  EXPECT_THAT(Workspace({{"a.rpr", game.file}}).succeed("riposte replay a.rpr"),
              HasSubstr("The game goes from tick 10 to tick "));
}

TEST(Recordings, TicksThatARollbackPlaysAgainReplaceTheFirstOnes) {
  RecordedGame game;
  game.play(175);
  const std::vector<std::byte> snapshot = game.world.snapshot();
  game.play(9);
  game.world.restore(snapshot);
  game.world.fighter(game.player).set_health(77);
  game.play(10);
  const Recording recording = recording_of(game.file);
  EXPECT_EQ(ticks_of(recording).size(), 185U);
  EXPECT_EQ(recording.save_near(184)->position, 0U) << "the save of tick 181 was of a fight that never happened";
  EXPECT_THAT(Workspace({{"a.rpr", game.file}}).succeed("riposte replay a.rpr"),
              ::testing::ContainsRegex("champion 11 ends with [0-9]{2} of"));
}

TEST(Recordings, FightersWithNoWorldAreRecordedWithTheirVerdictsAndCanBeTakenOver) {
  Rig rig(fight());
  Fighter victim(rig.tables);
  victim.spawn(0x7654'3210);
  victim.place(in_front, 180);
  rig.scene.add(victim);
  rig.fighter.trace(true);
  Recorder recorder(rig.tables, 2, 1, Recorder::Keeps::last_seconds);
  for (uint32_t tick = 1; tick <= 200; ++tick) {
    if (tick == 178 || tick == 180) rig.fighter.press(0);
    for (Fighter* each : {&rig.fighter, &victim}) each->step(rig.scene.handle());
    rig.scene.find_in_reach(rig.fighter);
    rig.scene.resolve();
    for (Fighter* each : {&rig.fighter, &victim}) {
      while (const riposte_event* event = each->next_event()) recorder.add(rig.tables, *event);
    }
    ASSERT_EQ(recorder.end_tick(rig.tables, rig.scene.handle()), RIPOSTE_OK);
  }
  const std::string file(reinterpret_cast<const char*>(recorder.read().data()), recorder.read().size());
  const Recording recording = recording_of(file);
  compiler::FighterNumbers numbers;
  numbers.follow(recording);
  const compiler::Takeover takeover = take_over(recording.save_near(199).value(), numbers, 0, rig.tables);
  Files files = fight();
  files["a.rpr"] = file;
  files["a.scenario.json"] =
      nlohmann::ordered_json{{"ticks", 9},
                             {"save", takeover.save},
                             {"expect_contacts", {{{"tick", 1}, {"outcome", "hit"}, {"damage", 10}, {"move", "cut"}}}}}
          .dump();
  const Workspace folder(files);
  const std::string text = folder.succeed("riposte replay a.rpr");
  EXPECT_THAT(text, HasSubstr("   182  fighter 1985229328          takes 10 damage from cut\n"));
  EXPECT_THAT(text, HasSubstr("! A on tick 180 "));
  EXPECT_THAT(folder.succeed("riposte rename move cut chop --moveset sword >/dev/null && riposte test"),
              HasSubstr("1 passed"));
}

TEST(Replay, PrintsTheFightByItselfAndNamesTheCauseOfABadFile) {
  RecordedGame game;
  game.play(400);
  std::string newer = game.file;
  newer[4] = 9;
  const Workspace folder({{"a.rpr", game.file},
                          {"cut.rpr", game.file.substr(0, game.file.size() - 5)},
                          {"new.rpr", newer},
                          {"empty.rpr", ""},
                          {"tables.rpr", game.bytes}});
  const std::string text = folder.succeed("riposte replay a.rpr");
  EXPECT_THAT(text, HasSubstr("Oath: 400 ticks (6.7 s) with 12 fighters"));
  EXPECT_THAT(text, HasSubstr("may attack champion 11"));
  const auto json = nlohmann::json::parse(folder.succeed("riposte replay a.rpr --json"));
  EXPECT_EQ(json["events"].size(), game.events.size());
  EXPECT_EQ(json["fighters"][11]["health"], game.world.fighter(game.player).info().health);
  const Outcome cut = folder.run("riposte replay cut.rpr");
  EXPECT_EQ(cut.status, 0);
  EXPECT_THAT(cut.out, HasSubstr("399 ticks"));
  EXPECT_THAT(cut.err, HasSubstr("cut.rpr ends there, since it is cut short at byte"));
  for (const auto& [name, cause] : {std::pair("new.rpr", "a newer Riposte made it"),
                                    {"empty.rpr", "it has no ticks"},
                                    {"tables.rpr", "it is no Riposte recording"}})
    EXPECT_THAT(folder.run(std::string("riposte replay ") + name).err,
                HasSubstr(fmt::format("\"{}\": {}", name, cause)));
}

}  // namespace
}  // namespace riposte::testing
