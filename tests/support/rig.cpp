#include "support/rig.hpp"

#include <algorithm>
#include <sstream>
#include <stdexcept>

#include <fmt/format.h>

#include "play/trace_words.hpp"

namespace riposte::testing {
namespace {

struct Step {
  uint32_t tick = 0;
  std::string action;
  std::string subject;
};

std::vector<Step> read_script(std::string_view script) {
  std::vector<Step> steps;
  std::istringstream all{std::string(script)};
  for (std::string part; std::getline(all, part, ',');) {
    Step& step = steps.emplace_back();
    std::istringstream(part) >> step.tick >> step.action >> step.subject;
  }
  return steps;
}

}  // namespace

Rig::Rig(const Files& files) : bytes(bake(files)), tables(bytes.data(), bytes.size()), fighter(tables) {
  if (tables.status() != RIPOSTE_OK) throw std::runtime_error(riposte_status_text(tables.status()));
  fighter.equip(tables.find(RIPOSTE_KIND_WEAPON, "sword"));
}

std::string Rig::play(uint32_t last, std::string_view script) {
  const std::vector<Step> steps = read_script(script);
  const auto take = [&](uint32_t tick, bool contacts) {
    for (const Step& step : steps) {
      if (step.tick != tick || (step.action == "contact") != contacts) continue;
      if (act(step.action, step.subject) != RIPOSTE_OK) throw std::runtime_error("refused: " + step.action);
      read_events();
    }
  };
  read_events();
  for (uint32_t tick = fighter.info().tick + 1; tick <= last; ++tick) {
    take(tick, false);
    if (fighter.step() != RIPOSTE_OK) throw std::runtime_error("a step was refused");
    read_events();
    take(tick, true);
  }
  std::vector<std::string> started;
  for (const riposte_event& event : events_) {
    if (event.type == RIPOSTE_EVENT_MOVE_STARTED) started.push_back(fmt::format("{}@{}", event.move_name, event.tick));
  }
  return fmt::format("{}", fmt::join(started, " "));
}

riposte_status Rig::act(const std::string& action, const std::string& subject) {
  const auto says = [&](const char* word) { return subject.find(word) == std::string::npos ? 0 : 1; };
  if (action == "tap") fighter.press(find(RIPOSTE_KIND_INPUT, subject));
  if (action == "press") return fighter.press(find(RIPOSTE_KIND_INPUT, subject));
  if (action == "tap" || action == "release") return fighter.release(find(RIPOSTE_KIND_INPUT, subject));
  if (action == "stick") return fighter.set_stick(says("forward") - says("back"), says("right") - says("left"));
  if (action == "add") return fighter.add_tag(find(RIPOSTE_KIND_TAG, subject));
  if (action == "remove") return fighter.remove_tag(find(RIPOSTE_KIND_TAG, subject));
  if (action == "interrupt") return fighter.interrupt();
  if (action == "force") return fighter.force_move(move(subject));
  if (action != "contact") return RIPOSTE_INVALID_ARGUMENT;
  const std::map<std::string, uint32_t> outcomes{
      {"hit", RIPOSTE_OUTCOME_HIT}, {"block", RIPOSTE_OUTCOME_BLOCK}, {"parried", RIPOSTE_OUTCOME_PARRIED}};
  const riposte_event hit = last(RIPOSTE_EVENT_HIT_OPENED);
  return fighter.report_contact(hit.run, hit.index, outcomes.at(subject));
}

void Rig::read_events() {
  while (const riposte_event* event = fighter.next_event()) events_.push_back(*event);
}

std::string Rig::log(std::initializer_list<uint32_t> types) {
  read_events();
  std::vector<std::string> lines;
  for (const riposte_event& event : events_) {
    if (std::ranges::find(types, event.type) == types.end()) continue;
    lines.push_back(fmt::format("{} {} {}", event.tick, compiler::event_type_name(event.type),
                                *event.name != '\0' ? event.name : event.move_name));
  }
  return fmt::format("{}", fmt::join(lines, ", "));
}

riposte_event Rig::last(uint32_t type) {
  read_events();
  const auto found = std::ranges::find(events_.rbegin(), events_.rend(), type, &riposte_event::type);
  if (found == events_.rend()) throw std::runtime_error(fmt::format("no {} event", compiler::event_type_name(type)));
  return *found;
}

uint32_t Rig::find(riposte_kind kind, const std::string& name) const {
  const uint32_t index = tables.find(kind, name.c_str());
  if (index == RIPOSTE_NONE) throw std::runtime_error("the tables have no " + name);
  return index;
}

uint32_t Rig::move(const std::string& name) const { return tables.find_move(fighter.info().moveset, name.c_str()); }
int32_t Rig::resource(const std::string& name) const { return fighter.resource(find(RIPOSTE_KIND_RESOURCE, name)); }
bool Rig::owns(const std::string& tag) const { return fighter.has_tag(find(RIPOSTE_KIND_TAG, tag)); }

}  // namespace riposte::testing
