#include "app/exports.hpp"

#include <QDesktopServices>
#include <QFileDialog>
#include <QSettings>

#include "document/background.hpp"
#include "document/sheet_options.hpp"
#include "exchange/unreal_tags.hpp"
#include "review/graphviz.hpp"
#include "review/report.hpp"
#include "widgets/labels.hpp"
#include "widgets/prompts.hpp"

namespace riposte::editor {
namespace {

namespace fs = std::filesystem;

using Making = std::function<std::string(const Compiled&, const fs::path&)>;

std::string errors_text(const Compiled& compiled) {
  const std::size_t errors = count_severity(compiled.compilation.diagnostics, Severity::error);
  return "The project has " + compiler::counted(errors, "error") + ". Problems lists them";
}

// Only a bake needs every clip.
bool refuse_errors(QWidget* parent, const ProjectDocument& document, bool needs_clips = false) {
  const compiler::Compilation& compilation = document.compiled()->compilation;
  const bool refuses = needs_clips ? compilation.has_errors() : !compilation.can_play();
  if (refuses) tell(parent, "Nothing was written", qt(errors_text(*document.compiled())) + '.');
  return refuses;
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

// The file dialog has asked whether to replace the file, but it cannot know that a sheet holds someone's work.
void write_sheet(QWidget* parent, ProjectDocument& document, const QString& path, const Making& make) {
  if (refuse_errors(parent, document)) return;
  const auto look = [compiled = document.compiled(), options = sheet_options_later(document), file = path_from(path)] {
    return compiler::lost_by_replacing(compiled->project(), options(file));
  };
  const auto write = [=, &document] { write_output(parent, document, path, make); };
  in_background(parent, look, [=, busy = document.busy_token()](const Outcome<std::string>& lost) {
    if (!lost.value) return tell(parent, "Nothing was written", capitalised(lost.failure) + '.');
    if (lost.value->empty()) return write();
    ask(parent, "Export sheet", QString("%1 has %2. Replacing it loses that.").arg(path, qt(*lost.value)),
        {{"Replace", write}, {"Cancel", {}, true}});
  });
}

// It offers the path that was last given for this name.
void ask_for_path(QWidget* parent, const ProjectDocument& document, const QString& title, const QString& name,
                  const QStringList& filters, const std::function<void(const QString&)>& then) {
  const QString key = "outputs/" + QString(path_text(document.folder() / path_from(name)).toUtf8().toPercentEncoding());
  auto* dialog =
      new QFileDialog(parent, title, QSettings().value(key, path_text(document.folder() / path_from(name))).toString());
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->setAcceptMode(QFileDialog::AcceptSave);
  dialog->setNameFilters(filters);
  dialog->setDefaultSuffix(name.section('.', -1));
  QObject::connect(dialog, &QFileDialog::filterSelected, dialog,
                   [dialog](const QString& filter) { dialog->setDefaultSuffix(filter.section('.', -1).chopped(1)); });
  QObject::connect(dialog, &QFileDialog::fileSelected, parent, [=](const QString& path) {
    QSettings().setValue(key, path);
    then(path);
  });
  dialog->open();
}

void ask_for_output(QWidget* parent, ProjectDocument& document, const QString& title, const QString& name,
                    const QStringList& filters, const Making& make, decltype(&write_output) write = write_output) {
  document.when_compiled(parent, [=, &document] {
    if (refuse_errors(parent, document)) return;
    ask_for_path(parent, document, title, name, filters, [=, &document](const QString& path) {
      document.when_compiled(parent, [=, &document] { write(parent, document, path, make); });
    });
  });
}

void write_report_in(QWidget* parent, ProjectDocument& document, const QString& folder) {
  const auto write = [compiled = document.compiled(), path = path_from(folder)] {
    return compiler::write_report(compiled->compilation, path, std::chrono::seconds(60));
  };
  in_background(parent, write, [=, busy = document.busy_token()](const Outcome<compiler::ReportSummary>& summary) {
    if (!summary.value) return tell(parent, "Nothing was written", capitalised(summary.failure) + '.');
    QString text = QString("Wrote %1 in %2.").arg(qt(compiler::counted(summary.value->pages, "page")), folder);
    if (!summary.value->undrawn.empty()) text += '\n' + qt(summary.value->undrawn.front()) + '.';
    const auto open = [folder] { QDesktopServices::openUrl(QUrl::fromLocalFile(folder + "/index.html")); };
    ask(parent, "Report", text, {{"Open in the browser", open}, {"Close"}});
  });
}

}  // namespace

void ask_where_to_bake(QWidget* parent, const ProjectDocument& document,
                       const std::function<void(const QString&)>& then) {
  ask_for_path(parent, document, "Bake on each edit", "combat.rpb", {"Tables (*.rpb)"}, then);
}

void ask_to_bake(QWidget* parent, ProjectDocument& document) {
  const auto bake = [](const Compiled& compiled, const fs::path&) {
    // A file may have changed on disk while the dialog was open.
    if (compiled.compilation.has_errors()) throw Refusal(errors_text(compiled));
    return compiled.compilation.bake();
  };
  document.when_compiled(parent, [=, &document] {
    if (!refuse_errors(parent, document, true))
      ask_for_output(parent, document, "Bake", "combat.rpb", {"Tables (*.rpb)"}, bake);
  });
}

void ask_to_export_diagram(QWidget* parent, ProjectDocument& document, const std::string& moveset) {
  if (!document.files().contains(moveset)) return Q_EMIT document.notice("Open a moveset first.");
  const std::string name = document.files().at(moveset).name;
  ask_for_output(parent, document, "Export diagram", qt(name) + ".svg",
                 {"SVG (*.svg)", "PNG (*.png)", "PDF (*.pdf)", "Graphviz (*.dot)", "Mermaid (*.mmd)"},
                 [name](const Compiled& compiled, const fs::path& file) {
                   const compiler::Index index = compiled.project().names.movesets.find(name);
                   if (index == compiler::no_index) throw Refusal("that moveset is no longer there");
                   const auto parts = compiler::diagram_parts(compiler::diagram_of(compiled.project(), index),
                                                              compiler::diagram_format(file), std::chrono::seconds(60));
                   // A large Mermaid diagram takes more files than the one that the caller writes.
                   compiler::write_diagram(file, parts);
                   return parts.front();
                 });
}

void ask_to_export_sheet(QWidget* parent, ProjectDocument& document) {
  ask_for_output(
      parent, document, "Export sheet", "moves.csv", {"CSV (*.csv)"},
      [folder = document.folder(), options = sheet_options_later(document)](const Compiled& compiled,
                                                                            const fs::path& file) {
        return compiler::sheet_text(compiled.project(), compiler::export_salt(folder, options(file).histories));
      },
      write_sheet);
}

void ask_to_export_tags(QWidget* parent, ProjectDocument& document) {
  ask_for_output(parent, document, "Export Unreal tags", "Riposte.ini", {"Config/Tags file (*.ini)"},
                 [](const Compiled& compiled, const fs::path& file) {
                   return compiler::unreal_tags_text(compiled.project(), file);
                 });
}

void ask_to_write_report(QWidget* parent, ProjectDocument& document) {
  auto* dialog = new QFileDialog(parent, "A folder for the report", path_text(document.folder()));
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->setFileMode(QFileDialog::Directory);
  dialog->setOption(QFileDialog::ShowDirsOnly);
  QObject::connect(dialog, &QFileDialog::fileSelected, parent, [=, &document](const QString& folder) {
    document.when_compiled(parent, [=, &document] { write_report_in(parent, document, folder); });
  });
  dialog->open();
}

}  // namespace riposte::editor
