#include "play/expectations.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "play/expected_events.hpp"
#include "play/expected_places.hpp"
#include "play/trace_words.hpp"

namespace riposte::compiler {
namespace {

// One thing that happened, as phrases. An expectation leaves empty those that it does not care about.
using Row = std::vector<std::string>;
using Rows = std::vector<Row>;

std::string phrase(const Value& value, std::string_view pattern) {
  if (!value.is_given()) return "";
  return fmt::format(fmt::runtime(pattern), value.type() == json_type::string
                                                ? std::string(value.text())
                                                : std::to_string(value.integer<int64_t>()));
}

bool is_met(const Row& expected, const Row& actual) {
  return std::ranges::equal(expected, actual, [](const std::string& wanted, const std::string& found) {
    return wanted.empty() || names_match(wanted, found);
  });
}

std::string row_text(const Rows& rows, std::size_t index) {
  if (index >= rows.size()) return "nothing";
  Row phrases = rows[index];
  std::erase(phrases, "");
  return printable(fmt::format("{}", fmt::join(phrases, " ")));
}

std::string side_by_side(const Rows& expected, const Rows& actual, std::size_t first_wrong) {
  constexpr std::size_t context = 12;
  const std::size_t rows = std::max(expected.size(), actual.size());
  const std::size_t first = first_wrong - std::min(first_wrong, context);
  const std::size_t end = std::min(rows, first_wrong + context);
  std::size_t width = std::string_view("expected").size();
  for (std::size_t row = first; row < end; ++row) width = std::max(width, display_width(row_text(expected, row)));
  std::string text = fmt::format("  {:>5}  {}   actual\n", "", padded("expected", width));
  for (std::size_t row = first; row < end; ++row) {
    const bool is_wrong = row >= std::min(expected.size(), actual.size()) || !is_met(expected[row], actual[row]);
    text += fmt::format("  {}{:>4}  {}   {}\n", is_wrong ? '>' : ' ', row + 1, padded(row_text(expected, row), width),
                        row_text(actual, row));
  }
  return end < rows ? text + fmt::format("         and {} more\n", rows - end) : text;
}

// A list of a side that names events in order. Both sides of the comparison fill the same patterns.
struct EventList {
  std::string_view key;
  std::string_view noun;
  std::vector<std::pair<std::string_view, std::string_view>> patterns;  // by field
};

template <typename... Values>
Row actual_row(const EventList& list, const Values&... numbers) {
  std::size_t field = 0;
  return {fmt::format(fmt::runtime(list.patterns[field++].second), numbers)...};
}

std::string presence(bool is_there, std::string_view name) {
  return fmt::format("{} {}", is_there ? "with" : "without", name);
}

Rows expected_rows(const EventList& list, const Value& written) {
  Rows expected;
  for (const Value& item : written.items()) {
    Row& row = expected.emplace_back();
    for (const auto& [field, pattern] : list.patterns) row.push_back(phrase(item[field], pattern));
  }
  return expected;
}

// A contact that a side's hit made, or a miss.
struct Strike {
  const riposte_event* event;
  std::vector<std::string_view> cases;  // those with names

