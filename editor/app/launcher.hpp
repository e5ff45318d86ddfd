// The window with no project, and the way from one project to another.
#pragma once

#include <QListWidget>
#include <QMenu>

#include "app/project_window.hpp"
#include "app/starters.hpp"

namespace riposte::editor {

class Launcher : public QWidget {
 public:
  // Without memory, it neither reads nor writes the user's layout, recent projects and unsaved work.
  explicit Launcher(bool has_memory = true);

  // In the background. The path may be the folder, or any file in it.
  void open(const std::filesystem::path& path);
  void create(const std::filesystem::path& folder, Starter starter);
  [[nodiscard]] ProjectWindow* project() const { return project_.get(); }

  // Takes the place of the message.
  std::function<void(const QString&)> on_failure;

 private:
  void build_page();
  void list_recent();
  void choose_to_open();
  void choose_to_create(Starter starter);
  void load(const std::function<std::filesystem::path()>& prepare);
  void show_project(const std::filesystem::path& folder, std::shared_ptr<const Compiled> compiled);
  QWidget* front();

  bool has_memory_;
  QList<QAction*> actions_;
  QMenu* recent_menu_ = new QMenu("Open &recent", this);
  QListWidget* recent_list_ = new QListWidget;
  std::unique_ptr<ProjectWindow> project_;
};

}  // namespace riposte::editor
