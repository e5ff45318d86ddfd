#include "armory/pair_matrix.hpp"

#include <QContextMenuEvent>
#include <QHeaderView>

#include <nlohmann/json.hpp>

#include "document/armory_edits.hpp"
#include "widgets/labels.hpp"
#include "widgets/picker.hpp"
#include "widgets/prompts.hpp"

namespace riposte::editor {

PairMatrix::PairMatrix(ProjectDocument& document) : document_(document) {
  setObjectName("pairs");
  setEditTriggers(NoEditTriggers);
  setSelectionMode(SingleSelection);
  setCornerButtonEnabled(false);
  horizontalHeader()->setDefaultSectionSize(136);
  verticalHeader()->setDefaultSectionSize(46);
  connect(this, &QTableWidget::cellClicked, this, &PairMatrix::open);
}

PairMatrix::Cell PairMatrix::cell_at(int main, int off) const {
  const compiler::Project& project = compiled_->project();
  const auto held = static_cast<compiler::Index>(main);
  const auto other = static_cast<compiler::Index>(off);
  const compiler::Grip* grip = project.grip_of(held, other);
  if (grip == nullptr) return {};
  const auto row_of = [&](compiler::Index owner, compiler::Index partner) {
    return Address{paths_[owner]} / "dual_wield" / project.names.weapon_types[project.weapons[partner].type];
  };
  if (grip == &project.weapons[held].alone) return {Pairing::incompatible, row_of(held, other)};
  const bool is_own =
      std::ranges::any_of(project.weapons[held].pairs, [&](const compiler::Grip& each) { return &each == grip; });
  return {is_own ? Pairing::paired : Pairing::swapped, row_of(held, other),
          is_own ? row_of(held, other) : row_of(other, held),
          grip->moveset == compiler::no_index ? "?" : qt(project.names.movesets[grip->moveset])};
}

void PairMatrix::fill_cell(int main, int off) {
  struct Look {
    const char* word;
    const char* help;
    QColor colour;
  };
  static constexpr std::array<Look, 4> looks{
      {{"paired", "The main weapon has a row for this type. Click to edit it.", colour::good},
       {"swapped", "The off-hand weapon's row serves either hand. Click to edit it; right-click for a row of its own.",
        colour::accent},
       {"incompatible", "The main weapon fights alone. Click to make a pair.", colour::dim},
       {"unknown", "A weapon has an error that hides its pairs.", colour::error}}};
  const Cell cell = cell_at(main, off);
  const Look& look = looks.at(static_cast<std::size_t>(cell.pairing));
  const bool has_row = !cell.used_row.keys.empty();
  if (item(main, off) == nullptr) setItem(main, off, new QTableWidgetItem);
  QTableWidgetItem& shown = *item(main, off);
  shown.setText(has_row ? cell.moveset + '\n' + look.word : look.word);
  shown.setTextAlignment(Qt::AlignCenter);
  shown.setForeground(has_row ? look.colour.lighter(120) : look.colour.darker(125));
  shown.setBackground(colour::faded(look.colour, has_row ? 46 : 0));
  shown.setIcon(icon(has_row ? compiled_->worst_in(cell.used_row) : Severity::off));
  shown.setToolTip(tooltip(verticalHeaderItem(main)->text() + " + " + verticalHeaderItem(off)->text(), {look.help},
                           has_row ? compiled_->problems_in(cell.used_row) : std::vector<const Diagnostic*>()));
}

void PairMatrix::refresh() {
  compiled_ = document_.compiled();
  const compiler::Project& project = compiled_->project();
  QStringList names;
  QStringList with_types;
  paths_.clear();
  for (const compiler::Weapon& weapon : project.weapons) {
    paths_.push_back(path_of(compiled_->files, Kind::weapon, weapon.name));
    names << qt(weapon.name);
    const std::string_view type = weapon.type == compiler::no_index ? "?" : project.names.weapon_types[weapon.type];
    with_types << qt(weapon.name) + (compiler::names_match(type, weapon.name) ? "" : "\n(" + qt(type) + ')');
  }
  const auto count = static_cast<int>(names.size());
  setRowCount(count);
  setColumnCount(count);
  setVerticalHeaderLabels(names);
  setHorizontalHeaderLabels(with_types);
  for (int main = 0; main < count; ++main) {
    for (int off = 0; off < count; ++off) fill_cell(main, off);
  }
}

void PairMatrix::choose_moveset(int main, int off) {
  const Address row = cell_at(main, off).own_row;
  const auto use = [this, row](const std::string& moveset) {
    document_.edit("Make pair", [&](Draft& draft) { set_pair(draft, row, moveset); });
  };
  Choices choices{.prompt = "The pair's moveset",
                  .names = names_for(*compiled_, row, NameKind::moveset),
                  .on_pick = use,
                  .new_noun = "moveset"};
  std::ranges::stable_partition(choices.names, [&](const std::string& name) {
    return compiler::names_match(name, text_of(document_.value(Address{row.file} / "moveset")));
  });
  const std::string fresh =
      free_name(compiler::fold_case(compiled_->files.at(row.file).name + '_' + row.keys.back()), choices.names);
  choices.extras.emplace_back(QString("New moveset “%1”").arg(qt(fresh)), [=] { use(fresh); });
  pick(this, viewport()->mapToGlobal(visualItemRect(item(main, off)).bottomLeft()), choices);
}

void PairMatrix::open(int main, int off) {
  const Cell cell = cell_at(main, off);
  if (cell.pairing == Pairing::incompatible) return choose_moveset(main, off);
  if (cell.pairing != Pairing::unknown) document_.set_focus(focus_on(document_.files(), cell.used_row));
}

void PairMatrix::keyPressEvent(QKeyEvent* event) {
  if (currentItem() == nullptr) return QTableWidget::keyPressEvent(event);
  if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) return open(currentRow(), currentColumn());
  const Cell cell = cell_at(currentRow(), currentColumn());
  if (event->key() != Qt::Key_Delete || cell.pairing != Pairing::paired) return QTableWidget::keyPressEvent(event);
  document_.edit("Remove pair", [&](Draft& draft) { draft.erase(cell.own_row); });
}

void PairMatrix::contextMenuEvent(QContextMenuEvent* event) {
  const QModelIndex index = indexAt(event->pos());
  const Cell cell = index.isValid() ? cell_at(index.row(), index.column()) : Cell();
  if (cell.pairing == Pairing::unknown) return;
  QMenu* menu = popup_menu(this);
  menu->addAction(cell.pairing == Pairing::paired ? "Choose another moveset…" : "Make a pair of its own…",
                  [this, main = index.row(), off = index.column()] {
                    if (std::max(main, off) < rowCount()) choose_moveset(main, off);
                  });
  if (cell.pairing != Pairing::incompatible) {
    const Json* either = document_.value(cell.used_row / "either_hand");
    QAction* action = menu->addAction(
        "Either hand", this, [this, cell](bool is_on) { document_.set(cell.used_row / "either_hand", is_on); });
    action->setCheckable(true);
    action->setChecked(either != nullptr && *either == true);
    menu->addAction("Open its graph", [this, cell] {
      document_.go_to({path_of(document_.files(), Kind::moveset, cell.moveset.toStdString())});
    });
    menu->addAction("Remove the pair",
                    [this, cell] { document_.edit("Remove pair", [&](Draft& draft) { draft.erase(cell.used_row); }); });
  }
  menu->popup(event->globalPos());
}

}  // namespace riposte::editor
