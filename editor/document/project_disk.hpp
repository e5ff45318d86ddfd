// Keeps an open project and its folder in step: it saves, and merges in what others change.
#pragma once

#include <set>

#include "document/folder_watch.hpp"
#include "document/open_conflicts.hpp"
#include "edit/project_writer.hpp"

namespace riposte::editor {

class ProjectDisk : public QObject {
  Q_OBJECT

 public:
  // The document must be as it was read.
  explicit ProjectDisk(ProjectDocument& document);

  // Changed, made or deleted.
  [[nodiscard]] const std::set<std::string>& unsaved() const { return unsaved_; }
  // As last read or written; nothing where there is no such file.
  [[nodiscard]] std::optional<std::string> text_on_disk(const std::string& path) const;
  // Until one is answered, the edit made here stands.
  OpenConflicts& conflicts() { return conflicts_; }

  // Writes the unsaved files alone. False where it reports `failed`, or a conflict is open; the edits then stay.
  bool save();

 Q_SIGNALS:
  void unsaved_changed();
  void failed(const QString& why);

 private:
  struct Stored {
    File file;
    std::shared_ptr<const std::string> text;
  };
  using Folder = std::map<std::string, Stored>;
  // Nothing for a file that is gone.
  using Differences = std::map<std::string, std::optional<File>>;

  static Stored as_read(const File& file);
  static Differences scan(const std::filesystem::path& folder, const Folder& known);
  void put_stored(Draft& draft, const std::set<std::string>& paths) const;
  void start_scan();
  void accept(const Differences& differences);
  std::vector<FileMerge> merge_with_edits(const Differences& differences, const Files& before);
  [[nodiscard]] Differences changed_under_edits() const;
  void write_unsaved(const compiler::ProjectWriter& writer);
  void find_unsaved();
  void watch();

  ProjectDocument& document_;
  Folder stored_;
  Files vanished_;  // the last text of files that went while they had edits, and that a checkout may bring back
  std::set<std::string> unsaved_;
  OpenConflicts conflicts_;
  FolderWatch watch_;
  QString scan_failure_;
  int generation_ = 0;  // a scan that began in an earlier one is out of date
};

}  // namespace riposte::editor
