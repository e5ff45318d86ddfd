// What runs add up to. Every value is a whole number that is summed or maximised, so the order of runs cannot matter.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string_view>

#include "model/names.hpp"
#include "riposte/events.h"

namespace riposte::compiler {

inline constexpr uint64_t whole_share = 1'000'000;

// Of one archetype on one side.
struct FighterTally {
  uint64_t spawned = 0;
  uint64_t deaths = 0;
  uint64_t ticks_to_kill = 0;
  uint64_t damage = 0;
  uint64_t longest_wait = 0;
  uint64_t longest_lull = 0;  // ticks with a target, and with no attack begun
  uint64_t redirects = 0;
  std::array<uint64_t, RIPOSTE_RETURNED_UNPLAYABLE + 1> endings{};
  bool is_ai = false;  // it is not the player
  bool has_tactics = false;
  std::map<std::string, uint64_t> attacks;  // begun, by name

  void add(const FighterTally& other);
};

// Side 0 is the player's, or the first of a lane battle.
struct Tally {
  uint64_t runs = 0;
  uint64_t ticks = 0;
  std::array<uint64_t, 2> wins{};
  std::array<uint64_t, 2> base_damage{};  // dealt
  // By strategy. The player's own attacks are left out of these, and of the endings.
  std::array<uint64_t, 4> strategies{};
  std::array<uint64_t, 4> authored{};  // each draw adds its tactics' odds, in `whole_share`
  std::array<uint64_t, 4> forced{};
  std::array<std::array<uint64_t, RIPOSTE_REFUSED_NO_WAY + 1>, 4> refusals{};
  std::array<uint64_t, RIPOSTE_RETURNED_UNPLAYABLE + 1> endings{};
  uint64_t peak_attackers = 0;
  uint64_t peak_tokens = 0;
  uint64_t leaked_tokens = 0;
  uint64_t attacks_on_player = 0;
  uint64_t off_screen_attacks = 0;
  uint64_t redirects = 0;
  uint64_t hash = 0;
  std::map<std::pair<uint32_t, Index>, FighterTally> fighters;  // by side and archetype

  void add(const Tally& other);
};

}  // namespace riposte::compiler
