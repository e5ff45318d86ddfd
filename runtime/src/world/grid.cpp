#include "grid.hpp"

namespace riposte::runtime {
namespace {

void link_into_cell(const World& world, const Agent& agent) {
  const auto seat = static_cast<uint16_t>(seat_of(agent.id));
  uint16_t& head = bucket_of(world, agent.cell);
  world.links()[seat] = {.cell = agent.cell, .previous = format::no_index, .next = head};
  if (head != format::no_index) world.links()[head].previous = seat;
  head = seat;
}

void note_width(const World& world, const State& state) {
  const int32_t radius =
      state.body.radius != 0 ? state.body.radius : world.tables.get<format::Archetype>(state.archetype).radius;
  world.header().widest = (std::max)(world.header().widest, radius);
}

}  // namespace

void enter_grid(const World& world, Agent& agent) {
  const State& state = World::fighter_of(agent);
  agent.cell = cell_at(state.body.position.x, state.body.position.y);
  link_into_cell(world, agent);
  note_width(world, state);
}

void leave_grid(const World& world, const Agent& agent) {
  const std::span<GridLink> links = world.links();
  const GridLink link = links[seat_of(agent.id)];
  (link.previous == format::no_index ? bucket_of(world, link.cell) : links[link.previous].next) = link.next;
  if (link.next != format::no_index) links[link.next].previous = link.previous;
}

void update_grid(const World& world, Agent& agent) {
  const State& state = World::fighter_of(agent);
  note_width(world, state);
  if (agent.cell == cell_at(state.body.position.x, state.body.position.y)) return;
  leave_grid(world, agent);
  enter_grid(world, agent);
}

void rebuild_grid(const World& world) {
  std::ranges::fill(world.buckets(), format::no_index);
  world.for_each_agent([&](const Agent& agent) { link_into_cell(world, agent); });
}

}  // namespace riposte::runtime
