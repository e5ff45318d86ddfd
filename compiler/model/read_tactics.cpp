#include "model/read_tactics.hpp"

#include <algorithm>

#include "model/directions.hpp"
#include "model/ordering.hpp"
#include "model/units.hpp"

namespace riposte::compiler {
namespace {

class TacticsReader {
 public:
  explicit TacticsReader(const Reading& reading) : reading_(reading), findings_(reading.resolver.findings) {}

  [[nodiscard]] format::Tactics read_numbers(const Value& root) const {
    const Value strategies = root["strategies"];
    format::Tactics numbers{};
    numbers.weights = read_weights(strategies, strategy_names);
    numbers.support_chance = scale_of(strategies["support_chance"]);
    numbers.support_radius = length_of(strategies["radius"]);
    numbers.prediction = ticks(strategies["prediction"]);
    numbers.rest = read_spread(root["rest"], reading_.project.settings.tick_rate);
    numbers.give_up = ticks(root["give_up"]);
    numbers.arrival_radius = length_of(root["arrival_radius"]);
    numbers.facing_tolerance = angle_of(root["facing_tolerance"]);
    numbers.perception = read_perception(root["perception"]);
    numbers.strafe = read_strafe(root["strafe"]);
    numbers.positioning = read_positioning(root["positioning"]);
    numbers.style = static_cast<format::Style>(place_among(style_names, root["movement"]));
    numbers.joins = static_cast<format::Joins>(
        place_among(std::array<std::string_view, 3>{"on_screen", "always", "never"}, strategies["joins"]));
    numbers.tier_one_size = strategies["tier_one_size"].integer<uint8_t>();
    return numbers;
  }

  [[nodiscard]] Attack read_attack(const Value& source) const {
    Attack attack{.source = source,
                  .numbers = {},
                  .weapon = reading_.resolver.resolve(reading_.project.names.weapons, source["weapon"])};
    attack.numbers.weight = weight_of(source["weight"]);
    attack.numbers.min_range = length_of(source["min_range"]);
    attack.numbers.range = length_of(source["range"]);
    attack.numbers.cooldown = ticks(source["cooldown"]);
    attack.numbers.tokens = source["tokens"].integer<uint8_t>();
    attack.numbers.never_repeats = source["no_repeat"].flag() ? 1 : 0;
    attack.is_valid = source.is_valid() && source["weapon"].is_mentioned() == (attack.weapon != no_index);
    for (const Value& step : source["inputs"].items()) attack.steps.push_back(read_step(step, attack.is_valid));
    return attack;
  }

 private:
  [[nodiscard]] uint32_t ticks(const Value& seconds) const {
    return ticks_of(seconds, reading_.project.settings.tick_rate);
  }

  // A weight above zero never rounds to it.
  static uint32_t weight_of(const Value& weight) { return std::max(scale_of(weight), weight.number() > 0 ? 1U : 0U); }

  static format::Weights read_weights(const Value& owner, const std::array<std::string_view, 4>& keys) {
    format::Weights weights{};
    std::ranges::transform(keys, weights.begin(), [&](std::string_view key) { return weight_of(owner[key]); });
    return weights;
  }

  [[nodiscard]] format::Spread read_spread(const Value& source, int32_t unit) const {
    const auto [min, max] = source.pair();
    if (min > max) {
      reading_.report(Code::impossible_range, source.place(),
                      fmt::format(R"("{}" runs from {} down to {})", source.key(), min, max),
                      fmt::format("write [{}, {}]", max, min));
    }
    return {.min = static_cast<uint32_t>(std::lround(min * unit)),
            .max = static_cast<uint32_t>(std::lround(max * unit))};
  }

  [[nodiscard]] format::Perception read_perception(const Value& source) const {
    check_order(source["acquire_radius"], source["lose_radius"], true, "it would lose a target as it found it",
                findings_);
    return {.acquire_radius = length_of(source["acquire_radius"]),
            .lose_radius = length_of(source["lose_radius"]),
            .forget_after = ticks(source["forget_after"])};
  }

