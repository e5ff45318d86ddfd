#include "bake/space_baker.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>

#include "bake/combat_records.hpp"
#include "model/tags.hpp"
#include "model/walks.hpp"

namespace riposte::compiler {
namespace {

bool has_landings(const Project& project, const Moveset& moveset) {
  const Index wall = project.names.tags.find(wall_reaction);
  return std::ranges::any_of(moveset.moves, [](const Move* move) { return move->land.target != no_index; }) ||
         std::ranges::any_of(moveset.reactions, [&](const Reaction& each) { return each.tag == wall; });
}

}  // namespace

// NOLINTBEGIN(misc-no-recursion): the reader limits the depth of `then`
uint32_t SpaceBaker::bake_projectile(const Hit& hit, bool is_flown) {
  if (hit.projectile == nullptr) return 0;
  format::Projectile record = hit.projectile->numbers;
  record.asset = writer_.text(hit.projectile->asset);
  record.owner_tag = narrow_index(hit.projectile->owner_tag);
  if (hit.then() != nullptr) record.then = 1 + writer_.share(hit_record(*hit.then(), is_flown));
  if (is_flown) {
    if (hit.projectile->owner_tag != no_index) rules_.note_grant(hit.projectile->owner_tag);
    needs_.projectile_capacity = project_.rules.max_projectiles;
    needs_.projectile_victims = std::max(needs_.projectile_victims, hit.traits.max_targets);
    needs_.launches_at_once = std::max(needs_.launches_at_once, record.count);
    needs_.has_clashes |= record.clashes;
  }
  return 1 + writer_.share(record);
}

format::Hit SpaceBaker::hit_record(const Hit& hit, bool is_flown) {
  format::HitTraits traits = rules_.hit_traits_record(hit);
  traits.path = bake_path(hit.path, writer_);
  traits.projectile = bake_projectile(hit, is_flown);
  needs_.has_paths |= as_flag(!hit.path.empty());
  needs_.has_own_reaches |= as_flag(traits.reach != 0 || traits.projectile != 0 || traits.has_heights != 0);
  return {.frames = hit.frames,
          .damage = hit.damage,
          .properties = properties_.bake(hit.properties),
          .hit_stun = hit.hit_stun,
          .block_stun = hit.block_stun,
          .hit_stop = hit.hit_stop,
          .reserved = 0,
          .traits = writer_.share(traits)};
}
// NOLINTEND(misc-no-recursion)

format::Run<format::Hit> SpaceBaker::bake_hits(const Move& move) {
  needs_.has_own_reaches |= as_flag(
      !move.hits.empty() && std::ranges::any_of(move.effects, [](const Effect& each) { return each.push.ticks != 0; }));
  std::map<uint16_t, uint8_t> launches;
  return writer_.share_run(converted(move.hits, [&](const Hit& hit) {
    const bool is_flown = hit.projectile != nullptr && hit.traits.is_found_by_game == 0;
    if (is_flown)
      needs_.launches_at_once =
          std::max(needs_.launches_at_once, launches[hit.frames.first] += hit.projectile->numbers.count);
    return hit_record(hit, is_flown);
  }));
}

format::Run<format::Hurtbox> SpaceBaker::bake_hurtboxes(std::span<const Hurtbox> boxes) {
  return writer_.share_run(converted(boxes, [&](const Hurtbox& box) {
    format::Hurtbox record = box.numbers;
    record.tags = bake_tags(project_, box.tags, writer_);
    record.blocking = bake_tags(project_, box.blocking, writer_);
    needs_.hurtbox_reach = std::max(
        needs_.hurtbox_reach, std::abs(record.at.forward) + std::abs(record.at.right) + std::max(record.radius, 0));
    return record;
  }));
}

uint32_t SpaceBaker::bake_throw(const Throw* rules) {
  if (rules == nullptr) return 0;
  format::Throw record = rules->numbers;
  record.on_release = {.victim = rules_.bake_effect(rules->release_victim),
                       .attacker = rules_.bake_effect(rules->release_attacker)};
  record.on_escape = {.victim = rules_.bake_effect(rules->escape_victim),
                      .attacker = rules_.bake_effect(rules->escape_attacker)};
  return 1 + writer_.share(record);
}

void SpaceBaker::fill_in(format::Settings& settings) const {
  settings.hurtbox_reach = needs_.hurtbox_reach;
  settings.bodies_collide = as_flag(project_.rules.bodies_collide);
  settings.has_paths = as_flag(needs_.has_paths != 0 || has_traced_paths(project_));
  settings.has_lunges = as_flag(has_lunges(project_));
  settings.has_landings = as_flag(
      std::ranges::any_of(project_.movesets, [&](const Moveset& each) { return has_landings(project_, each); }));
  settings.has_clashes = needs_.has_clashes;
  settings.projectile_capacity = needs_.projectile_capacity;
  settings.projectile_victims = needs_.projectile_victims;
  settings.launches_at_once = needs_.launches_at_once;
  settings.has_own_reaches = needs_.has_own_reaches | settings.has_paths;
}

format::Run<format::BladePose> bake_path(BladePath path, TableWriter& writer) {
  return writer.share_run(std::vector(path.begin(), path.end()));
}

bool has_traced_paths(const Project& project) {
  const auto of_grip = [](const Grip& grip) {
    return std::ranges::any_of(grip.animation_sets, [](const AnimationSet& set) {
      return std::ranges::any_of(set.animations, [](const Animation& each) { return !each.entry->paths.empty(); });
    });
  };
  return std::ranges::any_of(project.weapons, [&](const Weapon& weapon) {
    return of_grip(weapon.alone) || std::ranges::any_of(weapon.pairs, of_grip);
  });
}

bool has_lunges(const Project& project) {
  // At the top attack speed this is 80 cm a tick, which is about a body's width.
  constexpr int64_t fast_in_a_frame = 20 * int64_t{format::centimetre};
  const auto is_fast = [](RootMotion motion, int64_t frames) {
    return std::abs(motion.forward) + std::abs(motion.right) > fast_in_a_frame * frames;
  };
  bool has_one = false;
  // A warp packs a move's travel into its own frames, and may stretch it.
  int64_t frames_of_clips = INT32_MAX;
  for_each_own_move(project, [&](const Move& move, const Moveset& /*moveset*/) {
    if (move.hits.empty()) return;
    int64_t frames = move.length;
    if (move.warp != nullptr) {
      const Frames warp = move.warp_frames();
      frames = int64_t{warp.last + 1 - warp.first} * format::scale_unit /
               std::max<int64_t>(move.warp->max_scale, format::scale_unit);
      if (!move.root_motion) frames_of_clips = std::min(frames_of_clips, frames);
    }
    has_one = has_one || (move.root_motion && is_fast(*move.root_motion, frames));
  });
  // A push starts fast, and one that lifts takes its time from gravity, so it counts as a single frame.
  for_each_effect(project, [&](const Effect& effect) {
    const format::Push& push = effect.push;
    has_one = has_one || std::abs(push.away) + std::abs(push.along.forward) + std::abs(push.along.right) >
                             fast_in_a_frame * format::max_speed / format::scale_unit;
  });
  const auto of_clip = [&](const Clip& clip) {
    return clip.whole &&
           is_fast(clip.root_motion,
                   std::min(int64_t{clip.whole->end} * project.settings.tick_rate / 1'000'000, frames_of_clips));
  };
  return has_one || std::ranges::any_of(project.skeletons,
                                        [&](const Skeleton& each) { return std::ranges::any_of(each.clips, of_clip); });
}

uint64_t escape_inputs_of(const Project& project) {
  uint64_t inputs = 0;
  for (const Moveset& moveset : project.movesets) {
    for (const Move* move : moveset.moves)
      inputs |= move->throw_rules == nullptr ? 0 : move->throw_rules->numbers.escape_inputs;
  }
  return inputs;
}

}  // namespace riposte::compiler
