// The samples' scenarios, played by actors that the host moves, against the riposte command's own playing of them.
// A recording of such actors is put to the command too.
#include <cstdlib>
#include <filesystem>

#include <nlohmann/json.hpp>

#include "level.hpp"

namespace riposte::unreal_test {
namespace {

using nlohmann::json;
namespace fs = std::filesystem;

json read_json(const fs::path& file) { return json::parse(std::ifstream(file)); }

// Gives its exit status. What it prints goes to `output`.
int run_riposte(const std::string& command, const fs::path& subject, const fs::path& output) {
  const std::string line =
      "'" RIPOSTE_COMMAND "' " + command + " '" + subject.string() + "' >'" + output.string() + "' 2>&1";
  return std::system(line.c_str());  // NOLINT(bugprone-command-processor): the arguments are the test's own
}

class Side {
 public:
  Side(Level& level, const json& given, bool is_opponent)
      : script_(given.value("script", json::array())),
        walks_(given.value("walks", false)),
        actor_(level.add(given.value("fighter", std::string()).c_str(), feet_of(given, is_opponent))),
        heading_(given.value("yaw", is_opponent ? 180.0 : 0.0)) {
    actor_.pose.Yaw = heading_;
    actor_.pose.bTravelsByTables = true;
    if (given.contains("health")) actor_.fighter->View().set_health(given["health"]);
    if (given.contains("weapon"))
      actor_.fighter->View().equip(level.find(RIPOSTE_KIND_WEAPON, given["weapon"].get<std::string>().c_str()));
  }

  [[nodiscard]] FFighter& fighter() const { return *actor_.fighter; }

  // A trainer is no part of a game, so its moves are taken from the trace. It forces each once that tick is over.
  void copy_trainer(const json& trace) {
    for (const json& event : trace.at("events"))
      if (event.value("by", "") == "host")
        script_.push_back({{"tick", event["tick"].get<int>() + 1}, {"force", event["move"]}});
  }

  // A frame may span two ticks, so the script is fed between ticks and not between frames.
  void follow(const Side& other, uint32_t ticks) {
    actor_.on_sync = [this, &other, ticks] {
      const riposte_fighter_info now = fighter().Info();
      if (now.tick != places_.size() + 1 && (now.tick != 0 || has_begun_)) return;
      has_begun_ = true;
      if (now.tick > 0 && now.tick <= ticks) places_.push_back(state_at(now.tick, now.position));
      for (const json& step : script_)
        if (step["tick"] == now.tick + 1) act(step, other);
    };
  }

  // The runtime's body on each tick, and the actor's own at the end.
  [[nodiscard]] json places(uint32_t ticks, uint32_t frame_rate) const {
    json all = places_;
    if (fighter().Info().move == RIPOSTE_NONE) all.push_back(state_at(ticks, actor_.pose.Feet));
    for (json& place : all) place["tolerance"] = 2 + std::round(late_walking(frame_rate));
    return all;
  }

  [[nodiscard]] json story(uint32_t ticks) const {
    json told = json::array();
    for (const riposte_event& event : actor_.events) {
      if (event.tick > ticks) continue;
      if (event.type == RIPOSTE_EVENT_MOVE_STARTED) told.push_back({event.tick, event.move_name});
      if (event.type == RIPOSTE_EVENT_CONTACT_MADE) told.push_back({event.tick, event.name, event.amount});
    }
    return told;
  }

 private:
  static riposte_vector feet_of(const json& given, bool is_opponent) {
    const json place = given.value("position", json::array({is_opponent ? 150 : 0, 0}));
    return {place[0], place[1], 0};
  }

  static json state_at(uint32_t tick, const riposte_vector& feet) {
    return {{"tick", tick}, {"position", {std::round(feet.x), std::round(feet.y)}}};
  }

  // The engine walks a whole frame by one stick, so each change between a frame's ticks comes a stride late.
  [[nodiscard]] double late_walking(uint32_t frame_rate) const {
    const uint32_t tick_rate = fighter().Tables().info().tick_rate;
    if (!walks_ || frame_rate >= tick_rate) return 0;
    const auto is_late = [&](const json& step) {
      return step.contains("stick") && (step["tick"].get<uint32_t>() - 1) % (tick_rate / frame_rate) != 0;
    };
    const auto strides = std::count_if(script_.begin(), script_.end(), is_late);
    return static_cast<double>(strides) * fighter().Info().walk_speed / tick_rate;
  }

  void act(const json& step, const Side& other) const {
    const std::map<std::string, double> turns = {{"forward", 0}, {"right", 90}, {"back", 180}, {"left", -90}};
    const auto input = [&](const char* key) {
      return fighter().Tables().find(RIPOSTE_KIND_INPUT, step[key].get<std::string>().c_str());
    };
    if (step.contains("tap")) return actor_.tap(step["tap"].get<std::string>().c_str());
    if (step.contains("force")) return actor_.force(step["force"].get<std::string>().c_str());
    FighterView view = fighter().View();
    if (step.contains("press")) {
      view.press(input("press"));
    } else if (step.contains("release")) {
      view.release(input("release"));
    } else if (step.contains("lock_on")) {
      view.set_target(RIPOSTE_TARGET_LOCKED, other.fighter().Id);
    } else {
      const riposte_vector way =
          step.at("stick") == "neutral" ? riposte_vector{} : StickInWorld(0, 1, heading_ + turns.at(step["stick"]));
      view.set_stick(way.x, way.y, heading_);
      if (walks_) actor_.stick = way;
    }
  }

