// How long `riposte graph` takes to draw a cross-linked moveset, as it grows.
#include <iostream>

#include <fmt/format.h>

#include "benchmarks/targets/measure.hpp"
#include "support/cross_linked.hpp"
#include "support/workspace.hpp"

int main() {
  using namespace riposte::testing;
  try {
    std::cout << fmt::format("{:<8}{:>10}{:>10}\n", "Moves", "SVG", "PNG");
    for (const std::size_t count : {120U, 600U, 1200U}) {
      const Workspace project(cross_linked(count));
      const auto [svg, png] = riposte::benchmark::time_in_turn(
          3, {[&] { project.succeed("riposte graph -o g.svg"); }, [&] { project.succeed("riposte graph -o g.png"); }});
      std::cout << fmt::format("{:<8}{:>8.2f} s{:>8.2f} s\n", count, svg, png) << std::flush;
    }
    return 0;
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
