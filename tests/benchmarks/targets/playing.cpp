#include <cstring>

#include <fmt/format.h>
#include <peer_generated.h>

#include "benchmarks/targets/measure.hpp"
#include "standalone/counted_allocations.hpp"
#include "support/random.hpp"

namespace riposte::benchmark {
namespace {

std::string milliseconds(double seconds) { return fmt::format("{:.3f} ms", seconds * 1e3); }

}  // namespace

void measure_loading(const std::vector<char>& tables, const std::vector<char>& peer) {
  const auto load = [&] {
    const std::size_t before = testing::allocations();
    if (Tables(tables.data(), tables.size()).status() != RIPOSTE_OK || testing::allocations() != before)
      throw std::runtime_error("loading failed, or allocated");
  };
  const auto verify = [&] {
    flatbuffers::Verifier verifier(reinterpret_cast<const uint8_t*>(peer.data()), peer.size());
    if (!peer::VerifyProjectBuffer(verifier)) throw std::runtime_error("the FlatBuffers file is bad");
  };
  const auto [own, other] = time_in_turn(101, {load, verify});
  report("Load, with no allocation, beside its verifier", milliseconds(own), milliseconds(other), own / other, 1);
}

void measure_ticks(const Tables& tables) {
  constexpr uint32_t fighters = 10'000;
  const std::size_t size = riposte_fighter_size(tables.handle());
  std::vector<std::byte> states(fighters * size);
  std::vector<std::byte> copy(states.size());
  std::vector<riposte_event> room(tables.info().event_capacity);
  riposte_event_list events = RIPOSTE_EVENT_LIST(room.data(), static_cast<uint32_t>(room.size()));
  testing::Random rng(3);
  std::vector<riposte_fighter*> handles(fighters);
  for (uint32_t index = 0; index < fighters; ++index) {
    riposte_fighter_init(&states[index * size], size, tables.handle(), &handles[index]);
    riposte_fighter_equip(handles[index], tables.handle(), rng.below(tables.count(RIPOSTE_KIND_WEAPON)), RIPOSTE_NONE,
                          RIPOSTE_NONE, &events);
    for (const char* tag : {"State.Grounded", "State.Stance.High", "Buff.Rage"})
      riposte_fighter_add_tag(handles[index], tables.handle(), tables.find(RIPOSTE_KIND_TAG, tag));
  }
  // Drawn beforehand, so that the draws are not timed. Its length is prime, so no fighter repeats itself soon.
  std::vector<uint8_t> presses(100'003);
  const uint32_t inputs = tables.count(RIPOSTE_KIND_INPUT);
  std::ranges::generate(presses, [&] { return static_cast<uint8_t>(rng.below(std::size_t{10} * inputs)); });
  std::size_t next = 0;
  std::size_t reported = 0;
  const auto tick = [&] {
    for (riposte_fighter* fighter : handles) {
      next = next + 1 == presses.size() ? 0 : next + 1;
      if (const uint32_t input = presses[next]; input < inputs) {
        riposte_fighter_press(fighter, tables.handle(), input, &events);
        riposte_fighter_release(fighter, tables.handle(), input, &events);
      }
      riposte_fighter_step(fighter, tables.handle(), nullptr, &events);
      reported += std::exchange(events.count, 0);
    }
  };
  for (int warming = 0; warming < 600; ++warming) tick();
  const auto [own, other] = time_in_turn(501, {tick, [&] { std::memcpy(copy.data(), states.data(), states.size()); }});
  if (reported < fighters || copy != states) throw std::runtime_error("the fighters did nothing");
  report("A tick of 10,000 fighters, beside memcpy", milliseconds(own), milliseconds(other), own / other, 2);
}

}  // namespace riposte::benchmark
