#include <fmt/format.h>

#include "diagnostics/json_output.hpp"
#include "play/trace_output.hpp"
#include "play/trace_words.hpp"

namespace riposte::compiler {
namespace {

OutputJson common_json(const riposte_event& event, std::string_view type) {
  OutputJson json{{"tick", event.tick}, {"type", type}};
  if (event.move == RIPOSTE_NONE) return json;
  json["move"] = event.move_name;
  json["frame"] = event.frame;
  return json;
}

void add_animation(const riposte_event& event, OutputJson& json) {
  if (*event.clip == '\0') return;
  json["clip"] = event.clip;
  if (*event.section != '\0') json["section"] = event.section;
  if (*event.asset != '\0') json["asset"] = event.asset;
  json["play_rate"] = event.play_rate;
  json["clip_time"] = event.clip_time;
  json["loops"] = event.loops != 0;
}

OutputJson event_json(const riposte_event& event) {
  OutputJson json = common_json(event, event_type_name(event.type));
  switch (event.type) {
    case RIPOSTE_EVENT_MOVE_STARTED:
      json["by"] = start_names.at(event.detail);
      if (event.index != RIPOSTE_NONE) json["branch"] = event.index;
      add_animation(event, json);
      break;
    case RIPOSTE_EVENT_MOVE_ENDED:
      json["by"] = end_names.at(event.detail);
      break;
    case RIPOSTE_EVENT_WINDOW_OPENED:
    case RIPOSTE_EVENT_WINDOW_CLOSED:
      json["tag"] = event.name;
      break;
    case RIPOSTE_EVENT_HIT_OPENED:
    case RIPOSTE_EVENT_HIT_CLOSED:
      json["hit"] = event.index;
      break;
    case RIPOSTE_EVENT_CUE:
      json["cue"] = event.name;
      break;
    case RIPOSTE_EVENT_PLAY_RATE_CHANGED:
      add_animation(event, json);
      break;
    case RIPOSTE_EVENT_HIT_STOP_STARTED:
      json["ticks"] = event.detail;
      break;
    case RIPOSTE_EVENT_INPUT_EVICTED:
      json["input"] = event.name;
      break;
    case RIPOSTE_EVENT_COOLDOWN_DROPPED:
      json["of"] = event.name;
      break;
    default:
      break;
  }
  return json;
}

OutputJson entry_json(const Tables& tables, const decltype(Trace::entries)::value_type& entry) {
  if (const auto* step = std::get_if<ScriptStep>(&entry))
    return {{"tick", step->tick}, {"type", "script"}, {action_name(*step), subject_name(tables, *step)}};
  const auto* contact = std::get_if<Contact>(&entry);
  if (contact == nullptr) return event_json(std::get<riposte_event>(entry));
  OutputJson json = common_json(contact->hit, "contact");
  json["hit"] = contact->hit.index;
  json["outcome"] = outcome_name(contact->outcome);
  return json;
}

}  // namespace

// An event a line, so that a long trace is never held as a tree and two traces compare well.
std::string trace_json(const Tables& tables, const Trace& trace) {
  std::string text = fmt::format(R"({{"moveset":{},"pairing":"{}","events":[)",
                                 json_text(tables.name(RIPOSTE_KIND_MOVESET, trace.loadout.moveset)),
                                 pairing_names.at(trace.loadout.pairing));
  std::string_view separator = "\n";
  for (const auto& entry : trace.entries) {
    text += fmt::format("{}{}", separator, json_text(entry_json(tables, entry), -1));
    separator = ",\n";
  }
  return text + "\n]}\n";
}

}  // namespace riposte::compiler
