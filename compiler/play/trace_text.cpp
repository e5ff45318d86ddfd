#include <fmt/format.h>

#include "diagnostics/wording.hpp"
#include "play/trace_output.hpp"
#include "play/trace_words.hpp"

namespace riposte::compiler {
namespace {

std::string start_text(const riposte_event& event) {
  std::string text = fmt::format("{} starts, by {}", event.move_name, start_names.at(event.detail));
  if (event.index != RIPOSTE_NONE)
    text += fmt::format("{} {}", event.detail == RIPOSTE_STARTED_BY_BRANCH ? "" : " branch", event.index + 1);
  if (*event.clip == '\0') return text;
  return text + fmt::format("; clip {}{}{} at {:.2f}x{}", event.clip, *event.section == '\0' ? "" : ", section ",
                            event.section, event.play_rate, event.loops != 0 ? ", looping" : "");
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
      return fmt::format("  the clip strikes, and goes on at {:.2f}x", event.play_rate);
    case RIPOSTE_EVENT_HIT_STOP_STARTED:
      return fmt::format("  hit stop for {}", counted(event.detail, "tick"));
    case RIPOSTE_EVENT_HIT_STOP_ENDED:
      return "  hit stop ends";
    case RIPOSTE_EVENT_INPUT_EVICTED:
      return fmt::format("  the buffer is full, and loses {}", event.name);
    case RIPOSTE_EVENT_COOLDOWN_DROPPED:
      return fmt::format("  too many cooldowns are running, so that of {} ends early", event.name);
    default:
      return fmt::format("  event {}", event.type);
  }
}

std::string heading(const Tables& tables, const riposte_fighter_info& loadout) {
  std::string text = tables.name(RIPOSTE_KIND_WEAPON, loadout.weapon);
  if (loadout.off_hand != RIPOSTE_NONE)
    text += fmt::format(" + {} ({})", tables.name(RIPOSTE_KIND_WEAPON, loadout.off_hand),
                        pairing_names.at(loadout.pairing));
  if (loadout.skeleton != RIPOSTE_NONE)
    text += fmt::format(" on {}", tables.name(RIPOSTE_KIND_SKELETON, loadout.skeleton));
  return printable(fmt::format("{}, with moveset {}", text, tables.name(RIPOSTE_KIND_MOVESET, loadout.moveset)));
}

std::string line(uint32_t tick, uint32_t frame, std::string_view text) {
  return fmt::format("{:>6} {:>6}  {}\n", tick, frame == 0 ? "" : std::to_string(frame), printable(text));
}

}  // namespace

std::string trace_text(const Tables& tables, const Trace& trace) {
  std::string text = heading(tables, trace.loadout) + "\n\n  tick  frame\n";
  for (const auto& entry : trace.entries) {
    if (const auto* step = std::get_if<ScriptStep>(&entry)) {
      text += line(step->tick, 0, fmt::format("> {} {}", action_name(*step), subject_name(tables, *step)));
    } else if (const auto* contact = std::get_if<Contact>(&entry)) {
      const auto hit =
          tables.hit(contact->hit.moveset, contact->hit.move, contact->hit.index).value_or(riposte_hit_info{});
      text += line(contact->hit.tick, contact->hit.frame,
                   contact->outcome == format::outcome::hit
                       ? fmt::format("  it lands, for {} damage", hit.damage)
                       : fmt::format("  it is {}", contact->outcome == format::outcome::block ? "blocked" : "parried"));
    } else {
      const auto& event = std::get<riposte_event>(entry);
      text += line(event.tick, event.frame, event_text(event));
    }
  }
  return text;
}

}  // namespace riposte::compiler
