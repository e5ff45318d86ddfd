// The playhead's move on a real rig.
#pragma once

#include <QComboBox>
#include <QDateTime>
#include <QElapsedTimer>
#include <QTimer>

#include "document/project_document.hpp"
#include "preview/preview_canvas.hpp"

namespace riposte::editor {

class PreviewPanel : public QWidget {
 public:
  explicit PreviewPanel(ProjectDocument& document);
  [[nodiscard]] QSize sizeHint() const override { return {330, 220}; }

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  struct Loaded {
    QDateTime changed;
    std::shared_ptr<const Character> character = {};
    QString remark = {};  // why there is none
  };

  void follow_playhead();
  void recast();
  void show_binding();
  // It is read in the background, and again when its file has changed.
  const Loaded& rig_at(const QString& path);
  void loop();

  ProjectDocument& document_;
  Playhead shown_;
  std::shared_ptr<const Compiled> compiled_;
  std::vector<ClipBinding> bindings_;
  std::map<QString, Loaded> rigs_;
  QComboBox* chooser_ = new QComboBox;
  PreviewCanvas* canvas_ = new PreviewCanvas;
  QTimer looping_;
  QElapsedTimer clock_;
};

}  // namespace riposte::editor
