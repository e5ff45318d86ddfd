#include "review/graphviz.hpp"

#include <array>
#include <csignal>
#include <thread>

#include <fcntl.h>
#include <fmt/format.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "diagnostics/wording.hpp"
#include "source/files.hpp"

namespace riposte::compiler {
namespace {

namespace fs = std::filesystem;

class ScratchFolder {
 public:
  ScratchFolder() {
    std::string pattern = (fs::temp_directory_path() / "riposte-XXXXXX").string();
    if (mkdtemp(pattern.data()) == nullptr)
      throw UsageError("cannot make a temporary folder: " + std::generic_category().message(errno));
    path_ = pattern;
  }
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
  }

  [[nodiscard]] fs::path operator/(std::string_view name) const { return path_ / name; }

 private:
  fs::path path_;
};

pid_t start_dot(const ScratchFolder& scratch, std::string_view format) {
  posix_spawn_file_actions_t streams;
  posix_spawn_file_actions_init(&streams);
  posix_spawn_file_actions_addopen(&streams, STDIN_FILENO, (scratch / "graph").c_str(), O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&streams, STDOUT_FILENO, (scratch / "image").c_str(), O_WRONLY | O_CREAT,
                                   S_IRUSR | S_IWUSR);
  posix_spawn_file_actions_addopen(&streams, STDERR_FILENO, (scratch / "errors").c_str(), O_WRONLY | O_CREAT,
                                   S_IRUSR | S_IWUSR);
  std::string program = "dot";
  std::string option = fmt::format("-T{}", format);
  const std::array<char*, 3> arguments{program.data(), option.data(), nullptr};
  pid_t child = 0;
  const int failure = posix_spawnp(&child, program.c_str(), &streams, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&streams);
  if (failure != 0)
    throw UsageError(fmt::format("cannot run dot: {}. Install Graphviz, or write a .dot or .mmd file",
                                 std::generic_category().message(failure)));
  return child;
}

}  // namespace

std::string render_with_dot(std::string_view dot, std::string_view format, std::chrono::seconds patience) {
  const ScratchFolder scratch;
  write_file(scratch / "graph", dot);
  const pid_t child = start_dot(scratch, format);
  const auto deadline = std::chrono::steady_clock::now() + patience;
  int status = 0;
  while (waitpid(child, &status, WNOHANG) == 0) {
    if (std::chrono::steady_clock::now() > deadline) {
      kill(child, SIGKILL);
      waitpid(child, &status, 0);
      throw UsageError(
          fmt::format("dot was stopped after {} s. Raise --timeout, or write a .dot or .mmd file", patience.count()));
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
  if (status != 0) {
    const std::string errors = read_file(scratch / "errors");
    throw UsageError("dot failed: " + quote(errors.substr(0, errors.find('\n'))));
  }
  return read_file(scratch / "image");
}

std::string diagram_format(const fs::path& file) {
  const std::string extension = fold_case(file.extension().string());
  for (const std::string_view known : {".svg", ".png", ".pdf", ".dot", ".mmd"}) {
    if (extension == known) return extension.substr(1);
  }
  throw UsageError(fmt::format("{} does not say which format to write; end it in .svg, .png, .pdf, .dot or .mmd",
                               quote(file.string())));
}

std::string diagram_bytes(const Diagram& diagram, std::string_view format, std::chrono::seconds patience) {
  if (format == "mmd") return mermaid_text(diagram);
  return format == "dot" ? dot_text(diagram) : render_with_dot(dot_text(diagram), format, patience);
}

}  // namespace riposte::compiler
