// A game's recording on the Play page, and the tables that the editor bakes for a running game.
#include "editor/play_desk.hpp"
#include "support/recorded_game.hpp"

namespace riposte::testing {
namespace {

using ::testing::Not;

class RecordingDesk : public PlayDesk {
 public:
  explicit RecordingDesk(const Files& files = read_files(source_path("samples/oath"))) : PlayDesk(files) {}

  void append(const std::string& bytes) const {
    QFile file(path());
    ASSERT_TRUE(file.open(QIODevice::Append));
    file.write(QByteArray::fromStdString(bytes));
  }
  void show(const std::string& bytes) {
    append(bytes);
    window->show_recording(path());
    settle();
  }
  void wait_for_tick(uint32_t tick) {
    wait_until(
        [&] { return page().viewer().playback() != nullptr && page().viewer().playback()->game_tick() == tick; });
    settle();
  }
  // The tools number the player 0, and it is the last that the game spawns.
  void expect_to_show(RecordedGame& game) {
    for (uint32_t id = 0; id <= game.player; ++id) {
      const riposte_fighter_info real = game.world.fighter(id).info();
      const riposte_fighter_info shown =
          view().frame().find(id == game.player || id == 0 ? game.player - id : id)->info;
      EXPECT_EQ(std::tie(shown.health, shown.position.x, shown.position.y, shown.position.z, shown.yaw),
                std::tie(real.health, real.position.x, real.position.y, real.position.z, real.yaw));
    }
  }
  [[nodiscard]] QString path() const { return editor::path_text(folder.path("fight.rpr")); }
};

TEST(RecordedFights, ThePlayPageFollowsAFileAsItGrowsAndStaysWhereItIsScrubbedTo) {
  RecordedGame game;
  RecordingDesk desk;
  desk.window->show_recording(desk.path());
  desk.settle();
  EXPECT_THAT(desk.page().viewer().remark().toStdString(), HasSubstr("Waiting for the game"));
  for (uint32_t tick = 100; tick <= 400; tick += 100) {
    game.play(100);
    // A game's write may end anywhere.
    const std::string bytes = std::exchange(game.file, "");
    desk.append(bytes.substr(0, bytes.size() - 7));
    desk.wait_for_tick(tick - 1);
    desk.append(bytes.substr(bytes.size() - 7));
    desk.wait_for_tick(tick);
    desk.expect_to_show(game);
  }
  while (game.world.fighter(game.player).info().move == RIPOSTE_NONE) game.play(1);
  desk.append(std::exchange(game.file, ""));
  const riposte_fighter_info player = game.world.fighter(game.player).info();
  desk.wait_for_tick(player.tick);
  EXPECT_EQ(desk.playing(), game.tables.move(player.moveset, player.move)->name);
  EXPECT_THAT(desk.rows_of("reasons"), HasSubstr("champion"));

  desk.scrub_to(100);
  game.play(10);
  desk.append(game.file);
  wait_until([&] { return desk.page().viewer().playback()->length() == player.tick + 10; });
  RecordedGame earlier;
  earlier.play(100);
  desk.expect_to_show(earlier);
}

TEST(RecordedFights, OneOfOtherContentShowsWhatHappenedAndIsTakenOverIntoAPassingTest) {
  RecordedGame game;
  game.play(400);
  RecordingDesk desk(
      patched(read_files(source_path("samples/oath")), "fighters/raider.fighter.json", R"({"health": 7})"));
  desk.show(game.file);
  desk.wait_for_tick(400);
  desk.expect_to_show(game);
  EXPECT_THAT(desk.remark(), HasSubstr("The game had other content"));

  desk.press(Qt::CTRL | Qt::Key_Return);
  EXPECT_THAT(desk.notice(), HasSubstr("from its save at tick 361"));
  EXPECT_EQ(desk.fighter().max_health, 100'000U);
  EXPECT_EQ(desk.fighter(2).max_health, 7U);
  const auto& against = desk.find<QComboBox>("Against");
  EXPECT_EQ(against.currentText(), "As recorded");
  desk.step(60);
  desk.hold(Qt::Key_J, 2);
  desk.step(60);
  const Json saved = desk.expect_the_saved_take_to_replay();
  EXPECT_TRUE(saved.contains("save"));
  EXPECT_FALSE(saved.at("expect_contacts").empty());

  desk.set_up("Against", "Nobody");
  EXPECT_EQ(std::pair(against.currentText(), against.findText("As recorded")), std::pair(QString("Nobody"), -1));
}

TEST(RecordedFights, AFightThatTheGameStartsAgainListsNoDecisionOfTheOneBefore) {
  RecordedGame game;
  const std::vector<std::byte> start = game.world.save();
  game.play(400);
  RecordingDesk desk;
  desk.show(std::exchange(game.file, ""));
  desk.wait_for_tick(400);
  game.world.load(start);
  game.play(1);
  desk.append(game.file);
  desk.wait_for_tick(1);
  const editor::Fight& fight = *desk.page().fight();
  EXPECT_THAT(fight.log().rows_of(0, false, 400, 8), Not(::testing::IsEmpty()));
  EXPECT_THAT(fight.log().rows_of(0, false, 401, 8), ::testing::IsEmpty());
}

TEST(RecordedFights, APressThatDidNothingHasItsVerdict) {
  const std::string bytes = bake(combo());
  const Tables tables(bytes.data(), bytes.size());
  Fighter fighter(tables);
  fighter.equip(tables.find(RIPOSTE_KIND_WEAPON, "sword"));
  fighter.trace(true);
  Scene scene(tables);
  scene.add(fighter);
  Recorder recorder(tables, 1, 5, Recorder::Keeps::everything);
  fighter.stun(40);
  fighter.press(tables.find(RIPOSTE_KIND_INPUT, "A"));
  for (int tick = 0; tick < 30; ++tick) {
    fighter.step();
    while (const riposte_event* event = fighter.next_event()) recorder.add(tables, *event);
    recorder.end_tick(tables, scene.handle());
  }
  const std::span<const std::byte> file = recorder.read();
  RecordingDesk desk(combo());
  desk.show({reinterpret_cast<const char*>(file.data()), file.size()});
  desk.wait_for_tick(30);
  EXPECT_THAT(desk.rows_of("presses"), HasSubstr("stun"));
}

TEST(RecordedFights, AFileThatIsNoRecordingIsRefusedByName) {
  RecordingDesk desk(combo());
  desk.show(bake(combo()));
  wait_until([&] { return !desk.page().viewer().is_open(); });
  EXPECT_THAT(desk.notice(), HasSubstr("fight.rpr cannot be shown"));
}

TEST(LiveBake, EachEditReachesTheFileUnsavedAndOneWithAnErrorDoesNot) {
  Desk desk(combo());
  const auto length = [&] {
    if (!std::filesystem::exists(desk.folder.path("live.rpb"))) return 0U;
    const std::string bytes = desk.folder.read("live.rpb");
    const Tables tables(bytes.data(), bytes.size());
    const uint32_t sword = tables.find(RIPOSTE_KIND_MOVESET, "sword");
    return tables.move(sword, tables.find_move(sword, "a"))->length;
  };
  desk.window->bake_on_each_edit(editor::path_text(desk.folder.path("live.rpb")));
  wait_until([&] { return length() > 0; });
  desk.go_to(move_of("a"));
  desk.fill("a/length", "77");
  wait_until([&] { return length() == 77; });
  EXPECT_THAT(desk.folder.read("sword.moveset.json"), Not(HasSubstr("77")));

  desk.folder.write({{"broken.moveset.json", "{"}});
  wait_until([&] { return std::ranges::count(desk.problem_codes(), "invalid-json") > 0; });
  desk.fill("a/length", "88");
  EXPECT_EQ(length(), 77U);
}

}  // namespace
}  // namespace riposte::testing
