#include "widgets/file_page.hpp"

#include <QComboBox>

#include "widgets/labels.hpp"

namespace riposte::editor {

FilePage::FilePage(ProjectDocument& its_document, Kind kind)
    : document(its_document),
      kind_(kind),
      chooser_(new QComboBox),
      emptiness_(
          plain_label(QString("There is no %1 file yet.\nMake one with File › New, or the + above the project tree.")
                          .arg(qt(compiler::name_of(kind))),
                      colour::dim)) {
  setObjectName(qt(compiler::name_of(kind)) + " page");
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(0, 0, 0, 0);
  column->setSpacing(0);
  column->addWidget(toolbar);
  column->addWidget(emptiness_, 1);
  emptiness_->setAlignment(Qt::AlignCenter);
  toolbar->setIconSize({16, 16});
  toolbar->addWidget(chooser_);
  chooser_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  chooser_->setMinimumContentsLength(14);
  connect(chooser_, &QComboBox::activated, this,
          [this] { document.set_focus({chooser_->currentData().toString().toStdString()}); });
  connect(&document, &ProjectDocument::recompiled, this, [this] { follow(true); });
  connect(&document, &ProjectDocument::focus_changed, this, [this] { follow(false); });
}

void FilePage::set_body(QWidget* body) {
  body_ = body;
  static_cast<QVBoxLayout*>(layout())->addWidget(body, 1);
}

void FilePage::showEvent(QShowEvent* /*event*/) { follow(false); }

void FilePage::list_files() {
  chooser_->clear();
  for (const std::string& path : paths_of(document.compiled()->files, kind_))
    chooser_->addItem(icon(compiler::name_of(kind_), colour::dim), qt(document.compiled()->files.at(path).name),
                      qt(path));
  chooser_->setCurrentIndex(chooser_->findData(qt(file_)));
}

void FilePage::follow(bool has_recompiled) {
  const Files& files = document.compiled()->files;
  const std::string before = file_;
  if (kind_at(files, document.focus().file) == kind_) file_ = document.focus().file;
  if (!files.contains(file_)) {
    const std::vector<std::string> paths = paths_of(files, kind_);
    file_ = paths.empty() ? "" : paths.front();
  }
  is_stale_ = is_stale_ || has_recompiled || file_ != before;
  if (!isVisible() || !std::exchange(is_stale_, false)) return;
  list_files();
  emptiness_->setVisible(file_.empty());
  toolbar->setEnabled(!file_.empty());
  body_->setVisible(!file_.empty());
  refresh();
}

}  // namespace riposte::editor
