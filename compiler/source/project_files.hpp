// Which files make up a project, and what their names say.
#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace riposte::compiler {

inline constexpr std::string_view project_file_name = "riposte.json";
inline constexpr std::size_t max_file_bytes = std::size_t{64} << 20U;
inline constexpr std::size_t max_files_of_a_kind = 65'535;

enum class Kind : uint8_t { project, moveset, weapon, skeleton, fighter, tactics, scenario, encounter, layout };
inline constexpr std::array<std::string_view, 9> kind_names{"project", "moveset",  "weapon",    "skeleton", "fighter",
                                                            "tactics", "scenario", "encounter", "layout"};
// It is played against the tables, and is no part of them.
constexpr bool is_test(std::optional<Kind> kind) { return kind == Kind::scenario || kind == Kind::encounter; }
constexpr std::string_view name_of(Kind kind) { return kind_names.at(static_cast<std::size_t>(kind)); }

struct SourceFile {
  std::string path;  // relative to the project, with forward slashes
  std::string text;
  bool is_too_large = false;  // and so was not read
};

// NAME.KIND.json, taken apart.
struct FileName {
  std::string name;
  std::string kind_text;
  std::optional<Kind> kind;
};
std::optional<FileName> split_file_name(std::string_view path);

// Nothing for a file that is not content.
std::optional<Kind> content_kind(std::string_view path);

// False for scenarios, encounters and layouts.
bool is_baked(const SourceFile& file);

// A hidden file or folder is no part of a project.
constexpr bool is_hidden_name(std::string_view name) { return name.starts_with('.'); }

SourceFile read_source_file(const std::filesystem::path& path, std::string shown_path);

// Every content file below `folder`, and those that may be misnamed ones. It passes over hidden files and folders,
// and folders that are projects of their own. Throws UsageError where `folder` is no project, or has too many.
std::vector<std::string> list_project_files(const std::filesystem::path& folder);
// The content files, and the misnamed ones.
std::vector<SourceFile> read_project_files(const std::filesystem::path& folder);

// Throws UsageError for an output that has a content file's name, since a slip must not cost a designer a file.
void refuse_content_path(const std::filesystem::path& output);

// Throws UsageError where the folder has no riposte.json.
void require_project(const std::filesystem::path& folder);

// The nearest folder above a file that holds riposte.json.
std::optional<std::filesystem::path> find_project_above(const std::filesystem::path& file);

}  // namespace riposte::compiler
