#include "edit/new_project.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "diagnostics/embedded.hpp"
#include "diagnostics/wording.hpp"
#include "model/names.hpp"
#include "source/canonical.hpp"
#include "source/files.hpp"

namespace riposte::compiler {

Change plan_new_project(std::string_view name) {
  if (const auto fault = name_fault(name, NameKind::property))
    throw UsageError(fmt::format("the project name {} {}", quote(name), *fault));
  constexpr std::string_view template_folder = "compiler/edit/template/";
  Change files;
  for (const EmbeddedFile& file : embedded_files()) {
    const bool is_template = file.path.starts_with(template_folder);
    if (!is_template && !file.path.starts_with("schemas/")) continue;
    const std::string path(file.path.substr(is_template ? template_folder.size() : 0));
    std::string text(file.text);
    if (path == project_file_name) {
      Json root = Json::parse(text);
      root["name"] = name;
      text = canonical_text(root, Kind::project);
    }
    files.push_back({.path = path, .new_path = path, .text = std::move(text)});
  }
  return files;
}

void create_files(const std::filesystem::path& folder, Change files) {
  const auto exists = [&](const FileChange& file) { return std::filesystem::exists(folder / file.path); };
  // A repository's own settings are left as they are.
  std::erase_if(files, [&](const FileChange& file) { return file.path.starts_with('.') && exists(file); });
  for (const FileChange& file : files) {
    if (exists(file))
      throw UsageError(
          fmt::format("{} already exists; choose another folder", printable((folder / file.path).string())));
  }
  apply_change(folder, files);
}

}  // namespace riposte::compiler
