#include "choice.hpp"

#include <bit>

#include "guards.hpp"
#include "riposte/events.h"
#include "triggers.hpp"

namespace riposte::runtime {
namespace {

// How the open chords hold back the presses that match a smaller branch.
struct ChordWaits {
  EventSet claimed = 0;  // a chord that matches has them, or may
  EventSet waiting = 0;  // they could still become part of a chord
};

class Chooser {
 public:
  Chooser(const Actor& actor, uint32_t frame)
      : actor_(actor), frame_(frame), lists_(candidates_in(actor, actor.state.move)) {}

  std::optional<Choice> choose() {
    for (const CandidateList& candidates : lists_) {
      if (actor_.state.buffer.count == 0 && candidates.list.has_unbuffered == 0) continue;
      uint32_t index = 0;
      for (const format::Branch branch : actor_.tables.each(candidates.list.branches)) {
        consider({.branch = branch, .list = candidates.origin, .index = index++, .event = RIPOSTE_NONE});
      }
    }
    // Once anything would fire, the presses that were waiting for a chord compete with it.
    return something_fires_ ? best_ : std::nullopt;
  }

 private:
  void consider(Choice choice) {
    const auto trigger = actor_.tables.get<format::Trigger>(choice.branch.trigger);
    if (!format::is_buffered(trigger.kind)) {
      if (matches_now(actor_, trigger) && is_open(actor_, choice.branch, frame_, actor_.state.stick.aim))
        offer(choice, true);
      return;
    }
    EventSet events = matching_events(actor_, trigger);
    if (events == 0 || !is_open(actor_, choice.branch, frame_, actor_.state.buffer[preferred(events)].aim)) return;
    const ChordWaits waits = trigger.kind == format::TriggerKind::press ? chord_waits(trigger) : ChordWaits{};
    events &= ~waits.claimed;
    if (events == 0) return;
    choice.event = preferred(events);
    offer(choice, (events & ~waits.waiting) != 0 || is_last_chance(choice.branch, trigger, events));
  }

  [[nodiscard]] uint32_t preferred(EventSet events) const {
    return static_cast<uint32_t>(actor_.settings.oldest_first != 0 ? std::countr_zero(events)
                                                                   : 31 - std::countl_zero(events));
  }

  // Candidates come in list order, so a tie keeps the earlier one.
  void offer(const Choice& choice, bool fires) {
    something_fires_ = something_fires_ || fires;
    if (!best_ || choice.branch.priority > best_->branch.priority ||
        (choice.branch.priority == best_->branch.priority && event_rank(choice) < event_rank(*best_))) {
      best_ = choice;
    }
  }

  [[nodiscard]] uint32_t event_rank(const Choice& choice) const {
    if (choice.event == RIPOSTE_NONE || actor_.settings.oldest_first != 0) return choice.event;
    return buffer_capacity - choice.event;
  }

  [[nodiscard]] bool is_last_chance(const format::Branch& branch, const format::Trigger& trigger,
                                    EventSet events) const {
    const EventSet expiring = events_where(
        actor_.state, [&](const BufferedEvent& event) { return event.age == actor_.buffer_ticks(trigger.buffer); });
    return (events & expiring) != 0 ||
           !is_in_window(actor_, actor_.tables.get<format::Guard>(branch.guard), frame_ + 1);
  }

  [[nodiscard]] ChordWaits chord_waits(const format::Trigger& smaller) const {
    ChordWaits waits;
    for (const CandidateList& candidates : lists_) {
      if (candidates.list.has_chord == 0) continue;
      for (const format::Branch branch : actor_.tables.each(candidates.list.branches)) {
        const auto chord = actor_.tables.get<format::Trigger>(branch.trigger);
        const bool is_larger = chord.inputs != smaller.inputs && (chord.inputs & smaller.inputs) == smaller.inputs;
        if (is_larger && is_open(actor_, branch, frame_, actor_.state.stick.aim)) add_wait(waits, chord);
      }
    }
    return waits;
  }

  void add_wait(ChordWaits& waits, const format::Trigger& chord) const {
    const EventSet recent = events_where(actor_.state, [&](const BufferedEvent& event) {
      return actor_.state.tick - event.tick < actor_.settings.chord_ticks;
    });
    waits.waiting |= recent;
    if (const EventSet completing = matching_events(actor_, chord); completing != 0)
      waits.claimed |= recent | events_used(actor_, chord, completing);
  }

  const Actor& actor_;
  uint32_t frame_;
  std::array<CandidateList, 2> lists_;
  std::optional<Choice> best_;
  bool something_fires_ = false;
};

}  // namespace

std::array<CandidateList, 2> candidates_in(const Actor& actor, uint16_t move) {
  const auto list = [&](uint32_t index) { return actor.tables.get<format::BranchList>(index); };
  if (move == format::no_index)
    return {{{.list = list(actor.moveset().entry), .origin = RIPOSTE_STARTED_BY_ENTRY}, {}}};
  return {{{.list = list(actor.move_at(move).branch_list), .origin = RIPOSTE_STARTED_BY_BRANCH},
           {.list = list(actor.moveset().anywhere), .origin = RIPOSTE_STARTED_BY_ANYWHERE}}};
}

std::optional<Choice> choose_branch(const Actor& actor, uint32_t frame) {
  const State& state = actor.state;
  if (state.quiet.frames > 0 && frame == state.frame + 1U &&
      (state.quiet.wakes == QuietFrames::Wakes::never ||
       (state.quiet.wakes == QuietFrames::Wakes::on_input && state.buffer.count == 0)))
    return std::nullopt;
  return Chooser(actor, frame).choose();
}

}  // namespace riposte::runtime
