#include "model/read_projectile.hpp"

#include <map>

#include <fmt/format.h>

#include "model/units.hpp"

namespace riposte::compiler {
namespace {

void report_too_many_launched(uint32_t count, Place place, const Reading& reading) {
  reading.report(
      Code::limit, place,
      fmt::format("this launches {} projectiles at once, and a fighter can have {} in flight", count,
                  reading.project.rules.max_projectiles),
      count > format::max_projectiles ? "launch fewer" : R"(launch fewer, or raise "max_projectiles" in riposte.json)");
}

void report_idle_fields(const Value& source, const format::Projectile& numbers, const Reading& reading) {
  const auto report = [&](std::string_view key, std::string_view where) {
    if (!source[key].is_given() || source[key].node()->equals(*source[key].shape().default_value)) return;
    reading.report(Code::ignored_field, source[key].place().key(), fmt::format(R"("{}" does nothing {})", key, where),
                   "remove it");
  };
  if (numbers.follows != 0) {
    for (const char* key : {"speed", "gravity_scale", "homing", "from"})
      report(key, "in a projectile that follows its owner");
  } else if (numbers.speed == 0 && numbers.gravity_scale == 0) {
    report("homing", R"(without a "speed")");
  }
  if (numbers.count == 1) report("fan", R"(without a "count" above 1)");
}

}  // namespace

Projectile read_projectile(const Value& source, bool follows_another, const Reading& reading) {
  constexpr std::array<std::string_view, 3> affects{"enemies", "allies", "all"};
  format::Projectile numbers{};
  numbers.is_from_target = source["from"].text() == "target" ? 1 : 0;
  numbers.offset = point_in(source["offset"]);
  if (!source["offset"].is_given() && !follows_another && numbers.is_from_target == 0)
    numbers.offset.up = 100 * format::centimetre;
  numbers.speed = length_of(source["speed"]);
  numbers.radius = length_of(source["radius"]);
  numbers.fan = angle_of(source["fan"]);
  numbers.homing = angle_of(source["homing"]);
  numbers.gravity_scale = scale_of(source["gravity_scale"]);
  numbers.ticks = source["ticks"].integer<uint16_t>();
  numbers.every = source["every"].integer<uint16_t>();
  numbers.count = source["count"].integer<uint8_t>();
  numbers.aims_by_facing = source["aim"].text() == "facing" ? 1 : 0;
  numbers.clashes = source["clashes"].flag() ? 1 : 0;
  numbers.follows = source["follows"].flag() ? 1 : 0;
  numbers.affects = static_cast<format::Affects>(place_among(affects, source["affects"]));
  reading.resolver.check_label(source["asset"]);
  if (source.is_valid()) report_idle_fields(source, numbers, reading);
  if (follows_another && numbers.count > reading.project.rules.max_projectiles)
    report_too_many_launched(numbers.count, source["count"].place(), reading);
  return {.source = source,
          .numbers = numbers,
          .owner_tag = reading.resolver.resolve(reading.project.names.tags, source["owner_tag"]),
          .asset = source["asset"].text(),
          .then = nullptr};
}

void check_launches(const Move& move, const Reading& reading) {
  std::map<uint16_t, uint32_t> by_frame;
  for (const Hit& hit : move.hits) {
    if (hit.projectile == nullptr || hit.traits.is_found_by_game != 0) continue;
    const Value source = hit.projectile->source;
    if (move.is_execution) {
      reading.report(Code::schema, source.place().key(),
                     "an execution's hits strike the fighter whom it holds, and launch nothing",
                     "launch it from a move before or after the execution");
      return;
    }
    if (const uint32_t count = by_frame[hit.frames.first] += hit.projectile->numbers.count;
        count > reading.project.rules.max_projectiles)
      return report_too_many_launched(count, source["count"].place(), reading);
  }
}

}  // namespace riposte::compiler
