#include "travel.hpp"

#include "../scene/level.hpp"

namespace riposte::runtime {
namespace {

int32_t saturated(int64_t value) { return static_cast<int32_t>(std::clamp<int64_t>(value, INT32_MIN, INT32_MAX)); }

}  // namespace

void travel(Actor& actor, Vector offset) {
  if (offset == Vector{}) return;
  Body& body = actor.state.body;
  if (actor.scene == nullptr && !actor.is_in_stage) {
    body.untested_travel = {saturated(body.untested_travel[0] + offset.x),
                            saturated(body.untested_travel[1] + offset.y)};
  } else if (const std::optional<Vector> hit = cast_ray(actor, body.position, inside_world(body.position + offset))) {
    // From a point exactly on a thin wall, the next ray would miss it.
    constexpr int64_t gap = format::centimetre / 16;
    const Vector to_hit = (*hit - body.position).flat();
    const int64_t distance = length(to_hit);
    if (distance - gap < length(offset)) offset = distance <= gap ? Vector{} : to_hit.scaled(distance - gap, distance);
  }
  body.position = inside_world(body.position + offset);
}

void test_travel(Actor& actor) {
  Body& body = actor.state.body;
  const Vector offset{body.untested_travel[0], body.untested_travel[1], 0};
  if (offset == Vector{}) return;
  body.untested_travel = {};
  body.position = inside_world(body.position - offset);
  travel(actor, offset);
}

}  // namespace riposte::runtime
