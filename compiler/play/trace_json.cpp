#include <fmt/format.h>

#include "diagnostics/json_output.hpp"
#include "play/trace_output.hpp"
#include "play/trace_words.hpp"

namespace riposte::compiler {
namespace {

OutputJson entry_json(const Tables& tables, const Trace& trace, const TraceEntry& entry, DamageSums& sums) {
  if (const auto* verdict = std::get_if<Verdict>(&entry.what)) return verdict_json(verdict->event, verdict->verdict);
  if (const auto* event = std::get_if<riposte_event>(&entry.what)) {
    OutputJson json = event_json(tables, *event, sums.see(*event));
    if (event->other != RIPOSTE_NONE) json["other"] = name_in(tables, trace, event->other);
    return json;
  }
  const auto& step = std::get<ScriptStep>(entry.what);
  OutputJson json{{"tick", step.tick}, {"type", "script"}, {action_name(step), step.value.json()}};
  if (step.heading) json["heading"] = *step.heading;
  if (has_source(step)) json["source"] = side_name(step.subject);
  return json;
}

}  // namespace

// An event a line, so that a long trace is never held as a tree and two traces compare well.
std::string trace_json(const Tables& tables, const Trace& trace) {
  const char* moveset = tables.name(RIPOSTE_KIND_MOVESET, trace.at_start.front().moveset);
  std::string text =
      fmt::format(R"({{"moveset":{},"pairing":"{}","events":[)", moveset == nullptr ? "null" : json_text(moveset),
                  api_names::pairing.at(trace.at_start.front().pairing));
  std::string_view separator = "\n";
  DamageSums sums = sums_for(tables, trace);
  for (const auto& entry : trace.entries) {
    OutputJson json = entry_json(tables, trace, entry, sums);
    if (trace.at_start.size() > 1 || !trace.arrivals.empty()) json["side"] = name_in(tables, trace, entry.side);
    text += fmt::format("{}{}", separator, json_text(json, -1));
    separator = ",\n";
  }
  return text + "\n]}\n";
}

}  // namespace riposte::compiler
