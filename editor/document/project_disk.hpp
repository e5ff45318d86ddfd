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
  // What the file's unsaved edits are to be merged against; nothing where they began with no file.
  [[nodiscard]] std::optional<std::string> base_text(const std::string& path) const;
  // The files that were there before the unsaved edits. Any other may be an edited file under a new name.
  [[nodiscard]] const std::set<std::string>& known_paths() const { return known_paths_; }
  // Takes on what is left to do for merges that have been put into the document.
  void follow_up(std::vector<FileMerge> merges);
  // Until one is answered, the edit made here stands.
  OpenConflicts& conflicts() { return conflicts_; }

  // Writes the unsaved files alone, and none over a version that has yet to be merged.
  // False where it reports `failed`, or a conflict is open; the edits then stay.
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
  [[nodiscard]] Files arrived_files() const;
  [[nodiscard]] std::vector<std::string> unmerged_paths() const;
  void write(const std::set<std::string>& paths, const compiler::ProjectWriter& writer);
  void write_unsaved(const compiler::ProjectWriter& writer);
  void find_unsaved();
  void watch();

  ProjectDocument& document_;
  Folder stored_;
  // The bases of edited files that are gone or do not parse, until there is a version to merge with.
  std::map<std::string, std::optional<File>> held_bases_;
  std::set<std::string> known_paths_;
  std::set<std::string> unsaved_;
  OpenConflicts conflicts_;
  FolderWatch watch_;
  QString scan_failure_;
  int generation_ = 0;  // a scan that began in an earlier one is out of date
};

}  // namespace riposte::editor
