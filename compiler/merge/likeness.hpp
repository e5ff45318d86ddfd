// Tells which thing has become which, where their names cannot.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

namespace riposte::compiler {

// Sorted hashes of the values that a thing has.
using Traits = std::vector<uint64_t>;

// From 0 to 1.
double likeness(const Traits& left, const Traits& right);

struct NearestPair {
  std::size_t from;
  std::size_t to;
  double likeness;
};

// An old thing and a new one pair where each is more like the other than like any third.
// It gives nothing where there are too many to compare.
std::vector<NearestPair> nearest_pairs(std::size_t old_count, std::size_t new_count,
                                       const std::function<double(std::size_t, std::size_t)>& measure);

}  // namespace riposte::compiler
