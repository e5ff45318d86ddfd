// A script of input, and the moves that it must start.
#pragma once

#include "model/resolver.hpp"
#include "tables/format.hpp"

namespace riposte::compiler {

struct ScriptStep {
  enum class Action : uint8_t { tap, press, release, stick, add_tag, remove_tag };
  static constexpr std::array<std::string_view, 6> action_keys{"tap",   "press",   "release",
                                                               "stick", "add_tag", "remove_tag"};

  uint32_t tick;
  Action action;
  Index subject;  // an input, a format::Direction or a tag
  Place place;
};

struct ExpectedMove {
  Mention move;
  std::optional<uint32_t> tick;
};

struct Scenario {
  const Document* document = nullptr;
  Index weapon = no_index;
  Index off_hand = no_index;
  Index skeleton = no_index;
  uint8_t dummy = 0;  // a format::outcome, or 0 where nothing is hit
  uint32_t ticks = 0;
  std::vector<ScriptStep> script;  // in the order of play
  std::optional<std::vector<ExpectedMove>> expected;
};

// The names may be a project's or those of baked tables. Expected moves are left as names.
Scenario read_scenario(const Document& document, const Vocabulary& names, Resolver& resolver);

}  // namespace riposte::compiler
