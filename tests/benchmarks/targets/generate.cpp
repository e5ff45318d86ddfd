#include <fstream>

#include <fmt/format.h>

#include "benchmarks/targets/measure.hpp"
#include "support/random.hpp"

namespace riposte::benchmark {
namespace {

constexpr uint32_t moves_in_a_moveset = 200;
constexpr std::array input_names{"Light", "Heavy", "Special", "Evade"};
constexpr std::array good_tags{"State.Grounded", "State.Stance", "State.Stance.High", "Buff", "Buff.Rage"};
constexpr std::array bad_tags{"State.Airborne", "State.Stance.Low", "Debuff", "Debuff.Rooted", "Debuff.Silenced"};

// Values and guards vary, so that equal records, which tables store once, are no commoner than in a real project.
std::string move_fields(uint32_t moveset, uint32_t move, testing::Random& rng) {
  const uint32_t first = rng.between(5, 20);
  const uint32_t last = first + rng.below(4);
  const uint32_t length = last + rng.between(12, 30);
  std::vector<std::string> branches(input_names.size());
  for (uint32_t input = 0; input < input_names.size(); ++input) {
    const uint32_t target = move + 1 + (input * rng.between(1, 9));
    const std::string to = target < moves_in_a_moveset ? fmt::format(R"("set_{}_move_{}")", moveset, target) : "null";
    const char* required = rng.pick(good_tags);
    branches[input] = fmt::format(R"({{"input": "{}", "requires": ["{}"], "blocked_by": ["{}"], "to": {}}})",
                                  input_names.at(input), required, rng.pick(bad_tags), to);
  }
  const std::array numbers{rng.between(5, 60), rng.between(10, 40), rng.between(5, 25), rng.below(6),
                           rng.between(1, 4)};
  return fmt::format(
      R"("length": {}, "hits": [{{"frames": [{}, {}], "damage": {}, "hit_stun": {}, "block_stun": {}, "hit_stop": {}}}],
  "windows": [{{"tag": "Combat.Window.ComboBranch", "frames": [{}, {}]}}],
  "branches": [{}])",
      length, first, last, numbers[0], numbers[1], numbers[2], numbers[3], last + numbers[4], length,
      fmt::join(branches, ",\n    "));
}

}  // namespace

void generate_project(const std::filesystem::path& folder, uint32_t movesets, bool with_peer) {
  std::filesystem::remove_all(folder);
  std::filesystem::create_directories(folder);
  std::ofstream(folder / "riposte.json") << fmt::format(
      R"({{"inputs": ["{}"], "weapon_types": ["Sword"], "tags": ["{}", "{}"]}})", fmt::join(input_names, R"(", ")"),
      fmt::join(good_tags, R"(", ")"), fmt::join(bad_tags, R"(", ")"));
  testing::Random rng(1);
  std::vector<std::string> peers;
  for (uint32_t moveset = 0; moveset < movesets; ++moveset) {
    std::vector<std::string> own;
    std::vector<std::string> listed;
    for (uint32_t move = 0; move < moves_in_a_moveset; ++move) {
      std::string fields = move_fields(moveset, move, rng);
      own.push_back(fmt::format(R"("set_{}_move_{}": {{{}}})", moveset, move, fields));
      // The word is reserved in C++20, and this flatc does not know.
      for (std::size_t at = fields.find("requires"); at != std::string::npos; at = fields.find("requires"))
        fields.replace(at, 8, "needs");
      listed.push_back(fmt::format(R"({{"name": "set_{}_move_{}", {}}})", moveset, move, fields));
    }
    const std::string entry = fmt::format(R"("entry": [{{"input": "Light", "to": "set_{}_move_0"}}])", moveset);
    std::ofstream(folder / fmt::format("set_{}.moveset.json", moveset))
        << fmt::format("{{{},\n\"moves\": {{\n{}}}}}\n", entry, fmt::join(own, ",\n"));
    std::ofstream(folder / fmt::format("set_{}.weapon.json", moveset))
        << fmt::format(R"({{"type": "Sword", "moveset": "set_{}"}})", moveset);
    if (with_peer)
      peers.push_back(
          fmt::format("{{\"name\": \"set_{}\", {},\n\"moves\": [\n{}]}}", moveset, entry, fmt::join(listed, ",\n")));
  }
  if (with_peer)
    std::ofstream(folder / "peer.json") << fmt::format("{{\"movesets\": [{}]}}\n", fmt::join(peers, ",\n"));
}

}  // namespace riposte::benchmark
