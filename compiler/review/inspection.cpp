#include "review/inspection.hpp"

#include <fmt/format.h>

#include "diagnostics/json_output.hpp"
#include "diagnostics/wording.hpp"
#include "tables/view.hpp"

namespace riposte::compiler {
namespace {

// In the order of format::Section.
constexpr auto section_names = std::to_array<std::string_view>(
    {"strings",      "settings",       "inputs",        "tags",        "tag_tests",     "resources",  "skeletons",
     "movesets",     "slots",          "moves",         "move_traits", "windows",       "hits",       "cues",
     "costs",        "branch_lists",   "branches",      "triggers",    "motion_steps",  "guards",     "weapons",
     "pairs",        "animation_sets", "animations",    "clips",       "property_sets", "properties", "property_values",
     "rules",        "hit_traits",     "grants",        "movements",   "conditions",    "reactions",  "damage_types",
     "armor",        "factions",       "archetypes",    "pools",       "lane_units",    "castings",   "cooperatives",
     "attack_steps", "attacks",        "tactics",       "gains",       "effect_grants", "effects",    "contact_effects",
     "cases",        "statuses",       "own_resources", "kind_caps",   "responses",     "phases",     "blade_poses",
     "paths",        "hurtboxes",      "projectiles",   "throws",      "travel"});
static_assert(section_names.size() == format::known_sections);

constexpr std::array<std::pair<const char*, riposte_kind>, 9> plain_kinds{{{"inputs", RIPOSTE_KIND_INPUT},
                                                                           {"tags", RIPOSTE_KIND_TAG},
                                                                           {"resources", RIPOSTE_KIND_RESOURCE},
                                                                           {"skeletons", RIPOSTE_KIND_SKELETON},
                                                                           {"fighters", RIPOSTE_KIND_ARCHETYPE},
                                                                           {"factions", RIPOSTE_KIND_FACTION},
                                                                           {"tactics", RIPOSTE_KIND_TACTICS},
                                                                           {"damage_types", RIPOSTE_KIND_DAMAGE_TYPE},
                                                                           {"statuses", RIPOSTE_KIND_STATUS}}};

struct SectionSize {
  std::string name;
  uint32_t count;
  uint32_t bytes;
};

std::vector<SectionSize> section_sizes(format::View view) {
  std::vector<SectionSize> sizes;
  for (uint32_t index = 0; index < view.header().section_count; ++index) {
    const format::SectionEntry entry = view.entry(index);
    sizes.push_back(
        {.name = index < section_names.size() ? std::string(section_names.at(index)) : fmt::format("section_{}", index),
         .count = entry.count,
         .bytes = entry.count * entry.stride});
  }
  return sizes;
}

std::vector<std::string_view> names_of(const Tables& tables, riposte_kind kind) {
  std::vector<std::string_view> names;
  while (const char* name = tables.name(kind, static_cast<uint32_t>(names.size()))) names.emplace_back(name);
  return names;
}

std::vector<std::string_view> move_names(const Tables& tables, uint32_t moveset) {
  std::vector<std::string_view> names;
  while (const auto move = tables.move(moveset, static_cast<uint32_t>(names.size()))) names.emplace_back(move->name);
  return names;
}

OutputJson weapon_json(format::View view, const format::Weapon& weapon) {
  const auto moveset = [&](uint32_t index) { return view.text(view.get<format::Moveset>(index).name); };
  OutputJson json{{"name", view.text(weapon.name)},
                  {"type", view.text(weapon.type)},
                  {"moveset", moveset(weapon.moveset)},
                  {"skeletons", OutputJson::array()},
                  {"dual_wield", OutputJson::array()}};
  for (const format::AnimationSet set : view.each(weapon.animation_sets))
    json["skeletons"].push_back(view.text(view.get<format::Skeleton>(set.skeleton).name));
  for (const format::Pair pair : view.each(weapon.pairs)) {
    json["dual_wield"].push_back({{"type", view.text(pair.other_type)},
                                  {"moveset", moveset(pair.moveset)},
                                  {"either_hand", pair.either_hand != 0}});
  }
  return json;
}

// Null where the tables have the usual gravity, and neither collision nor projectiles.
OutputJson physics_json(format::View view) {
  const format::Settings settings = view.settings();
  const int32_t gravity = view.rules().gravity == 0 ? format::default_gravity : view.rules().gravity;
  if (gravity == format::default_gravity && settings.bodies_collide == 0 && settings.projectile_capacity == 0)
    return {};
  return {{"gravity", static_cast<double>(gravity) / format::centimetre},
          {"bodies_collide", settings.bodies_collide != 0},
          {"max_projectiles", settings.projectile_capacity}};
}

std::string weapon_line(format::View view, const format::Weapon& weapon) {
  const OutputJson json = weapon_json(view, weapon);
  const auto text = [](const OutputJson& value) { return value.get<std::string>(); };
  std::string line = fmt::format(
      "{} ({}): moveset {}; {}", text(json["name"]), text(json["type"]), text(json["moveset"]),
      json["skeletons"].empty()
          ? "grey-box"
          : fmt::format("clips for {}", fmt::join(json["skeletons"].get<std::vector<std::string>>(), ", ")));
  for (const OutputJson& pair : json["dual_wield"]) {
    line += fmt::format("; with {}{}: {}", text(pair["type"]), pair["either_hand"] == true ? " in either hand" : "",
                        text(pair["moveset"]));
  }
  return line;
}

}  // namespace

std::string inspection_text(const Tables& tables) {
  const format::View view(tables.handle());
  const riposte_tables_info info = tables.info();
  std::string text;
  const auto add = [&](std::string_view label, std::string_view line) {
    text += printable(fmt::format("{:<10} {}", label, line)) + "\n";
  };
  add("project", fmt::format("{}, at {} ticks a second", quote(info.project), info.tick_rate));
  add("file", fmt::format("{} bytes, format {}, checksum {:08x}", view.header().size, view.header().version,
                          view.header().checksum));
  add("a fighter", fmt::format("{} bytes of state, and room for {} events", riposte_fighter_size(tables.handle()),
                               info.event_capacity));
  if (const OutputJson physics = physics_json(view); !physics.is_null()) {
    add("physics", fmt::format("gravity {}; bodies {}; {} in flight for each fighter", physics["gravity"].get<double>(),
                               physics["bodies_collide"] == true ? "collide" : "do not collide",
                               counted(physics["max_projectiles"].get<std::size_t>(), "projectile")));
  }
  for (const auto& [label, kind] : plain_kinds)
    add(label, tables.count(kind) == 0 ? "none" : fmt::format("{}", fmt::join(names_of(tables, kind), ", ")));
  for (uint32_t index = 0; index < tables.count(RIPOSTE_KIND_MOVESET); ++index) {
    const std::vector<std::string_view> views = move_names(tables, index);
    const std::vector<std::string> moves(views.begin(), views.end());
    add(index == 0 ? "movesets" : "", fmt::format("{} ({}): {}", tables.name(RIPOSTE_KIND_MOVESET, index),
                                                  counted(moves.size(), "move"), listed(moves, "and")));
  }
  for (uint32_t index = 0; index < tables.count(RIPOSTE_KIND_WEAPON); ++index)
    add(index == 0 ? "weapons" : "", weapon_line(view, view.get<format::Weapon>(index)));
  text += fmt::format("\n{:<16}{:>10}{:>10}\n", "section", "records", "bytes");
  for (const SectionSize& section : section_sizes(view))
    text += fmt::format("{:<16}{:>10}{:>10}\n", section.name, section.count, section.bytes);
  return text;
}

std::string inspection_json(const Tables& tables) {
  const format::View view(tables.handle());
  const riposte_tables_info info = tables.info();
  OutputJson json{{"project", info.project},
                  {"tick_rate", info.tick_rate},
                  {"format", view.header().version},
                  {"bytes", view.header().size},
                  {"checksum", view.header().checksum},
                  {"fighter_bytes", riposte_fighter_size(tables.handle())},
                  {"event_capacity", info.event_capacity}};
  if (const OutputJson physics = physics_json(view); !physics.is_null()) json["physics"] = physics;
  for (const auto& [label, kind] : plain_kinds) json[label] = names_of(tables, kind);
  for (const char* key : {"movesets", "weapons", "sections"}) json[key] = OutputJson::array();
  for (uint32_t index = 0; index < tables.count(RIPOSTE_KIND_MOVESET); ++index) {
    json["movesets"].push_back(
        {{"name", tables.name(RIPOSTE_KIND_MOVESET, index)}, {"moves", move_names(tables, index)}});
  }
  for (const format::Weapon weapon : view.all<format::Weapon>()) json["weapons"].push_back(weapon_json(view, weapon));
  for (const SectionSize& section : section_sizes(view))
    json["sections"].push_back({{"name", section.name}, {"count", section.count}, {"bytes", section.bytes}});
  return json_text(json) + "\n";
}

}  // namespace riposte::compiler
