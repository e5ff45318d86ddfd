#include "app/exports.hpp"

#include <QFileDialog>
#include <QSettings>

#include "bake/bake.hpp"
#include "document/background.hpp"
#include "review/graphviz.hpp"
#include "widgets/labels.hpp"
#include "widgets/prompts.hpp"

namespace riposte::editor {
namespace {

namespace fs = std::filesystem;

using Making = std::function<std::string(const Compiled&, const fs::path&)>;

bool refuse_errors(QWidget* parent, const ProjectDocument& document) {
  const std::size_t errors = count_severity(document.compiled()->compilation.diagnostics, Severity::error);
  if (errors > 0)
    tell(parent, "Nothing was written",
         QString("The project has %1. Problems lists them.").arg(qt(compiler::counted(errors, "error"))));
  return errors > 0;
}

void write_output(QWidget* parent, ProjectDocument& document, const QString& path, const Making& make) {
  if (refuse_errors(parent, document)) return;
  const auto write = [make, compiled = document.compiled(), file = path_from(path)] {
    compiler::refuse_content_path(file);
    const std::string bytes = make(*compiled, file);
    compiler::write_file(file, bytes);
    return bytes.size();
  };
  in_background(parent, write, [=, &document, busy = document.busy_token()](const Outcome<std::size_t>& size) {
    if (!size.value) return tell(parent, "Nothing was written", capitalised(size.failure) + '.');
    Q_EMIT document.notice(
        QString("Wrote %1 (%2).").arg(path, QLocale().formattedDataSize(static_cast<qint64>(*size.value))));
  });
}

void ask_for_output(QWidget* parent, ProjectDocument& document, const QString& title, const QString& name,
                    const QStringList& filters, const Making& make) {
  document.when_compiled(parent, [=, &document] {
    if (refuse_errors(parent, document)) return;
    const QString key =
        "outputs/" + QString(path_text(document.folder() / path_from(name)).toUtf8().toPercentEncoding());
    auto* dialog = new QFileDialog(parent, title,
                                   QSettings().value(key, path_text(document.folder() / path_from(name))).toString());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    dialog->setDefaultSuffix(name.section('.', -1));
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog,
                     [dialog](const QString& filter) { dialog->setDefaultSuffix(filter.section('.', -1).chopped(1)); });
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, [=, &document](const QString& path) {
      QSettings().setValue(key, path);
      document.when_compiled(parent, [=, &document] { write_output(parent, document, path, make); });
    });
    dialog->open();
  });
}

}  // namespace

void ask_to_bake(QWidget* parent, ProjectDocument& document) {
  ask_for_output(parent, document, "Bake", "combat.rpb", {"Tables (*.rpb)"},
                 [](const Compiled& compiled, const fs::path&) { return compiler::bake_tables(compiled.project()); });
}

void ask_to_export_diagram(QWidget* parent, ProjectDocument& document, const std::string& moveset) {
  if (!document.files().contains(moveset)) return Q_EMIT document.notice("Open a moveset first.");
  const std::string name = document.files().at(moveset).name;
  ask_for_output(parent, document, "Export diagram", qt(name) + ".svg",
                 {"SVG (*.svg)", "PNG (*.png)", "PDF (*.pdf)", "Graphviz (*.dot)", "Mermaid (*.mmd)"},
                 [name](const Compiled& compiled, const fs::path& file) {
                   const compiler::Index index = compiled.project().names.movesets.find(name);
                   if (index == compiler::no_index) throw Refusal("that moveset is no longer there");
                   return compiler::diagram_bytes(compiler::diagram_of(compiled.project(), index),
                                                  compiler::diagram_format(file), std::chrono::seconds(60));
                 });
}

}  // namespace riposte::editor
