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
  uint32_t id = 0;
  std::string action;
  std::string subject;
};

std::vector<Step> read_script(std::string_view script) {
  std::vector<Step> steps;
  std::istringstream all{std::string(script)};
  for (std::string part; std::getline(all, part, ',');) {
    Step& step = steps.emplace_back();
    std::istringstream words(part);
    words >> step.tick >> std::ws;
    if (words.peek() == '#') words.ignore() >> step.id;
    words >> step.action >> step.subject;
  }
  return steps;
}

}  // namespace

Rig::Rig(const Files& files) : bytes(bake(files)), tables(bytes.data(), bytes.size()), fighter(tables), scene(tables) {
  if (tables.status() != RIPOSTE_OK) throw std::runtime_error(riposte_status_text(tables.status()));
  fighter.equip(tables.find(RIPOSTE_KIND_WEAPON, "sword"));
  scene.add(fighter);
}

Fighter& Rig::join(riposte_vector position, double yaw, const std::string& archetype) {
  Fighter& other = others_.emplace_back(tables);
  other.spawn(static_cast<uint32_t>(others_.size()),
              archetype.empty() ? RIPOSTE_DEFAULT_ARCHETYPE : find(RIPOSTE_KIND_ARCHETYPE, archetype));
  if (archetype.empty()) other.equip(find(RIPOSTE_KIND_WEAPON, "sword"));
  other.place(position, yaw);
  scene.add(other);
  return other;
}

void Rig::step_all() {
  for (uint32_t id = 0; id <= others_.size(); ++id) {
    if (with_id(id).step(scene.handle()) != RIPOSTE_OK) throw std::runtime_error("a step was refused");
  }
  for (uint32_t id = 0; id <= others_.size() && finds_contacts; ++id) scene.find_in_reach(with_id(id));
  if (scene.resolve() != RIPOSTE_OK) throw std::runtime_error("the contacts were refused");
}

std::string Rig::play(uint32_t last, std::string_view script) {
  const std::vector<Step> steps = read_script(script);
  const auto take = [&](uint32_t tick, bool contacts) {
    for (const Step& step : steps) {
      if (step.tick != tick || (step.action == "contact") != contacts) continue;
      if (act(with_id(step.id), step.action, step.subject) != RIPOSTE_OK)
        throw std::runtime_error("refused: " + step.action);
      read_events();
    }
  };
  read_events();
  for (uint32_t tick = fighter.info().tick + 1; tick <= last; ++tick) {
    take(tick, false);
    step_all();
    read_events();
    take(tick, true);
  }
  std::vector<std::string> started;
  for (const riposte_event& event : events_) {
    if (event.type == RIPOSTE_EVENT_MOVE_STARTED && event.fighter == 0)
      started.push_back(fmt::format("{}@{}", event.move_name, event.tick));
  }
  return fmt::format("{}", fmt::join(started, " "));
}

riposte_status Rig::act(Fighter& actor, const std::string& action, const std::string& subject) {
  const auto says = [&](const char* word) { return subject.find(word) == std::string::npos ? 0 : 1; };
  if (action == "tap") actor.press(find(RIPOSTE_KIND_INPUT, subject));
  if (action == "press") return actor.press(find(RIPOSTE_KIND_INPUT, subject));
  if (action == "tap" || action == "release") return actor.release(find(RIPOSTE_KIND_INPUT, subject));
  if (action == "stick") return actor.set_stick(says("forward") - says("back"), says("right") - says("left"));
  if (action == "add") return actor.add_tag(find(RIPOSTE_KIND_TAG, subject));
  if (action == "remove") return actor.remove_tag(find(RIPOSTE_KIND_TAG, subject));
  if (action == "speed") return actor.set_speed(std::stod(subject));
  if (action == "stun") return actor.stun(static_cast<uint32_t>(std::stoul(subject)));
  if (action == "interrupt") return actor.interrupt();
  if (action == "force") return actor.force_move(move(subject));
  if (action != "contact") return RIPOSTE_INVALID_ARGUMENT;
  const std::map<std::string, uint32_t> outcomes{
      {"hit", RIPOSTE_OUTCOME_HIT}, {"block", RIPOSTE_OUTCOME_BLOCK}, {"parried", RIPOSTE_OUTCOME_PARRIED}};
  const riposte_event hit = last(RIPOSTE_EVENT_HIT_OPENED);
  return actor.report_contact(hit.run, hit.index, outcomes.at(subject));
}

void Rig::read_events() {
  for (uint32_t id = 0; id <= others_.size(); ++id) {
    while (const riposte_event* event = with_id(id).next_event()) {
      events_.push_back(*event);
      if (event->verdict != nullptr)
        verdicts +=
            fmt::format("{}: {}\n", compiler::api_names::verdict.at(event->detail), verdict_text(*event->verdict));
    }
  }
}

std::string Rig::contacts(uint32_t id) {
  read_events();
  std::vector<std::string> made;
  for (const riposte_event& event : events_) {
    if (event.type == RIPOSTE_EVENT_CONTACT_MADE && event.fighter == id)
      made.push_back(fmt::format("{} #{} for {} @{}", compiler::outcome_name(event.detail), event.other, event.amount,
                                 event.tick));
  }
  return fmt::format("{}", fmt::join(made, ", "));
}

std::string Rig::log(std::initializer_list<uint32_t> types, uint32_t id) {
  read_events();
  std::vector<std::string> lines;
  for (const riposte_event& event : events_) {
    if (event.fighter != id || std::ranges::find(types, event.type) == types.end()) continue;
    lines.push_back(fmt::format("{} {} {}", event.tick, compiler::api_names::event.at(event.type),
                                *event.name != '\0' ? event.name : event.move_name));
  }
  return fmt::format("{}", fmt::join(lines, ", "));
}

riposte_event Rig::last(uint32_t type, uint32_t id) {
  read_events();
  const auto found = std::ranges::find_if(events_.rbegin(), events_.rend(), [&](const riposte_event& event) {
    return event.type == type && event.fighter == id;
  });
  if (found == events_.rend())
    throw std::runtime_error(fmt::format("no {} event", compiler::api_names::event.at(type)));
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
