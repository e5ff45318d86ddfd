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

  [[nodiscard]] format::Tactics read_figures(const Value& root) const {
    const Value strategies = root["strategies"];
    format::Tactics figures{};
    figures.weights = read_weights(strategies, strategy_names);
    figures.support_chance = scale_of(strategies["support_chance"]);
    figures.support_radius = length_of(strategies["radius"]);
    figures.prediction = ticks(strategies["prediction"]);
    figures.rest = read_spread(root["rest"], reading_.project.settings.tick_rate);
    figures.give_up = ticks(root["give_up"]);
    figures.arrival_radius = length_of(root["arrival_radius"]);
    figures.facing_tolerance = angle_of(root["facing_tolerance"]);
    figures.perception = read_perception(root["perception"]);
    figures.strafe = read_strafe(root["strafe"]);
    figures.positioning = read_positioning(root["positioning"]);
    figures.style = static_cast<format::Style>(place_among(style_names, root["movement"]));
    figures.joins = static_cast<format::Joins>(
        place_among(std::array<std::string_view, 3>{"on_screen", "always", "never"}, strategies["joins"]));
    figures.tier_one_size = strategies["tier_one_size"].integer<uint8_t>();
    return figures;
  }

  [[nodiscard]] Attack read_attack(const Value& source) const {
    Attack attack{.source = source,
                  .figures = {},
                  .weapon = reading_.resolver.resolve(reading_.project.names.weapons, source["weapon"])};
    attack.figures.weight = weight_of(source["weight"]);
    attack.figures.least_range = length_of(source["min_range"]);
    attack.figures.range = length_of(source["range"]);
    attack.figures.cooldown = ticks(source["cooldown"]);
    attack.figures.tokens = source["tokens"].integer<uint8_t>();
    attack.figures.never_repeats = source["no_repeat"].flag() ? 1 : 0;
    attack.is_sound = source.is_sound() && source["weapon"].is_mentioned() == (attack.weapon != no_index);
    for (const Value& step : source["inputs"].items()) attack.steps.push_back(read_step(step, attack.is_sound));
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
    const auto [least, most] = source.pair();
    if (least > most) {
      reading_.report(Code::impossible_range, source.place(),
                      fmt::format(R"("{}" runs from {} down to {})", source.key(), least, most),
                      fmt::format("write [{}, {}]", most, least));
    }
    return {.least = static_cast<uint32_t>(std::lround(least * unit)),
            .most = static_cast<uint32_t>(std::lround(most * unit))};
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

  [[nodiscard]] AttackStep read_step(const Value& source, bool& is_sound) const {
    const Vocabulary& names = reading_.project.names;
    AttackStep step{.source = source, .figures = {}, .motion = {}};
    for (const Value& name : (source.type() == json_type::string ? source : source["input"]).items()) {
      const Index input = reading_.resolver.resolve(names.inputs, name);
      is_sound = is_sound && input < format::max_inputs;
      if (input < format::max_inputs) step.figures.inputs |= uint64_t{1} << input;
    }
    step.figures.direction = format::Direction::neutral;
    const auto point_stick = [&](const Value& word) {
      const std::optional<format::Direction> direction = read_direction(word, names, findings_);
      is_sound = is_sound && direction;
      step.figures.direction = direction.value_or(format::Direction::neutral);
    };
    for (const Value& word : source["motion"].items()) {
      point_stick(word);
      step.motion.push_back({format::direction_bit(step.figures.direction)});
    }
    if (source["direction"].is_given()) point_stick(source["direction"]);
    step.figures.hold = ticks(source["hold"]);
    step.figures.wait = ticks(source["wait"]);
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
  tactics.figures = reader.read_figures(root);
  tactics.attack_names.is_whole = !root["attacks"].is_broken();
  for (const Value& attack : root["attacks"].members()) {
    if (reading.resolver.declare(tactics.attack_names, Mention::key_of(attack)))
      tactics.attacks.push_back(reader.read_attack(attack));
  }
  return tactics;
}

Tactics stock_tactics(const Reading& reading) {
  Tactics tactics;
  tactics.figures =
      TacticsReader(reading).read_figures(Value(*load_document({.path = "", .text = "{}"}, Kind::tactics)));
  return tactics;
}

}  // namespace riposte::compiler
