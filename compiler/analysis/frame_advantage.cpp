#include "analysis/frame_advantage.hpp"

#include <map>

#include <fmt/format.h>

#include "analysis/flight.hpp"
#include "analysis/matchups.hpp"
#include "checks/move_graph.hpp"
#include "checks/open_frames.hpp"
#include "math/sweep.hpp"

namespace riposte::compiler {
namespace {

// A body that is in the air for longer is taken never to land.
constexpr int64_t longest_flight = UINT16_MAX;

bool is_unconditional(const Branch& branch) {
  return branch.guard.required.empty() && branch.guard.outcomes == 0 && branch.guard.conditions == nullptr;
}

// The first unconditional way out of a move from this frame on. Of two on one frame, the player's comes first.
std::pair<int64_t, const Branch*> first_exit(const Project& project, const Moveset& moveset, const Move& move,
                                             int64_t from) {
  std::pair<int64_t, const Branch*> first{move.length + 1, nullptr};
  OpenFrames open_frames(project, move);
  for (const List<Branch>* list : {&move.branches, &moveset.anywhere}) {
    for (const Branch& branch : *list) {
      const FrameSet& open = open_frames.of(branch.guard);
      const auto frames = std::ranges::find_if(open, [&](Frames each) { return each.last >= from; });
      if (frames == open.end() || !is_unconditional(branch)) continue;
      const int64_t frame = std::max<int64_t>(frames->first, from);
      if (frame < first.first || (frame == first.first && branch.trigger.inputs != 0)) first = {frame, &branch};
    }
  }
  return first;
}

// The tick on which the move gives way to its `land`, counted from its start, if that is no later than `limit`. A move
// that starts in a step falls in that same step, and one that a contact starts falls from the next.
std::optional<int64_t> landing_tick(const Move& move, Flight& flight, bool falls_at_once, int64_t limit) {
  if (falls_at_once) flight.start_move(move.gravity_scale);
  const int64_t early = falls_at_once ? 1 : 0;
  const auto tick = flight.fall(limit + early);
  return tick && move.land.target != no_index ? std::optional(*tick - early) : std::nullopt;
}

// A move that waits to land stays on its last frame, so only a branch leaves it before the ground.
auto first_exit_in_flight(const Project& project, const Moveset& moveset, const Move& move, int64_t earliest) {
  auto exit = first_exit(project, moveset, move, std::min<int64_t>(earliest, move.length));
  auto& [frame, branch] = exit;
  frame = branch == nullptr ? longest_flight : std::max(frame, earliest);
  return exit;
}

// The ticks from a move's first frame until its fighter can act, which a stun forbids before `not_before`.
std::optional<int64_t> ticks_until_free(const Project& project, const Moveset& moveset, Index slot, int64_t not_before,
                                        Flight flight) {
  int64_t start = 0;
  // Past the stun, a chain that comes to a move for the second time goes round for ever.
  for (std::size_t moves_left = moveset.moves.size(); slot != no_index; moves_left -= start >= not_before ? 1 : 0) {
    const Move& move = *moveset.moves[slot];
    if (moves_left == 0 || move.length == 0) return std::nullopt;
    const bool waits = flight.is_airborne() && move.land.target != no_index;
    const int64_t earliest = not_before - start + 1;
    const auto [frame, branch] =
        waits ? first_exit_in_flight(project, moveset, move, earliest) : first_exit(project, moveset, move, earliest);
    if (const auto tick = landing_tick(move, flight, start > 0, frame - 2)) {
      start += *tick;
      slot = move.land.target;
      continue;
    }
    if (waits && branch == nullptr) return std::nullopt;
    start += frame - 1;
    if (branch != nullptr && branch->trigger.inputs != 0) return start;
    slot = branch != nullptr ? branch->link.target : link_after(move).target;
    // A tick takes one branch.
    if (branch != nullptr && slot == no_index) ++start;
    if (slot == no_index) break;
  }
  return std::max(start, not_before);
}

// A hit with the cases that always apply.
struct SureHit {
  explicit SureHit(const Hit& hit)
      : reaction(hit.traits.reaction),
        interrupts(hit.traits.never_interrupts == 0),
        is_unblockable(hit.traits.unblockable != 0) {
    const auto lay_over = [](bool& flag, format::Override given) {
      if (given != format::Override::none) flag = given == format::Override::on;
    };
    if (hit.effects != nullptr) effects.push_back(hit.effects);
    for (const Case* each : hit.cases) {
      if (each->when != nullptr) continue;
      extra_stun += each->numbers.extra_stun;
      if (each->reaction != no_index) reaction = each->reaction;
      if (each->effects != nullptr) effects.push_back(each->effects);
      lay_over(interrupts, each->numbers.interrupts);
      lay_over(is_unblockable, each->numbers.unblockable);
      lay_over(misses, each->numbers.miss);
    }
    misses = misses || hit.is_for_allies();
  }

