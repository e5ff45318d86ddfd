// A moveset whose diagram has many long, crossing edges.
#pragma once

#include <nlohmann/json.hpp>

#include "support/content.hpp"

namespace riposte::testing {

// Each move branches to the next, to one up to 15 further on and to one up to 30 further on. A roll is open anywhere.
inline Files cross_linked(std::size_t count) {
  const auto name = [](std::size_t index) { return "m" + std::to_string(index); };
  compiler::Json moveset = compiler::Json::parse(R"({"entry": [{"input": "A", "to": "m0"}],
    "anywhere": [{"input": "D", "frames": [14, 30], "to": "roll"}], "moves": {"roll": {"length": 30}}})");
  for (std::size_t index = 0; index < count; ++index) {
    compiler::Json& move = moveset["moves"][name(index)];
    move = compiler::Json::parse(R"({"length": 40, "hits": [{"frames": [9, 11], "damage": 9}]})");
    for (const auto& [input, step] :
         {std::pair<const char*, std::size_t>("A", 1), {"B", 2 + (index * 5 % 14)}, {"C", 16 + (index * 7 % 15)}}) {
      if (index + step < count)
        move["branches"].push_back({{"input", input}, {"frames", {14, 34}}, {"to", name(index + step)}});
    }
  }
  return project_with(moveset.dump());
}

}  // namespace riposte::testing
