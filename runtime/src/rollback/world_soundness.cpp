#include "world_soundness.hpp"

#include "soundness.hpp"

namespace riposte::runtime {
namespace {

bool is_within_box(Vector vector, int64_t bound) {
  return std::ranges::all_of(std::array{vector.x, vector.y, vector.z},
                             [&](int64_t each) { return each >= -bound && each <= bound; });
}

class SnapshotJudge {
 public:
  SnapshotJudge(const World& world, const std::byte* snapshot)
      : world_(world), snapshot_(snapshot), header_(read<WorldHeader>(0)) {}

  [[nodiscard]] bool holds() const {
    if (header_.capacity != world_.header().capacity || header_.seats_used > header_.capacity ||
        header_.first_free > header_.seats_used || header_.cursor > header_.seats_used ||
        header_.phase > Phase::stepping || header_.widest < 0 || header_.widest > format::max_body_size)
      return false;
    std::ranges::fill(world_.links(), GridLink{});
    uint32_t agents = 0;
    for (uint32_t index = 0; index < header_.seats_used; ++index) {
      const Seat seat = seat_at(index);
      if (!is_sound_seat(seat, index)) return false;
      agents += seat.agent.is_present;
    }
    for (uint32_t index = 0; index < header_.seats_used; ++index) {
      if (!matches_tally(seat_at(index), world_.links()[index])) return false;
    }
    return agents == header_.agents;
  }

 private:
  template <typename Type>
  [[nodiscard]] Type read(std::size_t offset) const {
    Type value{};
    std::memcpy(static_cast<void*>(&value), snapshot_ + offset, sizeof(Type));
    return value;
  }
  [[nodiscard]] Seat seat_at(uint32_t index) const { return read<Seat>(world_.seat_offset(index)); }

  // A link's cell counts the tokens and holders of the seat's pool, and its `next` the members of its engagement.
  static bool matches_tally(const Seat& seat, const GridLink& tally) {
    const PoolState& pool = seat.agent.pool;
    return pool.held == static_cast<uint32_t>(tally.cell.x) && pool.holders == static_cast<uint32_t>(tally.cell.y) &&
           pool.engagements <= pool.holders && seat.engagement.members == tally.next;
  }

  void count_grant(const Grant& grant) const {
    ++world_.links()[grant.engagement].next;
    if (seat_of(grant.target) >= header_.seats_used) return;
    const Agent target = seat_at(seat_of(grant.target)).agent;
    if (target.is_present == 0 || target.id != grant.target) return;
    Cell& tally = world_.links()[seat_of(grant.target)].cell;
    tally = {.x = tally.x + grant.tokens, .y = tally.y + 1};
  }

  [[nodiscard]] bool is_sound_seat(const Seat& seat, uint32_t index) const {
    const Agent& agent = seat.agent;
    if (!is_within_box(seat.engagement.axis, 2 * unit_length) || seat.engagement.prediction > format::max_ticks ||
        seat_of(agent.id) != index)
      return false;
    if (agent.is_present == 0) {
      Agent empty{};
      empty.id = agent.id;
      return index >= header_.first_free && std::memcmp(&agent, &empty, sizeof(Agent)) == 0;
    }
    StateCopy copy(snapshot_ + world_.seat_offset(index) + sizeof(Seat), Actor::bytes_needed(world_.tables));
    const Actor actor(copy.state(), world_.tables);
    if (agent.is_present != 1 || !actor.state.is_for(world_.tables) || !is_sound_state(actor) ||
        agent.tactics >= world_.tables.count<format::Tactics>() || !has_sound_figures(agent))
      return false;
    const auto attacks = world_.tables.each(world_.tables.get<format::Tactics>(agent.tactics).attacks);
    if (agent.chosen_attack != no_attack && agent.chosen_attack >= attacks.size()) return false;
    if (agent.grant.stage == Stage::none) {
      const Grant none{};
      return std::memcmp(&agent.grant, &none, sizeof(Grant)) == 0;
    }
    if (!is_sound_grant(agent.grant, attacks) || agent.grant.target != agent.known_target) return false;
    count_grant(agent.grant);
    return true;
  }

  static bool has_sound_figures(const Agent& agent) {
    const std::array places{agent.last_position, agent.intent.destination, agent.footwork.raw,
                            agent.footwork.destination};
    for (uint32_t what = 0; what < override_count; ++what) {
      if (agent.overrides[what] != RIPOSTE_NONE && agent.overrides[what] > most_forced[what]) return false;
    }
    return std::ranges::all_of(places, [](Vector place) { return is_within_box(place, world_edge); }) &&
           is_within_box(agent.velocity, 2 * int64_t{format::max_length}) && agent.footwork.gait <= Gait::placed &&
           agent.order_count <= order_capacity && std::ranges::all_of(agent.orders, [](const Order& order) {
             return order.kind <= RIPOSTE_ORDER_MOVE && is_within_box(order.point, world_edge);
           });
  }

  [[nodiscard]] bool is_sound_grant(const Grant& grant, format::Records<format::Attack> attacks) const {
    if (grant.stage > Stage::striking || grant.engagement >= header_.seats_used || grant.tokens > format::max_tokens)
      return false;
    if (grant.stage == Stage::with_the_host) return true;
    const format::View tables = world_.tables;
    if (grant.moveset >= tables.count<format::Moveset>()) return false;
    if (grant.attack == no_attack) return grant.move < tables.get<format::Moveset>(grant.moveset).slots.count;
    if (grant.attack >= attacks.size()) return false;
    const auto steps = tables.each(attacks[grant.attack].steps);
    const Recital& recital = grant.recital;
    if (recital.step >= steps.size())
      return recital.step == steps.size() && recital.inputs_held == 0 && recital.is_pressed == 0;
    return recital.inputs_held == 0 || recital.inputs_held == steps[recital.step].inputs;
  }

  const World& world_;
  const std::byte* snapshot_;
  WorldHeader header_;
};

}  // namespace

bool is_sound_snapshot(const World& world, const std::byte* snapshot) { return SnapshotJudge(world, snapshot).holds(); }

}  // namespace riposte::runtime
