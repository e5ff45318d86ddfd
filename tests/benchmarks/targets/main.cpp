// Measures the tools and the runtime, each beside a peer, on 100 movesets of 200 moves.
// With --runtime it leaves out the bakes, and uses the files of the last run.
#include <iostream>

#include <fmt/format.h>

#include "benchmarks/targets/measure.hpp"
#include "standalone/baked_files.hpp"

void riposte::benchmark::report(std::string_view what, const std::string& own, const std::string& peer, double ratio,
                                double max) {
  std::cout << fmt::format("{:<48}{:>12}{:>12}{:>8.2f}{:>8.2f}  {}\n", what, own, peer, ratio, max,
                           ratio <= max ? "met" : "missed")
            << std::flush;
}

int main(int count, char** arguments) {
  using namespace riposte::benchmark;
  const std::string folder = RIPOSTE_BINARY_DIR "/benchmark";
  try {
    std::cout << fmt::format("{:<48}{:>12}{:>12}{:>8}{:>8}\n", "", "Riposte", "beside", "ratio", "target");
    if (count < 2 || std::string_view(arguments[1]) != "--runtime") measure_bakes(folder);
    const std::vector<char> bytes = riposte::testing::bytes_of_file(folder + "/tables.rpb");
    const std::vector<char> peer = riposte::testing::bytes_of_file(folder + "/peer.bin");
    measure_loading(bytes, peer);
    const riposte::Tables tables(bytes.data(), bytes.size());
    measure_choices(tables, peer);
    measure_ticks(tables);
    return 0;
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
