#pragma once

#include <QPainter>

#include "document/project_document.hpp"
#include "graph/graph_geometry.hpp"

namespace riposte::editor {

struct Viewport {
  QPointF origin;  // where the graph's [0, 0] is in the widget
  double zoom = 1;

  [[nodiscard]] QTransform transform() const { return {zoom, 0, 0, zoom, origin.x(), origin.y()}; }
  [[nodiscard]] QPointF to_graph(QPointF point) const { return (point - origin) / zoom; }
  [[nodiscard]] QRectF to_graph(const QRectF& box) const {
    return {to_graph(box.topLeft()), to_graph(box.bottomRight())};
  }
};

// Text is slow to draw, so it keeps a picture of each node in view, and panning only copies them.
class GraphPainter {
 public:
  void paint(QPainter& painter, const GraphModel& model, const Viewport& viewport, const QRect& area);
  // For when the nodes say something else.
  void forget() { pictures_.clear(); }

 private:
  void paint_nodes(QPainter& painter, const GraphModel& model, const Viewport& viewport, const QRectF& visible);
  void paint_stub_names(QPainter& painter, const GraphModel& model, const Viewport& viewport, const QRectF& visible);
  const QPixmap& picture_of(const QString& text, QColor colour);

  std::map<int, QPixmap> pictures_;
  std::map<std::pair<QString, QRgb>, QPixmap> names_;
  double zoom_ = 0;  // of those pictures, as is the next
  double pixel_ratio_ = 0;
};

// Lights the move that a playtest is in, and the branch that led to it.
void paint_playhead(QPainter& painter, const GraphModel& model, const Playhead& playhead);
void paint_edge(QPainter& painter, QPointF from, QPointF to, const QPen& pen);

}  // namespace riposte::editor
