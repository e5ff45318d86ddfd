#include "exchange/traced_entry.hpp"

#include <fmt/format.h>

#include "io/files.hpp"
#include "math/hash.hpp"
#include "rig/clip_update.hpp"
#include "rig/rounded.hpp"

namespace riposte::compiler {
namespace {

Json path_json(const std::vector<Blade>& path) {
  Json poses = Json::array();
  for (const Blade& blade : path) {
    Json& pose = poses.emplace_back();
    for (const glm::vec3 point : {blade.base, blade.tip}) {
      if (std::isnan(glm::length(point)) || glm::length(point) > 2000)
        throw UsageError(
            "the blade is more than 2,000 cm from the fighter; check the clip's units, and the skeleton's root");
      pose.push_back({rounded(point.x, 10), rounded(point.y, 10), rounded(point.z, 10)});
    }
  }
  return poses;
}

std::string shape_digest(const Json& path) {
  std::vector<double> numbers;
  for (const Json& pose : path) {
    for (const Json& point : pose) numbers.insert(numbers.end(), point.begin(), point.end());
  }
  return fmt::format("{:08x}", runtime::hash_of(std::as_bytes(std::span(numbers))) >> 32U);
}

// Empty where the clip stays in place, or a person has set its root motion.
Json travel_json(const AnimatedMove& move, const MoveBlade& blade) {
  const Json clip = move.entry().clip->source.json();
  Json steps = Json::array();
  if (has_hand_set_motion(clip) || move.entry().playback == format::Playback::loop) return steps;
  const int count = std::min<int>(move.move->length, 128);
  const glm::vec2 start = blade.feet_by_frame(1);
  float furthest = 0;
  for (int step = 1; step <= count; ++step) {
    const glm::vec2 place = blade.feet_by_frame(1 + (static_cast<double>(move.move->length) * step / count)) - start;
    if (std::isnan(glm::length(place)) || glm::length(place) > 10'000)
      throw UsageError("the clip travels past the limit of 100 m");
    furthest = std::max(furthest, glm::length(place));
    steps.push_back({rounded(place.x, 10), rounded(place.y, 10)});
  }
  return furthest < 1 ? Json::array() : steps;
}

Json& own_entry(DocumentEdits& edits, const AnimatedMove& move) {
  if (!move.is_borrowed) return edits.at(move.entry().source.place());
  const std::vector<Value> rows = move.weapon->source["dual_wield"].members();
  const Value row = *std::ranges::find_if(rows, [&](const Value& each) {
    return names_match(each.key(), move.project->names.weapon_types[move.grip->other_type]);
  });
  std::string skeleton(move.skeleton->name);
  for (const Value& set : row["animations"].members()) {
    if (names_match(set.key(), skeleton)) skeleton = set.key();
  }
  Json& entry = edits.at(row.place())["animations"][skeleton][std::string(move.move->name)] =
      move.entry().source.json();
  if (entry.is_object()) entry.erase("paths");
  return entry;
}

}  // namespace

bool is_made_by_hand(const AnimationEntry& entry, std::size_t place) {
  if (entry.paths[place].empty()) return false;
  const std::string shape = shape_digest(entry.source["paths"].items().at(place).json());
  return std::ranges::none_of(entry.source["traced"]["shapes"].items(),
                              [&](const Value& each) { return each.text() == shape; });
}

void write_traced(DocumentEdits& edits, const AnimatedMove& move, std::span<const std::vector<Blade>> paths,
                  const MoveBlade& blade) {
  Json& entry = own_entry(edits, move);
  if (entry.is_string()) entry = {{"clip", entry}};
  Json all = entry.value("paths", Json::array());
  if (all.size() != paths.size()) all = Json::array_t(paths.size());
  Json times = Json::array_t(paths.size());
  Json shapes = Json::array();
  for (std::size_t index = 0; index < paths.size(); ++index) {
    if (paths[index].empty()) continue;
    all[index] = path_json(paths[index]);
    const std::array<double, 2> span = move.times_of(move.move->hits.items[index]);
    times[index] = {rounded(span[0], 1e4), rounded(span[1], 1e4)};
    shapes.push_back(shape_digest(all[index]));
  }
  entry["paths"] = std::move(all);
  entry["traced"] = {{"seconds", move.entry().clip->source["seconds"].json()},
                     {"digest", move.digest()},
                     {"shapes", std::move(shapes)},
                     {"times", std::move(times)}};
  if (move.blade(0)) entry["traced"]["blade"] = move.weapon->source["blade"].json();
  entry["travel"] = travel_json(move, blade);
  if (entry["travel"].empty()) entry.erase("travel");
}

}  // namespace riposte::compiler
