#include "app/starters.hpp"

#include <QDirIterator>

#include <nlohmann/json.hpp>

#include "document/text.hpp"
#include "edit/new_project.hpp"
#include "source/canonical.hpp"

namespace riposte::editor {
namespace {

void add_sample(compiler::Change& files) {
  const QString top = ":/oath/";
  for (QDirIterator each(top, QDir::Files, QDirIterator::Subdirectories); each.hasNext();) {
    QFile file(each.next());
    file.open(QIODevice::ReadOnly);
    const std::string path = QDir(top).relativeFilePath(file.fileName()).toStdString();
    // In the repository, the schemas lie two folders above the sample.
    files.push_back(
        {.path = path, .new_path = path, .text = file.readAll().replace("../../schemas/", "schemas/").toStdString()});
  }
}

}  // namespace

void make_project(const std::filesystem::path& folder, Starter starter) {
  const std::string name = path_text((folder / "").parent_path().filename()).toStdString();
  compiler::Change files = compiler::plan_new_project(name);
  if (starter != Starter::sword)
    std::erase_if(files, [](const compiler::FileChange& file) {
      return compiler::content_kind(file.path).has_value() && !file.path.starts_with("schemas/");
    });
  if (starter == Starter::sample) add_sample(files);
  if (starter == Starter::nothing) {
    const std::string path(compiler::project_file_name);
    files.push_back({.path = path,
                     .new_path = path,
                     .text = compiler::canonical_text({{"$schema", "schemas/project.schema.json"}, {"name", name}},
                                                      compiler::Kind::project)});
  }
  compiler::create_files(folder, std::move(files));
}

}  // namespace riposte::editor
