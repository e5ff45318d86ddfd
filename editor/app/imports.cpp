#include "app/imports.hpp"

#include <QFileDialog>

#include "document/background.hpp"
#include "document/file_edits.hpp"
#include "exchange/skeleton_import.hpp"
#include "widgets/labels.hpp"
#include "widgets/prompts.hpp"

namespace riposte::editor {
namespace {

void put_skeleton(QWidget* parent, ProjectDocument& document, const compiler::Rig& rig,
                  const std::filesystem::path& source, const std::string& name) {
  QStringList report;
  document.edit("Import " + qt(name), [&](Draft& draft) {
    std::string path = path_of(draft.files(), Kind::skeleton, name);
    if (path.empty()) path = create_file(draft, Kind::skeleton, name, Json::object());
    const compiler::SkeletonImport result =
        import_skeleton(document.compiled()->project(), name, rig, source, document.folder() / path);
    draft.at({path}).update(result.root);
    draft.focus = {path};
    report = qt(result.report).trimmed().split('\n');
  });
  constexpr qsizetype most_lines = 20;
  if (report.size() > most_lines)
    report =
        report.first(most_lines) << QString("… and %1 more; `riposte import gltf --dry-run` lists all before you save")
                                        .arg(report.size() - most_lines);
  if (!report.isEmpty()) tell(parent, "Imported", report.join('\n'));
}

void read_rig(QWidget* parent, ProjectDocument& document, const std::filesystem::path& source,
              const std::string& name) {
  using Read = std::shared_ptr<const compiler::Rig>;
  in_background(
      parent, [source] { return std::make_shared<const compiler::Rig>(compiler::read_gltf(source)); },
      [=, &document, busy = document.busy_token()](const Outcome<Read>& outcome) {
        if (!outcome.value) return tell(parent, "Nothing was imported", outcome.failure + '.');
        document.when_compiled(
            parent, [=, &document, rig = *outcome.value] { put_skeleton(parent, document, *rig, source, name); });
      });
}

}  // namespace

void ask_to_import_gltf(QWidget* parent, ProjectDocument& document) {
  auto* dialog = new QFileDialog(parent, "Import glTF", path_text(document.folder()), "glTF (*.gltf *.glb)");
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->setFileMode(QFileDialog::ExistingFile);
  const auto ask_for_name = [=, &document](const QString& file) {
    const std::string& focus = document.focus().file;
    const QString name = kind_at(document.files(), focus) == Kind::skeleton ? qt(document.files().at(focus).name)
                                                                            : QFileInfo(file).completeBaseName();
    ask_text(parent, "Import glTF", "The skeleton to make or update", name,
             [=, &document](const std::string& chosen) { read_rig(parent, document, path_from(file), chosen); });
  };
  QObject::connect(dialog, &QFileDialog::fileSelected, parent, ask_for_name, Qt::QueuedConnection);
  dialog->open();
}

}  // namespace riposte::editor
