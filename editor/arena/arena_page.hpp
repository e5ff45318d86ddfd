// An encounter: its set-up, one run of it, and the values of many.
#pragma once

#include <QSpinBox>

#include "arena/arena_canvas.hpp"
#include "arena/seed_survey.hpp"
#include "controls/controls.hpp"
#include "widgets/file_page.hpp"
#include "widgets/transport.hpp"

namespace riposte::editor {

class ArenaPage : public FilePage {
 public:
  explicit ArenaPage(ProjectDocument& document);

  // Null where the encounter has never been valid.
  [[nodiscard]] const ArenaRun* run() const { return run_.get(); }

 protected:
  void refresh() override;
  void hideEvent(QHideEvent* event) override;

 private:
  void add_tools();
  void listen();
  void add_group();
  void add_obstacle();
  // Plays the run again, up to the same tick. The steering is dropped where the script was.
  void stage(bool keeps_steering);
  void go_to(uint32_t tick);
  void walk_by_stick();

  LiveTables tables_;
  std::unique_ptr<ArenaRun> run_;
  QString remark_;
  uint32_t wanted_ = 1;

  QTimer catching_up_;
  std::shared_ptr<void> busy_;
  Controls controls_;
  QPoint stick_;
  ArenaCanvas* canvas_;
  SeedSurvey* survey_;
  Transport* transport_ = new Transport;
  QComboBox* strategy_ = new QComboBox;
  QSpinBox* seed_ = new QSpinBox;
  QAction* steer_ = nullptr;
};

}  // namespace riposte::editor
