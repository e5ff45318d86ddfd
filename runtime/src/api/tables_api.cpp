#include <optional>

#include "../body/gravity.hpp"
#include "../scene/reach.hpp"
#include "../state/reporter.hpp"
#include "../tables/names.hpp"
#include "boundary.hpp"
#include "riposte/effects.h"
#include "riposte/hud.h"
#include "riposte/properties.h"
#include "riposte/space.h"

namespace riposte::runtime {
namespace {

template <format::Record Type>
std::optional<Type> record_at(const riposte_tables* tables, uint32_t index) {
  if (tables == nullptr || index >= format::View(tables).count<Type>()) return std::nullopt;
  return format::View(tables).get<Type>(index);
}

std::optional<format::Move> move_at(const riposte_tables* tables, uint32_t moveset, uint32_t move) {
  return tables == nullptr ? std::nullopt : format::View(tables).find_move(moveset, move);
}

std::optional<format::Hit> hit_at(const riposte_tables* tables, uint32_t moveset, uint32_t move, uint32_t hit) {
  return tables == nullptr ? std::nullopt : format::View(tables).find_hit(moveset, move, hit);
}

void read_property_value(format::View view, format::PropertyType type, uint64_t bits, riposte_property& property) {
  if (type == format::PropertyType::text) {
    property.text = view.text(static_cast<format::Text>(bits));
  } else if (type == format::PropertyType::number) {
    property.number = same_bits<double>(bits);
  } else {
    property.integer = same_bits<int64_t>(bits);
    property.number = static_cast<double>(property.integer);
  }
}

}  // namespace

extern "C" {

RIPOSTE_API RIPOSTE_COLD riposte_status riposte_tables_get_info(const riposte_tables* tables,
                                                                riposte_tables_info* info) {
  if (tables == nullptr) return RIPOSTE_INVALID_ARGUMENT;
  const format::View view(tables);
  const format::Settings settings = view.settings();
  return give({.size = 0,
               .tick_rate = settings.tick_rate,
               .event_capacity = events_per_tick(view),
               .side_view = settings.side_view,
               .project = view.text(settings.project),
               .checksum = view.header().checksum},
              info);
}

RIPOSTE_API uint32_t riposte_tables_count(const riposte_tables* tables, riposte_kind kind) {
  return tables == nullptr ? 0 : count_of(format::View(tables), kind);
}

RIPOSTE_API uint32_t riposte_tables_find(const riposte_tables* tables, riposte_kind kind, const char* name) {
  return tables == nullptr ? RIPOSTE_NONE : index_of(format::View(tables), kind, name);
}

RIPOSTE_API const char* riposte_tables_name(const riposte_tables* tables, riposte_kind kind, uint32_t index) {
  return tables == nullptr ? nullptr : name_of(format::View(tables), kind, index);
}

RIPOSTE_API uint32_t riposte_tables_count_moves(const riposte_tables* tables, uint32_t moveset) {
  return tables == nullptr ? 0 : count_of(format::View(tables), RIPOSTE_KIND_MOVE, moveset);
}

RIPOSTE_API uint32_t riposte_tables_find_move(const riposte_tables* tables, uint32_t moveset, const char* name) {
  return tables == nullptr ? RIPOSTE_NONE : index_of(format::View(tables), RIPOSTE_KIND_MOVE, name, moveset);
}

RIPOSTE_API const char* riposte_tables_clip_asset(const riposte_tables* tables, uint32_t clip) {
  const auto found = record_at<format::Clip>(tables, clip);
  return found ? format::View(tables).text(found->asset) : nullptr;
}

RIPOSTE_API riposte_status riposte_tables_get_move(const riposte_tables* tables, uint32_t moveset, uint32_t move,
                                                   riposte_move_info* info) {
  const auto found = move_at(tables, moveset, move);
  if (!found) return RIPOSTE_INVALID_ARGUMENT;
  const format::View view(tables);
  const auto traits = view.get<format::MoveTraits>(found->traits);
  return give({.size = 0,
               .length = found->length,
               .cooldown = traits.cooldown,
               .hit_count = found->hits.count,
               .properties = traits.properties,
               .name = view.text(found->name)},
              info);
}

RIPOSTE_API riposte_status riposte_tables_get_hit(const riposte_tables* tables, uint32_t moveset, uint32_t move,
                                                  uint32_t hit, riposte_hit_info* info) {
  const auto named = hit_at(tables, moveset, move, hit);
  if (!named) return RIPOSTE_INVALID_ARGUMENT;
  const format::Hit& found = *named;
  return give({.size = 0,
               .first_frame = found.frames.first,
               .last_frame = found.frames.last,
               .damage = found.damage,
               .hit_stun = found.hit_stun,
               .block_stun = found.block_stun,
               .hit_stop = found.hit_stop,
               .properties = found.properties,
               .hand = format::View(tables).get<format::HitTraits>(found.traits).hand},
              info);
}

RIPOSTE_API RIPOSTE_COLD riposte_status riposte_tables_get_window(const riposte_tables* tables, uint32_t moveset,
                                                                  uint32_t move, uint32_t index,
                                                                  riposte_window_info* info) {
  const auto found = move_at(tables, moveset, move);
  if (!found) return RIPOSTE_INVALID_ARGUMENT;
  if (index >= found->windows.count) return RIPOSTE_NOT_FOUND;
  const format::Window window = format::View(tables).each(found->windows)[index];
  return give({.size = 0,
               .tag = window.tag,
               .first_frame = window.frames.first,
               .last_frame = window.frames.last,
               .name = riposte_tables_name(tables, RIPOSTE_KIND_TAG, window.tag)},
              info);
}

RIPOSTE_API RIPOSTE_COLD riposte_status riposte_tables_get_cost(const riposte_tables* tables, uint32_t moveset,
                                                                uint32_t move, uint32_t index,
                                                                riposte_cost_info* info) {
  const auto found = move_at(tables, moveset, move);
  if (!found) return RIPOSTE_INVALID_ARGUMENT;
  const format::View view(tables);
  const auto costs = view.each(view.get<format::MoveTraits>(found->traits).costs);
  if (index >= costs.size()) return RIPOSTE_NOT_FOUND;
  const format::Cost cost = costs[index];
  return give({.size = 0,
               .resource = cost.resource,
               .amount = cost.amount,
               .name = riposte_tables_name(tables, RIPOSTE_KIND_RESOURCE, cost.resource)},
              info);
}

RIPOSTE_API RIPOSTE_COLD riposte_status riposte_tables_get_case(const riposte_tables* tables, uint32_t moveset,
                                                                uint32_t move, uint32_t hit, uint32_t place,
                                                                riposte_case_info* info) {
  const auto named = hit_at(tables, moveset, move, hit);
  if (!named) return RIPOSTE_INVALID_ARGUMENT;
  const format::View view(tables);
  const auto cases = view.each(view.get<format::HitTraits>(named->traits).cases);
  if (place >= cases.size()) return RIPOSTE_NOT_FOUND;
  const format::Case found = cases[place];
  return give({.size = 0,
               .extra_stun = found.extra_stun,
               .damage_scale = static_cast<double>(found.damage_scale) / format::scale_unit,
               .name = view.text(found.name)},
              info);
}

RIPOSTE_API RIPOSTE_COLD riposte_status riposte_tables_get_projectile(const riposte_tables* tables, uint32_t moveset,
                                                                      uint32_t move, uint32_t hit,
                                                                      riposte_projectile_rules* rules) {
  const auto named = hit_at(tables, moveset, move, hit);
  if (!named) return RIPOSTE_INVALID_ARGUMENT;
  const format::View view(tables);
  const auto traits = view.get<format::HitTraits>(named->traits);
  if (traits.projectile == 0) return RIPOSTE_NOT_FOUND;
  const auto flight = view.get<format::Projectile>(traits.projectile - 1);
  return give({.size = 0,
               .is_flown_by_game = traits.is_found_by_game,
               .ticks = flight.ticks,
               .count = flight.count,
               .is_from_target = flight.is_from_target,
               .aims_by_facing = flight.aims_by_facing,
               .offset = to_public(offset_of(flight.offset)),
               .speed = to_centimetres(flight.speed),
               .gravity = to_centimetres(gravity_on(flight, view)),
               .radius = to_centimetres(flight.radius),
               .fan = to_degrees(flight.fan),
               .homing = to_degrees(flight.homing),
               .asset = view.text(flight.asset)},
              rules);
}

RIPOSTE_API riposte_status riposte_tables_get_weapon(const riposte_tables* tables, uint32_t weapon,
                                                     riposte_weapon_info* info) {
  const auto found = record_at<format::Weapon>(tables, weapon);
  if (!found) return RIPOSTE_INVALID_ARGUMENT;
  return give({.size = 0,
               .moveset = found->moveset,
               .properties = found->properties,
               .type = format::View(tables).text(found->type),
               .reach = to_centimetres(found->reach),
               .is_ranged = found->is_ranged},
              info);
}

RIPOSTE_API riposte_status riposte_tables_get_skeleton(const riposte_tables* tables, uint32_t skeleton,
                                                       riposte_skeleton_info* info) {
  const auto found = record_at<format::Skeleton>(tables, skeleton);
  if (!found) return RIPOSTE_INVALID_ARGUMENT;
  const format::View view(tables);
  return give({.size = 0,
               .main_hand_socket = view.text(found->main_hand_socket),
               .off_hand_socket = view.text(found->off_hand_socket)},
              info);
}

RIPOSTE_API RIPOSTE_COLD riposte_status riposte_tables_get_archetype(const riposte_tables* tables, uint32_t archetype,
                                                                     riposte_archetype_info* info) {
  if (archetype >= riposte_tables_count(tables, RIPOSTE_KIND_ARCHETYPE)) return RIPOSTE_INVALID_ARGUMENT;
  const auto found = format::View(tables).get<format::Archetype>(archetype);
  const auto unit = format::View(tables).get<format::LaneUnit>(found.lane_unit);
  return give({.size = 0,
               .properties = found.properties,
               .walk_speed = to_centimetres(found.walk_speed),
               .turn_speed = to_degrees(found.turn_speed),
               .radius = to_centimetres(found.radius),
               .height = to_centimetres(found.height),
               .tactics = public_index(found.tactics),
               .lane_power = unit.power,
               .lane_cooldown = unit.cooldown,
               .lane_max_stock = unit.max_stock,
               .lane_start_stock = unit.start_stock},
              info);
}

RIPOSTE_API RIPOSTE_COLD uint32_t riposte_tables_find_attack(const riposte_tables* tables, uint32_t tactics,
                                                             const char* name) {
  return tables == nullptr ? RIPOSTE_NONE : index_of(format::View(tables), RIPOSTE_KIND_ATTACK, name, tactics);
}

RIPOSTE_API riposte_status riposte_tables_get_attack(const riposte_tables* tables, uint32_t tactics, uint32_t attack,
                                                     riposte_attack_info* info) {
  const auto owner = record_at<format::Tactics>(tables, tactics);
  if (!owner || attack >= owner->attacks.count) return RIPOSTE_INVALID_ARGUMENT;
  const format::View view(tables);
  const format::Attack found = view.each(owner->attacks)[attack];
  return give({.size = 0, .tokens = found.tokens, .name = view.text(found.name), .range = to_centimetres(found.range)},
              info);
}

RIPOSTE_API RIPOSTE_COLD riposte_status riposte_tables_get_property(const riposte_tables* tables, uint32_t properties,
                                                                    const char* name, uint32_t item,
                                                                    riposte_property* property) {
  const auto set = record_at<format::PropertySet>(tables, properties);
  if (!set) return RIPOSTE_INVALID_ARGUMENT;
  const format::View view(tables);
  const uint32_t index = view.each(set->properties).find([&](const format::Property& each) {
    return name != nullptr && format::names_match(view.text(each.name), name);
  });
  if (index == RIPOSTE_NONE) return RIPOSTE_NOT_FOUND;
  const format::Property found = view.each(set->properties)[index];
  if (item > 0 && item >= found.values.count) return RIPOSTE_NOT_FOUND;
  riposte_property value{.size = 0,
                         .type = static_cast<uint32_t>(found.type),
                         .count = found.values.count,
                         .integer = 0,
                         .number = 0,
                         .text = ""};
  if (found.values.count > 0) read_property_value(view, found.type, view.each(found.values)[item].bits, value);
  return give(value, property);
}

}  // extern "C"
}  // namespace riposte::runtime
