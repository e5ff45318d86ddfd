#include <thread>

#include "bake/header.hpp"
#include "cli/commands.hpp"
#include "cli/file_arguments.hpp"
#include "cli/project_arguments.hpp"
#include "io/platform.hpp"

namespace riposte::compiler {
namespace {

// No system replaces two files in one step. While both change, the header is one that stops any build.
void write_with_header(const FileWrite& tables, const FileWrite& header) {
  const std::optional<std::string> old_header = read_file_if_present(header.path);
  if (!old_header || old_header == header.bytes || read_file_if_present(tables.path) == tables.bytes)
    return write_files(std::array{tables, header});
  const FileWrite stop{
      .path = header.path,
      .bytes = "#error \"A bake was cut short, so the tables may not match this header. Bake again.\"\n"};
  const StagedFiles staged(std::array{stop, tables, header});
  try {
    staged.move_in();
  } catch (const UsageError&) {
    if (read_file_if_present(tables.path) != tables.bytes) write_file(header.path, *old_header);
    throw;
  }
}

Exit write_tables(const Compilation& compilation, const Options& options) {
  print_diagnostics(compilation.diagnostics, options.folder);
  if (compilation.has_errors()) {
    print(options.watch ? "The last good tables stay.\n" : "Nothing was written.\n", stderr);
    return Exit::faults;
  }
  const std::string tables = compilation.bake();
  if (options.header.empty()) {
    write_file(options.output, tables);
  } else {
    write_with_header({.path = options.output, .bytes = tables},
                      {.path = options.header, .bytes = header_text(compilation.project)});
  }
  print(fmt::format("Baked {} ({} bytes): {}\n", printable(options.output), tables.size(),
                    contents_text(compilation.project)));
  return Exit::fine;
}

using Stamps = std::map<std::string, std::pair<std::filesystem::file_time_type, std::uintmax_t>>;

Stamps stamps_of(const std::filesystem::path& folder) {
  Stamps stamps;
  for (const std::string& path : list_project_files(folder))
    stamps[path] = {std::filesystem::last_write_time(folder / path), std::filesystem::file_size(folder / path)};
  return stamps;
}

// Polling works on every system and on network drives. A bake waits for two looks that agree, so that a save is over.
[[noreturn]] void watch(const Options& options) {
  Stamps seen = stamps_of(options.folder);
  Stamps baked;
  std::string last_failure;
  print(fmt::format("Watching {}; Ctrl+C stops.\n", quote(options.folder)));
  for (;; std::this_thread::sleep_for(std::chrono::milliseconds(150))) {
    try {
      if (std::exchange(seen, stamps_of(options.folder)) == seen && seen != baked) {
        write_tables(compile_folder(options.folder), options);
        baked = seen;
      }
      last_failure.clear();
    } catch (const std::runtime_error& failure) {
      // A file may be away in the middle of a save, or the game may have the tables open.
      if (std::exchange(last_failure, failure.what()) != last_failure)
        print(fmt::format("riposte: {}; trying again\n", printable(last_failure)), stderr);
    }
    static_cast<void>(std::fflush(stdout));
  }
}

}  // namespace

Exit run_bake(const Options& options) {
  namespace fs = std::filesystem;
  refuse_content_path(options.output);
  refuse_content_path(options.header);
  // Where neither exists yet, no disk says whether case tells them apart.
  const auto spelling = [](const std::string& path) { return fold_case(real_path(path).string()); };
  if (!options.header.empty() && spelling(options.header) == spelling(options.output))
    throw UsageError("--header and --output name the same file");
  if (options.watch) watch(options);
  return write_tables(compile_for_good(options.folder), options);
}

}  // namespace riposte::compiler
