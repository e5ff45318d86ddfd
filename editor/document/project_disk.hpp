// Keeps an open project and its folder in step: it saves, and notices what others change.
#pragma once

#include <QFileSystemWatcher>
#include <QTimer>
#include <set>

#include "document/project_document.hpp"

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

  // Writes the unsaved files alone. False where it reports `failed` or `conflicted`; the edits then stay.
  bool save();
  // Takes the disk's version, as one undo step.
  void reload(const std::vector<std::string>& paths);

 Q_SIGNALS:
  void unsaved_changed();
  void failed(const QString& why);
  // These files have changed both here and outside. Until `reload`, the edits here stand.
  void conflicted(const std::vector<std::string>& paths);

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
  void put_stored(Draft& draft, const std::vector<std::string>& paths) const;
  void start_scan();
  void accept(const Differences& differences);
  [[nodiscard]] Differences changed_under_edits() const;
  void write_unsaved();
  void find_unsaved();
  void watch();

  ProjectDocument& document_;
  Folder stored_;
  std::set<std::string> unsaved_;
  QFileSystemWatcher watcher_;
  QTimer quiet_;
  int generation_ = 0;  // a scan that began in an earlier one is out of date
};

}  // namespace riposte::editor
