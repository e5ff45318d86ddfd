// The selected move's timeline, with its frame data.
#pragma once

#include <QToolBar>

#include "timeline/timeline_canvas.hpp"
#include "widgets/labels.hpp"

namespace riposte::editor {

class TimelinePanel : public QWidget {
 public:
  explicit TimelinePanel(ProjectDocument& document);
  [[nodiscard]] QSize sizeHint() const override { return {600, 170}; }

 private:
  void refresh();
  void show_numbers();
  void add_hit(bool has_projectile);
  void add_window(QPoint place);
  void add_cue();
  void add_effect(QPoint place);
  void add_other(QPoint place);
  void add_hurtbox();
  void add_escape(QPoint place);
  void add_push(const Json& push);

  ProjectDocument& document_;
  TimelineCanvas* canvas_;
  QToolBar* tools_ = new QToolBar;
  QLabel* numbers_ = plain_label("");
};

}  // namespace riposte::editor