  [[nodiscard]] bool is_miss() const { return event->type == RIPOSTE_EVENT_CONTACT_MISSED; }
};

std::vector<Strike> strikes_of(const Trace& trace, uint32_t side) {
  std::vector<Strike> strikes;
  std::vector<std::string_view> cases;
  std::set<std::array<uint32_t, 3>> missed;
  for (const TraceEntry& entry : trace.entries) {
    const auto* event = std::get_if<riposte_event>(&entry.what);
    if (entry.side != side || event == nullptr) continue;
    if (event->type == RIPOSTE_EVENT_CASE_APPLIED && *event->name != '\0') cases.emplace_back(event->name);
    if (event->type != RIPOSTE_EVENT_CONTACT_MADE && event->type != RIPOSTE_EVENT_CONTACT_MISSED) continue;
    Strike strike{.event = event, .cases = std::exchange(cases, {})};
    // A hit misses again on each of its frames, and a projectile whatever its owner goes on to. That counts once.
    const std::array source{event->projectile == 0 ? event->run : 0, event->index, event->projectile};
    if (!strike.is_miss() || missed.insert(source).second) strikes.push_back(std::move(strike));
  }
  return strikes;
}

// Says of each case that `item` names whether it applied. The others that did are told, and not judged.
void add_cases(const Value& item, const Strike* strike, Row& expected, Row& actual) {
  std::vector<std::string_view> others = strike != nullptr ? strike->cases : std::vector<std::string_view>();
  for (const bool is_wanted : {true, false}) {
    for (const Value& name : item[is_wanted ? "cases" : "without_cases"].items()) {
      const auto is_named = [&](std::string_view each) { return names_match(each, name.text()); };
      expected.push_back(presence(is_wanted, name.text()));
      actual.push_back(presence(strike != nullptr && std::ranges::any_of(strike->cases, is_named), name.text()));
      std::erase_if(others, is_named);
    }
  }
  for (const std::string_view name : others) {
    expected.emplace_back();
    actual.push_back(presence(true, name));
  }
}

// Expected and actual.
std::pair<Rows, Rows> contact_rows(const Value& written, std::span<const Strike> strikes) {
  static const EventList list{
      "expect_contacts",
      "contact",
      {{"move", "{}:"}, {"outcome", "{}"}, {"damage", "for {}"}, {"hurtbox", "on hurtbox {}"}, {"tick", "on tick {}"}}};
  const bool tells_hurtboxes =
      std::ranges::any_of(written.items(), [](const Value& each) { return each["hurtbox"].is_given(); });
  Rows expected = expected_rows(list, written);
  Rows actual;
  for (const Strike& strike : strikes) {
    const riposte_event& event = *strike.event;
    actual.push_back(actual_row(list, event.name, strike.is_miss() ? "miss" : outcome_name(event.detail),
                                std::llround(event.amount), event.hurtbox, event.tick));
    if (event.hurtbox == 0 && !tells_hurtboxes)
      std::ranges::replace(actual.back(), std::string("on hurtbox 0"), std::string());
  }
  std::size_t index = 0;
  for (const Value& item : written.items()) {
    Row unmatched;
    const bool has_strike = index < strikes.size();
    add_cases(item, has_strike ? &strikes[index] : nullptr, expected[index], has_strike ? actual[index] : unmatched);
    ++index;
  }
  for (; index < strikes.size(); ++index) {
    for (const std::string_view name : strikes[index].cases) actual[index].push_back(presence(true, name));
  }
  return {std::move(expected), std::move(actual)};
}

// What an entry of `expect_state` says, and the same things of the fighter.
std::pair<Row, Row> state_rows(const Tables& tables, const Value& state, const FighterView& fighter,
                               const riposte_vector& other) {
  const riposte_fighter_info info = fighter.info();
  std::pair<Row, Row> rows;
  const auto add = [&](std::string expected, std::string actual) {
    rows.first.push_back(std::move(expected) + ",");
    rows.second.push_back(std::move(actual) + ",");
  };
  const auto add_number = [&](const Value& number, std::string_view name, int64_t actual) {
    if (number.is_given())
      add(fmt::format("{} {}", name, number.integer<int64_t>()), fmt::format("{} {}", name, actual));
  };
  add_number(state["health"], "health", info.health);
  add_number(state["poise"], "poise", info.poise);
  add_number(state["stun"], "stun", info.stun);
  for (const Value& amount : state["resources"].members())
    add_number(amount, amount.key(),
               fighter.resource(tables.find(RIPOSTE_KIND_RESOURCE, std::string(amount.key()).c_str())));
  for (const auto& [expected, actual] : place_phrases(state, info, other)) add(expected, actual);
  for (const bool is_wanted : {true, false}) {
    for (const Value& tag : state[is_wanted ? "tags" : "without_tags"].items()) {
      const std::string name(tag.text());
      add(presence(is_wanted, name), presence(fighter.has_tag(tables.find(RIPOSTE_KIND_TAG, name.c_str())), name));
    }
  }
  for (Row* row : {&rows.first, &rows.second}) row->push_back(fmt::format("after tick {}", info.tick));
  return rows;
}

class Judge {
 public:
  Judge(Playable content, const Scenario& scenario)
      : content_(content), scenario_(scenario), states_(scenario.sides.size()) {}

  Judgement run() {
    std::multimap<std::pair<uint32_t, uint32_t>, Value> due;
    for (uint32_t side = 0; side < states_.size(); ++side) {
      for (const Value& state : scenario_.sides[side].source["expect_state"].items()) {
        due.emplace(std::pair(state["tick"].is_given() ? state["tick"].integer<uint32_t>() : scenario_.ticks, side),
                    state);
      }
    }
    ScenarioPlayer player(content_, scenario_);
    while (player.tick() < scenario_.ticks && player.play_tick()) {
      for (uint32_t side = 0; side < player.sides(); ++side) {
        for (auto [each, end] = due.equal_range({player.tick(), side}); each != end; ++each) {
          const riposte_vector other = player.fighter(player.sides() - 1 - side).info().position;
          auto [expected, actual] = state_rows(content_.tables, each->second, player.fighter(side), other);
          states_[side].first.push_back(std::move(expected));
          states_[side].second.push_back(std::move(actual));
        }
      }
    }
    const Trace trace = player.finish();
    judgement_.fault = trace.fault;
    for (uint32_t side = 0; side < states_.size() && !trace.fault; ++side) judge_side(trace, side);
    for (const TraceEntry& entry : trace.entries) {
      const auto* event = std::get_if<riposte_event>(&entry.what);
      const bool has_victims = trace.at_start.size() + trace.arrivals.size() > 1;
      if (has_victims && event != nullptr && opens_a_hit_left_to_game(content_.tables, *event))
        judgement_.moves_left_to_game.emplace(event->move_name);
    }
    return std::move(judgement_);
  }

