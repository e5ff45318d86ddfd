// A world's bytes: a header, its seats, and then the grid, which is no part of the state.
#pragma once

#include <optional>

#include "agent.hpp"

namespace riposte::runtime {

inline constexpr uint32_t max_agents = 0xFFFF;

enum class Phase : uint8_t { between_ticks, auditing, thinking, stepping };

struct WorldHeader {
  uint32_t runtime_version;
  uint32_t tables_checksum;
  uint32_t capacity;
  uint32_t seats_used;  // none past these has ever been taken
  uint32_t agents;
  uint32_t first_free;  // none before it is free
  uint32_t tick;
  uint32_t cursor;  // the seat at which a step goes on
  uint64_t dice;
  int32_t widest;  // the greatest radius that a body has had
  Phase phase;
  std::array<uint8_t, 3> unused;

  [[nodiscard]] bool is_for(format::View tables) const {
    return runtime_version == RIPOSTE_VERSION && tables_checksum == tables.header().checksum;
  }
};
static_assert(std::has_unique_object_representations_v<WorldHeader>);

struct GridLink {
  Cell cell;
  uint16_t previous;
  uint16_t next;
};

constexpr uint32_t seat_of(uint32_t id) { return id & 0xFFFFU; }

// A view, for the length of one call.
class World {
 public:
  // Nothing where the memory is null, misaligned, or holds a world of other tables.
  static std::optional<World> of(const riposte_world* memory, format::View tables);
  static std::size_t bytes_needed(format::View tables, uint32_t capacity);
  static World make(void* memory, format::View tables, uint32_t capacity, uint64_t seed);

  [[nodiscard]] WorldHeader& header() const { return *reinterpret_cast<WorldHeader*>(bytes_); }
  [[nodiscard]] uint32_t now() const { return header().tick; }
  [[nodiscard]] std::size_t seat_offset(uint32_t seat) const { return sizeof(WorldHeader) + (seat * stride_); }
  [[nodiscard]] std::span<std::byte> state() const { return {bytes_, seat_offset(header().seats_used)}; }

  [[nodiscard]] Seat& seat(uint32_t index) const { return *reinterpret_cast<Seat*>(bytes_ + seat_offset(index)); }
  [[nodiscard]] static State& fighter_of(const Agent& agent) {
    return *reinterpret_cast<State*>(reinterpret_cast<Seat*>(const_cast<Agent*>(&agent)) + 1);
  }
  [[nodiscard]] Agent* find(uint32_t id) const {
    if (seat_of(id) >= header().seats_used) return nullptr;
    Agent& agent = seat(seat_of(id)).agent;
    return agent.is_present != 0 && agent.id == id ? &agent : nullptr;
  }
  // A large world outgrows the cache, and seats lie too far apart for the processor to guess the next.
  void prefetch_fighter(uint32_t index) const { prefetch(index, sizeof(Seat), offsetof(State, buffer)); }
  void prefetch_agent(uint32_t index, std::size_t size = offsetof(Agent, overrides)) const { prefetch(index, 0, size); }
  template <typename Use>
  void for_each_agent(Use use) const {
    for (uint32_t index = 0; index < header().seats_used; ++index) {
      prefetch_agent(index + 8, 1);
      prefetch_fighter(index + 8);
      if (seat(index).agent.is_present != 0) use(seat(index).agent);
    }
  }

  // Null where it is full. `archetype` may be RIPOSTE_NONE.
  Agent* add(uint32_t archetype, Vector position, int64_t yaw) const;  // NOLINT(modernize-use-nodiscard)
  // Its grant must have ended.
  void remove(Agent& agent) const;

  [[nodiscard]] std::span<GridLink> links() const {
    return {reinterpret_cast<GridLink*>(bytes_ + seat_offset(header().capacity)), header().capacity};
  }
  [[nodiscard]] std::span<uint16_t> buckets() const {
    return {reinterpret_cast<uint16_t*>(links().data() + header().capacity), bucket_count(header().capacity)};
  }

  format::View tables;

 private:
  World(void* memory, format::View its_tables)
      : tables(its_tables),
        bytes_(static_cast<std::byte*>(memory)),
        stride_(sizeof(Seat) + Actor::bytes_needed(its_tables)) {}
  void prefetch([[maybe_unused]] uint32_t index, [[maybe_unused]] std::size_t from,
                [[maybe_unused]] std::size_t size) const {
#if defined(__GNUC__)
    if (index >= header().seats_used) return;
    for (std::size_t offset = 0; offset < size; offset += 64)
      __builtin_prefetch(bytes_ + seat_offset(index) + from + offset);
    // g++ drops the calls of a function that does nothing but prefetch.
    __asm__ volatile("");
#endif
  }
  static std::size_t bucket_count(uint32_t capacity) { return std::bit_ceil(capacity) * std::size_t{4}; }

  std::byte* bytes_;
  std::size_t stride_;
};

// What an agent is when it has just been given these tactics. RIPOSTE_NONE is the stock ones.
void take_tactics(Agent& agent, format::View tables, uint32_t tactics, uint32_t now);

}  // namespace riposte::runtime
