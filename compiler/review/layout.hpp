// Which edges of a diagram are arrows, and which are lines of text in the box that they leave.
#pragma once

#include "review/diagram.hpp"

namespace riposte::compiler {

// For each node, the indices of the edges that leave it.
std::vector<std::vector<std::size_t>> edges_by_source(const Diagram& diagram);

// Many long, crossing arrows cannot be followed, and the time to lay them out grows far faster than their number.
// In such a diagram only the shortest way to each move stays an arrow, and the other edges are listed. That leaves
// small trees, which stand in columns. A diagram that is easy to read comes back as it is.
Diagram laid_out(Diagram diagram);

// Every node, with each chain of arrows kept together.
std::vector<std::size_t> reading_order(const Diagram& diagram);

}  // namespace riposte::compiler
