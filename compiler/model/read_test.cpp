#include "model/read_test.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "model/ordering.hpp"
#include "model/read_list.hpp"
#include "model/units.hpp"

namespace riposte::compiler {
namespace {

class TestReader {
 public:
  explicit TestReader(const Reading& reading) : reading_(reading) {}

  [[nodiscard]] bool is_valid() const { return is_valid_; }

  std::vector<Index> read_tags(const Value& list) {
    std::vector<Index> tags;
    for (const Value& name : list.items()) tags.push_back(reading_.resolver.resolve(reading_.project.names.tags, name));
    is_valid_ = std::erase(tags, no_index) == 0 && is_valid_;
    std::ranges::sort(tags);
    tags.erase(std::ranges::unique(tags).begin(), tags.end());
    return tags;
  }

  const Conditions* read_conditions(const Value& source) {
    const Value target = source["target"];
    if (!target.is_mentioned() &&
        std::ranges::none_of(std::array{"at_least", "below", "health_below", "health_at_least"},
                             [&](const char* key) { return source[key].is_mentioned(); }))
      return nullptr;
    Conditions conditions{.at_least = read_thresholds(source["at_least"]),
                          .below = read_thresholds(source["below"]),
                          .needs_target = target.is_given(),
                          .min_distance = length_of(target["min_distance"]),
                          .max_distance = length_of(target["max_distance"]),
                          .target_health_below = target["health_below"].integer<uint8_t>(),
                          .target_required = read_tags(target["requires"]),
                          .target_blocking = read_tags(target["blocked_by"]),
                          .target_at_least = read_thresholds(target["at_least"]),
                          .target_below = read_thresholds(target["below"]),
                          .target_health_at_least = target["health_at_least"].integer<uint8_t>(),
                          .bearing = read_range(target["bearing"], format::degree),
                          .aspect = read_range(target["aspect"], format::degree),
                          .elevation = read_range(target["elevation"], format::centimetre),
                          .health_below = source["health_below"].integer<uint8_t>(),
                          .health_at_least = source["health_at_least"].integer<uint8_t>()};
    const bool is_empty = conditions.at_least.empty() && conditions.below.empty() && !conditions.needs_target &&
                          conditions.health_below == 0 && conditions.health_at_least == 0;
    return is_empty ? nullptr : reading_.store.keep_one(std::move(conditions));
  }

 private:
  List<Cost> read_thresholds(const Value& source) {
    const List<Cost> amounts = read_amounts(source, reading_);
    is_valid_ = is_valid_ && amounts.is_whole;
    return amounts;
  }

  std::optional<format::Range> read_range(const Value& source, int32_t unit) {
    if (!source.is_given() || !source.is_valid()) return std::nullopt;
    is_valid_ = check_pair_order(source, reading_.resolver.findings) && is_valid_;
    const auto [min, max] = source.pair();
    return format::Range{.min = static_cast<int32_t>(std::lround(min * unit)),
                         .max = static_cast<int32_t>(std::lround(max * unit))};
  }

  const Reading& reading_;
  bool is_valid_ = true;
};

}  // namespace

uint8_t read_outcomes(const Value& list) {
  uint32_t outcomes = 0;
  for (const Value& outcome : list.items())
    outcomes |= outcome.is_given() ? 1U << place_among(outcome_names, outcome) : 0U;
  return static_cast<uint8_t>(outcomes);
}

bool read_tests(const Value& source, Guard& guard, const Reading& reading) {
  TestReader reader(reading);
  guard.required = reading.store.keep(reader.read_tags(source["requires"]));
  guard.blocking = reading.store.keep(reader.read_tags(source["blocked_by"]));
  guard.conditions = reader.read_conditions(source);
  guard.outcomes = read_outcomes(source["after"]);
  return reader.is_valid() && source.is_valid();
}

const Test* read_when(const Value& source, const Reading& reading) {
  if (!source.is_given() && !source.is_broken()) return nullptr;
  Test test{.source = source, .guard = {}};
  test.is_valid = read_tests(source, test.guard, reading);
  return reading.store.keep_one(test);
}

}  // namespace riposte::compiler
