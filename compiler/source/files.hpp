// Reading and writing whole files.
#pragma once

#include <filesystem>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

namespace riposte::compiler {

// The request cannot be carried out: a path is wrong, or the system refused. Faults in content are never thrown.
class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

std::string read_file(const std::filesystem::path& path);

// Replacing or deleting a file would get round the flag that version control uses for a lock.
void refuse_read_only(const std::filesystem::path& path);

struct FileWrite {
  std::filesystem::path path;
  std::string_view bytes;
};

// Writes every file beside its place and only then moves them in, so a full disk changes none of them.
// Files that already hold these bytes are left alone. Missing folders are made.
void write_files(std::span<const FileWrite> writes);
void write_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace riposte::compiler
