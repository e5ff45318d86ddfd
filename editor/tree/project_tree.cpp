#include "tree/project_tree.hpp"

#include <QBoxLayout>

#include "document/file_edits.hpp"
#include "widgets/deletion.hpp"
#include "widgets/labels.hpp"
#include "widgets/prompts.hpp"

namespace riposte::editor {
namespace {

std::string path_at(const QTreeWidgetItem* item) {
  return item == nullptr ? "" : item->data(0, Qt::UserRole).toString().toStdString();
}

QString plural_of(Kind kind) { return capitalised(qt(compiler::name_of(kind))) + (kind == Kind::tactics ? "" : "s"); }

}  // namespace

ProjectTree::ProjectTree(ProjectDocument& document, const ProjectDisk& disk) : document_(document), disk_(disk) {
  QToolButton* add = icon_button("add", "New file");
  add->setFixedSize(28, 24);
  add->setObjectName("new file");
  connect(add, &QToolButton::clicked, this,
          [this, add] { new_menu_->popup(add->mapToGlobal(add->rect().bottomLeft())); });
  filter_->setPlaceholderText("Filter");
  filter_->setClearButtonEnabled(true);
  auto* top = new QHBoxLayout;
  top->setContentsMargins(4, 4, 2, 4);
  top->addWidget(filter_);
  top->addWidget(add);
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(0, 0, 0, 0);
  column->setSpacing(0);
  column->addLayout(top);
  column->addWidget(tree_);
  tree_->setObjectName("files");
  tree_->setHeaderHidden(true);
  tree_->setIndentation(12);
  tree_->setUniformRowHeights(true);
  tree_->setContextMenuPolicy(Qt::ActionsContextMenu);
  add_actions();
  list_files();
  const auto open = [this](const QTreeWidgetItem* item) {
    if (!path_at(item).empty()) document_.go_to({path_at(item)});
  };
  connect(tree_, &QTreeWidget::currentItemChanged, this, [this, open](const QTreeWidgetItem* item) {
    if (tree_->hasFocus() && path_at(item) != document_.focus().file) open(item);
  });
  connect(tree_, &QTreeWidget::itemClicked, this, open);
  connect(filter_, &QLineEdit::textChanged, this, &ProjectTree::filter);
  connect(&document, &ProjectDocument::recompiled, this, &ProjectTree::list_files);
  connect(&document, &ProjectDocument::focus_changed, this, &ProjectTree::follow_focus);
  connect(&disk, &ProjectDisk::unsaved_changed, this, &ProjectTree::mark_files);
}

void ProjectTree::add_actions() {
  for (const Kind kind :
       {Kind::weapon, Kind::moveset, Kind::skeleton, Kind::fighter, Kind::tactics, Kind::scenario, Kind::encounter})
    new_menu_->addAction(icon(compiler::name_of(kind)), capitalised(qt(compiler::name_of(kind))) + "…", this,
                         [this, kind] { ask_to_create(kind); });
  tree_->addAction(new_menu_->menuAction());
  const auto add = [this](const QString& text, const QKeySequence& keys,
                          const std::function<void(const std::string&)>& command) {
    QAction* action = tree_->addAction(text, keys, this, [this, command] {
      const std::string path = path_at(tree_->currentItem());
      if (document_.files().contains(path) && path != compiler::project_file_name) command(path);
    });
    action->setShortcutContext(Qt::WidgetShortcut);
  };
  add("Duplicate…", Qt::CTRL | Qt::Key_D, [this](const std::string& path) { ask_to_duplicate(path); });
  add("Rename…", Qt::Key_F2, [this](const std::string& path) { ask_to_rename(this, document_, {path}); });
  add("Find references", Qt::SHIFT | Qt::Key_F12,
      [this](const std::string& path) { Q_EMIT document_.references_wanted({path}); });
  add("Delete…", QKeySequence::Delete, [this](const std::string& path) {
    delete_with_warning(this, document_, qt(path).section('/', -1), true,
                        [path](Draft& draft, const Compiled&) { delete_file(draft, path); });
  });
}

void ProjectTree::ask_to_create(Kind kind) {
  ask_text(this, "New " + qt(compiler::name_of(kind)), "Name", "", [this, kind](const std::string& name) {
    const bool is_made = document_.edit("New " + qt(compiler::name_of(kind)), [&](Draft& draft) {
      draft.focus = {create_starter_file(draft, *document_.compiled(), kind, name)};
      // The first thing that a weapon needs is moves.
      if (kind == Kind::weapon) draft.focus = {path_of(draft.files(), Kind::moveset, name)};
    });
    if (is_made) Q_EMIT document_.went_to_focus();
  });
}

void ProjectTree::ask_to_duplicate(const std::string& path) {
  const File& file = document_.files().at(path);
  ask_text(this, "Duplicate", "Name of the copy", qt(free_file_name(document_.files(), file.kind, file.name)),
           [this, path](const std::string& name) {
             document_.edit("Duplicate", [&](Draft& draft) { draft.focus = {duplicate_file(draft, path, name)}; });
           });
}

void ProjectTree::list_files() {
  const Compiled& compiled = *document_.compiled();
  // A layout is listed only where it needs attention.
  const auto is_listed = [&](const std::string& path) {
    return compiled.files.contains(path) &&
           (compiled.files.at(path).kind != Kind::layout || compiled.worst_in({path}) != Severity::off);
  };
  const QSignalBlocker quiet(tree_);
  std::erase_if(items_, [&](const auto& each) {
    if (is_listed(each.first)) return false;
    delete each.second;
    return true;
  });
  std::set<QTreeWidgetItem*> grown;
  for (std::size_t index = 0; index < compiler::kind_names.size() && !groups_.contains(Kind::layout); ++index) {
    const auto kind = static_cast<Kind>(index);
    groups_[kind] = new QTreeWidgetItem(tree_, {plural_of(kind)});
    groups_[kind]->setExpanded(kind != Kind::scenario);
  }
  for (const auto& [path, file] : compiled.files) {
    if (items_.contains(path) || !is_listed(path)) continue;
    QTreeWidgetItem* group = groups_.at(file.kind);
    QTreeWidgetItem* item = items_[path] =
        file.kind == Kind::project ? group : new QTreeWidgetItem(group, {qt(file.name)});
    item->setData(0, Qt::UserRole, qt(path));
    item->setToolTip(0, tooltip(qt(path)));
    grown.insert(group);
  }
  mark_files();
  for (QTreeWidgetItem* group : grown) group->sortChildren(0, Qt::AscendingOrder);
  filter();
  if (!grown.empty()) follow_focus();
}

void ProjectTree::mark_files() {
  const Compiled& compiled = *document_.compiled();
  std::map<Kind, Severity> worst;
  for (const auto& [path, item] : items_) {
    const File& file = compiled.files.at(path);
    const Severity severity = compiled.worst_in({path});
    worst[file.kind] = std::max(worst[file.kind], severity);
    const QString name = file.kind == Kind::project ? "Project settings" : qt(file.name.empty() ? path : file.name);
    const bool is_unsaved =
        disk_.unsaved().contains(path) || (file.kind == Kind::moveset && !disk_.unsaved().empty() &&
                                           disk_.unsaved().contains(layout_of(compiled.files, path)));
    item->setText(0, name + (is_unsaved ? " •" : ""));
    if (item->data(0, Qt::UserRole + 1) == QVariant(static_cast<int>(severity))) continue;
    item->setData(0, Qt::UserRole + 1, static_cast<int>(severity));
    item->setIcon(0, severity == Severity::off ? icon(compiler::name_of(file.kind), colour::dim) : icon(severity));
    item->setForeground(0, colour::of(severity));
  }
  for (const auto& [kind, group] : groups_) {
    if (kind == Kind::project) continue;
    group->setText(0, QString("%1 (%2)").arg(plural_of(kind)).arg(group->childCount()));
    group->setForeground(0, worst[kind] == Severity::off ? colour::dim : colour::of(worst[kind]));
  }
}

void ProjectTree::filter() {
  const QString text = filter_->text().trimmed();
  std::set<QTreeWidgetItem*> needed;
  for (const auto& [path, item] : items_) {
    const bool is_wanted = qt(path).contains(text, Qt::CaseInsensitive);
    if (item->isHidden() == is_wanted) item->setHidden(!is_wanted);
    if (is_wanted) needed.insert(item->parent() == nullptr ? item : item->parent());
  }
  for (const auto& [kind, group] : groups_) {
    group->setHidden(!needed.contains(group));
    if (!text.isEmpty()) group->setExpanded(true);
  }
}

void ProjectTree::follow_focus() {
  if (const auto item = items_.find(document_.focus().file); item != items_.end()) tree_->setCurrentItem(item->second);
}

}  // namespace riposte::editor
