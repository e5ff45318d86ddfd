// Reading and writing whole files.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace riposte::compiler {

// The request cannot be carried out: a path is wrong, or the system refused. Faults in content are never thrown.
class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

std::string read_file(const std::filesystem::path& path);
std::optional<std::string> read_file_if_present(const std::filesystem::path& path);

// Replacing or deleting a file would get round the flag that version control uses for a lock.
void refuse_read_only(const std::filesystem::path& path);

struct FileWrite {
  std::filesystem::path path;
  std::string_view bytes;
};

// Finished files beside their places. Those that are not moved in are removed.
class StagedFiles {
 public:
  // Files that already hold these bytes are left out. Missing folders are made. Throws UsageError.
  explicit StagedFiles(std::span<const FileWrite> writes, std::string_view name_prefix = ".riposte-");

  // In order.
  void move_in() const;

 private:
  class File;
  std::vector<std::shared_ptr<const File>> files_;
};

// It stages them all first, so a full disk changes none of them.
void write_files(std::span<const FileWrite> writes);
void write_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace riposte::compiler
