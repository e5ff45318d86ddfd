#include "detection.hpp"

#include <utility>

#include "../scene/level.hpp"
#include "../scene/reach.hpp"
#include "../state/loadout.hpp"
#include "contact.hpp"
#include "victims.hpp"

namespace riposte::runtime {
namespace {

// `test_for` takes an open hit's traits and weapon. It gives how far the hit can reach, and a test of a victim, which
// says when it is touched, if ever.
template <typename Wanted, typename TestFor>
bool gather(const Actor& actor, riposte_contact_list& list, Wanted is_wanted, TestFor test_for) {
  if (actor.is_idle() || actor.is_executing()) return true;
  const State& state = actor.state;
  const auto hits = actor.tables.each(actor.move().hits);
  uint64_t count = list.count;
  for (uint32_t hit = 0; hit < hits.size(); ++hit) {
    const format::HitTraits traits = actor.traits(hits[hit]);
    if (!hits[hit].frames.covers(state.frame) || !is_wanted(traits)) continue;
    const auto probe = test_for(traits, actor.tables.get<format::Weapon>(weapon_in(state.loadout, traits.hand)));
    for_each_hostile(actor, probe.first, [&](const Actor& victim) {
      if (has_struck(actor, state.run, hit, victim.state.id)) return;
      const std::optional<int64_t> time = probe.second(victim);
      if (!time || is_behind_wall(actor, victim) || count++ >= list.capacity) return;
      riposte_contact& contact = list.contacts[count - 1];
      contact = contact_of(actor, hit, victim.state.id);
      contact.time = static_cast<double>(*time) / whole_tick;
    });
  }
  if (count <= list.capacity) list.count = static_cast<uint32_t>(count);
  return count <= list.capacity;
}

std::array<uint32_t, 3> low_bits(Vector place) {
  return {static_cast<uint32_t>(place.x), static_cast<uint32_t>(place.y), static_cast<uint32_t>(place.z)};
}

Vector offset_of(const std::array<uint32_t, 3>& place, Vector origin) {
  const std::array<uint32_t, 3> from = low_bits(origin);
  return {static_cast<int32_t>(place[0] - from[0]), static_cast<int32_t>(place[1] - from[1]),
          static_cast<int32_t>(place[2] - from[2])};
}

// The last tick's pose, unless it is missing or a leap away.
Pose pose_before(const State& state, const BladeMemory& memory, const Pose& now) {
  const Pose before{.base = offset_of(memory.base, state.body.position),
                    .end = offset_of(memory.end, state.body.position)};
  const bool is_fresh = memory.good_until != 0 && memory.good_until >= state.tick;
  return is_fresh && length(before.base) <= blade_range && length(before.end) <= blade_range ? before : now;
}

void draw_sweep(const Actor& actor, const Pose& from, const Pose& to, Vector facing, int64_t radius) {
  const Vector position = actor.state.body.position;
  const Pose middle = midway(from, to, facing);
  for (const Pose& pose : {from, midway(from, middle, facing), middle, midway(middle, to, facing), to})
    draw(actor, RIPOSTE_DRAW_BLADE, position + pose.base, position + pose.end, radius);
}

void draw_reach(const Actor& actor, int64_t reach, int64_t arc) {
  const Vector centre = centre_of(actor);
  for (const int64_t side : {-1, 0, 1})
    draw(actor, RIPOSTE_DRAW_REACH, centre,
         centre + direction_at(actor.state.body.yaw + (side * arc / 2)).scaled(reach, unit_length), 0);
}

}  // namespace

bool find_in_reach(const Actor& actor, riposte_contact_list& contacts) {
  return gather(
      actor, contacts, [](const format::HitTraits&) { return true; },
      [&](const format::HitTraits& traits, const format::Weapon& weapon) {
        const int64_t reach = traits.reach != 0 ? traits.reach : weapon.reach;
        if (is_drawing(actor)) draw_reach(actor, reach, traits.arc);
        return std::pair(reach,
                         [&actor, reach, arc = traits.arc, is_ranged = weapon.is_ranged != 0](const Actor& victim) {
                           // The nearer is touched sooner.
                           const std::optional<int64_t> distance = touch_by_reach(actor, victim, reach, arc, is_ranged);
                           return distance ? std::optional(*distance * whole_tick / (reach + 1)) : std::nullopt;
                         });
      });
}

bool sweep_blade(Actor& actor, uint8_t hand, const Pose& pose, riposte_contact_list& contacts) {
  State& state = actor.state;
  const Vector position = state.body.position;
  const Vector facing = direction_at(state.body.yaw);
  const Pose before = pose_before(state, state.blades[hand], pose);
  const int64_t range = (std::max)(length(before.base), length(pose.base)) +
                        (std::max)(length(before.end - before.base), length(pose.end - pose.base));
  const bool fits = gather(
      actor, contacts, [&](const format::HitTraits& traits) { return traits.hand == hand; },
      [&](const format::HitTraits&, const format::Weapon& weapon) {
        if (is_drawing(actor)) draw_sweep(actor, before, pose, facing, weapon.blade_radius);
        return std::pair(range + weapon.blade_radius, [&, thickness = weapon.blade_radius](const Actor& victim) {
          Capsule capsule = capsule_of(victim, position);
          capsule.radius += thickness;
          return first_touch(before, pose, facing, capsule);
        });
      });
  if (fits)
    state.blades[hand] = {
        .base = low_bits(position + pose.base), .end = low_bits(position + pose.end), .good_until = state.tick + 1};
  return fits;
}

}  // namespace riposte::runtime
