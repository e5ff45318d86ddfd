#include "level.hpp"

#include "reach.hpp"

namespace riposte::runtime {

std::optional<Vector> cast_ray(const Actor& actor, Vector from, Vector to) {
  if (actor.scene == nullptr || actor.scene->raycast == nullptr) return std::nullopt;
  const riposte_vector start = to_public(from);
  const riposte_vector end = to_public(to);
  riposte_vector hit = start;
  if (actor.scene->raycast(actor.scene->context, actor.state.id, &start, &end, &hit) == 0) return std::nullopt;
  return read_vector(hit).value_or(from);
}

bool can_see_from(const Actor& actor, Vector from, const Actor& target) {
  if (actor.scene == nullptr || actor.scene->can_see == nullptr) return true;
  const riposte_vector place = to_public(from);
  const riposte_vector other = to_public(target.position());
  return actor.scene->can_see(actor.scene->context, actor.state.id, &place, target.state.id, &other) != 0;
}

bool is_behind_wall(const Actor& actor, const Actor& other) {
  if (actor.scene == nullptr) return false;
  // A pit stops only a walk, and smoke only sight.
  if (actor.scene->wall == nullptr)
    return cast_ray(actor, actor.position(), other.position()) && !can_see_from(actor, actor.position(), other);
  const Vector centre = centre_of(actor);
  Capsule nearest = capsule_of(other, {});
  nearest.bottom.z = std::clamp(centre.z, nearest.bottom.z, nearest.bottom.z + nearest.rise);
  const riposte_vector from = to_public(centre);
  const riposte_vector to = to_public(nearest.bottom);
  riposte_vector hit = from;
  return actor.scene->wall(actor.scene->context, actor.state.id, &from, &to, &hit) != 0;
}

bool is_within_grasp(const Actor& actor, const Actor& other) {
  return height_gap(actor, other) == 0 && !is_behind_wall(actor, other);
}

bool may_target(const Actor& actor, const Actor& other) {
  return actor.scene->may_target == nullptr ||
         actor.scene->may_target(actor.scene->context, actor.state.id, other.state.id) != 0;
}

void draw(const Actor& actor, uint32_t purpose, Vector from, Vector to, int64_t radius) {
  if (!is_drawing(actor)) return;
  const riposte_shape shape{.purpose = purpose,
                            .fighter = actor.state.id,
                            .from = to_public(from),
                            .to = to_public(to),
                            .radius = to_centimetres(radius)};
  actor.scene->draw(actor.scene->context, &shape);
}

}  // namespace riposte::runtime
