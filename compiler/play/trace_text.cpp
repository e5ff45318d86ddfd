#include <cmath>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "diagnostics/wording.hpp"
#include "play/trace_output.hpp"
#include "play/trace_words.hpp"

namespace riposte::compiler {
namespace {

std::string clip_text(const riposte_event& event) {
  if (*event.clip == '\0') return "";
  return fmt::format("; clip {}{}{} at {:.2f}x{}", event.clip, *event.section == '\0' ? "" : ", section ",
                     event.section, event.play_rate, event.loops != 0 ? ", looping" : "");
}

std::string start_text(const riposte_event& event) {
  std::string text = fmt::format("{} starts, by {}", event.move_name, start_names.at(event.detail));
  if (event.index != RIPOSTE_NONE)
    text += fmt::format("{} {}", event.detail == RIPOSTE_STARTED_BY_BRANCH ? "" : " branch", event.index + 1);
  return text + clip_text(event);
}

std::string contact_text(const riposte_event& event) {
  const bool is_made = event.type == RIPOSTE_EVENT_CONTACT_MADE;
  std::string text;
  if (event.detail == RIPOSTE_OUTCOME_HIT) {
    text = is_made ? fmt::format("  it lands, for {:.0f} damage", event.amount)
                   : fmt::format("  takes {:.0f} damage from {}", event.amount, event.name);
  } else if (event.detail == RIPOSTE_OUTCOME_BLOCK) {
    text = (is_made ? "  it is blocked" : fmt::format("  blocks {}", event.name)) +
           (event.amount > 0 ? fmt::format(", for {:.0f} damage", event.amount) : "");
  } else {
    text = is_made ? "  it is parried" : fmt::format("  parries {}", event.name);
  }
  if (is_made) return text;
  if ((event.flags & RIPOSTE_CONTACT_ARMORED) != 0) text += "; its poise holds";
  if ((event.flags & RIPOSTE_CONTACT_POISE_BROKEN) != 0) text += "; its poise breaks";
  if ((event.flags & RIPOSTE_CONTACT_GUARD_BROKEN) != 0) text += "; its guard breaks";
  return text;
}

std::string combat_text(const riposte_event& event) {
  switch (event.type) {
    case RIPOSTE_EVENT_CONTACT_MADE:
    case RIPOSTE_EVENT_CONTACT_TAKEN:
      return contact_text(event);
    case RIPOSTE_EVENT_STUN_STARTED:
      return fmt::format("  stunned for {}", counted(event.detail, "tick"));
    case RIPOSTE_EVENT_STUN_ENDED:
      return "  the stun ends";
    case RIPOSTE_EVENT_DIED:
      return "dies";
    case RIPOSTE_EVENT_TARGET_CHANGED:
      return event.other == RIPOSTE_NONE ? "  finds no target"
                                         : fmt::format("  targets the {}", side_name(event.other));
    case RIPOSTE_EVENT_WARP_STARTED:
      return fmt::format("  warps toward [{}, {}], with root motion at {:.2f}x{}", std::llround(event.goal.x),
                         std::llround(event.goal.y), event.scale,
                         event.amount >= 0.5 ? fmt::format("; it will fall {:.0f} cm short", event.amount) : "");
    case RIPOSTE_EVENT_WARP_ENDED:
      return "  the warp ends";
    case RIPOSTE_EVENT_TAG_GRANTED:
      return fmt::format("  owns {} for {}", event.name, counted(event.detail, "tick"));
    case RIPOSTE_EVENT_TAG_EXPIRED:
      return fmt::format("  {} {}", event.name,
                         event.detail == 0 ? "runs out" : "gives way, since too many timed tags are running");
    case RIPOSTE_EVENT_SEIZED:
      return fmt::format("is seized by {}{}", event.name, clip_text(event));
    default:
      return "is released";
  }
}

std::string event_text(const riposte_event& event) {
  switch (event.type) {
    case RIPOSTE_EVENT_MOVE_STARTED:
      return start_text(event);
    case RIPOSTE_EVENT_MOVE_ENDED:
      return fmt::format("  {} {}", event.move_name, event.detail == RIPOSTE_ENDED_FINISHED ? "ends" : "is cut short");
    case RIPOSTE_EVENT_WINDOW_OPENED:
      return fmt::format("  {} opens", event.name);
    case RIPOSTE_EVENT_WINDOW_CLOSED:
      return fmt::format("  {} closes", event.name);
    case RIPOSTE_EVENT_HIT_OPENED:
      return fmt::format("  hit {} opens", event.index + 1);
    case RIPOSTE_EVENT_HIT_CLOSED:
      return fmt::format("  hit {} closes", event.index + 1);
    case RIPOSTE_EVENT_CUE:
      return fmt::format("  cue {}", event.name);
    case RIPOSTE_EVENT_PLAY_RATE_CHANGED:
      return fmt::format("  the clip goes on at {:.2f}x", event.play_rate);
    case RIPOSTE_EVENT_HIT_STOP_STARTED:
      return fmt::format("  hit stop for {}", counted(event.detail, "tick"));
    case RIPOSTE_EVENT_HIT_STOP_ENDED:
      return "  hit stop ends";
    case RIPOSTE_EVENT_INPUT_EVICTED:
      return fmt::format("  the buffer is full, and loses {}", event.name);
    case RIPOSTE_EVENT_COOLDOWN_DROPPED:
      return fmt::format("  too many cooldowns are running, so that of {} ends early", event.name);
    default:
      return combat_text(event);
  }
}

std::string heading(const Tables& tables, const riposte_fighter_info& info) {
  std::string text =
      info.archetype == RIPOSTE_NONE ? "" : fmt::format("{}: ", tables.name(RIPOSTE_KIND_ARCHETYPE, info.archetype));
  if (info.weapon == RIPOSTE_NONE) return printable(text + "unarmed");
  text += tables.name(RIPOSTE_KIND_WEAPON, info.weapon);
  if (info.off_hand != RIPOSTE_NONE)
    text += fmt::format(" + {} ({})", tables.name(RIPOSTE_KIND_WEAPON, info.off_hand), pairing_names.at(info.pairing));
  if (info.skeleton != RIPOSTE_NONE) text += fmt::format(" on {}", tables.name(RIPOSTE_KIND_SKELETON, info.skeleton));
  return printable(fmt::format("{}, with moveset {}", text, tables.name(RIPOSTE_KIND_MOVESET, info.moveset)));
}

std::string entry_line(const TraceEntry& entry, bool names_side) {
  const auto line = [&](uint32_t tick, uint32_t frame, std::string_view text) {
    return fmt::format("{:>6} {}{:>6}  {}\n", tick, names_side ? fmt::format(" {:<8}", side_name(entry.side)) : "",
                       frame == 0 ? "" : std::to_string(frame), printable(text));
  };
  if (const auto* event = std::get_if<riposte_event>(&entry.what))
    return line(event->tick, event->frame, event_text(*event));
  if (const auto* each = std::get_if<Verdict>(&entry.what)) {
    return line(each->event.tick, 0,
                (each->verdict.verdict == RIPOSTE_VERDICT_FIRED ? "  " : "! ") + verdict_text(each->verdict));
  }
  const auto& step = std::get<ScriptStep>(entry.what);
  return line(
      step.tick, 0,
      fmt::format("> {} {}", action_name(step),
                  step.value.type() == json_type::string ? std::string(step.value.text()) : step.value.json()->dump()));
}

}  // namespace

std::string trace_text(const Tables& tables, const Trace& trace) {
  const bool is_duel = trace.at_start.size() > 1;
  std::string text = heading(tables, trace.at_start.front()) + "\n";
  if (is_duel) text += "against " + heading(tables, trace.at_start.back()) + "\n";
  text += is_duel ? "\n  tick  side     frame\n" : "\n  tick  frame\n";
  for (const TraceEntry& entry : trace.entries) text += entry_line(entry, is_duel);
  if (!is_duel) return text;
  text += "\n";
  for (const riposte_fighter_info& info : trace.at_end) {
    text += fmt::format("The {} ends with {} of {} health, at [{}, {}].\n", side_name(info.id), info.health,
                        info.max_health, std::llround(info.position.x), std::llround(info.position.y));
  }
  return text;
}

}  // namespace riposte::compiler
