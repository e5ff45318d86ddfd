#include "graph/graph_geometry.hpp"

#include <QLineF>

namespace riposte::editor {
namespace {

using PartKind = GraphPart::Kind;

constexpr double longest_edge = 1500;

double tangent_length(QPointF from, QPointF to) {
  const double across = to.x() - from.x();
  return across >= 0 ? std::clamp(across / 2, 30.0, 200.0) : std::min(60 - (across / 4), 200.0);
}

// On edge_curve, from 0 to 1. QPainterPath would measure the whole curve for each point.
QPointF point_on_edge(QPointF from, QPointF to, double part) {
  const QPointF tangent(tangent_length(from, to), 0);
  const double rest = 1 - part;
  return (from * rest * rest * rest) + ((from + tangent) * 3 * rest * rest * part) +
         ((to - tangent) * 3 * rest * part * part) + (to * part * part * part);
}

GraphPart part_of_node(const GraphNode& node, int index, QPointF place) {
  const bool is_at_right = place.x() > node.box.right() - 14;
  for (std::size_t row = 0; row < node.rows.size(); ++row) {
    const QRectF box = node.row_box(node.rows[row]);
    if (place.y() >= box.top() && place.y() < box.bottom())
      return {is_at_right ? PartKind::outlet : PartKind::row, index, row};
  }
  return {place.y() >= node.foot().top() && place.x() > node.box.center().x() ? PartKind::foot : PartKind::node, index};
}

GraphPart edge_at(const GraphModel& model, QPointF place, double slack) {
  GraphPart nearest;
  double min = slack;
  for (int index = 0; index < model.size(); ++index) {
    const GraphNode& node = model.node(index);
    for (std::size_t row = 0; row < node.rows.size() && !node.is_hidden; ++row) {
      const GraphRow& edge = node.rows[row];
      if (is_stub(model, index, edge)) continue;
      const QPointF from = node.outlet(edge);
      const QPointF to = model.node(edge.target).inlet();
      if (!edge_bounds(from, to).adjusted(-slack, -slack, slack, slack).contains(place)) continue;
      const int steps = std::clamp(static_cast<int>(QLineF(from, to).length() / slack), 20, 200);
      for (int step = 0; step <= steps; ++step) {
        // Edges meet at a node, and there the selected one is meant.
        const double gap = QLineF(point_on_edge(from, to, static_cast<double>(step) / steps), place).length() /
                           (edge.is_selected ? 2 : 1);
        if (gap >= min) continue;
        min = gap;
        nearest = {QLineF(place, to).length() < 36 ? PartKind::edge_end : PartKind::edge, index, row};
      }
    }
  }
  return nearest;
}

}  // namespace

QPainterPath edge_curve(QPointF from, QPointF to) {
  const QPointF tangent(tangent_length(from, to), 0);
  QPainterPath curve(from);
  curve.cubicTo(from + tangent, to - tangent, to);
  return curve;
}

QRectF edge_bounds(QPointF from, QPointF to) {
  const double bulge = to.x() > from.x() ? 4 : tangent_length(from, to) / 2;
  return QRectF(from, to).normalized().adjusted(-bulge, -4, bulge, 4);
}

bool is_stub(const GraphModel& model, int source, const GraphRow& row) {
  if (row.target < 0 || row.target == source) return true;
  const GraphNode& from = model.node(source);
  const GraphNode& to = model.node(row.target);
  if (from.is_hidden || to.is_hidden) return true;
  if (row.is_selected) return false;

  const bool leads_back = to.box.right() < from.box.left();
  return leads_back || row.passes_behind || row.role == GraphRow::Role::approach ||
         (source == GraphModel::entry && model.has_many_entries()) ||
         (to.inlet() - from.outlet(row)).manhattanLength() > longest_edge;
}

void mark_edges_behind_nodes(GraphModel& model) {
  std::vector<QRectF> boxes(model.nodes.size());
  std::ranges::transform(model.nodes, boxes.begin(), &GraphNode::box);
  std::ranges::sort(boxes, {}, &QRectF::top);
  const double tallest = boxes.empty() ? 0 : std::ranges::max(boxes, {}, &QRectF::height).height();
  const auto is_in_a_box = [&](QPointF point) {
    return std::any_of(std::ranges::lower_bound(boxes, point.y() - tallest, {}, &QRectF::top),
                       std::ranges::upper_bound(boxes, point.y(), {}, &QRectF::top),
                       [&](const QRectF& box) { return box.contains(point); });
  };
  for (GraphNode& node : model.nodes) {
    for (GraphRow& row : node.rows) {
      row.passes_behind = false;
      if (row.target < 0) continue;
      const QPointF from = node.outlet(row);
      const QPointF to = model.node(row.target).inlet();
      if (to.x() - from.x() < node_width || (to - from).manhattanLength() > longest_edge) continue;
      for (int step = 1; step < 16 && !row.passes_behind; ++step)
        row.passes_behind = is_in_a_box(point_on_edge(from, to, step / 16.0));
    }
  }
}

int node_under(const GraphModel& model, QPointF place) {
  for (int index = model.size() - 1; index >= 0; --index) {
    if (!model.node(index).is_hidden && model.node(index).box.adjusted(0, 0, 8, 0).contains(place)) return index;
  }
  return -1;
}

GraphPart part_at(const GraphModel& model, QPointF place, double zoom) {
  const bool has_rows = zoom >= min_zoom_for_rows;
  if (const int index = node_under(model, place); index >= 0)
    return has_rows ? part_of_node(model.node(index), index, place) : GraphPart{PartKind::node, index};
  if (const GraphPart edge = has_rows ? edge_at(model, place, 6 / zoom) : GraphPart(); edge.index >= 0) return edge;
  for (int index = static_cast<int>(model.comments.size()) - 1; index >= 0; --index) {
    const QRectF box = model.comments[static_cast<std::size_t>(index)].box;
    if (QLineF(box.bottomRight(), place).length() < 14 / zoom) return {PartKind::comment_corner, index};
    if (box.contains(place) && place.y() < box.top() + std::max(comment_title_height, 12 / zoom))
      return {PartKind::comment, index};
  }
  return {};
}

const Address& address_of(const GraphModel& model, const GraphPart& part) {
  if (part.is_comment()) return model.comments.at(static_cast<std::size_t>(part.index)).address;
  const GraphNode& node = model.node(part.index);
  return part.is_edge() ? node.rows.at(part.row).address : node.address;
}

}  // namespace riposte::editor