 private:
  void judge_side(const Trace& trace, uint32_t side) {
    static const EventList starts{"expect", "move", {{"move", "{}"}, {"tick", "on tick {}"}}};
    static const EventList presses{
        "expect_presses", "press", {{"input", "{}"}, {"tick", "on tick {}"}, {"verdict", "{}"}, {"cause", "({})"}}};
    const Value source = scenario_.sides[side].source;
    const bool tells_causes =
        std::ranges::any_of(source[presses.key].items(), [](const Value& each) { return each["cause"].is_given(); });
    Rows started;
    std::multimap<std::pair<uint32_t, uint32_t>, Row> by_press;
    for (const TraceEntry& entry : trace.entries) {
      if (entry.side != side) continue;
      if (const auto* each = std::get_if<Verdict>(&entry.what)) {
        const riposte_verdict& verdict = each->verdict;
        Row row = actual_row(presses, verdict.input, verdict.press_tick, api_names::verdict.at(verdict.verdict),
                             api_names::cause.at(verdict.cause));
        if (!tells_causes) row.back().clear();
        by_press.emplace(std::pair(verdict.press_tick, verdict.press_number), std::move(row));
      } else if (const auto* event = std::get_if<riposte_event>(&entry.what)) {
        if (event->type == RIPOSTE_EVENT_MOVE_STARTED)
          started.push_back(actual_row(starts, event->move_name, event->tick));
      }
    }
    Rows pressed;
    for (auto& [order, row] : by_press) pressed.push_back(std::move(row));
    compare_list(side, starts, started);
    compare_contacts(trace, side);
    compare_list(side, presses, pressed);
    judgement_.expects_anything = judgement_.expects_anything || !source["expect_events"].items().empty();
    for (const std::string& unmet : unmet_events(source["expect_events"], trace, side)) report(side, unmet);
    if (!states_[side].first.empty()) compare(side, "state", states_[side].first, states_[side].second);
  }

  void compare_list(uint32_t side, const EventList& list, const Rows& actual) {
    const Value written = scenario_.sides[side].source[list.key];
    if (written.is_given()) compare(side, list.noun, expected_rows(list, written), actual);
  }

  // A list that expects no miss passes over them. Where it fails they are shown, since one may be the reason.
  void compare_contacts(const Trace& trace, uint32_t side) {
    const Value written = scenario_.sides[side].source["expect_contacts"];
    if (!written.is_given()) return;
    const std::vector<Strike> all = strikes_of(trace, side);
    std::vector<Strike> judged = all;
    if (std::ranges::none_of(written.items(), [](const Value& each) { return each["outcome"].text() == "miss"; }))
      std::erase_if(judged, [](const Strike& each) { return each.is_miss(); });
    std::pair<Rows, Rows> rows = contact_rows(written, judged);
    if (!std::ranges::equal(rows.first, rows.second, is_met)) rows = contact_rows(written, all);
    compare(side, "contact", rows.first, rows.second);
  }

  void compare(uint32_t side, std::string_view noun, const Rows& expected, const Rows& actual) {
    judgement_.expects_anything = true;
    const auto row = static_cast<std::size_t>(std::ranges::mismatch(expected, actual, is_met).in1 - expected.begin());
    if (row == expected.size() && row == actual.size()) return;
    report(side,
           fmt::format("{} {}: expected {}, got {}", noun, row + 1, row_text(expected, row), row_text(actual, row)));
    judgement_.detail += side_by_side(expected, actual, row);
  }

  void report(uint32_t side, const std::string& difference) {
    const std::string summary = (side == 0 ? "" : "the opponent's ") + difference;
    if (judgement_.summary.empty()) {
      judgement_.summary = summary;
    } else {
      judgement_.detail += "  " + summary + "\n";
    }
  }

  Playable content_;
  const Scenario& scenario_;
  std::vector<std::pair<Rows, Rows>> states_;  // by side: expected and actual
  Judgement judgement_;
};

}  // namespace

Judgement judge_scenario(Playable content, const Scenario& scenario) { return Judge(content, scenario).run(); }

}  // namespace riposte::compiler
