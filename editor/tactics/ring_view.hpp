// A tactics file's distances about its target, to scale. A ring can be dragged.
#pragma once

#include <QWidget>

#include "document/project_document.hpp"

namespace riposte::editor {

class RingView : public QWidget {
 public:
  explicit RingView(ProjectDocument& document);
  void show_file(const std::string& file);
  // Where a distance to the right of the target is drawn.
  [[nodiscard]] QPointF point_at(double centimetres) const;

 protected:
  void paintEvent(QPaintEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void wheelEvent(QWheelEvent* event) override;

 private:
  struct Ring {
    Address address;
    QString title;
    double radius;
    QColor colour;
    Qt::PenStyle style;
  };

  [[nodiscard]] QRectF legend_box() const;
  [[nodiscard]] QRectF ring_box() const;
  [[nodiscard]] double scale() const;
  [[nodiscard]] double radius_at(QPointF point) const;
  [[nodiscard]] const Ring* ring_at(QPointF point) const;
  void paint_legend(QPainter& painter) const;

  ProjectDocument& document_;
  std::string file_;
  std::vector<Ring> rings_;
  std::pair<double, double> band_;  // where it stands between attacks
  double reach_ = 1;                // the radius that fills the view
  std::optional<Address> dragged_;
  int gesture_ = 0;
};

}  // namespace riposte::editor
