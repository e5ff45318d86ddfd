#pragma once

#include "riposte/scene.h"
#include "session/arena_map.hpp"

namespace riposte::compiler {

inline runtime::Vector to_fixed(const riposte_vector& place) {
  return runtime::read_vector(place).value_or(runtime::Vector{});
}

inline uint32_t answer_with(const std::optional<runtime::Vector>& found, riposte_vector* place) {
  if (found) *place = runtime::to_public(*found);
  return found ? 1 : 0;
}

// Sets a scene's callbacks for sight, walls and navigation. `MapOf` gives the map for the scene's context.
template <auto MapOf>
void navigate_by(riposte_scene& scene) {
  scene.can_see = [](void* context, uint32_t, const riposte_vector* from, uint32_t, const riposte_vector* to) {
    return MapOf(context).is_in_sight(to_fixed(*from), to_fixed(*to)) ? 1U : 0U;
  };
  scene.wall = [](void* context, uint32_t, const riposte_vector* from, const riposte_vector* to, riposte_vector* hit) {
    return answer_with(MapOf(context).first_obstacle(to_fixed(*from), to_fixed(*to)), hit);
  };
  scene.project = [](void* context, uint32_t, riposte_vector* place) {
    return answer_with(MapOf(context).nearest_free(to_fixed(*place)), place);
  };
  scene.raycast = [](void* context, uint32_t, const riposte_vector* from, const riposte_vector* to,
                     riposte_vector* hit) {
    return answer_with(MapOf(context).first_block(to_fixed(*from), to_fixed(*to)), hit);
  };
  scene.find_path = [](void* context, uint32_t, const riposte_vector* from, const riposte_vector* to,
                       riposte_vector* corner, double* length) {
    const std::optional<ArenaMap::Route> route = MapOf(context).route(to_fixed(*from), to_fixed(*to));
    if (!route) return 0U;
    *length = runtime::to_centimetres(route->length);
    return answer_with(route->corner, corner);
  };
}

}  // namespace riposte::compiler
