// A view of one file of some kind, which follows the focus and does no work while it is hidden.
#pragma once

#include <QToolBar>
#include <QVBoxLayout>

#include "document/project_document.hpp"

class QComboBox;
class QLabel;

namespace riposte::editor {

class FilePage : public QWidget {
 public:
  FilePage(ProjectDocument& document, Kind kind);

  [[nodiscard]] Kind kind() const { return kind_; }
  // Empty where the project has no such file.
  [[nodiscard]] const std::string& file() const { return file_; }

 protected:
  // After each compile, and when the file changes.
  virtual void refresh() = 0;
  void set_body(QWidget* body);
  void showEvent(QShowEvent* event) override;

  ProjectDocument& document;
  QToolBar* toolbar = new QToolBar;

 private:
  void follow(bool has_recompiled);
  void list_files();

  Kind kind_;
  std::string file_;
  bool is_stale_ = true;
  QComboBox* chooser_;
  QLabel* emptiness_;
  QWidget* body_ = nullptr;
};

}  // namespace riposte::editor
