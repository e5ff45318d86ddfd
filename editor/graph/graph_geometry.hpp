// The shapes of a graph's edges, and what lies under the pointer.
#pragma once

#include <QPainterPath>

#include "graph/graph_model.hpp"

namespace riposte::editor {

QPainterPath edge_curve(QPointF from, QPointF to);
QRectF edge_bounds(QPointF from, QPointF to);

// An approach, or an edge that leads far, back or behind a node, is shown only by its two ends, each with a name,
// unless it is selected.
bool is_stub(const GraphModel& model, int source, const GraphRow& row);

// For when the nodes have been placed.
void mark_edges_behind_nodes(GraphModel& model);

inline constexpr double comment_title_height = 26;

struct GraphPart {
  enum class Kind : uint8_t { nothing, node, row, outlet, foot, edge, edge_end, comment, comment_corner };

  Kind kind = Kind::nothing;
  int index = -1;  // of the node, or the comment
  std::size_t row = 0;

  [[nodiscard]] bool is_comment() const { return kind == Kind::comment || kind == Kind::comment_corner; }
  [[nodiscard]] bool is_edge() const {
    return kind == Kind::row || kind == Kind::outlet || kind == Kind::edge || kind == Kind::edge_end;
  }
  friend bool operator==(const GraphPart&, const GraphPart&) = default;
};

// Zoomed far out, a node has no parts.
inline constexpr double min_zoom_for_rows = 0.34;
GraphPart part_at(const GraphModel& model, QPointF place, double zoom);
int node_under(const GraphModel& model, QPointF place);
const Address& address_of(const GraphModel& model, const GraphPart& part);

}  // namespace riposte::editor
