#include "support/mob.hpp"

#include <cmath>
#include <numbers>
#include <stdexcept>

#include "session/navigation.hpp"

namespace riposte::testing {

Files mob_project(std::string_view tactics, std::string_view hero, std::string_view grunt) {
  Files files = project_with(R"({
    "entry": [{"input": "A", "to": "jab"}, {"input": "B", "to": "slam"}, {"input": "D", "to": "finish"}],
    "moves": {
      "jab": {"length": 20, "hits": [{"frames": [5, 6], "damage": 1}], "branches": [{"input": "A", "frames": [12, 12], "to": "cross"}]},
      "cross": {"length": 20, "hits": [{"frames": [5, 6], "damage": 1}]},
      "slam": {"length": 50, "hits": [{"frames": [30, 31], "damage": 3}]},
      "vault": {"length": 30, "external": true}, "boost": {"length": 20, "external": true},
      "finish": {"length": 30, "execution": {}}}})",
                             R"({"factions": {"Blue": {}, "Red": {}, "Pink": {"allies": ["Red"]}}})");
  files["hero.fighter.json"] =
      R"({"weapon": "sword", "faction": "Blue", "health": 1000000000, "pool": {"gap": 0, "holder_cooldown": 0}})";
  files["grunt.fighter.json"] = R"({"weapon": "sword", "faction": "Red", "walk_speed": 360, "tactics": "grunt"})";
  files["grunt.tactics.json"] = R"({"attacks": {"jab": {"inputs": ["A"]}}})";
  return patched(patched(patched(files, "grunt.tactics.json", tactics), "hero.fighter.json", hero),
                 "grunt.fighter.json", grunt);
}

double distance(riposte_vector from, riposte_vector to) { return std::hypot(to.x - from.x, to.y - from.y); }
double bearing(riposte_vector from, riposte_vector to) {
  return std::atan2(to.y - from.y, to.x - from.x) * 180 / std::numbers::pi;
}

Mob::Mob(const Files& files, uint64_t seed, uint32_t capacity)
    : bytes(bake(files)),
      tables(bytes.data(), bytes.size()),
      world(tables, capacity, seed),
      hero(world.spawn(find(RIPOSTE_KIND_ARCHETYPE, "hero"), {})) {
  world.set_option(hero, RIPOSTE_AGENT_PLAYER, true);
  world.scene()->context = this;
  world.scene()->is_on_screen = [](void* context, uint32_t id, const riposte_vector*, uint32_t) {
    return static_cast<Mob*>(context)->off_screen.contains(id) ? 0U : 1U;
  };
}

uint32_t Mob::add(double x, double y, const std::string& archetype) {
  const uint32_t id = add_autonomous(x, y, archetype);
  world.set_option(id, RIPOSTE_AGENT_AUTONOMOUS, false);
  world.fighter(id).set_target(RIPOSTE_TARGET_ASSIGNED, hero);
  return id;
}

uint32_t Mob::add_autonomous(double x, double y, const std::string& archetype) {
  const uint32_t id = world.spawn(find(RIPOSTE_KIND_ARCHETYPE, archetype), {x, y, 0}, bearing({x, y, 0}, {}));
  if (id == RIPOSTE_NONE) throw std::runtime_error("the world is full");
  world.fighter(id).set_option(RIPOSTE_OPTION_SELF_MOVING, true);
  return id;
}

void Mob::build_walls(std::initializer_list<std::array<int64_t, 4>> boxes) {
  constexpr int64_t cm = format::centimetre;
  compiler::Arena arena{
      .ground = {{-50'000 * cm, -50'000 * cm, 0}, {50'000 * cm, 50'000 * cm, 0}}, .clearance = 5 * cm, .obstacles = {}};
  // The boxes given are where nobody may stand.
  for (const auto& box : boxes)
    arena.obstacles.push_back(
        compiler::Box{{box[0] * cm, box[1] * cm, 0}, {box[2] * cm, box[3] * cm, 0}}.grown(-5 * cm));
  map.emplace(arena);
  compiler::navigate_by<[](void* context) -> const compiler::ArenaMap& {
    return static_cast<Mob*>(context)->map.value();
  }>(*world.scene());
}

void Mob::draw() {
  world.scene()->draw = [](void* context, const riposte_shape* shape) {
    static_cast<Mob*>(context)->shapes.push_back(*shape);
  };
}

void Mob::run(uint32_t ticks) {
  const auto read = [this](const riposte_event& event) { events_.push_back(event); };
  world.read_events(read);
  for (; ticks > 0; --ticks) {
    ++tick;
    shapes.clear();
    const bool is_done = uses_stages ? world.step(read) == RIPOSTE_OK && world.find_in_reach() == RIPOSTE_OK &&
                                           world.resolve(read) == RIPOSTE_OK
                                     : world.tick(read) == RIPOSTE_OK;
    if (!is_done) throw std::runtime_error("the world refused a tick");
  }
}

uint32_t Mob::run_until(const std::function<bool()>& holds) {
  for (uint32_t ticks = 0; ticks < 2000; ++ticks, run(1)) {
    if (holds()) return ticks;
  }
  throw std::runtime_error("it never happened");
}

riposte_event Mob::run_until(uint32_t type, uint32_t id) {
  const std::size_t before = events(type, id).size();
  run_until([&] { return events(type, id).size() > before; });
  return events(type, id).at(before);
}

std::vector<riposte_event> Mob::events(uint32_t type, uint32_t id) {
  run(0);
  std::vector<riposte_event> found;
  std::ranges::copy_if(events_, std::back_inserter(found), [&](const riposte_event& event) {
    return event.type == type && (id == RIPOSTE_NONE || event.fighter == id);
  });
  return found;
}

std::string Mob::moves(uint32_t id) {
  std::string names;
  for (const riposte_event& event : events(RIPOSTE_EVENT_MOVE_STARTED, id))
    names += (names.empty() ? "" : " ") + std::string(event.move_name);
  return names;
}

void Mob::forget_events() {
  run(0);
  events_.clear();
}

}  // namespace riposte::testing