  Index reaction;
  bool interrupts;
  bool is_unblockable;
  bool misses = false;
  int64_t extra_stun = 0;
  std::vector<const ContactEffects*> effects;
};

// What keeps a fighter from acting. Times count from the start of the attacker's move.
class Restraint {
 public:
  Restraint(const Project& project, const Moveset& moveset) : project_(project), moveset_(moveset), flight_(project) {}

  [[nodiscard]] bool is_reacting() const { return reaction_ != no_index; }
  [[nodiscard]] int64_t since() const { return since_; }
  [[nodiscard]] int64_t stunned_through() const { return stunned_through_; }

  // In the place of any that is running. `reaction` is a tag, or no_index.
  void stun(int64_t frame, int64_t through, Index reaction) {
    if (frame > since_) flight_.fall(frame - since_);
    stunned_through_ = through;
    reaction_ = reaction;
    since_ = frame;
    flight_.start_move(slot() == no_index ? format::scale_unit : moveset_.moves[slot()]->gravity_scale);
  }

  void take(const std::optional<Effect>& effect, int64_t frame, bool may_push = true) {
    if (!effect) return;
    if (effect->reaction != no_index) stun(frame, std::max(stunned_through_, frame + effect->stun), effect->reaction);
    if (may_push && frame == since_) flight_.push(effect->push);
  }

  void freeze(int64_t frame, int64_t ticks) {
    stunned_through_ = std::max(stunned_through_, frame) + ticks;
    since_ += ticks;
  }

  [[nodiscard]] std::optional<int64_t> free_on() const {
    const auto ticks =
        ticks_until_free(project_, moveset_, slot(), std::max<int64_t>(stunned_through_ - since_, 0) + 1, flight_);
    return ticks ? std::optional(since_ + *ticks) : std::nullopt;
  }

 private:
  [[nodiscard]] Index slot() const { return is_reacting() ? project_.reaction_to(moveset_, reaction_) : no_index; }

  const Project& project_;
  const Moveset& moveset_;
  int64_t stunned_through_ = 0;
  Index reaction_ = no_index;
  int64_t since_ = 0;  // the frame on which the reaction started
  Flight flight_;      // as it was then
};

// An outcome's place in ContactEffects.
enum class Meeting : uint8_t { hit, block };

struct Contact {
  const Hit* hit;
  int64_t tick;
  int64_t time;  // within that tick, up to whole_tick
};

using runtime::whole_tick;

// The attacker's own blows freeze it, unless its weapon is ranged, so its frames fall behind the ticks.
class AttackerClock {
 public:
  AttackerClock(const Moveset& moveset, const Move& move) {
    for (const Hit& hit : move.hits) {
      if (hit.hit_stop == 0 || hit.projectile != nullptr || moveset.is_ranged || SureHit(hit).misses) continue;
      int64_t& stop = stopped_after_[hit.frames.first];
      stop = std::max<int64_t>(stop, hit.hit_stop);
    }
    int64_t total = 0;
    for (int64_t& stop : stopped_after_ | std::views::values) stop = total += stop;
  }

  [[nodiscard]] int64_t tick_of(int64_t frame) const {
    const auto later = stopped_after_.lower_bound(frame);
    return frame + (later == stopped_after_.begin() ? 0 : std::prev(later)->second);
  }

