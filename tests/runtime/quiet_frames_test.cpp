#include <gtest/gtest.h>

#include "riposte/riposte.hpp"
#include "state/fighter_state.hpp"
#include "support/content.hpp"
#include "support/random.hpp"

namespace riposte::testing {
namespace {

std::string events_of(Fighter& fighter) {
  std::string text;
  while (const riposte_event* event = fighter.next_event()) {
    for (const uint32_t number : {event->type, event->move, event->frame, event->index, event->detail})
      text += std::to_string(number) + " ";
  }
  return text;
}

void give_random_input(Fighter& fighter, const Tables& tables, Random rng) {
  if (rng.one_in(200)) fighter.equip(rng.below(tables.count(RIPOSTE_KIND_WEAPON)), RIPOSTE_NONE, 0);
  if (rng.one_in(12)) fighter.press(rng.below(tables.count(RIPOSTE_KIND_INPUT)));
  if (rng.one_in(5)) fighter.release(rng.below(tables.count(RIPOSTE_KIND_INPUT)));
  if (rng.one_in(20)) fighter.set_stick(rng.around(1), rng.around(1));
  if (rng.one_in(150)) fighter.set_speed(0.5 * rng.between(1, 5));
  if (rng.one_in(30)) fighter.report_contact(fighter.info().run, 0, RIPOSTE_OUTCOME_HIT);
  if (rng.one_in(90)) fighter.force_move(rng.below(12));
  if (rng.one_in(90)) fighter.add_tag(rng.below(tables.count(RIPOSTE_KIND_TAG)));
}

TEST(QuietFrames, SkipsNothingThatAFullStepWouldDo) {
  for (const char* project :
       {"samples/oath", "samples/souls", "samples/stylish", "samples/hunter", "tests/fixtures/full"}) {
    const std::string bytes = bake(read_files(source_path(project)));
    const Tables tables(bytes.data(), bytes.size());
    Fighter quick(tables);
    quick.equip(0);
    Fighter thorough = quick;
    std::size_t quiet_ticks = 0;
    for (uint32_t tick = 0; tick < 20'000; ++tick) {
      for (Fighter* fighter : {&quick, &thorough}) give_random_input(*fighter, tables, Random(tick));
      runtime::state_of(thorough.handle()).quiet = {};
      if (runtime::state_of(quick.handle()).quiet.frames > 0) ++quiet_ticks;
      quick.step();
      thorough.step();
      ASSERT_EQ(events_of(quick), events_of(thorough)) << project << ", tick " << tick;
    }
    EXPECT_GT(quiet_ticks, 1000U) << project;
  }
}

}  // namespace
}  // namespace riposte::testing
