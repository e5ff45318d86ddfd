// A moveset for tests of one hit against one victim.
#pragma once

#include "support/rig.hpp"

namespace riposte::testing {

// A starts `cut`: 20 frames, whose hit on frames 5 to 7 deals 10, with 12 of hit stun and 6 of block stun.
// B starts `other`, of 30 frames. Each argument is merged into its part.
inline Files fight(std::string_view hit = "{}", std::string_view other = "{}", std::string_view settings = "{}") {
  const Files parts = patched(patched({{"hit", R"({"frames": [5, 7], "damage": 10, "hit_stun": 12, "block_stun": 6})"},
                                       {"other", R"({"length": 30})"}},
                                      "hit", hit),
                              "other", other);
  return project_with(R"({"entry": [{"input": "A", "to": "cut"}, {"input": "B", "to": "other"}],
                          "moves": {"cut": {"length": 20, "hits": [)" +
                          parts.at("hit") + R"(]}, "other": )" + parts.at("other") + "}}",
                      settings);
}

// Within the sword's reach, straight ahead.
inline constexpr riposte_vector in_front{100, 0, 0};

}  // namespace riposte::testing
