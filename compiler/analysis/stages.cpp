#include "analysis/stages.hpp"

#include "bake/space_baker.hpp"

namespace riposte::compiler {
namespace {

constexpr int64_t one_centimetre = format::centimetre;

bool has_push(const std::optional<Effect>& effect) { return effect && pushes(*effect); }

bool contact_pushes(const ContactEffects* effects) {
  return effects != nullptr &&
         (std::ranges::any_of(effects->victim, has_push) || std::ranges::any_of(effects->attacker, has_push));
}

bool hit_uses_space(const Hit& hit) {
  return hit.projectile != nullptr || !hit.path.empty() || hit.traits.width != 0 || hit.traits.has_heights != 0 ||
         contact_pushes(hit.effects) ||
         std::ranges::any_of(hit.cases, [](const Case* each) { return contact_pushes(each->effects); });
}

bool move_uses_space(const Move* move) {
  return move->throw_rules != nullptr || move->land.target != no_index || !move->hurtboxes.empty() ||
         std::ranges::any_of(move->effects, pushes) || std::ranges::any_of(move->hits, hit_uses_space);
}

bool meter_pushes(const Resource& rules) {
  return (rules.on_full != nullptr && pushes(*rules.on_full)) || (rules.on_empty != nullptr && pushes(*rules.on_empty));
}

// How far ahead of its fighter the hit starts to strike.
int32_t near_end_of(const Hit& hit) {
  if (hit.projectile != nullptr) {
    const format::Projectile& flight = hit.projectile->numbers;
    return flight.is_from_target != 0 ? 0 : flight.offset.forward - flight.radius;
  }
  return hit.path.empty() ? 0 : hit.path[hit.path.size() / 2].base.forward;
}

}  // namespace

bool uses_space(const Project& project) {
  const auto of_moveset = [](const Moveset& each) { return std::ranges::any_of(each.moves, move_uses_space); };
  const auto of_archetype = [](const Archetype& each) {
    return !each.hurtboxes.empty() || std::ranges::any_of(each.resources, meter_pushes);
  };
  return project.rules.bodies_collide || std::ranges::any_of(project.movesets, of_moveset) ||
         std::ranges::any_of(project.archetypes, of_archetype) || has_traced_paths(project) ||
         std::ranges::any_of(project.resources, meter_pushes) ||
         std::ranges::any_of(project.statuses, [](const StatusRules& each) { return has_push(each.pulse); });
}

bool launches_projectiles(const Move& move) {
  return std::ranges::any_of(
      move.hits, [](const Hit& hit) { return hit.projectile != nullptr && hit.traits.is_found_by_game == 0; });
}

std::vector<const Hurtbox*> hurtboxes_of(const Exposure& fighter) {
  std::vector<const Hurtbox*> all;
  all.reserve(fighter.archetype->hurtboxes.size());
  for (const Hurtbox& each : fighter.archetype->hurtboxes) all.push_back(&each);
  for (const Move* move : fighter.moves) {
    for (const Hurtbox& each : move->hurtboxes) all.push_back(&each);
  }
  return all;
}

bool victim_may_slide(const Project& project, const Exposures& exposures) {
  const Exposure& victim = exposures.victim;
  const auto may_step = [&](const Move* move) { return move->root_motion.has_value() || !project.skeletons.empty(); };
  const auto slides = [](const Exposure::Source& source) { return pushes_on_the_level(*source.effect); };
  return std::ranges::any_of(victim.effects, slides) || std::ranges::any_of(victim.moves, may_step);
}

bool is_worth_playing(const Project& project, const Matchup& pair, const Exposures& exposures) {
  const bool slides = pair.is_in_space() && victim_may_slide(project, exposures);
  if (pair.stage == Stage::corner && !slides) return false;
  if (!pair.walks) return true;
  const auto steps_back = [](const Move* move) { return move->root_motion && move->root_motion->forward < 0; };
  const auto recoils = [](const Exposure::Source& source) { return pushes_on_the_level(*source.effect); };
  const Exposure& attacker = exposures.attacker;
  return attacker.archetype->numbers.walk_speed > 0 &&
         ((slides && pair.stage == Stage::open) || std::ranges::any_of(attacker.moves, steps_back) ||
          std::ranges::any_of(attacker.effects, recoils));
}

std::set<int32_t> spacings_for(const Project& project, const FighterSetup& attacker, int32_t close) {
  constexpr int64_t step = 50 * one_centimetre;
  std::set<int32_t> spacings;
  for (const Move* move : project.movesets[attacker.moveset].moves) {
    const bool passes = (move->passes || !project.rules.bodies_collide) && move->warp == nullptr;
    const int64_t lunge = passes ? move->root_motion.value_or(RootMotion{}).forward : 0;
    for (const Hit& hit : move->hits) {
      const int64_t beyond = near_end_of(hit) + (lunge * hit.frames.first / std::max<int64_t>(move->length, 1)) - close;
      if (beyond > 0) spacings.insert(runtime::saturated(close + (((beyond / step) + 1) * step)));
    }
  }
  return spacings;
}

// Its figures are within the bounds of a scenario's arena.
Arena corner_of(const Project& project, const Matchup& matchup) {
  constexpr int64_t half = 50'000 * one_centimetre;
  const int64_t clearance = std::clamp<int64_t>(archetype_of(project, matchup.victim).numbers.radius,
                                                5 * one_centimetre, 1000 * one_centimetre);
  const int64_t face = matchup.distance + clearance;
  return {.ground = {.min = {-half, -half, 0}, .max = {half, half, 0}},
          .clearance = clearance,
          .obstacles = {{.min = {face, -half, 0}, .max = {face + (200 * one_centimetre), half, 0}}}};
}

}  // namespace riposte::compiler
