// Says when a project's folder may have changed.
#pragma once

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QTimer>
#include <functional>

namespace riposte::editor {

class FolderWatch : public QObject {
 public:
  // It calls `on_change` once the changes have paused, since version control writes many files in a burst.
  FolderWatch(QString folder, const std::function<void()>& on_change);

  // Watches these files and every folder afresh, since one that has been replaced is no longer watched.
  void watch(const QStringList& files);
  // As if something had changed.
  void call_again() { quiet_.start(); }

 private:
  void poll();
  [[nodiscard]] QDateTime project_file_stamp() const;

  QString folder_;
  QFileSystemWatcher watcher_;
  QTimer quiet_;
  QTimer poll_;
  QDateTime stamp_;
};

}  // namespace riposte::editor
