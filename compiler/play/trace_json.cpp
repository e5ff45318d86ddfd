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
  if (*event.slot != '\0') json.update({{"slot", event.slot}, {"split_bone", event.split_bone}});
  if (*event.clip == '\0') return;
  json["clip"] = event.clip;
  if (*event.section != '\0') json["section"] = event.section;
  if (*event.asset != '\0') json["asset"] = event.asset;
  json["play_rate"] = event.play_rate;
  json["clip_time"] = event.clip_time;
  json["loops"] = event.loops != 0;
}

void add_combat(const riposte_event& event, OutputJson& json) {
  if (event.type == RIPOSTE_EVENT_CONTACT_MADE || event.type == RIPOSTE_EVENT_CONTACT_TAKEN) {
    json.update({{"of", event.name},
                 {"hit", event.index},
                 {"outcome", outcome_name(event.detail)},
                 {"damage", static_cast<uint32_t>(event.amount)}});
    for (std::size_t bit = 0; bit < contact_flag_names.size(); ++bit) {
      if ((event.flags >> bit & 1U) != 0) json[std::string(contact_flag_names.at(bit))] = true;
    }
  } else if (event.type == RIPOSTE_EVENT_WARP_STARTED) {
    json.update({{"name", event.name},
                 {"goal", {event.goal.x, event.goal.y, event.goal.z}},
                 {"scale", event.scale},
                 {"shortfall", event.amount}});
  } else if (event.type == RIPOSTE_EVENT_TAG_GRANTED) {
    json.update({{"tag", event.name}, {"ticks", event.detail}});
  } else if (event.type == RIPOSTE_EVENT_SEIZED) {
    json["of"] = event.name;
    add_animation(event, json);
  }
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
    case RIPOSTE_EVENT_TAG_EXPIRED:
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
    case RIPOSTE_EVENT_STUN_STARTED:
      json["ticks"] = event.detail;
      break;
    case RIPOSTE_EVENT_INPUT_EVICTED:
      json["input"] = event.name;
      break;
    case RIPOSTE_EVENT_COOLDOWN_DROPPED:
      json["of"] = event.name;
      break;
    default:
      add_combat(event, json);
  }
  if (event.other != RIPOSTE_NONE) json["other"] = side_name(event.other);
  return json;
}

OutputJson verdict_json(const Verdict& entry) {
  const riposte_verdict& verdict = entry.verdict;
  OutputJson json{{"tick", entry.event.tick},
                  {"type", event_type_name(entry.event.type)},
                  {"input", verdict.input},
                  {"verdict", verdict_names.at(verdict.verdict)},
                  {"cause", cause_names.at(verdict.cause)},
                  {"press_tick", verdict.press_tick}};
  const auto move_or_null = [](const char* name) { return *name == '\0' ? OutputJson() : OutputJson(name); };
  json["from"] = move_or_null(verdict.from);
  if (verdict.branch != RIPOSTE_NONE)
    json.update({{"to", move_or_null(verdict.to)}, {"by", start_names.at(verdict.list)}, {"branch", verdict.branch}});
  if (*verdict.subject != '\0') json["subject"] = verdict.subject;
  if (verdict.amount != 0 && verdict.cause != RIPOSTE_CAUSE_OUTCOME) json["amount"] = verdict.amount;
  if (verdict.buffer != 0) json["buffer"] = verdict.buffer;
  if (verdict.frame != 0) json["open_to"] = verdict.frame;
  if (verdict.also_cause != RIPOSTE_CAUSE_NONE) json["also"] = verdict_names.at(verdict.also_verdict);
  json["text"] = verdict_text(verdict);
  return json;
}

OutputJson entry_json(const TraceEntry& entry) {
  if (const auto* verdict = std::get_if<Verdict>(&entry.what)) return verdict_json(*verdict);
  if (const auto* event = std::get_if<riposte_event>(&entry.what)) return event_json(*event);
  const auto& step = std::get<ScriptStep>(entry.what);
  return {{"tick", step.tick}, {"type", "script"}, {action_name(step), *step.value.json()}};
}

}  // namespace

// An event a line, so that a long trace is never held as a tree and two traces compare well.
std::string trace_json(const Tables& tables, const Trace& trace) {
  const char* moveset = tables.name(RIPOSTE_KIND_MOVESET, trace.at_start.front().moveset);
  std::string text =
      fmt::format(R"({{"moveset":{},"pairing":"{}","events":[)", moveset == nullptr ? "null" : json_text(moveset),
                  pairing_names.at(trace.at_start.front().pairing));
  std::string_view separator = "\n";
  for (const auto& entry : trace.entries) {
    OutputJson json = entry_json(entry);
    if (trace.at_start.size() > 1) json["side"] = side_name(entry.side);
    text += fmt::format("{}{}", separator, json_text(json, -1));
    separator = ",\n";
  }
  return text + "\n]}\n";
}

}  // namespace riposte::compiler
