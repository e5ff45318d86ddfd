#include "edit/new_project.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "diagnostics/embedded.hpp"
#include "diagnostics/wording.hpp"
#include "edit/git_setup.hpp"
#include "edit/project_writer.hpp"
#include "io/files.hpp"
#include "model/names.hpp"
#include "source/canonical.hpp"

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
  // A repository's own settings are kept, and a start that was cut short may have left the schemas.
  const auto is_there = [&](const FileChange& file) {
    const std::optional<std::string> text = read_file_if_present(folder / file.path);
    const bool is_content = content_kind(file.path).has_value();
    if (text && !file.path.starts_with('.') && (is_content || text != file.text))
      throw UsageError(
          fmt::format("{} already exists; choose another folder", printable((folder / file.path).string())));
    return text.has_value();
  };
  std::erase_if(files, is_there);
  std::vector<FileWrite> others;
  Change content;
  for (const FileChange& file : files) {
    if (content_kind(file.path)) {
      content.push_back(file);
    } else {
      others.push_back({.path = folder / file.path, .bytes = file.text});
    }
  }
  write_files(others);
  add_merge_attribute(folder);
  ProjectWriter(folder).apply(content);
}

}  // namespace riposte::compiler
