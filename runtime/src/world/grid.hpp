// Finds an agent's neighbours without looking at the rest. The order that it gives them in is no part of the state, so
// no result may depend on it.
#pragma once

#include <utility>

#include "world.hpp"

namespace riposte::runtime {

inline constexpr int64_t cell_size = 512 * int64_t{format::centimetre};
// How far the host may move a body between a step and a search, and still have it found.
inline constexpr int64_t grid_slack = 100 * int64_t{format::centimetre};

// Shifted, so that the division rounds down.
inline Cell cell_at(int64_t x, int64_t y) {
  return {.x = static_cast<int32_t>((x + (4 * world_edge)) / cell_size),
          .y = static_cast<int32_t>((y + (4 * world_edge)) / cell_size)};
}

inline uint16_t& bucket_of(const World& world, Cell cell) {
  const std::span<uint16_t> buckets = world.buckets();
  const uint32_t mixed = (static_cast<uint32_t>(cell.y) * 0x9E37'79B1U >> 12U) + static_cast<uint32_t>(cell.x);
  return buckets[mixed & (buckets.size() - 1)];
}

void enter_grid(const World& world, Agent& agent);
void leave_grid(const World& world, const Agent& agent);
// Follows its fighter's body.
void update_grid(const World& world, Agent& agent);
// From each agent's own `cell`.
void rebuild_grid(const World& world);

// Calls `use` with every agent within `radius` of a place on the level, and with some that are further.
template <typename Use>
void for_each_near(const World& world, Vector place, int64_t radius, Use use) {
  const int64_t reach = radius + grid_slack;
  const Cell first = cell_at(place.x - reach, place.y - reach);
  const Cell last = cell_at(place.x + reach, place.y + reach);
  if (int64_t{last.x - first.x + 1} * (last.y - first.y + 1) > world.header().seats_used) {
    world.for_each_agent(use);
    return;
  }
  const std::span<const GridLink> links = world.links();
  // In batches, so that their seats are fetched from memory together.
  std::array<Agent*, 32> batch{};
  std::size_t count = 0;
  const auto use_batch = [&] {
    for (Agent* agent : std::span(batch).first(std::exchange(count, 0))) use(*agent);
  };
  for (Cell cell = first; cell.y <= last.y; ++cell.y) {
    for (cell.x = first.x; cell.x <= last.x; ++cell.x) {
      for (uint16_t seat = bucket_of(world, cell); seat != format::no_index; seat = links[seat].next) {
        if (links[seat].cell != cell) continue;
        world.prefetch_fighter(seat);
        batch[count++] = &world.seat(seat).agent;
        if (count == batch.size()) use_batch();
      }
    }
  }
  use_batch();
}

}  // namespace riposte::runtime
