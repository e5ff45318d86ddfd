// How long `riposte validate` takes to refuse content just past each limit, beside accepting content at it.
#include <iostream>

#include "benchmarks/targets/measure.hpp"
#include "hardening/limit_cases.hpp"
#include "support/workspace.hpp"

int main() {
  using namespace riposte::testing;
  try {
    std::cout << fmt::format("{:<20}{:>12}{:>12}{:>8}\n", "Limit", "refused", "accepted", "ratio");
    for (const LimitCase& limit : limit_cases()) {
      const Workspace past(limit.make(limit.max + 1));
      const Workspace within(limit.make(limit.max));
      const std::string validate = "ulimit -v 2000000 && riposte validate >/dev/null";
      const auto [refused, accepted] = riposte::benchmark::time_in_turn(
          3, {[&] { past.succeed(validate + " 2>&1; test $? = 1 -o $? = 2"); }, [&] { within.succeed(validate); }});
      std::cout << fmt::format("{:<20}{:>10.3f} s{:>10.3f} s{:>8.2f}\n", limit.name, refused, accepted,
                               refused / accepted)
                << std::flush;
    }
    return 0;
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
