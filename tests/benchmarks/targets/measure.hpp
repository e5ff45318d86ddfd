// What the benchmarks share. Each times a thing and its peer in turn, so that both meet the same machine.
#pragma once

#include <algorithm>
#include <array>
#include <chrono>
#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "riposte/riposte.hpp"

namespace riposte::benchmark {

// The median seconds of each.
inline std::array<double, 2> time_in_turn(std::size_t rounds, const std::array<std::function<void()>, 2>& works) {
  std::array<std::vector<double>, 2> seconds;
  for (std::size_t round = 0; round < 2 * rounds; ++round) {
    const auto start = std::chrono::steady_clock::now();
    works.at(round % 2)();
    seconds.at(round % 2).push_back(std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
  }
  for (std::vector<double>& each : seconds) std::ranges::sort(each);
  return {seconds[0][rounds / 2], seconds[1][rounds / 2]};
}

// A row of the table.
void report(std::string_view what, const std::string& own, const std::string& peer, double ratio, double max);

// The project, and in peer.json the same moves for flatc.
void generate_project(const std::filesystem::path& folder, uint32_t movesets, bool with_peer);

// Leaves tables.rpb and peer.bin in the folder.
void measure_bakes(const std::filesystem::path& folder);
void measure_loading(const std::vector<char>& tables, const std::vector<char>& peer);
void measure_choices(const Tables& tables, const std::vector<char>& peer);
void measure_ticks(const Tables& tables);

}  // namespace riposte::benchmark
