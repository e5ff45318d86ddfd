#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "diagnostics/wording.hpp"
#include "play/space_words.hpp"
#include "play/trace_output.hpp"
#include "play/trace_words.hpp"

namespace riposte::compiler {
namespace {

std::string heading(const Tables& tables, const riposte_fighter_info& info) {
  std::string text =
      info.archetype == RIPOSTE_NONE ? "" : fmt::format("{}: ", tables.name(RIPOSTE_KIND_ARCHETYPE, info.archetype));
  if (info.weapon == RIPOSTE_NONE) return printable(text + "unarmed");
  text += tables.name(RIPOSTE_KIND_WEAPON, info.weapon);
  if (info.off_hand != RIPOSTE_NONE)
    text +=
        fmt::format(" + {} ({})", tables.name(RIPOSTE_KIND_WEAPON, info.off_hand), api_names::pairing.at(info.pairing));
  if (info.skeleton != RIPOSTE_NONE) text += fmt::format(" on {}", tables.name(RIPOSTE_KIND_SKELETON, info.skeleton));
  return printable(fmt::format("{}, with moveset {}", text, tables.name(RIPOSTE_KIND_MOVESET, info.moveset)));
}

// `width` is that of the column of names, or 0 where there is none.
std::string entry_line(const Tables& tables, const Trace& trace, const TraceEntry& entry, std::size_t width,
                       DamageSums& sums) {
  const auto line = [&](uint32_t tick, uint32_t frame, std::string_view text) {
    return fmt::format("{:>6} {}{:>6}  {}\n", tick,
                       width > 0 ? " " + padded(printable(name_in(tables, trace, entry.side)), width) : "",
                       frame == 0 ? "" : std::to_string(frame), printable(text));
  };
  if (const auto* event = std::get_if<riposte_event>(&entry.what))
    return line(event->tick, event->frame,
                event_text(tables, *event,
                           (trace.arrivals.contains(event->other) ? "" : "the ") + name_in(tables, trace, event->other),
                           sums.see(*event)));
  if (const auto* each = std::get_if<Verdict>(&entry.what)) {
    return line(each->event.tick, 0, verdict_line(each->verdict));
  }
  const auto& step = std::get<ScriptStep>(entry.what);
  return line(
      step.tick, 0,
      fmt::format("> {} {}{}{}", action_name(step),
                  step.value.type() == json_type::string ? std::string(step.value.text()) : step.value.json().dump(),
                  step.heading ? fmt::format(", with {} as forward", *step.heading) : "",
                  has_source(step) ? fmt::format(", by the {}", side_name(step.subject)) : ""));
}

}  // namespace

std::string trace_text(const Tables& tables, const Trace& trace) {
  const bool is_duel = trace.at_start.size() > 1;
  std::string text = heading(tables, trace.at_start.front()) + "\n";
  if (is_duel) text += "against " + heading(tables, trace.at_start.back()) + "\n";
  std::size_t width = is_duel || !trace.arrivals.empty() ? 8 : 0;
  for (const auto& each : trace.arrivals) width = std::max(width, display_width(name_in(tables, trace, each.first)));
  text += width > 0 ? fmt::format("\n  tick  {} frame\n", padded("side", width)) : "\n  tick  frame\n";
  DamageSums sums = sums_for(tables, trace);
  for (const TraceEntry& entry : trace.entries) text += entry_line(tables, trace, entry, width, sums);
  if (!is_duel && !trace.is_in_space) return text;
  text += "\n";
  for (const riposte_fighter_info& info : trace.at_end) {
    text += fmt::format("The {} ends with {} of {} health, at {}.\n", side_name(info.id), info.health, info.max_health,
                        place_text(info.position));
  }
  return text;
}

}  // namespace riposte::compiler
