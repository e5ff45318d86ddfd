// Places for nodes, chain by chain, from left to right.
#pragma once

#include <QObject>
#include <functional>

#include "graph/graph_model.hpp"

namespace riposte::editor {

// Some of a graph's nodes, and the edges among them that should shape it.
struct LayoutTask {
  LayoutTask(const GraphModel& model, const std::vector<int>& nodes);

  std::vector<QSizeF> sizes;
  std::vector<std::pair<std::size_t, std::size_t>> edges;
  bool names_entries = false;  // room is left for that before each chain
};

// Top left corners, from the origin, in the task's order.
using Places = std::vector<QPointF>;

// At once, as a plain tree.
Places rough_layout(const LayoutTask& task);

// By Graphviz, in a child process that ends with `owner`. It gives nothing where `dot` is missing, fails or is too
// slow.
void lay_out_with_dot(QObject* owner, const LayoutTask& task, const std::function<void(std::optional<Places>)>& done);

}  // namespace riposte::editor
