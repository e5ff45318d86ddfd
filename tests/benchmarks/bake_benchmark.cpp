// Times a cold `riposte bake` of a project, as a child process, beside the time that it takes only to start.
#include <algorithm>
#include <chrono>
#include <filesystem>
#include <stdexcept>
#include <string>
#include <vector>

#include <fcntl.h>
#include <fmt/format.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace {

namespace fs = std::filesystem;

constexpr std::size_t runs = 15;

struct Cost {
  double seconds;
  double megabytes;
};

Cost run_once(std::vector<std::string> words) {
  std::vector<char*> arguments(words.size() + 1);
  std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
  posix_spawn_file_actions_t quiet;
  posix_spawn_file_actions_init(&quiet);
  posix_spawn_file_actions_addopen(&quiet, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
  const auto start = std::chrono::steady_clock::now();
  pid_t child = 0;
  int status = posix_spawn(&child, RIPOSTE_BINARY_DIR "/bin/riposte", &quiet, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&quiet);
  rusage usage{};
  if (status != 0 || wait4(child, &status, 0, &usage) != child || status != 0)
    throw std::runtime_error("riposte failed");
  return {.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count(),
          .megabytes = static_cast<double>(usage.ru_maxrss) * 1024 / 1e6};
}

// The median time and the greatest memory. A bake leaves an equal file alone, so the output goes before each run.
Cost measure(const std::vector<std::string>& words, const fs::path& output) {
  std::vector<Cost> costs;
  for (std::size_t run = 0; run < runs; ++run) {
    fs::remove(output);
    costs.push_back(run_once(words));
  }
  std::ranges::sort(costs, {}, &Cost::seconds);
  return {.seconds = costs[runs / 2].seconds, .megabytes = std::ranges::max(costs, {}, &Cost::megabytes).megabytes};
}

std::uintmax_t baked_source_bytes(const fs::path& project) {
  std::uintmax_t bytes = 0;
  for (const auto& entry : fs::recursive_directory_iterator(project)) {
    const fs::path kind = entry.path().stem().extension();
    if (entry.path().extension() == ".json" && kind != ".scenario" && kind != ".layout") bytes += entry.file_size();
  }
  return bytes;
}

void report(const fs::path& project) {
  const fs::path output = RIPOSTE_BINARY_DIR "/benchmark.rpb";
  const Cost idle = measure({"riposte", "--version"}, output);
  const Cost bake = measure({"riposte", "bake", project.string(), "-o", output.string()}, output);
  const std::uintmax_t bytes = fs::file_size(output);
  fmt::print("bake time    {:.3f} s, the median of {} ({:.0f} times `riposte --version`)\n", bake.seconds, runs,
             bake.seconds / idle.seconds);
  fmt::print("peak memory  {:.1f} MB ({:.1f} times `riposte --version`)\n", bake.megabytes,
             bake.megabytes / idle.megabytes);
  fmt::print("table size   {} bytes ({:.2f} times the JSON that they come from)\n", bytes,
             static_cast<double>(bytes) / static_cast<double>(baked_source_bytes(project)));
}

}  // namespace

int main(int count, char** arguments) {
  try {
    if (count != 2) throw std::runtime_error("usage: bake-benchmark PROJECT");
    report(arguments[1]);
    return 0;
  } catch (const std::exception& error) {
    static_cast<void>(std::fputs(error.what(), stderr));
    static_cast<void>(std::fputc('\n', stderr));
    return 1;
  }
}