  [[nodiscard]] format::Strafe read_strafe(const Value& source) const {
    check_order(source["inner_radius"], source["outer_radius"], true, "there is no ring", findings_);
    return {.weights = read_weights(source, strafe_names),
            .count = read_spread(source["count"], 1),
            .distance = read_spread(source["distance"], format::centimetre),
            .angle = read_spread(source["angle"], format::degree),
            .wait = read_spread(source["wait"], reading_.project.settings.tick_rate),
            .inner_radius = length_of(source["inner_radius"]),
            .outer_radius = length_of(source["outer_radius"]),
            .margin = length_of(source["margin"]),
            .pull_back = length_of(source["pull_back"]),
            .speed = scale_of(source["speed"]),
            .aggravation_radius = length_of(source["aggravated_within"]),
            .is_aggravated_by_damage = source["aggravated_by_damage"].flag() ? 1U : 0U};
  }

  [[nodiscard]] format::Positioning read_positioning(const Value& source) const {
    return {.range = length_of(source["range"]),
            .tolerance = length_of(source["tolerance"]),
            .samples = source["samples"].integer<uint32_t>(),
            .interval = ticks(source["interval"]),
            .margin = length_of(source["margin"]),
            .flank_angle = angle_of(source["flank_angle"]),
            .circle_angle = angle_of(source["circle_angle"]),
            .spacing = length_of(source["spacing"]),
            .ring_weight = scale_of(source["ring_weight"]),
            .travel_weight = scale_of(source["travel_weight"]),
            .angle_weight = scale_of(source["angle_weight"]),
            .sight_penalty = length_of(source["sight_penalty"]),
            .crowd_penalty = length_of(source["crowd_penalty"]),
            .speed = scale_of(source["speed"])};
  }

  [[nodiscard]] AttackStep read_step(const Value& source, bool& is_valid) const {
    const Vocabulary& names = reading_.project.names;
    AttackStep step{.source = source, .numbers = {}, .motion = {}};
    for (const Value& name : (source.type() == json_type::string ? source : source["input"]).items()) {
      const Index input = reading_.resolver.resolve(names.inputs, name);
      is_valid = is_valid && input < format::max_inputs;
      if (input < format::max_inputs) step.numbers.inputs |= uint64_t{1} << input;
    }
    step.numbers.direction = format::Direction::neutral;
    const auto point_stick = [&](const Value& word) {
      const std::optional<format::Direction> direction = read_direction(word, names, findings_);
      is_valid = is_valid && direction;
      step.numbers.direction = direction.value_or(format::Direction::neutral);
    };
    for (const Value& word : source["motion"].items()) {
      point_stick(word);
      step.motion.push_back({format::direction_bit(step.numbers.direction)});
    }
    if (source["direction"].is_given()) point_stick(source["direction"]);
    step.numbers.hold = ticks(source["hold"]);
    step.numbers.wait = ticks(source["wait"]);
    return step;
  }

  const Reading& reading_;
  Findings& findings_;
};

}  // namespace

Tactics read_tactics(const Document& document, const Reading& reading) {
  const TacticsReader reader(reading);
  const Value root(document);
  Tactics tactics;
  tactics.document = &document;
  tactics.numbers = reader.read_numbers(root);
  tactics.attack_names.is_whole = !root["attacks"].is_broken();
  for (const Value& attack : root["attacks"].members()) {
    if (reading.resolver.declare(tactics.attack_names, Mention::key_of(attack)))
      tactics.attacks.push_back(reader.read_attack(attack));
  }
  return tactics;
}

Tactics stock_tactics(const Reading& reading) {
  Tactics tactics;
  tactics.numbers =
      TacticsReader(reading).read_numbers(Value(*load_document({.path = "", .text = "{}"}, Kind::tactics)));
  return tactics;
}

}  // namespace riposte::compiler
