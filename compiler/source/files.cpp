#include "source/files.hpp"

#include <cerrno>
#include <cstdio>
#include <list>
#include <memory>
#include <system_error>

#include <fmt/format.h>
#include <unistd.h>

#include "diagnostics/wording.hpp"

namespace riposte::compiler {
namespace {

namespace fs = std::filesystem;

struct CloseFile {
  void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

[[noreturn]] void fail(std::string_view action, const fs::path& path,
                       std::error_code cause = {errno, std::generic_category()}) {
  throw UsageError(fmt::format("cannot {} {}: {}", action, printable(path.string()), cause.message()));
}

// A finished file beside its destination, which is removed unless it is moved in.
class StagedFile {
 public:
  StagedFile(fs::path destination, std::size_t serial)
      : destination_(std::move(destination)),
        path_(destination_.parent_path() / fmt::format(".riposte-{}-{}.tmp", getpid(), serial)) {}
  StagedFile(const StagedFile&) = delete;
  StagedFile& operator=(const StagedFile&) = delete;
  ~StagedFile() {
    std::error_code ignored;
    fs::remove(path_, ignored);
  }

  void write(std::string_view bytes) const {
    std::error_code cause;
    fs::create_directories(path_.parent_path(), cause);
    if (cause) fail("write", destination_, cause);
    const File file(std::fopen(path_.c_str(), "wb"));
    if (!file || std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size() ||
        std::fflush(file.get()) != 0 || fsync(fileno(file.get())) != 0) {
      fail("write", destination_);
    }
    if (fs::exists(destination_)) fs::permissions(path_, fs::status(destination_).permissions());
  }

  void move_in() const {
    if (std::rename(path_.c_str(), destination_.c_str()) != 0) fail("write", destination_);
  }

 private:
  fs::path destination_;
  fs::path path_;
};

bool already_holds(const fs::path& path, std::string_view bytes) {
  if (!fs::exists(path)) return false;
  if (!fs::is_regular_file(path))
    throw UsageError(fmt::format("cannot write {}: it is not a plain file", printable(path.string())));
  if (fs::file_size(path) == bytes.size() && read_file(path) == bytes) return true;
  refuse_read_only(path);
  return false;
}

}  // namespace

std::string read_file(const fs::path& path) {
  std::error_code cause;
  const std::uintmax_t size = fs::file_size(path, cause);
  if (cause) fail("read", path, cause);
  std::string bytes(size, '\0');
  const File file(std::fopen(path.c_str(), "rb"));
  if (!file) fail("read", path);
  bytes.resize(std::fread(bytes.data(), 1, bytes.size(), file.get()));
  if (std::ferror(file.get()) != 0) fail("read", path);
  return bytes;
}

void refuse_read_only(const fs::path& path) {
  if ((fs::status(path).permissions() & fs::perms::owner_write) == fs::perms::none) {
    throw UsageError(fmt::format("cannot write {}: it is read-only", printable(path.string())));
  }
}

void write_files(std::span<const FileWrite> writes) {
  std::list<StagedFile> staged;
  for (const FileWrite& write : writes) {
    // Through links, so that a linked file stays linked.
    const fs::path destination = fs::weakly_canonical(fs::absolute(write.path));
    if (!already_holds(destination, write.bytes)) staged.emplace_back(destination, staged.size()).write(write.bytes);
  }
  for (const StagedFile& file : staged) file.move_in();
}

void write_file(const fs::path& path, std::string_view bytes) {
  const FileWrite write{.path = path, .bytes = bytes};
  write_files({&write, 1});
}

}  // namespace riposte::compiler
