#include "document/folder_watch.hpp"

#include <QDirIterator>

#include "document/text.hpp"
#include "source/project_files.hpp"

namespace riposte::editor {

FolderWatch::FolderWatch(QString folder, const std::function<void()>& on_change) : folder_(std::move(folder)) {
  quiet_.setInterval(200);
  quiet_.setSingleShot(true);
  connect(&quiet_, &QTimer::timeout, this, on_change);
  connect(&watcher_, &QFileSystemWatcher::fileChanged, this, &FolderWatch::call_again);
  connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, &FolderWatch::call_again);
  connect(&poll_, &QTimer::timeout, this, &FolderWatch::poll);
  poll_.start(500);
}

void FolderWatch::watch(const QStringList& files) {
  stamp_ = project_file_stamp();
  if (const QStringList old = watcher_.files() + watcher_.directories(); !old.isEmpty()) watcher_.removePaths(old);
  QStringList paths{folder_};
  for (QDirIterator each(folder_, QDir::Dirs | QDir::NoDotAndDotDot,
                         QDirIterator::Subdirectories | QDirIterator::FollowSymlinks);
       each.hasNext();)
    paths << each.next();
  for (const QString& file : files) paths << folder_ + '/' + file;
  watcher_.addPaths(paths);
}

// Nothing can be watched in a folder that a checkout has taken away, so its return is seen only by looking.
void FolderWatch::poll() {
  if (std::exchange(stamp_, project_file_stamp()) != stamp_) call_again();
}

QDateTime FolderWatch::project_file_stamp() const {
  return QFileInfo(folder_ + '/' + qt(compiler::project_file_name)).metadataChangeTime();
}

}  // namespace riposte::editor
