// The project's files, by kind.
#pragma once

#include <QLineEdit>
#include <QMenu>
#include <QTreeWidget>

#include "document/project_disk.hpp"

namespace riposte::editor {

class ProjectTree : public QWidget {
 public:
  ProjectTree(ProjectDocument& document, const ProjectDisk& disk);

  // One entry for each kind of file.
  [[nodiscard]] QMenu* new_menu() const { return new_menu_; }
  [[nodiscard]] QSize sizeHint() const override { return {200, 400}; }

 private:
  void add_actions();
  void list_files();
  void mark_files();
  void filter();
  void follow_focus();
  void ask_to_create(Kind kind);
  void ask_to_duplicate(const std::string& path);

  ProjectDocument& document_;
  const ProjectDisk& disk_;
  QLineEdit* filter_ = new QLineEdit;
  QTreeWidget* tree_ = new QTreeWidget;
  QMenu* new_menu_ = new QMenu("&New", this);
  std::map<std::string, QTreeWidgetItem*> items_;  // by path
  std::map<Kind, QTreeWidgetItem*> groups_;
};

}  // namespace riposte::editor
