#include "graph/minimap.hpp"

#include "widgets/theme.hpp"

namespace riposte::editor {
namespace {

constexpr QSizeF minimap_size(168, 108);

}  // namespace

void Minimap::draw_picture(const GraphModel& model, double pixel_ratio) {
  graph_ = model.bounds();
  const double scale =
      std::min((minimap_size.width() - 12) / graph_.width(), (minimap_size.height() - 12) / graph_.height());
  to_map_ = QTransform()
                .translate(minimap_size.width() / 2, minimap_size.height() / 2)
                .scale(scale, scale)
                .translate(-graph_.center().x(), -graph_.center().y());
  picture_ = QPixmap((minimap_size * pixel_ratio).toSize());
  picture_.setDevicePixelRatio(pixel_ratio);
  picture_.fill(colour::faded(colour::well, 235));
  QPainter painter(&picture_);
  for (const GraphNode& node : model.nodes) {
    if (node.is_hidden) continue;
    QRectF box = to_map_.mapRect(node.box);
    box.setSize(box.size().expandedTo({1, 1}));
    const QColor plain = node.severity == Severity::off ? colour::dim.darker(140) : colour::of(node.severity);
    painter.fillRect(box, node.is_selected || node.is_match ? colour::accent : plain);
  }
}

void Minimap::paint(QPainter& painter, const GraphModel& model, const QRectF& visible, const QRect& area) {
  box_ = {};
  if (model.nodes.empty()) return;
  if (picture_.isNull()) draw_picture(model, painter.device()->devicePixelRatio());
  if (visible.contains(graph_)) return;
  box_ = {QPointF(area.width() - minimap_size.width() - 10, area.height() - minimap_size.height() - 10), minimap_size};
  painter.setRenderHint(QPainter::Antialiasing, false);
  painter.drawPixmap(box_.topLeft(), picture_);
  painter.setBrush(Qt::NoBrush);
  painter.setPen(colour::line);
  painter.drawRect(box_);
  painter.setPen(colour::accent);
  painter.drawRect(to_map_.mapRect(visible).translated(box_.topLeft()) & box_);
}

}  // namespace riposte::editor
