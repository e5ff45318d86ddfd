// A level with no engine: the plugin's arena, and actors that record what it tells them.
#pragma once

#include <fstream>
#include <iterator>

#include <gmock/gmock.h>

#include "RiposteHost/Arena.h"

namespace riposte::unreal_test {

using namespace RiposteHost;

inline std::shared_ptr<const FBake> load_bake(const std::string& name) {
  std::ifstream file(RIPOSTE_TABLES_DIR "/" + name + ".rpb", std::ios::binary);
  const std::vector<uint8_t> bytes(std::istreambuf_iterator<char>(file), {});
  return std::make_shared<const FBake>(bytes.data(), bytes.size());
}

struct Actor : IFighterHost {
  FBodyPose ReadPose() override {
    pose.RiseSpeed = fall.RiseSpeed;
    return pose;
  }
  void Sync() override {
    if (on_sync) on_sync();
  }
  void OnEvent(const riposte_event& event) override {
    events.push_back(event);
    if (on_event) on_event(event);
  }
  void Present(FFighter& shown, double seconds) override {
    const riposte_intent& intent = shown.Intent;
    const double way = LevelDistance(pose.Feet, intent.destination);
    if (intent.speed > 0 && way > intent.within)
      pose.Feet = Along(pose.Feet, Offset(pose.Feet, intent.destination), std::min(intent.speed * seconds / way, 1.0));
    if (intent.turns != 0) pose.Yaw = intent.yaw;
    follow(shown, shown.TakeDrive(fall, seconds));
  }

  // As the plugin's mover does.
  void follow(FFighter& shown, const FBodyDrive& given) {
    drive = given;
    fall.RiseSpeed = drive.RiseSpeed.value_or(fall.RiseSpeed);
    pose.bIsAirborne = fall.bIsAirborne = fall.bIsAirborne || fall.RiseSpeed > 0;
    const riposte_vector from = pose.Feet;
    pose.Feet = Along(from, drive.Slide, 1);
    pose.Yaw += drive.Turn;
    pose.Feet.x = std::min(pose.Feet.x, wall);
    if (IsSlideStopped(drive.Slide, Offset(from, pose.Feet))) shown.View().report_wall();
  }

  // As character movement does, between the two halves of the plugin's frame.
  void move(double seconds) {
    walk(seconds);
    if (!fall.bIsAirborne) return;
    const double pull = drive.Gravity.value_or(fall.Gravity) * seconds;
    pose.Feet.z += (fall.RiseSpeed - (pull / 2)) * seconds;
    fall.RiseSpeed -= pull;
    apex = std::max(apex, pose.Feet.z);
    if (pose.Feet.z > 0) return;
    pose.Feet.z = fall.RiseSpeed = 0;
    pose.bIsAirborne = fall.bIsAirborne = false;
  }

  // As the sample character does, but with no time to gather speed, since a playtest's fighter takes none.
  void walk(double seconds) {
    const riposte_fighter_info now = fighter->Info();
    if (LengthOf(stick) <= 0 || now.can_walk == 0) return;
    const double most = fighter->Tables().archetype(now.archetype).value().turn_speed * seconds;
    pose.Yaw += std::clamp(TurnBetween(pose.Yaw, YawOf(stick)), -most, most);
    pose.Feet = Along(pose.Feet, stick, now.walk_speed * seconds);
  }

  [[nodiscard]] std::vector<riposte_event> all(uint32_t type) const {
    std::vector<riposte_event> found = events;
    std::erase_if(found, [&](const riposte_event& event) { return event.type != type; });
    return found;
  }
  void tap(const char* input) const {
    const uint32_t index = fighter->Tables().find(RIPOSTE_KIND_INPUT, input);
    ASSERT_EQ(fighter->View().press(index), RIPOSTE_OK);
    ASSERT_EQ(fighter->View().release(index), RIPOSTE_OK);
  }
  void force(const char* move) const {
    ASSERT_EQ(fighter->View().force_move(fighter->Tables().find_move(fighter->Info().moveset, move)), RIPOSTE_OK);
  }
  [[nodiscard]] riposte_agent_info agent() const { return fighter->World().agent(fighter->Id).value(); }

  FBodyPose pose;
  FFall fall{.bIsAirborne = false, .RiseSpeed = 0, .Gravity = 980};
  FBodyDrive drive;
  riposte_vector stick{};
  double wall = 1e6;
  double apex = 0;
  std::shared_ptr<FFighter> fighter;
  std::vector<riposte_event> events;
  std::function<void(const riposte_event&)> on_event;
  std::function<void()> on_sync;
};

struct Level {
  explicit Level(const std::string& tables = "oath") : arena(load_bake(tables), 16, 1) {}

  [[nodiscard]] uint32_t find(riposte_kind kind, const char* name) const {
    return arena.Bake()->Tables.find(kind, name);
  }
  Actor& add(const char* archetype, riposte_vector feet = {}) {
    Actor& actor = *actors.emplace_back(std::make_shared<Actor>());
    actor.pose.Feet = feet;
    actor.fighter = arena.Add(*archetype == '\0' ? RIPOSTE_DEFAULT_ARCHETYPE : find(RIPOSTE_KIND_ARCHETYPE, archetype),
                              actors.back());
    actor.fighter->World().set_option(actor.fighter->Id, RIPOSTE_AGENT_AUTONOMOUS, false);
    return actor;
  }
  void play(int frames, double frame_rate = 60) {
    for (int frame = 0; frame < frames; ++frame) {
      arena.BeginFrame(1 / frame_rate);
      for (const std::shared_ptr<Actor>& actor : actors) actor->move(1 / frame_rate);
      arena.EndFrame();
    }
  }

  FArena arena;
  std::vector<std::shared_ptr<Actor>> actors;
};

}  // namespace riposte::unreal_test
