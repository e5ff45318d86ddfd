#include "step.hpp"

#include <bit>

#include "buffer.hpp"
#include "choice.hpp"
#include "economy.hpp"
#include "motion.hpp"
#include "timeline.hpp"

namespace riposte::runtime {
namespace {

void pass_frozen_tick(Actor& actor, Reporter& reporter) {
  if (--actor.state.hit_stop == 0) reporter.add(RIPOSTE_EVENT_HIT_STOP_ENDED);
  if (actor.settings.buffer_ages_in_hit_stop != 0) age_buffer(actor);
}

// Ends a move that has played its last frame. True where its `next` has taken over.
bool finish_into_next(Actor& actor, Reporter& reporter) {
  if (actor.is_idle()) return false;
  const format::Move move = actor.move();
  if (actor.state.frame < move.length) return false;
  const bool follows = move.next != format::no_index && may_start(actor, move.next);
  change_move(actor,
              {.target = follows ? move.next : format::no_index,
               .ended_by = RIPOSTE_ENDED_FINISHED,
               .started_by = RIPOSTE_STARTED_BY_NEXT,
               .branch = RIPOSTE_NONE,
               .aim = actor.state.stick.aim},
              reporter);
  return follows;
}

void take_branch(Actor& actor, const Choice& choice, Reporter& reporter) {
  State& state = actor.state;
  const auto trigger = actor.tables.get<format::Trigger>(choice.branch.trigger);
  Aim aim = state.stick.aim;
  if (choice.event != RIPOSTE_NONE) {
    aim = state.buffer[choice.event].aim;
    state.buffer.drop_front(choice.event + 1);
  }
  if (trigger.kind == format::TriggerKind::hold)
    spend_hold(actor, static_cast<uint32_t>(std::countr_zero(trigger.inputs)));
  if (trigger.motion.count > 0) restart_history(state.stick, current_direction(state.stick), state.tick);
  change_move(actor,
              {.target = choice.branch.target,
               .ended_by = RIPOSTE_ENDED_BY_BRANCH,
               .started_by = choice.list,
               .branch = choice.index,
               .aim = aim},
              reporter);
}

}  // namespace

void step(Actor& actor, Reporter& reporter) {
  ++actor.state.tick;
  if (actor.state.hit_stop > 0) {
    pass_frozen_tick(actor, reporter);
    return;
  }
  run_cooldowns(actor);
  if (actor.is_armed() && !finish_into_next(actor, reporter)) {
    // The state's frame moves on only where no branch is taken, so a move cut short opens nothing more.
    if (const auto choice = choose_branch(actor, actor.state.frame + 1U)) {
      take_branch(actor, *choice, reporter);
    } else if (!actor.is_idle()) {
      advance_frame(actor, reporter);
    }
    age_buffer(actor);
  }
  regenerate(actor);
}

void interrupt(Actor& actor, Reporter& reporter) {
  end_move(actor, RIPOSTE_ENDED_BY_HOST, reporter);
  actor.state.buffer = {};
}

void force_move(Actor& actor, uint16_t slot, Reporter& reporter) {
  change_move(actor,
              {.target = slot,
               .ended_by = RIPOSTE_ENDED_BY_HOST,
               .started_by = RIPOSTE_STARTED_BY_HOST,
               .branch = RIPOSTE_NONE,
               .aim = actor.state.stick.aim},
              reporter);
}

void count_contact(Actor& actor, const format::Hit& hit, uint8_t outcome, Reporter& reporter) {
  actor.state.outcomes |= outcome;
  if (hit.hit_stop <= actor.state.hit_stop) return;
  actor.state.hit_stop = hit.hit_stop;
  reporter.add(RIPOSTE_EVENT_HIT_STOP_STARTED).detail = hit.hit_stop;
}

}  // namespace riposte::runtime