  json script_;
  bool walks_;
  Actor& actor_;
  double heading_;
  json places_ = json::array();
  bool has_begun_ = false;
};

json story_in(const json& trace, const char* side) {
  json told = json::array();
  for (const json& event : trace.at("events")) {
    if (event["side"] != side) continue;
    // The engine lands a body after the tick's step, and the runtime starts a landing's move only in a step.
    const int delay = event.value("by", "") == "landing" ? 1 : 0;
    if (event["type"] == "move_started") told.push_back({event["tick"].get<int>() + delay, event["move"]});
    if (event["type"] == "contact") told.push_back({event["tick"], event["of"], event["damage"]});
  }
  return told;
}

void compare(const std::string& sample, const std::vector<std::string>& names) {
  const fs::path project = fs::path(RIPOSTE_TABLES_DIR) / "unreal_playtest" / sample;
  const fs::path judged = project / "hosted";
  const fs::path output = project / "output.txt";
  fs::remove_all(project);
  fs::create_directories(judged);
  fs::copy(fs::path(RIPOSTE_SOURCE_DIR) / "samples" / sample, project, fs::copy_options::recursive);
  for (const std::string& name : names) {
    const fs::path file = project / "scenarios" / (name + ".scenario.json");
    ASSERT_EQ(run_riposte("play --json", file, output), 0) << name;
    const json trace = read_json(output);
    json scenario = read_json(file);
    const uint32_t ticks = scenario["ticks"];
    for (const uint32_t frame_rate : {30U, 60U, 144U}) {
      SCOPED_TRACE(name + " at " + std::to_string(frame_rate));
      Level level(sample);
      Side first(level, scenario, false);
      Side second(level, scenario["opponent"], true);
      second.fighter().View().set_target(RIPOSTE_TARGET_ASSIGNED, first.fighter().Id);
      if (scenario.contains("training")) second.copy_trainer(trace);
      first.follow(second, ticks);
      second.follow(first, ticks);
      while (first.fighter().Info().tick < ticks) level.play(1, frame_rate);
      EXPECT_EQ(first.story(ticks), story_in(trace, "fighter"));
      EXPECT_EQ(second.story(ticks), story_in(trace, "opponent"));
      // A trace has no places, so the command is asked to judge ours.
      scenario["expect_state"] = first.places(ticks, frame_rate);
      scenario["opponent"]["expect_state"] = second.places(ticks, frame_rate);
      ASSERT_GE(scenario["expect_state"].size(), ticks);
      std::ofstream(judged / (name + "_" + std::to_string(frame_rate) + ".scenario.json")) << scenario;
    }
  }
  EXPECT_EQ(run_riposte("test", judged, output), 0) << std::ifstream(output).rdbuf();
}

TEST(Playtest, OathsFightsHaveTheSameMovesContactsAndPlaces) {
  compare("oath", {"fight_approach", "fight_armor", "fight_arrow", "fight_arrow_sidestepped", "fight_blade_path",
                   "fight_combo", "fight_evade", "fight_execution", "fight_knockback", "fight_locked_approach",
                   "fight_parry_riposte", "fight_plate", "fight_roll_passes", "fight_warp_falls_short"});
}

TEST(Playtest, SoulsFightsHaveTheSameMovesContactsAndPlaces) {
  compare("souls", {"backstab", "bolt", "bolt_rolled_through", "grab", "guard_counter", "held_guard", "hit_reactions",
                    "parry", "weak_point"});
}

// Gives the blows that the hosts heard of. The file grows a piece at a time, as the subsystem's does.
json record_fight(const fs::path& file, int frame_rate) {
  Level level;
  Actor& knight = level.add("knight");
  Actor& raider = level.add("raider", {100, 0, 0});
  raider.pose.Yaw = 180;
  json heard = json::array();
  const auto note_as = [&heard](const char* side) {
    return [&heard, side](const riposte_event& event) {
      if (event.type == RIPOSTE_EVENT_CONTACT_MADE) heard.push_back({event.tick, side, event.name, event.amount});
    };
  };
  knight.on_event = note_as("knight 0");
  raider.on_event = note_as("raider 1");
  level.arena.StartRecording(4, Recorder::Keeps::everything);
  std::ofstream out(file, std::ios::binary);
  for (const Actor* attacker : {&knight, &raider, &knight}) {
    attacker->tap("Light");
    level.play(2 * frame_rate, frame_rate);
    const std::span<const std::byte> piece = level.arena.ReadRecording();
    out.write(reinterpret_cast<const char*>(piece.data()), static_cast<std::streamsize>(piece.size()));
  }
  return heard;
}

TEST(Recordings, TheCommandPrintsTheBlowsThatTheHostsHeardOf) {
  const fs::path file = fs::path(RIPOSTE_TABLES_DIR) / "unreal_recording.rpr";
  const fs::path output = fs::path(file).replace_extension("json");
  for (const int frame_rate : {30, 60, 144}) {
    SCOPED_TRACE(frame_rate);
    const json heard = record_fight(file, frame_rate);
    ASSERT_EQ(heard.size(), 3U);
    ASSERT_EQ(run_riposte("replay --json", file, output), 0) << std::ifstream(output).rdbuf();
    const json trace = read_json(output);
    json printed = json::array();
    for (const json& event : trace.at("events"))
      if (event["type"] == "contact") printed.push_back({event["tick"], event["side"], event["of"], event["damage"]});
    EXPECT_EQ(printed, heard);
  }
}

}  // namespace
}  // namespace riposte::unreal_test
