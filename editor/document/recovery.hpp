// Keeps a copy of unsaved work outside the project, so that it comes back after a kill.
#pragma once

#include <QLockFile>

#include "document/project_disk.hpp"

namespace riposte::editor {

class Recovery : public QObject {
 public:
  // Each running editor has a journal of its own in `home`, under a lock.
  Recovery(ProjectDocument& document, ProjectDisk& disk, const QString& home);
  Recovery(const Recovery&) = delete;
  Recovery& operator=(const Recovery&) = delete;
  // An orderly end has asked about unsaved work already, so the journal goes.
  ~Recovery() override;

  // Applies the journals that dead editors left for this project, each as an undo step, and merges them with
  // what has changed on disk since.
  void recover();

 private:
  void write_journal();
  void apply_journal(const QString& path);

  ProjectDocument& document_;
  ProjectDisk& disk_;
  QString home_;
  QString prefix_;
  QString journal_;
  QLockFile lock_;
  QTimer delay_;
  std::unique_ptr<QObject> writer_ = std::make_unique<QObject>();  // its end waits for a write in flight
  bool is_writing_ = false;
  QStringList taken_over_;  // removed once this journal holds their work
};

}  // namespace riposte::editor
