#include <fcntl.h>
#include <fmt/format.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "benchmarks/targets/measure.hpp"

namespace riposte::benchmark {
namespace {

// A program that is run again and again, with its output removed first, since a bake leaves an equal file alone.
struct Command {
  std::vector<std::string> words;
  std::filesystem::path output;
  double megabytes = 0;  // the most that was resident

  void run() {
    std::filesystem::remove(output);
    std::vector<char*> arguments(words.size() + 1);
    std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
    const pid_t child = fork();
    if (child == 0) {
      // The generated moves have infinite combos, and the warnings would bury the table.
      for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) dup2(open("/dev/null", O_WRONLY), stream);
      execvp(arguments.front(), arguments.data());
      _exit(1);
    }
    int status = 0;
    rusage usage{};
    if (wait4(child, &status, 0, &usage) != child || status != 0) throw std::runtime_error(words.front() + " failed");
    megabytes = std::max(megabytes, static_cast<double>(usage.ru_maxrss) * 1024 / 1e6);
  }
};

Command bake_of(const std::filesystem::path& folder) {
  return {.words = {std::string(RIPOSTE_BINARY_DIR) + "/bin/riposte", "bake", folder, "-o", folder / "tables.rpb"},
          .output = folder / "tables.rpb"};
}

}  // namespace

void measure_bakes(const std::filesystem::path& folder) {
  const auto seconds = [](double number) { return fmt::format("{:.3f} s", number); };
  const auto megabytes = [](double number) { return fmt::format("{:.2f} MB", number); };
  const std::filesystem::path large_folder = folder.string() + "-large";
  generate_project(folder, 100, true);
  generate_project(large_folder, 1000, false);
  Command bake = bake_of(folder);
  Command large = bake_of(large_folder);
  Command flatc{.words = {"flatc", "--binary", "-o", folder,
                          std::string(RIPOSTE_SOURCE_DIR) + "/tests/benchmarks/targets/peer.fbs", folder / "peer.json"},
                .output = folder / "peer.bin"};

  const auto [own, peer] = time_in_turn(15, {[&] { bake.run(); }, [&] { flatc.run(); }});
  report("Cold bake, beside flatc", seconds(own), seconds(peer), own / peer, 0.6);
  report("Its memory, beside 100 MB", megabytes(bake.megabytes), "100 MB", bake.megabytes / 100, 1);
  const auto [tenfold, once] = time_in_turn(5, {[&] { large.run(); }, [&] { bake.run(); }});
  report("Ten times the moves: time", seconds(tenfold), seconds(once), tenfold / once, 12);
  report("Ten times the moves: memory, beside 1 GB", megabytes(large.megabytes), "1000 MB", large.megabytes / 1000, 1);
  const auto size = [](const Command& command) {
    return static_cast<double>(std::filesystem::file_size(command.output)) / 1e6;
  };
  report("Table size, beside FlatBuffers", megabytes(size(bake)), megabytes(size(flatc)), size(bake) / size(flatc),
         0.5);
  std::filesystem::remove_all(large_folder);
}

}  // namespace riposte::benchmark
