#include "play/trace_words.hpp"

#include <cmath>

#include "diagnostics/wording.hpp"
#include "play/space_words.hpp"
#include "simulate/reasons.hpp"

namespace riposte::compiler {
namespace {

// How an event is told. One that has no row is told by the name of its type.
struct EventWords {
  uint32_t type;
  std::string_view text;  // with {name}, {other}, {ticks} for its detail, and {number} for its index from 1
  // The JSON's keys for its name, detail and index; empty for each that it has not.
  std::string_view name_key = {};
  std::string_view detail_key = {};
  std::string_view index_key = {};
  std::span<const std::string_view> detail_names = {};  // which also fill {detail}
};

constexpr auto event_words = std::to_array<EventWords>({
    {RIPOSTE_EVENT_MOVE_STARTED, "", "", "by", "branch", api_names::started_by},

    {RIPOSTE_EVENT_WINDOW_OPENED, "  {name} opens", "tag"},
    {RIPOSTE_EVENT_WINDOW_CLOSED, "  {name} closes", "tag"},
    {RIPOSTE_EVENT_HIT_OPENED, "  hit {number} opens", "", "", "hit"},
    {RIPOSTE_EVENT_HIT_CLOSED, "  hit {number} closes", "", "", "hit"},
    {RIPOSTE_EVENT_CUE, "  cue {name}", "cue"},
    {RIPOSTE_EVENT_HIT_STOP_STARTED, "  hit stop for {ticks}", "", "ticks"},
    {RIPOSTE_EVENT_HIT_STOP_ENDED, "  hit stop ends"},
    {RIPOSTE_EVENT_INPUT_EVICTED, "  the buffer is full, and loses {name}", "input"},
    {RIPOSTE_EVENT_CONTACT_MADE, "", "of", "", "hit"},
    {RIPOSTE_EVENT_CONTACT_TAKEN, "", "of", "", "hit"},
    {RIPOSTE_EVENT_STUN_STARTED, "  stunned for {ticks}", "", "ticks"},
    {RIPOSTE_EVENT_STUN_ENDED, "  the stun ends"},
    {RIPOSTE_EVENT_DIED, "dies"},
    {RIPOSTE_EVENT_TARGET_CHANGED, "  targets {other}"},
    {RIPOSTE_EVENT_WARP_STARTED, "", "name"},
    {RIPOSTE_EVENT_WARP_ENDED, "  the warp ends"},
    {RIPOSTE_EVENT_TAG_GRANTED, "  owns {name} for {ticks}", "tag", "ticks"},
    {RIPOSTE_EVENT_TAG_EXPIRED, "  {name} runs out", "tag"},
    {RIPOSTE_EVENT_SEIZED, "", "of"},
    {RIPOSTE_EVENT_RELEASED, "is released"},
    {RIPOSTE_EVENT_TOKENS_GRANTED, "may attack {other}: {detail}", "attack", "strategy", "", api_names::strategy},
    {RIPOSTE_EVENT_TOKENS_RETURNED, "  returns its tokens: {detail}", "", "reason", "", api_names::returned},
    {RIPOSTE_EVENT_REQUEST_REDIRECTED, "is off screen, so its turn goes to {other}"},
    {RIPOSTE_EVENT_STRATEGY_REFUSED, "", "", "strategy", "", api_names::strategy},
    {RIPOSTE_EVENT_ATTACK_BEGAN, "begins {name} against {other}", "attack", "strategy", "", api_names::strategy},
    {RIPOSTE_EVENT_ORDER_ENDED, "  its order ends: {detail}", "", "reason", "", api_names::order_ended},
    {RIPOSTE_EVENT_RESPONSE_SET_OFF, "will respond with {name}, after {ticks}", "response", "delay"},
    {RIPOSTE_EVENT_RESPONSE_BEGAN, "responds with {name}", "response"},
    {RIPOSTE_EVENT_RESPONSE_DROPPED, "", "response", "reason", "", api_names::dropped},
    {RIPOSTE_EVENT_PHASE_CHANGED, "enters the phase {name}", "tactics"},
    {RIPOSTE_EVENT_DAMAGED, "", "", "from", "", api_names::from},
    {RIPOSTE_EVENT_HEALED, "", "", "from", "", api_names::from},
    {RIPOSTE_EVENT_STATUS_STARTED, "  the status {name} starts", "status"},
    {RIPOSTE_EVENT_STATUS_ENDED, "  the status {name} ends", "status"},
    {RIPOSTE_EVENT_GRANT_REFUSED, "  is immune to {name}", "tag"},
    {RIPOSTE_EVENT_METER_FULL, "  its {name} is full", "resource"},
    {RIPOSTE_EVENT_METER_EMPTY, "  its {name} is empty", "resource"},
    {RIPOSTE_EVENT_CASE_APPLIED, "", "name", "", "case"},
    {RIPOSTE_EVENT_CONTACT_MISSED, "  it misses {other}", "of", "", "hit"},
    {RIPOSTE_EVENT_PROJECTILE_LAUNCHED, "", "of", "", "hit"},
    {RIPOSTE_EVENT_PROJECTILE_ENDED, "", "of", "reason", "hit", api_names::projectile},
    {RIPOSTE_EVENT_ALLY_TOUCHED, "", "of", "", "hit"},
    {RIPOSTE_EVENT_ESCAPED, "", "of", "by", "", api_names::escaped_by},
});

EventWords words_for(const riposte_event& event) {
  const auto* found = std::ranges::find(event_words, event.type, &EventWords::type);
  return found != event_words.end() ? *found : EventWords{event.type, api_names::event.at(event.type)};
}

bool is_contact(const riposte_event& event) {
  return event.type == RIPOSTE_EVENT_CONTACT_MADE || event.type == RIPOSTE_EVENT_CONTACT_TAKEN;
}

OutputJson common_json(const riposte_event& event) {
  return {{"tick", event.tick},
          {"type", event.type == RIPOSTE_EVENT_CONTACT_MADE ? "contact" : api_names::event.at(event.type)}};
}

std::string clip_text(const riposte_event& event) {
  if (*event.clip == '\0') return "";
  return fmt::format("; clip {}{}{} at {:.2f}x{}", event.clip, *event.section == '\0' ? "" : ", section ",
                     event.section, event.play_rate, event.loops != 0 ? ", looping" : "");
}

std::string start_text(const riposte_event& event) {
  std::string text = fmt::format("{} starts, by {}", event.move_name, api_names::started_by.at(event.detail));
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

std::string health_text(const riposte_event& event, std::string_view other) {
  std::string origin = event.detail == RIPOSTE_FROM_GAME ? "the game" : event.name;
  if (event.detail == RIPOSTE_FROM_CONTACT || event.detail == RIPOSTE_FROM_THROW) origin = "an effect of " + origin;
  if (event.detail == RIPOSTE_FROM_METER) origin = "its " + origin;
  if (event.other != RIPOSTE_NONE && event.other != event.fighter) origin += fmt::format(", by {}", other);
  return event.type == RIPOSTE_EVENT_HEALED ? fmt::format("  heals {:.0f} from {}", event.amount, origin)
                                            : fmt::format("  takes {:.0f} damage from {}", event.amount, origin);
}

// Empty where the event's row of the table tells it.
std::string variant_text(const riposte_event& event, std::string_view other) {
  switch (event.type) {
    case RIPOSTE_EVENT_TARGET_CHANGED:
      return event.other == RIPOSTE_NONE ? "  finds no target" : "";
    case RIPOSTE_EVENT_MOVE_ENDED:
      return event.detail == RIPOSTE_ENDED_BY_LANDING ? fmt::format("  {} ends on the ground", event.move_name) : "";
    case RIPOSTE_EVENT_CONTACT_MISSED:
      return event.projectile != 0 ? fmt::format("  projectile {} misses {}", event.projectile, other) : "";
    case RIPOSTE_EVENT_TAG_GRANTED:
      return event.detail == 0 ? fmt::format("  owns {} until it is cleared", event.name) : "";
    case RIPOSTE_EVENT_TAG_EXPIRED:
      if (event.detail == RIPOSTE_EXPIRED_RAN_OUT) return "";
      return fmt::format("  {} is {}", event.name,
                         event.detail == RIPOSTE_EXPIRED_CLEARED ? "cleared" : "ended by an immunity");
    case RIPOSTE_EVENT_TOKENS_GRANTED:
      return event.detail == RIPOSTE_NONE ? fmt::format("takes tokens from {} to respond", other) : "";
    case RIPOSTE_EVENT_ATTACK_BEGAN:
      return (event.flags & RIPOSTE_ROLE_OPENING) != 0 ? fmt::format("opens the phase with {}", event.name) : "";
    default:
      return "";
  }
}

void add_sum(const DamageSum& sum, OutputJson& json) {
  json.update({{"why", sum.text()}, {"base_damage", sum.base}, {"factors", OutputJson::array()}});
  for (const DamageFactor& each : sum.factors)
    json["factors"].push_back({{"kind", each.kind}, {"name", each.name}, {"scale", each.scale}});
  if (sum.armor.flat != 0 || sum.armor.percent != 0) {
    json["armor"] = {{"flat", sum.armor.flat},
                     {"percent", static_cast<double>(sum.armor.percent) / format::percent_unit}};
  }
}

void add_effect_particulars(const riposte_event& event, OutputJson& json) {
  if (event.type == RIPOSTE_EVENT_DAMAGED || event.type == RIPOSTE_EVENT_HEALED) {
    if (event.detail != RIPOSTE_FROM_GAME) json["of"] = event.name;
    json[event.type == RIPOSTE_EVENT_HEALED ? "health" : "damage"] = static_cast<uint32_t>(std::llround(event.amount));
    if ((event.flags & RIPOSTE_CONTACT_LETHAL) != 0) json["lethal"] = true;
  }
  if (event.type == RIPOSTE_EVENT_CASE_APPLIED) json["scale"] = event.scale;
  if (event.type == RIPOSTE_EVENT_TAG_EXPIRED && event.detail != RIPOSTE_EXPIRED_RAN_OUT)
    json["reason"] = api_names::expired.at(event.detail);
  if (event.type == RIPOSTE_EVENT_ATTACK_BEGAN && (event.flags & RIPOSTE_ROLE_OPENING) != 0) json["opening"] = true;
  if (event.type == RIPOSTE_EVENT_TOKENS_GRANTED && event.detail == RIPOSTE_NONE) json["strategy"] = nullptr;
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

// What a row of the table cannot say.
void add_particulars(const riposte_event& event, OutputJson& json) {
  if (is_contact(event)) {
    json.update(
        {{"outcome", outcome_name(event.detail)}, {"damage", static_cast<uint32_t>(std::llround(event.amount))}});
    for (uint32_t flag = 1; flag < api_names::contact.size(); flag *= 2) {
      if ((event.flags & flag) != 0) json[std::string(api_names::contact.at(flag))] = true;
    }
  } else if (event.type == RIPOSTE_EVENT_WARP_STARTED) {
    json.update(
        {{"goal", {event.goal.x, event.goal.y, event.goal.z}}, {"scale", event.scale}, {"shortfall", event.amount}});
  } else if (event.type == RIPOSTE_EVENT_TOKENS_GRANTED || event.type == RIPOSTE_EVENT_TOKENS_RETURNED) {
    json["tokens"] = static_cast<uint32_t>(std::llround(event.amount));
  } else if (event.type == RIPOSTE_EVENT_STRATEGY_REFUSED) {
    json["reason"] = api_names::refused.at(event.index);
  } else if (event.type == RIPOSTE_EVENT_MOVE_ENDED) {
    const std::string_view ending = api_names::ended.at(event.detail);
    json["by"] = ending.substr(ending.starts_with("by_") ? 3 : 0);
  } else {
    add_animation(event, json);
  }
}

}  // namespace

bool opens_a_hit_left_to_game(const Tables& tables, const riposte_event& event) {
  const format::View view(tables.handle());
  // An event from before a reload names a hit of other tables.
  if (event.type != RIPOSTE_EVENT_HIT_OPENED || event.tables != view.header().checksum) return false;
  // One from a damaged recording may name anything.
  const auto hit = view.find_hit(event.moveset, event.move, event.index);
  return hit && view.get<format::HitTraits>(hit->traits).is_found_by_game != 0;
}

std::string name_in(const Tables& tables, const Trace& trace, uint32_t id) {
  const auto found = trace.arrivals.find(id);
  if (found == trace.arrivals.end()) return std::string(side_name(id));
  const char* archetype = tables.name(RIPOSTE_KIND_ARCHETYPE, found->second);
  return fmt::format("{} {}", archetype != nullptr ? archetype : "fighter", id);
}

std::string event_text(const Tables& tables, const riposte_event& event, std::string_view other,
                       const std::optional<DamageSum>& sum) {
  const std::string why = sum ? ": " + sum->text() : "";
  if (is_contact(event)) return contact_text(event) + touch_text(event) + why;
  if (std::string text = space_text(tables, event, other); !text.empty()) return text;
  if (std::string text = variant_text(event, other); !text.empty()) return text;
  if (opens_a_hit_left_to_game(tables, event))
    return fmt::format("  hit {} opens, and its contacts are left to the game", event.index + 1);
  switch (event.type) {
    case RIPOSTE_EVENT_DAMAGED:
    case RIPOSTE_EVENT_HEALED:
      return health_text(event, other) + why;
    case RIPOSTE_EVENT_RESPONSE_DROPPED:
      return fmt::format("drops the response {}: {}", event.name, drop_words.at(event.detail).phrase);
    case RIPOSTE_EVENT_CASE_APPLIED:
      return *event.name == '\0' ? fmt::format("  the hit's case {} applies", event.index + 1)
                                 : fmt::format("  the case {} applies", event.name);
    case RIPOSTE_EVENT_MOVE_STARTED:
      return start_text(event);
    case RIPOSTE_EVENT_MOVE_ENDED:
      return fmt::format("  {} {}", event.move_name, event.detail == RIPOSTE_ENDED_FINISHED ? "ends" : "is cut short");
    case RIPOSTE_EVENT_PLAY_RATE_CHANGED:
      return fmt::format("  the clip goes on at {:.2f}x", event.play_rate);
    case RIPOSTE_EVENT_WARP_STARTED:
      return fmt::format("  warps toward [{}, {}], with root motion at {:.2f}x{}", std::llround(event.goal.x),
                         std::llround(event.goal.y), event.scale,
                         event.amount >= 0.5 ? fmt::format("; it will fall {:.0f} cm short", event.amount) : "");
    case RIPOSTE_EVENT_SEIZED:
      return fmt::format("is seized by {}{}", event.name, clip_text(event));
    case RIPOSTE_EVENT_STRATEGY_REFUSED:
      return fmt::format("cannot form {}: {}", api_names::strategy.at(event.detail),
                         api_names::refused.at(event.index));
    default:
      const EventWords words = words_for(event);
      return fmt::format(
          fmt::runtime(words.text), fmt::arg("name", event.name), fmt::arg("other", other),
          fmt::arg("ticks", counted(event.detail, "tick")), fmt::arg("number", event.index + 1),
          fmt::arg("detail", event.detail < words.detail_names.size() ? words.detail_names[event.detail] : ""));
  }
}

OutputJson event_json(const Tables& tables, const riposte_event& event, const std::optional<DamageSum>& sum) {
  OutputJson json = common_json(event);
  if (event.move != RIPOSTE_NONE) json.update({{"move", event.move_name}, {"frame", event.frame}});
  const EventWords words = words_for(event);
  if (!words.name_key.empty()) json[std::string(words.name_key)] = event.name;
  if (!words.detail_key.empty())
    json[std::string(words.detail_key)] = event.detail < words.detail_names.size()
                                              ? OutputJson(words.detail_names[event.detail])
                                              : OutputJson(event.detail);
  if (!words.index_key.empty() && event.index != RIPOSTE_NONE) json[std::string(words.index_key)] = event.index;
  add_particulars(event, json);
  add_effect_particulars(event, json);
  add_space_particulars(tables, event, json);
  if (opens_a_hit_left_to_game(tables, event)) json["left_to_game"] = true;
  if (sum) add_sum(*sum, json);
  return json;
}

std::string verdict_line(const riposte_verdict& verdict) {
  return (verdict.verdict == RIPOSTE_VERDICT_FIRED ? "  " : "! ") + verdict_text(verdict);
}

OutputJson verdict_json(const riposte_event& event, const riposte_verdict& verdict) {
  OutputJson json = common_json(event);
  json.update({{"input", verdict.input},
               {"verdict", api_names::verdict.at(verdict.verdict)},
               {"cause", api_names::cause.at(verdict.cause)},
               {"press_tick", verdict.press_tick}});
  const auto move_or_null = [](const char* name) { return *name == '\0' ? OutputJson() : OutputJson(name); };
  json["from"] = move_or_null(verdict.from);
  if (verdict.branch != RIPOSTE_NONE)
    json.update(
        {{"to", move_or_null(verdict.to)}, {"by", api_names::started_by.at(verdict.list)}, {"branch", verdict.branch}});
  if (*verdict.subject != '\0') json["subject"] = verdict.subject;
  if (verdict.amount != 0 && verdict.cause != RIPOSTE_CAUSE_OUTCOME) json["amount"] = verdict.amount;
  if (verdict.buffer != 0) json["buffer"] = verdict.buffer;
  if (verdict.frame != 0) json["open_to"] = verdict.frame;
  if (verdict.also_cause != RIPOSTE_CAUSE_NONE) json["also"] = api_names::verdict.at(verdict.also_verdict);
  json["text"] = verdict_text(verdict);
  return json;
}

}  // namespace riposte::compiler
