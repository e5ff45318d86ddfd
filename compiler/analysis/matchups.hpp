// Who fights whom in a search.
#pragma once

#include <set>

#include "model/project.hpp"

namespace riposte::compiler {

struct FighterSetup {
  Index archetype = no_index;
  Index weapon = no_index;  // the archetype's own, where it has one
  Index off_hand = no_index;
  Index moveset = no_index;
};

enum class Party : uint8_t { attacker, victim };

// What becomes of a grant that has a `chance`.
enum class Luck : uint8_t { never, always, drawn };

// In a project that uses nothing of space, the fighters are fixed. In the corner, the victim has its back to a wall.
enum class Stage : uint8_t { fixed, open, corner };

struct Matchup {
  enum class Stock : uint8_t { usual, full, empty };
  struct Amount {
    Party party;
    Index resource;
    int32_t amount;
    bool is_primed = false;  // it is no part of the stock
  };

  Index moveset;
  FighterSetup attacker;  // with no weapon where none has the moveset
  FighterSetup victim;
  int32_t distance = 0;
  bool is_close = true;  // it is the nearest start
  int32_t bearing = 0;   // as a branch would test it, as is the next
  int32_t aspect = 0;
  uint32_t attacker_health = 0;  // 0 where it is whole, as is the next
  uint32_t victim_health = 0;
  uint8_t outcome = format::outcome::hit;  // how the victim meets each hit; 0 where there is no victim
  Stock stock = Stock::usual;              // of the resources that the attacker needs
  std::vector<Amount> amounts = {};        // those that do not start as usual
  std::vector<Index> game_tags = {};       // the attacker has them from the start
  Luck luck = Luck::never;
  Index opening = no_index;  // a state tag that the victim has until the first blow, as if it were caught attacking
  Stage stage = Stage::fixed;
  bool walks = false;        // the attacker may walk toward the victim between two moves
  bool seeks_loops = false;  // only hits keep a combo going, so damage that needs none is of no account

  [[nodiscard]] bool is_in_space() const { return stage != Stage::fixed; }

  // In degrees. The victim stands along X from the attacker.
  [[nodiscard]] double yaw_of(Party party) const {
    return party == Party::attacker ? static_cast<double>(bearing) / format::degree
                                    : 180 - (static_cast<double>(aspect) / format::degree);
  }
};

// The tag that makes the victim meet hits with this outcome; empty where it needs none.
inline std::string_view defence_tag(uint8_t outcome) {
  if (outcome == format::outcome::block) return "Combat.Defence.Block";
  return outcome == format::outcome::parried ? "Combat.Defence.Parry" : "";
}

const Archetype& archetype_of(const Project& project, const FighterSetup& fighter);

// The fighters of a project, and its weapons that no fighter holds, without those that would play alike.
class Roster {
 public:
  explicit Roster(const Project& project);

  [[nodiscard]] bool has_weapon_for(Index moveset) const { return wielders(moveset).front().weapon != no_index; }
  // Never empty, as is the next.
  [[nodiscard]] std::vector<FighterSetup> wielders(Index moveset) const;
  // Those with no defence of their own come first.
  [[nodiscard]] std::vector<FighterSetup> victims(const FighterSetup& attacker) const;

  // The same for fighters that differ at most in faction. It is no_index for a bare weapon.
  [[nodiscard]] Index kind_of(const FighterSetup& fighter, Party party) const;

  // Where a search starts: in the open, or fixed.
  [[nodiscard]] Stage first_stage() const { return first_stage_; }
  // Whether one bound, from frame data, holds for all victims.
  [[nodiscard]] bool has_direct_holds() const { return has_direct_holds_; }
  // Whether damage fills a meter anywhere, so that armour and damage scales bear on play.
  [[nodiscard]] bool damage_counts() const { return damage_counts_; }
  // No victim's reaction to this tag lasts more ticks.
  [[nodiscard]] int32_t longest_reaction(Index tag) const;

 private:
  const Project& project_;
  Stage first_stage_;
  bool has_direct_holds_;
  bool damage_counts_;
  std::multimap<Index, FighterSetup> wielders_;  // by moveset
  std::vector<FighterSetup> victims_;
  std::vector<Index> wielder_kinds_;  // by archetype, as is the next
  std::vector<Index> victim_kinds_;
  mutable std::mutex mutex_;  // for the next, since searches share a roster
  mutable std::map<Index, int32_t> longest_reactions_;
};

inline bool is_automatic(const Branch& branch) { return branch.trigger.kind == format::TriggerKind::automatic; }

// Over those of Move::all_hits, with no list made.
template <typename Predicate>
bool any_hit(const Move& move, const Predicate& holds) {
  for (const Hit& first : move.hits) {
    for (const Hit* hit = &first; hit != nullptr; hit = hit->then()) {
      if (holds(hit)) return true;
    }
  }
  return false;
}

// A throw that its victim can break by a press.
inline bool can_be_escaped(const Move& move) {
  return move.throw_rules != nullptr && move.throw_rules->numbers.escape_inputs != 0;
}

// The moves that a victim plays with no input, in its reactions to these tags. The moveset may be null.
std::vector<const Move*> reaction_moves(const Project& project, const Moveset* moveset, const std::set<Index>& tags);

// Those that need no branch: reactions, cooperative and external moves.
std::vector<Index> slots_started_by_game(const Moveset& moveset);

}  // namespace riposte::compiler
