#include "edit/merge_projects.hpp"

#include <sstream>

#include "io/files.hpp"
#include "io/programs.hpp"
#include "source/revision.hpp"

namespace riposte::compiler {
namespace {

namespace fs = std::filesystem;

std::optional<fs::path> project_holding(const fs::path& file) {
  return content_kind(file.filename().string()) ? find_project_above(file) : std::nullopt;
}

// Git tells a driver nothing of the other commit, so this looks for a recent one that has that very file.
std::string commit_with(const fs::path& path, const fs::path& version) {
  const std::string object = run_program({.arguments = {"git", "hash-object", "--no-filters", "--", version.string()}});
  std::istringstream commits(
      run_program({.arguments = {"git", "--literal-pathspecs", "rev-list", "--max-count=500", "--ignore-missing",
                                 "--all", "FETCH_HEAD", "--", path.generic_string()}}));
  std::vector<std::string> candidates;
  std::string requests;
  for (std::string commit; commits >> commit;) {
    candidates.push_back(commit);
    requests += commit + ":./" + path.generic_string() + "\n";
  }
  std::istringstream objects(
      run_program({.arguments = {"git", "cat-file", "--batch-check=%(objectname)"}, .input = requests}));
  for (const std::string& commit : candidates) {
    if (std::string line; std::getline(objects, line) && line + "\n" == object) return commit;
  }
  return "";
}

std::vector<SourceFile> files_of(const MergeFiles& files, MergeSide side) {
  // While git merges, the checkout is still ours.
  const std::optional<fs::path> ours = project_holding(files.path.empty() ? files.ours : files.path);
  if (!ours) return {};
  if (side == MergeSide::ours) return read_project_files(*ours);
  if (const auto theirs = project_holding(files.theirs); theirs && theirs != ours) return read_project_files(*theirs);
  const std::string commit = files.path.empty() ? "" : commit_with(files.path, files.theirs);
  return commit.empty() ? std::vector<SourceFile>() : read_revision(*ours, commit).files;
}

}  // namespace

const Project* MergeProjects::of(MergeSide side) {
  const auto [entry, is_new] = found_.try_emplace(side);
  std::optional<Compilation>& compilation = entry->second;
  try {
    std::vector<SourceFile> files = is_new ? files_of(files_, side) : std::vector<SourceFile>();
    std::erase_if(files, [](const SourceFile& file) { return !is_baked(file); });
    if (!files.empty()) compilation = compile(std::move(files));
  } catch (const UsageError&) {
    // The merge then goes by the file alone.
    return nullptr;
  }
  // A file that does not parse may hide any name.
  const auto is_read = [](const auto& document) { return document->name.empty() || document->root != nullptr; };
  return compilation && std::ranges::all_of(compilation->project.documents, is_read) ? &compilation->project : nullptr;
}

}  // namespace riposte::compiler
