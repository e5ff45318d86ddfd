#include "source/project_files.hpp"

#include <set>

#include <fmt/format.h>

#include "diagnostics/wording.hpp"
#include "io/files.hpp"
#include "io/platform.hpp"
#include "source/journal.hpp"
#include "source/misnamed.hpp"

namespace riposte::compiler {

namespace fs = std::filesystem;

namespace {

// A game's own data may be large or locked, which must neither slow nor stop a command. Its name alone then counts.
SourceFile read_other_file(const fs::path& folder, const std::string& path) {
  constexpr std::uintmax_t max_bytes = std::uintmax_t{4} << 20U;
  try {
    return {.path = path, .text = fs::file_size(folder / path) > max_bytes ? "" : read_file(folder / path)};
  } catch (const std::runtime_error&) {
    return {.path = path, .text = ""};
  }
}

// Unless long paths are on, Windows lists such a folder but says that it does not exist, which would leave its files
// out.
void refuse_out_of_reach(const fs::directory_entry& entry) {
  constexpr std::size_t max_short_path = 259;
  if (entry.is_symlink() || entry.exists() || real_path(entry).native().size() <= max_short_path) return;
  if (entry.path().has_extension() && !content_kind(entry.path().filename().string())) return;
  throw UsageError(fmt::format("the path of {} is too long; turn on long paths in Windows, or move the project",
                               quote(entry.path().string())));
}

}  // namespace

std::optional<FileName> split_file_name(std::string_view path) {
  if (path == project_file_name) return FileName{.name = "riposte", .kind_text = "project", .kind = Kind::project};
  const fs::path file = fs::path(path).filename();
  if (fold_case(file.extension().string()) != ".json" || !file.stem().has_extension()) return std::nullopt;
  FileName parts{.name = file.stem().stem().string(),
                 .kind_text = fold_case(file.stem().extension().string().substr(1)),
                 .kind = {}};
  for (std::size_t kind = 1; kind < kind_names.size(); ++kind) {
    if (kind_names.at(kind) == parts.kind_text) parts.kind = static_cast<Kind>(kind);
  }
  return parts;
}

std::optional<Kind> content_kind(std::string_view path) { return split_file_name(path).value_or(FileName{}).kind; }

bool is_baked(const SourceFile& file) {
  const std::optional<Kind> kind = content_kind(file.path);
  return !is_test(kind) && kind != Kind::layout;
}

SourceFile read_source_file(const fs::path& path, std::string shown_path) {
  const bool is_too_large = fs::is_regular_file(path) && fs::file_size(path) > max_file_bytes;
  return {.path = std::move(shown_path), .text = is_too_large ? "" : read_file(path), .is_too_large = is_too_large};
}

void require_project(const fs::path& folder) {
  if (fs::is_regular_file(folder / project_file_name)) return;
  const auto above = find_project_above(folder);
  throw UsageError(fmt::format("{} is not a project: it has no {}. {}", quote(folder.string()), project_file_name,
                               above && fs::exists(folder) ? fmt::format("Its project is {}", quote(above->string()))
                                                           : "`riposte new DIR` makes one"));
}

std::vector<std::string> list_project_files(const fs::path& folder) {
  refuse_half_changed(folder);
  require_project(folder);
  std::vector<std::string> paths;
  std::array<std::size_t, kind_names.size()> counts{};
  // Links to folders are followed, but to each folder only once, so a loop of them ends.
  std::set<fs::path> visited{real_path(folder)};
  for (fs::recursive_directory_iterator entry(folder, fs::directory_options::follow_directory_symlink), end;
       entry != end; ++entry) {
    const bool is_hidden = is_hidden_name(entry->path().filename().string());
    if (!is_hidden) refuse_out_of_reach(*entry);
    if (entry->is_directory()) {
      if (is_hidden || fs::exists(entry->path() / project_file_name) || !visited.insert(real_path(*entry)).second)
        entry.disable_recursion_pending();
      continue;
    }
    std::string path = entry->path().lexically_relative(folder).generic_string();
    const auto kind = content_kind(path);
    if (is_hidden || !(kind || (may_be_misnamed(path) && entry->is_regular_file()))) continue;
    // Refused here, since opening so many takes seconds.
    if (kind && !is_test(kind) && ++counts.at(static_cast<std::size_t>(*kind)) > max_files_of_a_kind)
      throw UsageError(fmt::format("{} has more than 65,535 {} files, which is the limit; split the project",
                                   quote(folder.string()), name_of(*kind)));
    paths.push_back(std::move(path));
  }
  // Windows and macOS find it in any case, but the rest of a team may not.
  if (std::ranges::find(paths, project_file_name) == paths.end())
    throw UsageError(fmt::format("the project file of {} must be named {}, in lower case; rename it",
                                 quote(folder.string()), project_file_name));
  return paths;
}

std::vector<SourceFile> read_project_files(const fs::path& folder) {
  std::vector<SourceFile> files;
  for (const std::string& path : list_project_files(folder)) {
    SourceFile file = content_kind(path) ? read_source_file(folder / path, path) : read_other_file(folder, path);
    if (content_kind(path) || find_misnamed(file)) files.push_back(std::move(file));
  }
  return files;
}

void refuse_content_path(const fs::path& output) {
  // Windows ignores case, and a dot at the end. A link may lead to content too.
  const auto is_content = [](const fs::path& path) {
    return content_kind(fold_case(path.filename().string())).has_value();
  };
  if (is_content(output) || (!output.empty() && is_content(real_path(output))))
    throw UsageError(
        fmt::format("{} is the name of a content file; choose another for the output", quote(output.string())));
}

std::optional<fs::path> find_project_above(const fs::path& file) {
  for (fs::path folder = fs::absolute(file).lexically_normal(); folder.has_relative_path();) {
    folder = folder.parent_path();
    if (fs::is_regular_file(folder / project_file_name)) return folder;
  }
  return std::nullopt;
}

}  // namespace riposte::compiler
