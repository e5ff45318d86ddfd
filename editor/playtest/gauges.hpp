// What each fighter of a take is doing, with its health and resources.
#pragma once

#include <QWidget>

#include "playtest/take.hpp"

namespace riposte::editor {

class Gauges : public QWidget {
 public:
  // Null for none.
  void show_take(const Take* take);

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  struct Gauge {
    QString text;
    double share;
    QColor colour;
  };
  std::vector<std::vector<Gauge>> rows_;
};

}  // namespace riposte::editor
