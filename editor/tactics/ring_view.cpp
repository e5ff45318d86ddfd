#include "tactics/ring_view.hpp"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>

#include <nlohmann/json.hpp>

#include "document/declarations.hpp"
#include "tactics/play_words.hpp"
#include "tactics/weight_table.hpp"

namespace riposte::editor {
namespace {

constexpr int legend_line = 16;
constexpr std::size_t max_legend_lines = 14;

}  // namespace

RingView::RingView(ProjectDocument& document) : document_(document) {
  setObjectName("rings");
  setMinimumSize(240, 200);
  setMouseTracking(true);
  setToolTip("Drag a ring to change it. The wheel zooms.");
}

void RingView::show_file(const std::string& file) {
  const Files& files = document_.files();
  const Address root{file};
  rings_.clear();
  const auto add = [&](const Address& address, const QString& title, QColor colour,
                       Qt::PenStyle style = Qt::SolidLine) {
    return rings_.emplace_back(Ring{address, title, number_at(files, address), colour, style}).radius;
  };
  const std::string movement = text_of(value_or_default(files, root / "movement"));
  band_ = {};
  if (movement == "strafe") {
    band_ = {add(root / "strafe" / "inner_radius", "Strafe, inner", colour::dim),
             add(root / "strafe" / "outer_radius", "Strafe, outer", colour::dim)};
  } else if (movement != "chase") {
    const double range = add(root / "positioning" / "range", "Ideal range", colour::dim);
    band_ = {range, range + number_at(files, root / "positioning" / "tolerance")};
  }
  std::size_t index = 0;
  for (const std::string& name : entry_names(files, root / "attacks")) {
    const Address attack = root / "attacks" / name;
    const QColor colour = colour::series(index++);
    if (const auto range = attack_range(*document_.compiled(), files, attack))
      rings_.push_back({attack / "range", qt(attack.key(-1)), *range, colour, Qt::SolidLine});
    if (number_at(files, attack / "min_range") > 0)
      add(attack / "min_range", qt(attack.key(-1)) + ", least", colour, Qt::DotLine);
  }
  if (std::exchange(file_, file) != file) {
    reach_ = std::max(band_.second, 350.0);
    for (const Ring& ring : rings_) reach_ = std::max(reach_, ring.radius);
    reach_ *= 1.15;
  }
  add(root / "perception" / "acquire_radius", "Acquires", colour::good, Qt::DashLine);
  add(root / "strategies" / "radius", "Calls allies", colour::series(4), Qt::DashLine);
  add(root / "perception" / "lose_radius", "Loses", colour::error, Qt::DashLine);
  update();
}

QRectF RingView::legend_box() const {
  return {0, 0, 190, static_cast<double>(std::min(rings_.size(), max_legend_lines) * legend_line) + 10};
}

// Beside the legend or below it, whichever leaves the rings more room. A small view has room for neither.
QRectF RingView::ring_box() const {
  const auto side_of = [](const QRectF& box) { return std::min(box.width(), box.height()); };
  const QRectF whole = rect();
  const QRectF clear = std::ranges::max(
      {whole.adjusted(legend_box().width(), 0, 0, 0), whole.adjusted(0, legend_box().height(), 0, 0)}, {}, side_of);
  return side_of(clear) < 160 ? whole : clear;
}

double RingView::scale() const { return std::min(ring_box().width(), ring_box().height()) / (2 * reach_); }
QPointF RingView::point_at(double centimetres) const { return ring_box().center() + QPointF(centimetres * scale(), 0); }
double RingView::radius_at(QPointF point) const { return QLineF(point_at(0), point).length() / scale(); }

const RingView::Ring* RingView::ring_at(QPointF point) const {
  const auto gap = [&](const Ring& ring) { return std::abs(ring.radius - radius_at(point)) * scale(); };
  const auto nearest = std::ranges::min_element(rings_, {}, gap);
  return nearest != rings_.end() && gap(*nearest) < 6 ? &*nearest : nullptr;
}

void RingView::mousePressEvent(QMouseEvent* event) {
  const Ring* ring = ring_at(event->position());
  if (ring == nullptr || event->button() != Qt::LeftButton) return;
  dragged_ = ring->address;
  gesture_ = document_.new_gesture();
  document_.set_focus(focus_on(document_.files(), *dragged_));
}

void RingView::mouseMoveEvent(QMouseEvent* event) {
  if (!dragged_) return setCursor(ring_at(event->position()) != nullptr ? Qt::SizeAllCursor : Qt::ArrowCursor);
  document_.set(*dragged_, json_number(std::clamp(std::round(radius_at(event->position()) / 5) * 5, 5.0, 1e6)),
                gesture_);
}

void RingView::mouseReleaseEvent(QMouseEvent* /*event*/) { dragged_.reset(); }

void RingView::wheelEvent(QWheelEvent* event) {
  reach_ = std::clamp(reach_ * std::pow(0.85, event->angleDelta().y() / 120.0), 50.0, 1.2e6);
  update();
}

void RingView::paint_legend(QPainter& painter) const {
  painter.fillRect(legend_box(), colour::canvas);
  for (std::size_t index = 0; index < std::min(rings_.size(), max_legend_lines); ++index) {
    const Ring& ring = rings_[index];
    const QRectF line(6, 5 + (static_cast<double>(index) * legend_line), 178, legend_line);
    painter.setPen(QPen(ring.colour, 2, ring.style));
    painter.drawLine(QPointF(line.left(), line.center().y()), QPointF(line.left() + 16, line.center().y()));
    draw_text(painter, line.adjusted(22, 0, -58, 0), ring.title,
              colour::of(document_.compiled()->worst_in(ring.address)));
    draw_text(painter, line, QString("%1 cm").arg(ring.radius), colour::dim, Qt::AlignRight);
  }
  if (std::ranges::any_of(rings_, [&](const Ring& ring) { return ring.radius > reach_; }))
    draw_text(painter, QRectF(0, height() - 22, width() - 8, 16), "The wheel zooms out to the larger rings.",
              colour::dim, Qt::AlignRight);
  const double length = std::pow(10.0, std::floor(std::log10(reach_ / 1.5)));
  painter.fillRect(QRectF(10, height() - 12, length * scale(), 2), colour::dim);
  draw_text(painter, QRectF(10, height() - 30, 100, 16), QString("%1 m").arg(length / 100), colour::dim);
}

void RingView::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.fillRect(rect(), colour::canvas);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setClipRect(ring_box());
  const QPointF centre = point_at(0);
  const double furthest = QLineF(centre, QPointF()).length() + 2;
  QPainterPath band;
  for (const double radius : {band_.first, band_.second})
    band.addEllipse(centre, std::min(radius * scale(), furthest), std::min(radius * scale(), furthest));
  painter.fillPath(band, colour::faded(colour::dim, 36));
  // Equal rings lie side by side.
  std::map<double, int> equals;
  for (const Ring& ring : rings_) {
    const double radius = (ring.radius * scale()) + (2 * equals[ring.radius]++);
    painter.setPen(QPen(ring.colour, document_.focus().field == ring.address ? 3 : 1.3, ring.style));
    if (radius < furthest) painter.drawEllipse(centre, radius, radius);
  }
  const double body =
      std::max(2.0, static_cast<double>(document_.compiled()->project().archetypes.back().numbers.radius) /
                        format::centimetre * scale());
  painter.setPen(Qt::NoPen);
  painter.setBrush(colour::text);
  painter.drawEllipse(centre, body, body);
  draw_text(painter, QRectF(centre.x() - 40, centre.y() + body, 80, 16), "target", colour::dim, Qt::AlignHCenter);
  painter.setClipping(false);
  paint_legend(painter);
}

}  // namespace riposte::editor
