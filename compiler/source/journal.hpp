// Makes a change to several files of a project all or nothing, even through a kill.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace riposte::compiler {

// Paths are relative to the project.
struct FileChange {
  std::string path;
  std::string new_path;  // empty to remove the file
  std::string text;
  std::optional<std::string> old_text = {};  // what the change was worked out from; nothing for a new file
};

// It is worked out in full before any file is touched.
using Change = std::vector<FileChange>;

// It holds the old and the new text of each file while they are being changed.
inline constexpr std::string_view journal_name = ".riposte-journal";

// The caller holds the project's lock. Throws UsageError, with nothing changed, where a file is read-only, is no longer
// as it was, or cannot be written. A failure after that leaves the journal.
void commit_change(const std::filesystem::path& folder, const Change& change);

// The change that a kill left unfinished, if there is one. Throws UsageError where its journal is damaged.
std::optional<Change> interrupted_change(const std::filesystem::path& folder);
// Makes the `repair`, which finishes or undoes that change, and then removes all that the change left behind.
void end_interrupted_change(const std::filesystem::path& folder, const Change& interrupted, const Change& repair);

// For readers. It waits a moment for a change that is under way, and throws UsageError for one that was cut short.
void refuse_half_changed(const std::filesystem::path& folder);

}  // namespace riposte::compiler
