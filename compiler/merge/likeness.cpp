#include "merge/likeness.hpp"

#include <algorithm>
#include <iterator>

#include "merge/pairing.hpp"

namespace riposte::compiler {
namespace {

// The time grows with the number of pairs. Past this many, only the things that are exactly alike are found.
constexpr std::size_t max_compared_pairs = 250'000;

struct Nearest {
  double likeness = 0;
  std::size_t other = no_item;  // none where two are equally near

  void consider(double value, std::size_t candidate) {
    if (value >= likeness) *this = {value, value > likeness ? candidate : no_item};
  }
};

}  // namespace

double likeness(const Traits& left, const Traits& right) {
  Traits shared;
  std::ranges::set_intersection(left, right, std::back_inserter(shared));
  return shared.empty() ? 0
                        : 2.0 * static_cast<double>(shared.size()) / static_cast<double>(left.size() + right.size());
}

std::vector<NearestPair> nearest_pairs(std::size_t old_count, std::size_t new_count,
                                       const std::function<double(std::size_t, std::size_t)>& measure) {
  if (old_count * new_count > max_compared_pairs) return {};
  std::vector<Nearest> of_old(old_count);
  std::vector<Nearest> of_new(new_count);
  for (std::size_t from = 0; from < old_count; ++from) {
    for (std::size_t to = 0; to < new_count; ++to) {
      const double value = measure(from, to);
      of_old[from].consider(value, to);
      of_new[to].consider(value, from);
    }
  }
  std::vector<NearestPair> pairs;
  for (std::size_t from = 0; from < old_count; ++from) {
    const auto [value, to] = of_old[from];
    if (to != no_item && of_new[to].other == from) pairs.push_back({from, to, value});
  }
  return pairs;
}

}  // namespace riposte::compiler
