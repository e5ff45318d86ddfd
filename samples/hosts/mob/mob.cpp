// A whole fight on the runtime's own tick. It is the fight of samples/oath/encounters/ambush.encounter.json.
// Usage: mob-host oath.rpb SEED
#include <fstream>
#include <iomanip>
#include <iostream>

#include <riposte/world.hpp>

int main(int count, char** arguments) {
  std::ifstream file(count == 3 ? arguments[1] : "", std::ios::binary);
  const std::string bytes(std::istreambuf_iterator<char>(file), {});
  const riposte::Tables tables(bytes.data(), bytes.size());
  if (tables.status() != RIPOSTE_OK) return 1;

  riposte::World world(tables, 5, std::strtoull(arguments[2], nullptr, 10));
  const auto spawn = [&](const char* name, double x, double y, double yaw) {
    const uint32_t id = world.spawn(tables.find(RIPOSTE_KIND_ARCHETYPE, name), {x, y, 0}, yaw);
    world.fighter(id).set_option(RIPOSTE_OPTION_SELF_MOVING, true);
    return id;
  };
  const uint32_t player = spawn("champion", 0, 0, 0);
  world.set_option(player, RIPOSTE_AGENT_PLAYER, true);
  spawn("warlord", 900, 0, 180);
  spawn("raider", 500, 500, 225);
  spawn("raider", 500, -500, 135);
  spawn("archer", -1000, 0, 0);

  uint32_t ticks = 0;
  for (int enemies = 4; enemies > 0 && world.fighter(player).info().health > 0 && ticks < 7200; ++ticks)
    world.tick([&](const riposte_event& event) {
      enemies -= event.type == RIPOSTE_EVENT_DIED && event.fighter != player ? 1 : 0;
    });
  std::cout << ticks << " ticks\nState hash: " << std::hex << std::setfill('0') << std::setw(16) << world.hash()
            << '\n';
}
