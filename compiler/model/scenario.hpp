// Scripted fighters, and what must come of their input.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "model/resolver.hpp"

namespace riposte::compiler {

struct ScriptStep {
  enum class Action : uint8_t { tap, press, release, stick, add_tag, remove_tag, lock_on, speed, stun, force, move_to };
  static constexpr std::array<std::string_view, 11> action_keys{
      "tap", "press", "release", "stick", "add_tag", "remove_tag", "lock_on", "speed", "stun", "force", "move_to"};

  uint32_t tick;
  Action action;
  Index subject;  // an input, a format::Direction or a tag, for the actions that name one
  Value value;
};

// One of a scenario's fighters. What it starts with and expects is read from `source` when it is played.
struct Side {
  Value source;
  Index archetype = no_index;
  Index weapon = no_index;
  Index off_hand = no_index;
  Index skeleton = no_index;
  std::vector<ScriptStep> script = {};  // in the order of play
};

struct Scenario {
  const Document* document = nullptr;
  uint8_t dummy = 0;  // a format::outcome, or 0 where there is none
  uint32_t ticks = 0;
  std::vector<Side> sides;  // the fighter, and then any opponent
};

// `keys` spells each action, and is empty for one that is not on offer. Nothing where the step has none, or several.
std::optional<ScriptStep> read_script_step(const Value& source, std::span<const std::string_view> keys,
                                           const Vocabulary& names, Resolver& resolver);

// The names may be a project's or those of baked tables. Moves are left as names.
Scenario read_scenario(const Document& document, const Vocabulary& names, Resolver& resolver);

}  // namespace riposte::compiler
