#include "model/tactics.hpp"

#include <numeric>

namespace riposte::compiler {

std::array<double, 4> authored_shares(const format::Tactics& tactics) {
  const double total = std::accumulate(tactics.weights.begin(), tactics.weights.end(), 0.0);
  const double drawn = total == 0 ? 0 : static_cast<double>(tactics.support_chance) / format::scale_unit;
  std::array<double, 4> shares{1 - drawn};
  for (std::size_t index = 0; index < shares.size() && total > 0; ++index)
    shares.at(index) += drawn * tactics.weights.at(index) / total;
  return shares;
}

}  // namespace riposte::compiler
