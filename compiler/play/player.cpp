#include "play/player.hpp"

#include <fmt/format.h>

namespace riposte::compiler {
namespace {

using Action = ScriptStep::Action;

class Player {
 public:
  Player(const Tables& tables, const Scenario& scenario)
      : scenario_(scenario), fighter_(tables), side_view_(tables.info().side_view != 0) {}

  Trace play() {
    fighter_.equip(scenario_.weapon, scenario_.off_hand, scenario_.skeleton);
    trace_.loadout = fighter_.info();
    auto step = scenario_.script.begin();
    for (uint32_t tick = 1; tick <= scenario_.ticks; ++tick) {
      for (; step != scenario_.script.end() && step->tick == tick; ++step) {
        if (!take(*step)) return std::move(trace_);
      }
      fighter_.step();
      read_events();
    }
    return std::move(trace_);
  }

 private:
  bool take(const ScriptStep& step) {
    trace_.entries.emplace_back(step);
    const riposte_status status = perform(step);
    read_events();
    if (status == RIPOSTE_OK) return true;
    trace_.fault = Finding{.code = Code::limit,
                           .place = step.place,
                           .message = fmt::format("the runtime refused this step: {}", riposte_status_text(status)),
                           .hint = "a fighter holds at most 32 different tags from the game; remove some first"};
    return false;
  }

  riposte_status perform(const ScriptStep& step) {
    switch (step.action) {
      case Action::tap:
        fighter_.press(step.subject);
        return fighter_.release(step.subject);
      case Action::press:
        return fighter_.press(step.subject);
      case Action::release:
        return fighter_.release(step.subject);
      case Action::stick:
        return tilt_stick(step.subject);
      case Action::add_tag:
        return fighter_.add_tag(step.subject);
      case Action::remove_tag:
        return fighter_.remove_tag(step.subject);
    }
    return RIPOSTE_INVALID_ARGUMENT;
  }

  riposte_status tilt_stick(Index direction) {
    // By format::Direction. Seen from the side, a turn to the right is a turn downward.
    constexpr std::array<std::array<double, 2>, 9> tilts{
        {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}, {0, 0}}};
    const auto [x, y] = tilts.at(direction);
    return fighter_.set_stick(x, side_view_ ? -y : y);
  }

  void read_events() {
    while (const riposte_event* event = fighter_.next_event()) {
      trace_.entries.emplace_back(*event);
      if (event->type != RIPOSTE_EVENT_HIT_OPENED || scenario_.dummy == 0) continue;
      trace_.entries.emplace_back(Contact{.hit = *event, .outcome = scenario_.dummy});
      fighter_.report_contact(event->run, event->index, scenario_.dummy);
    }
  }

  const Scenario& scenario_;
  Fighter fighter_;
  bool side_view_;
  Trace trace_;
};

}  // namespace

Vocabulary vocabulary_of(const Tables& tables) {
  Vocabulary names;
  const auto fill = [&](NameTable& table, riposte_kind kind) {
    for (uint32_t index = 0; index < tables.count(kind); ++index) table.add(tables.name(kind, index));
  };
  fill(names.inputs, RIPOSTE_KIND_INPUT);
  fill(names.tags, RIPOSTE_KIND_TAG);
  fill(names.resources, RIPOSTE_KIND_RESOURCE);
  fill(names.weapons, RIPOSTE_KIND_WEAPON);
  fill(names.skeletons, RIPOSTE_KIND_SKELETON);
  names.side_view = tables.info().side_view != 0;
  return names;
}

Trace play_scenario(const Tables& tables, const Scenario& scenario) { return Player(tables, scenario).play(); }

}  // namespace riposte::compiler
