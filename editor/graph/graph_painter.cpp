#include "graph/graph_painter.hpp"

#include "graph/node_painter.hpp"
#include "widgets/labels.hpp"

namespace riposte::editor {
namespace {

constexpr double stub_length = 8;
constexpr double stub_name_width = 140;
constexpr int max_names_at_an_inlet = 3;

void paint_grid(QPainter& painter, const Viewport& viewport, const QRect& area) {
  painter.fillRect(area, colour::canvas);
  double pitch = 100 * viewport.zoom;
  while (pitch < 40) pitch *= 5;
  const QColor faint = colour::canvas.lighter(128);
  for (int step = -1; step * pitch < std::max(area.width(), area.height()) + pitch; ++step) {
    painter.fillRect(static_cast<int>(std::fmod(viewport.origin.x(), pitch) + (step * pitch)), 0, 1, area.height(),
                     faint);
    painter.fillRect(0, static_cast<int>(std::fmod(viewport.origin.y(), pitch) + (step * pitch)), area.width(), 1,
                     faint);
  }
}

void paint_comment(QPainter& painter, const GraphComment& comment, double zoom) {
  const QColor colour = comment.is_selected ? colour::accent : colour::dim;
  painter.fillRect(comment.box, colour::faded(colour::dim, 18));
  painter.fillRect(
      QRectF(comment.box.topLeft(), QSizeF(comment.box.width(), std::min(comment_title_height, comment.box.height()))),
      colour::faded(colour, 50));
  painter.setPen(QPen(colour::faded(colour, 140), 0));
  painter.setBrush(Qt::NoBrush);
  painter.drawRect(comment.box);
  painter.drawLine(comment.box.bottomRight() - QPointF(12, 3), comment.box.bottomRight() - QPointF(3, 12));
  painter.setPen(colour::text);
  painter.setFont(graph_font(static_cast<int>(std::clamp(10 / zoom, 14.0, 40.0))));
  painter.drawText(comment.box.adjusted(8, 4, -8, -4), Qt::TextWordWrap, comment.text);
}

QPen pen_of(const GraphRow& row, double width) {
  QPen pen(row.is_selected ? colour::text : row.colour, width);
  pen.setCosmetic(true);
  if (row.is_loop || row.role != GraphRow::Role::branch) pen.setStyle(row.is_loop ? Qt::DashLine : Qt::DotLine);
  return pen;
}

void paint_edges(QPainter& painter, const GraphModel& model, double zoom, const QRectF& visible) {
  std::vector<std::pair<const GraphNode*, const GraphRow*>> edges;
  for (int index = 0; index < model.size(); ++index) {
    const GraphNode& node = model.node(index);
    for (const GraphRow& row : node.rows) {
      if (!is_stub(model, index, row) &&
          visible.intersects(edge_bounds(node.outlet(row), model.node(row.target).inlet())))
        edges.emplace_back(&node, &row);
    }
  }
  const bool is_far = zoom < min_zoom_for_rows;
  // A pen of more than a pixel is many times slower.
  const double plain_width = is_far || edges.size() > 24 ? 1 : 1.5;
  painter.setRenderHint(QPainter::Antialiasing, edges.size() < 600);
  for (const auto& [node, row] : edges) {
    const GraphNode& target = model.node(row->target);
    const bool stands_out =
        row->is_selected || (!is_far && edges.size() < 600 && (node->is_selected || target.is_selected));
    const QPen pen = pen_of(*row, stands_out ? 2.2 : plain_width);
    if (is_far) {
      painter.setPen(pen);
      painter.drawLine(node->outlet(*row), target.inlet());
    } else {
      paint_edge(painter, node->outlet(*row), target.inlet(), pen);
    }
  }
}

void paint_marks(QPainter& painter, const GraphNode& node, double zoom) {
  painter.setBrush(Qt::NoBrush);
  if (node.is_selected || node.is_match) {
    painter.setPen(QPen(node.is_selected ? colour::accent : colour::warning, 2 / std::min(zoom, 1.0)));
    painter.drawRoundedRect(node.box.adjusted(-1.5, -1.5, 1.5, 1.5), 6, 6);
  }
  for (const GraphRow& row : node.rows) {
    if (row.is_selected) painter.fillRect(node.row_box(row), colour::faded(colour::accent, 60));
  }
}

QPixmap blank_picture(QSizeF size, double pixel_ratio) {
  QPixmap picture((size * pixel_ratio).toSize() + QSize(1, 1));
  picture.setDevicePixelRatio(pixel_ratio);
  picture.fill(Qt::transparent);
  return picture;
}

}  // namespace

void paint_edge(QPainter& painter, QPointF from, QPointF to, const QPen& pen) {
  painter.setPen(pen);
  painter.setBrush(Qt::NoBrush);
  painter.drawPath(edge_curve(from, to - QPointF(7, 0)));
  painter.setPen(Qt::NoPen);
  painter.setBrush(pen.color());
  painter.drawConvexPolygon(QPolygonF({to, to + QPointF(-9, -4.5), to + QPointF(-9, 4.5)}));
}

void paint_playhead(QPainter& painter, const GraphModel& model, const Playhead& playhead) {
  const int live = model.node_at(playhead.move);
  if (live < 0) return;
  const GraphNode& node = model.node(live);
  QPen pen(colour::good, 3);
  pen.setCosmetic(true);
  painter.setPen(pen);
  painter.setBrush(colour::faded(colour::good, 26));
  painter.drawRoundedRect(node.box.adjusted(-3, -3, 3, 3), 7, 7);
  const double played = (playhead.frame - 0.5) / std::max<int>(node.move->length, playhead.frame);
  painter.fillRect(
      QRectF(node.box.left() + 9 + ((node_width - 20) * played), node.box.top() + header_height + 2, 2, 18),
      colour::text);
  const int source = model.node_at(playhead.branch);
  if (source < 0) return;
  for (const GraphRow& row : model.node(source).rows) {
    if (row.address.identity() != playhead.branch.identity()) continue;
    painter.fillRect(model.node(source).row_box(row), colour::faded(colour::good, 70));
    if (!is_stub(model, source, row)) paint_edge(painter, model.node(source).outlet(row), node.inlet(), pen);
  }
}

const QPixmap& GraphPainter::picture_of(const QString& text, QColor colour) {
  QPixmap& picture = names_[{text, colour.rgb()}];
  if (!picture.isNull()) return picture;
  const QRectF box(0, 0, std::min(stub_name_width, QFontMetricsF(graph_font(11)).horizontalAdvance(text) + 12), 18);
  picture = blank_picture(box.size() * zoom_, pixel_ratio_);
  QPainter painter(&picture);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.scale(zoom_, zoom_);
  painter.setPen(colour::faded(colour, 110));
  painter.setBrush(colour::well);
  painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
  painter.setFont(graph_font(11));
  draw_text(painter, box.adjusted(6, 0, -5, 0), text, colour);
  return picture;
}

void GraphPainter::paint_stub_names(QPainter& painter, const GraphModel& model, const Viewport& viewport,
                                    const QRectF& visible) {
  const QRectF nearby = visible.adjusted(-stub_name_width, -60, stub_name_width, 60);
  const auto name = [&](QPointF pin, double side, int place, const QString& text, QColor colour) {
    const QPixmap& picture = picture_of(text, colour);
    const QPointF end = viewport.transform().map(pin + QPointF(side * stub_length, place * 20));
    painter.setPen(colour);
    painter.drawLine(viewport.transform().map(pin), end);
    const QSizeF size = picture.deviceIndependentSize();
    painter.drawPixmap((end - QPointF(side < 0 ? size.width() - 1 : 0, size.height() / 2)).toPoint(), picture);
  };
  std::map<int, int> arrivals;
  const auto name_arrival = [&](const GraphNode& source, const GraphRow& row) {
    const int place = arrivals[row.target]++;
    const QString& text = &source == &model.node(GraphModel::entry) ? row.label : source.title;
    if (place <= max_names_at_an_inlet)
      name(model.node(row.target).inlet(), -1, place, place == max_names_at_an_inlet ? "…" : text, row.colour);
  };
  const auto name_ends = [&](int index, const GraphRow& row) {
    const GraphNode& node = model.node(index);
    if (!node.is_hidden && row.role != GraphRow::Role::approach && nearby.contains(node.outlet(row)))
      name(node.outlet(row), 1, 0, row.target == index ? "again" : row.target_name, row.colour);
    if (row.target >= 0 && row.target != index && !model.node(row.target).is_hidden &&
        nearby.contains(model.node(row.target).inlet()))
      name_arrival(node, row);
  };
  for (int index = 0; index < model.size(); ++index) {
    for (const GraphRow& row : model.node(index).rows) {
      if (is_stub(model, index, row)) name_ends(index, row);
    }
  }
}

void GraphPainter::paint_nodes(QPainter& painter, const GraphModel& model, const Viewport& viewport,
                               const QRectF& visible) {
  std::map<int, QPixmap> in_view;
  for (int index = 0; index < model.size(); ++index) {
    const GraphNode& node = model.node(index);
    const QRectF reach = node.box.adjusted(-node_overhang, -node_overhang, node_overhang, node_overhang);
    if (node.is_hidden || !visible.intersects(reach)) continue;
    const bool is_far = zoom_ < min_zoom_for_rows;
    painter.setTransform(viewport.transform());
    painter.setRenderHint(QPainter::Antialiasing, !is_far);
    if (is_far) {
      paint_node_from_afar(painter, node, zoom_);
    } else if (reach.height() * zoom_ > 4000) {
      paint_node(painter, model, node, visible);
    } else {
      QPixmap& picture = in_view[index] = std::move(pictures_[index]);
      if (picture.isNull()) {
        picture = blank_picture(reach.size() * zoom_, pixel_ratio_);
        QPainter onto(&picture);
        onto.setTransform(Viewport{-reach.topLeft() * zoom_, zoom_}.transform());
        paint_node(onto, model, node, reach);
      }
      painter.resetTransform();
      painter.drawPixmap(viewport.transform().map(reach.topLeft()).toPoint(), picture);
      painter.setTransform(viewport.transform());
    }
    paint_marks(painter, node, zoom_);
  }
  pictures_ = std::move(in_view);
}

void GraphPainter::paint(QPainter& painter, const GraphModel& model, const Viewport& viewport, const QRect& area) {
  const double pixel_ratio = painter.device()->devicePixelRatio();
  if (zoom_ != viewport.zoom || pixel_ratio_ != pixel_ratio) pictures_.clear();
  if (pictures_.empty() || names_.size() > 2000) names_.clear();
  zoom_ = viewport.zoom;
  pixel_ratio_ = pixel_ratio;
  const QRectF visible = viewport.to_graph(area);
  paint_grid(painter, viewport, area);
  painter.setTransform(viewport.transform());
  for (const GraphComment& comment : model.comments) {
    if (visible.intersects(comment.box)) paint_comment(painter, comment, zoom_);
  }
  paint_edges(painter, model, zoom_, visible);
  painter.resetTransform();
  if (zoom_ >= min_zoom_for_rows) paint_stub_names(painter, model, viewport, visible);
  paint_nodes(painter, model, viewport, visible);
  painter.resetTransform();
}

}  // namespace riposte::editor
