// An attacker and a victim in a session, which a search can set back to any earlier tick.
#pragma once

#include "analysis/matchups.hpp"
#include "analysis/moveset_features.hpp"
#include "session/session.hpp"
#include "state/actor.hpp"

namespace riposte::compiler {

// A victim that cannot act for this long is taken to be held for no longer.
inline constexpr int32_t longest_hold = 4096;

// What a search may still do, counted in ticks played, so that it stops at the same place on any machine.
class Effort {
 public:
  explicit Effort(uint64_t ticks) : left_(ticks) {}

  void spend(uint64_t ticks) { left_ -= std::min(left_, ticks); }
  [[nodiscard]] uint64_t left() const { return left_; }
  [[nodiscard]] bool is_spent() const { return left_ == 0; }
  // Something was left untried for another reason.
  void cut_short() { was_cut_ = true; }
  [[nodiscard]] bool stopped_short() const { return was_cut_ || is_spent(); }

 private:
  uint64_t left_;
  bool was_cut_ = false;
};

struct Input {
  uint32_t tick;
  ScriptStep::Action action;
  Index subject;  // as in a ScriptStep; a slot for `force`
};

struct Start {
  uint32_t tick;
  Index slot;
  const Branch* branch;  // null where `next` or the game started it
};

struct Blow {
  uint32_t tick;
  Index slot;
  uint32_t run;              // which of a take's starts made it, counted from 1; right only in a take
  uint32_t damage;           // with its cases and statuses, but before any other scale and armour
  bool is_held_by_reaction;  // that of the blow before, and not its stun
  int32_t
      spare;  // how many ticks later it would still have found the victim unable to act; below zero, it opens a combo
  uint64_t total;  // of its combo so far
  // The same two as the victim loses them, by which combos are ranked.
  uint32_t damage_in_play;
  uint64_t total_in_play;
};

// An effect's damage to a victim in a combo.
struct Wound {
  uint32_t tick;
  uint32_t damage;  // as a blow's
  uint64_t total;
};

struct Record {
  std::vector<Input> inputs;
  std::vector<Start> starts;
  std::vector<Blow> blows;
  std::vector<Wound> wounds;  // whole only in a take

  void append(const Record& later, int64_t ticks_later = 0);
};

// A record from the first tick on.
struct Take {
  Matchup matchup;
  Record record;
  uint32_t ticks = 0;
  uint64_t damage = 0;          // of its most damaging combo
  uint64_t damage_in_play = 0;  // the same, after armour and every scale
  uint32_t free_at = 0;         // the last tick on which the victim could act
  // The meters, statuses and cases that lengthened a hold or changed a speed, in words, each with its last tick.
  std::map<std::string, uint32_t> aids = {};
  std::set<Index> chance_tags = {};  // it plays so only with the matchup's luck in the grants of these
  bool is_real = true;               // the project's own tables play it so
};

struct Position {
  std::vector<std::byte> world;
  std::size_t attacker_offset = 0;
  std::size_t victim_offset = 0;
  int32_t spare = -1;  // as a blow would have it now
  uint64_t total = 0;
  uint64_t total_in_play = 0;
  uint32_t free_at = 0;  // as in a take
  uint32_t firings = 0;  // of the meters that bear on play
  bool is_held_by_reaction = false;
  bool could_escape = false;  // the throw that holds the victim
  ResourceSet was_full;       // the tested resources that have been at their maximum since this was last cleared

  [[nodiscard]] const runtime::State& fighter() const {
    return *reinterpret_cast<const runtime::State*>(world.data() + attacker_offset);
  }
  [[nodiscard]] Index slot() const { return runtime::public_index(fighter().move); }
};

// The last frame that the fighter's next step may reach. A move that waits to land stays on its last.
uint32_t last_frame_due(const runtime::Actor& actor);

class Duel {
 public:
  enum class Turn : uint8_t { none, finished, left_by_branch, started };

  Duel(const Project& project, const Tables& tables, const Matchup& matchup, Effort& effort);
  Duel(const Duel&) = delete;
  Duel& operator=(const Duel&) = delete;
  ~Duel() = default;

  [[nodiscard]] const Project& project() const { return project_; }
  [[nodiscard]] const Moveset& moveset() const { return project_.movesets[matchup_.moveset]; }
  [[nodiscard]] const Matchup& matchup() const { return matchup_; }
  [[nodiscard]] const MovesetFeatures& features() const { return features_; }
  [[nodiscard]] Effort& effort() const { return effort_; }
  [[nodiscard]] uint32_t top_speed() const { return top_speed_; }  // the attacker's
  [[nodiscard]] const Position& first_position() const { return first_; }
  // For reading only.
  [[nodiscard]] runtime::Actor attacker();
  [[nodiscard]] runtime::Actor actor_at(const Position& position) const;
  [[nodiscard]] runtime::Actor victim_at(const Position& position) const;
  // Those in flight that bear on play.
  [[nodiscard]] uint32_t projectiles_at(const Position& position) const;
  // See MovesetFeatures::is_victim_plain. Every hit then lands, so what went before it does not matter.
  [[nodiscard]] bool is_plain() const { return is_plain_; }

  void go_to(const Position& position);
  [[nodiscard]] Position position() const;
  // The most that any position has had.
  [[nodiscard]] uint32_t most_firings() const { return most_firings_; }
  [[nodiscard]] int32_t spare() const { return now_.spare; }

  // For the next tick.
  void give(ScriptStep::Action action, Index subject, Record& record);
  Turn play_tick(Record& record);

  // The first position has the attacker this far from the victim, who stays where it was.
  void start_from(int32_t distance);
  // From the first tick, whatever effort is left.
  Take replay(std::span<const Input> inputs, uint32_t ticks);

 private:
  void set_up(Party party, riposte_vector place);
  [[nodiscard]] const Branch* branch_of(const riposte_event& start, Index from) const;
  Turn read_events(std::span<const riposte_event> events, Record& record);
  void note_launch(const riposte_event& launch);
  void note_blow(const riposte_event& contact, Record& record);
  void add_to_combo(const riposte_event& event);
  void note_rule(const riposte_event& event, Record& record);
  void note_seizure(const riposte_event& event);
  void note_hold();
  void note_aids(Take& take);
  int32_t ticks_until_victim_acts();
  int32_t ticks_until_victim_acts_in_world();

  const Project& project_;
  const Tables& tables_;
  Matchup matchup_;
  MovesetFeatures features_;
  Effort& effort_;
  std::optional<ArenaMap> corner_;
  Session session_;
  Fighter victim_ahead_;  // a copy of the victim, to play on alone
  bool is_plain_;
  uint32_t top_speed_;
  uint32_t most_firings_ = 0;
  std::vector<riposte_event> events_;  // the latest, since a look ahead makes the session report others
  std::map<uint32_t, uint32_t> runs_;  // by projectile, since one is gone by the time that its contact is read
  Position now_;                       // but for the world's bytes
  Position first_;
};

}  // namespace riposte::compiler
