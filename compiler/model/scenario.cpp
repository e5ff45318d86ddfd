#include "model/scenario.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "diagnostics/wording.hpp"
#include "model/directions.hpp"

namespace riposte::compiler {
namespace {

using Action = ScriptStep::Action;

constexpr auto action_keys = ScriptStep::action_keys;

Index read_subject(Action action, const Value& value, const Vocabulary& names, Resolver& resolver) {
  if (action != Action::stick) return resolver.resolve(action < Action::stick ? names.inputs : names.tags, value);
  const auto direction = read_direction(value, names, resolver.findings);
  return direction ? static_cast<Index>(*direction) : no_index;
}

std::optional<ScriptStep> read_step(const Value& source, const Vocabulary& names, Resolver& resolver) {
  std::vector<ScriptStep> actions;
  for (std::size_t index = 0; index < action_keys.size(); ++index) {
    const Value value = source[action_keys.at(index)];
    if (!value.is_given()) continue;
    const auto action = static_cast<Action>(index);
    actions.push_back({.tick = source["tick"].integer<uint32_t>(),
                       .action = action,
                       .subject = read_subject(action, value, names, resolver),
                       .place = value.place()});
  }
  if (actions.size() == 1) return actions.front();
  if (actions.size() > 1) {
    resolver.findings.add(Code::schema, source.place(), "this step has more than one action, so their order is unclear",
                          "write one step for each, with the same tick");
  } else if (source.is_sound()) {
    resolver.findings.add(Code::schema, source.place(), "this step has no action",
                          fmt::format("add one of {}", fmt::join(action_keys, ", ")));
  }
  return std::nullopt;
}

uint8_t read_dummy(std::string_view answer) {
  if (answer == "hit") return format::outcome::hit;
  if (answer == "block") return format::outcome::block;
  return answer == "parry" ? format::outcome::parried : uint8_t{0};
}

}  // namespace

Scenario read_scenario(const Document& document, const Vocabulary& names, Resolver& resolver) {
  const Value root(document);
  Scenario scenario{.document = &document,
                    .weapon = resolver.resolve(names.weapons, root["weapon"]),
                    .off_hand = resolver.resolve(names.weapons, root["off_hand"]),
                    .skeleton = resolver.resolve(names.skeletons, root["skeleton"]),
                    .dummy = read_dummy(root["dummy"].text()),
                    .ticks = root["ticks"].integer<uint32_t>(),
                    .script = {},
                    .expected = {}};
  for (const Value& source : root["script"].items()) {
    if (const auto step = read_step(source, names, resolver)) scenario.script.push_back(*step);
  }
  std::ranges::stable_sort(scenario.script, {}, &ScriptStep::tick);
  const auto late = std::ranges::upper_bound(scenario.script, scenario.ticks, {}, &ScriptStep::tick);
  if (scenario.ticks > 0 && late != scenario.script.end()) {
    resolver.findings.add(
        Code::ignored_field, late->place,
        fmt::format("this step is on tick {}, and the scenario ends on tick {}", late->tick, scenario.ticks),
        fmt::format(R"(raise "ticks" to at least {})", scenario.script.back().tick));
  }

  if (root["expect"].is_given()) scenario.expected.emplace();
  for (const Value& source : root["expect"].items()) {
    if (!source["move"].is_given() || !scenario.expected) continue;
    scenario.expected->push_back(
        {.move = Mention::value_of(source["move"]),
         .tick = source["tick"].is_given() ? std::optional(source["tick"].integer<uint32_t>()) : std::nullopt});
  }
  return scenario;
}

}  // namespace riposte::compiler