 private:
  std::map<int64_t, int64_t> stopped_after_;  // all of its hit stop so far, by the frames that add some
};

// The two bodies touch, and are both of the usual size. A blow or an area meets the nearer victim sooner in its tick.
Contact point_blank(const Project& project, const Moveset& moveset, const Hit& hit, int64_t start, bool is_then) {
  const format::Archetype& body = project.archetypes.back().numbers;
  const int64_t distance = body.radius;
  if (hit.projectile == nullptr) {
    const int64_t reach = (hit.traits.reach != 0 ? hit.traits.reach : moveset.reach) + (hit.traits.width / 2);
    return {&hit, start, std::min(distance, reach) * whole_tick / (reach + 1)};
  }
  const format::Projectile& flight = hit.projectile->numbers;
  const int64_t ahead = is_then || flight.is_from_target != 0 ? 0 : distance - flight.offset.forward;
  if (flight.speed <= 0)
    return {&hit, start + 1, std::clamp<int64_t>(ahead, 0, flight.radius) * whole_tick / (flight.radius + 1)};
  int64_t way = std::max<int64_t>(ahead - flight.radius, 0);
  // One that aims at the victim's centre flies on a slope.
  if (const int64_t level = ahead + distance; way > 0 && flight.aims_by_facing == 0)
    way = way * runtime::length({level, 0, flight.offset.up - (body.height / 2)}) / level;
  const int64_t time = way * project.settings.tick_rate * whole_tick / flight.speed;
  const int64_t ticks_before = std::max<int64_t>(time - 1, 0) / whole_tick;
  return {&hit, start + ticks_before + 1, time - (ticks_before * whole_tick)};
}

// In the order in which they land.
std::vector<Contact> contacts_of(const Project& project, const Moveset& moveset, const Move& move,
                                 const AttackerClock& clock) {
  std::vector<Contact> contacts;
  for (const Hit& first : move.hits) {
    int64_t start = clock.tick_of(first.frames.first);
    for (const Hit* hit = &first; hit != nullptr; hit = hit->then()) {
      contacts.push_back(point_blank(project, moveset, *hit, start, hit != &first));
      if (hit->projectile == nullptr) break;
      const format::Projectile& flight = hit->projectile->numbers;
      if (flight.every == 0 && hit->traits.max_targets <= 1 && !SureHit(*hit).misses) {
        start = contacts.back().tick;
      } else if (flight.speed == 0) {
        start += flight.ticks;
      } else {
        // It flies on, and so does what it would start.
        break;
      }
    }
  }
  std::ranges::stable_sort(contacts, {}, [](const Contact& each) { return std::pair(each.tick, each.time); });
  return contacts;
}

// `end` is the tick after the move's last frame.
std::optional<int64_t> victim_free_on(const Project& project, const Moveset& victim, const Move& move,
                                      std::span<const Contact> contacts, Meeting meeting, int64_t end) {
  Restraint restraint(project, victim);
  int64_t frozen_through = 0;
  for (const auto& [hit, tick, time] : contacts) {
    const SureHit sure(*hit);
    if (sure.misses) continue;
    const int64_t stun =
        std::max<int64_t>((meeting == Meeting::hit ? hit->hit_stun : hit->block_stun) + sure.extra_stun, 0);
    if (sure.interrupts) restraint.stun(tick, tick + stun, meeting == Meeting::hit ? sure.reaction : no_index);
    for (const ContactEffects* effects : sure.effects)
      restraint.take(effects->victim.at(static_cast<std::size_t>(meeting)), tick,
                     sure.interrupts || meeting == Meeting::block);
    // Hit stops overlap. A stun that goes on has been lengthened by the earlier one already.
    const int64_t counted_through = sure.interrupts ? tick : std::max(frozen_through, tick);
    frozen_through = std::max(frozen_through, tick + hit->hit_stop);
    restraint.freeze(tick, frozen_through - counted_through);
  }
  if (move.throw_rules != nullptr) {
    restraint.stun(end, end, no_index);
    restraint.take(move.throw_rules->release_victim, end);
  }
  const auto free_on = restraint.free_on();
  const int64_t last_tick = frozen_through > 0 ? frozen_through : contacts.back().tick;
  return free_on ? std::optional(std::max(*free_on, last_tick + 1)) : std::nullopt;
}

// The frame on which a move that was begun on the ground gives way to its follower. Its own effects may lift it, and so
// may `recoil`, which its contact on that frame gives it.
int64_t end_of(const Project& project, const Move& move, const format::Push& recoil, int64_t contact_frame) {
  Flight flight(project);
  flight.start_move(move.gravity_scale);
  for (int64_t frame = 1; frame <= move.length && move.land.target != no_index; ++frame) {
    for (const Effect& effect : move.effects) {
      if (effect.frame == frame) flight.push(effect.push);
    }
    if (flight.fall(1)) return frame;
    if (frame == contact_frame) flight.push(recoil);
  }
  return move.length + flight.fall(longest_flight).value_or(1);
}

int64_t attacker_free_on(const Project& project, const Moveset& moveset, const Move& move, const Hit& last,
                         Meeting meeting) {
  Restraint restraint(project, moveset);
  format::Push recoil{};
  if (const SureHit sure(last); !sure.misses && !moveset.is_ranged && last.projectile == nullptr) {
    for (const ContactEffects* effects : sure.effects) {
      const std::optional<Effect>& effect = effects->attacker.at(static_cast<std::size_t>(meeting));
      restraint.take(effect, last.frames.first);
      if (effect && effect->push.ticks != 0) recoil = effect->push;
    }
  }
  // The first effect that interrupts the move is the last that it reaches.
  for (const Effect& effect : move.effects) {
    if (effect.reaction == no_index || effect.frame <= last.frames.first) continue;
    if (restraint.is_reacting() && effect.frame < restraint.since()) restraint.stun(0, 0, no_index);
    if (!restraint.is_reacting() || effect.frame == restraint.since()) restraint.take(effect, effect.frame);
  }
  if (move.throw_rules != nullptr && !restraint.is_reacting())
    restraint.take(move.throw_rules->release_attacker, move.length + 1);
  if (restraint.is_reacting()) return restraint.free_on().value_or(restraint.stunned_through() + 1);
  // A follower with hits has frame data of its own.
  const Index next = link_after(move).target;
  const bool has_follower = next != no_index && moveset.moves[next]->hits.empty();
  return end_of(project, move, recoil, last.frames.first) +
         (has_follower ? ticks_until_free(project, moveset, next, 0, Flight(project)).value_or(0) : 0);
}

}  // namespace

FrameAdvantage frame_advantage(const Project& project, const Moveset& moveset, const Move& move) {
  const AttackerClock clock(moveset, move);
  const std::vector<Contact> contacts = contacts_of(project, moveset, move, clock);
  // Of two on one frame, the later in the list.
  const Hit& last = *std::ranges::max_element(move.hits.items | std::views::reverse, {}, [](const Hit& hit) {
    return std::pair(!hit.is_for_allies(), hit.frames.first);
  });
  const Moveset& victim = project.movesets[moveset.opponent];
  const auto advantage_on = [&](Meeting meeting) -> std::optional<int32_t> {
    const auto victim_on = victim_free_on(project, victim, move, contacts, meeting, clock.tick_of(move.length + 1));
    if (!victim_on) return std::nullopt;
    return static_cast<int32_t>(*victim_on - clock.tick_of(attacker_free_on(project, moveset, move, last, meeting)));
  };
  return {.on_hit = advantage_on(Meeting::hit),
          .on_block = move.is_execution || SureHit(last).is_unblockable ? std::nullopt : advantage_on(Meeting::block)};
}

std::array<std::string, 2> advantage_words(const FrameAdvantage& advantage) {
  return {advantage.on_hit ? fmt::format("{:+} on hit", *advantage.on_hit) : "no recovery on hit",
          advantage.on_block ? fmt::format("{:+} on block", *advantage.on_block) : "unblockable"};
}

}  // namespace riposte::compiler
