#include "bake/bake.hpp"

#include <algorithm>
#include <stdexcept>

#include "bake/combat_records.hpp"
#include "bake/moveset_baker.hpp"
#include "bake/tactics_records.hpp"
#include "riposte/riposte.hpp"

namespace riposte::compiler {
namespace {

format::Run<format::AnimationSet> bake_animation_sets(const Grip& grip, TableWriter& writer) {
  return writer.share_run(converted(grip.animation_sets, [&](const AnimationSet& set) {
    return format::AnimationSet{.skeleton = set.skeleton,
                                .animations = writer.share_run(converted(set.animations, [&](const Animation& each) {
                                  return bake_animation(each, writer);
                                }))};
  }));
}

void bake_weapon(const Weapon& weapon, const NameTable& types, TableWriter& writer, PropertyBaker& properties) {
  const auto pairs = converted(weapon.pairs, [&](const Grip& pair) {
    return format::Pair{.other_type = writer.text(types[pair.other_type]),
                        .animation_sets = bake_animation_sets(pair, writer),
                        .moveset = narrow_index(pair.moveset),
                        .either_hand = as_flag(pair.either_hand),
                        .reserved = 0};
  });
  writer.append(format::Weapon{.name = writer.text(weapon.name),
                               .type = writer.text(types[weapon.type]),
                               .animation_sets = bake_animation_sets(weapon.alone, writer),
                               .pairs = writer.share_run(pairs),
                               .properties = properties.bake(weapon.properties),
                               .moveset = weapon.alone.moveset,
                               .damage_scale = weapon.damage_scale,
                               .reach = weapon.reach,
                               .blade_radius = weapon.blade_radius,
                               .damage_type = narrow_index(weapon.damage_type),
                               .sweeps = as_flag(weapon.sweeps),
                               .is_ranged = as_flag(weapon.is_ranged),
                               .cooperative = bake_cooperative(weapon.cooperative, writer)});
}

void bake_settings(const Project& project, const MovesetBaker& movesets, TableWriter& writer) {
  const Settings& settings = project.settings;
  writer.append(format::Settings{.project = writer.text(settings.name),
                                 .timeline_items = movesets.most_timeline_items(),
                                 .tick_rate = settings.tick_rate,
                                 .chord_ticks = settings.chord_ticks,
                                 .motion_ticks = settings.motion_ticks,
                                 .dead_zone = settings.dead_zone,
                                 .cooldown_capacity = static_cast<uint8_t>(
                                     std::min<std::size_t>(movesets.moves_with_cooldowns(), format::max_cooldowns)),
                                 .oldest_first = as_flag(settings.oldest_first),
                                 .buffer_ages_in_hit_stop = as_flag(settings.buffer_ages_in_hit_stop),
                                 .side_view = as_flag(project.names.side_view.value_or(false)),
                                 .timed_tag_capacity = static_cast<uint8_t>(
                                     std::min<std::size_t>(movesets.granted_tags(), format::max_timed_tags)),
                                 .reserved = 0,
                                 .buffer_ticks = settings.buffer_ticks});
}

}  // namespace

std::string bake_tables(const Project& project) {
  TableWriter writer;
  PropertyBaker properties(writer);
  MovesetBaker movesets(project, writer, properties);
  const Vocabulary& names = project.names;
  for (const std::string_view name : names.inputs.all()) writer.append(format::Input{writer.text(name)});
  for (Index tag = 0; tag < names.tags.size(); ++tag)
    writer.append(format::Tag{.name = writer.text(names.tags[tag]), .family = family_of(project, tag)});
  for (Index index = 0; index < names.resources.size(); ++index) {
    const Resource& resource = project.resources[index];
    writer.append(format::Resource{.name = writer.text(names.resources[index]),
                                   .maximum = resource.maximum,
                                   .start = resource.start,
                                   .regeneration = resource.regeneration,
                                   .regeneration_delay = resource.regeneration_delay,
                                   .overdraws = as_flag(resource.overdraws),
                                   .reserved = 0});
  }
  for (const Skeleton& skeleton : project.skeletons) {
    writer.append(format::Skeleton{.name = writer.text(skeleton.name),
                                   .main_hand_socket = writer.text(skeleton.main_hand_socket),
                                   .off_hand_socket = writer.text(skeleton.off_hand_socket)});
  }
  for (const Moveset& moveset : project.movesets) movesets.bake(moveset);
  for (const Weapon& weapon : project.weapons) bake_weapon(weapon, names.weapon_types, writer, properties);
  bake_combat(project, writer, properties);
  bake_tactics(project, writer);
  bake_settings(project, movesets, writer);
  std::string bytes = writer.finish();
  // A fault of ours must never replace a game's good tables.
  if (const riposte_status status = Tables(bytes.data(), bytes.size()).status(); status != RIPOSTE_OK) {
    throw std::logic_error(std::string("the runtime refused a fresh bake: ") + riposte_status_text(status));
  }
  return bytes;
}

}  // namespace riposte::compiler
