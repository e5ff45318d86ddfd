#include "problems/place_list.hpp"

#include <QContextMenuEvent>
#include <QHeaderView>
#include <QPainter>

#include "document/references.hpp"
#include "widgets/labels.hpp"
#include "widgets/prompts.hpp"
#include "widgets/tracing.hpp"

namespace riposte::editor {
namespace {

constexpr int fix_column = 3;

// The place is that of an entry's "paths", below its skeleton and its move.
void offer_to_trace_again(QWidget* list, ProjectDocument& document, ListedPlace& place) {
  const compiler::TraceRequest request{.weapon = document.compiled()->files.at(place.address.file).name,
                                       .moves = {std::string(place.address.key(-2))},
                                       .skeleton = std::string(place.address.key(-3))};
  place.fix_text = "Trace again";
  place.fix = [=, &document] { trace_paths(list->window(), document, request); };
}

}  // namespace

class PlaceList::Rows : public QAbstractTableModel {
 public:
  Rows(QObject* parent, QStringList headings) : QAbstractTableModel(parent), headings_(std::move(headings)) {}

  void replace(std::vector<ListedPlace> others) {
    const auto key = [](const ListedPlace& each) { return std::tie(each.address, each.columns, each.severity); };
    if (std::ranges::equal(places, others, {}, key, key)) return;
    beginResetModel();
    places = std::move(others);
    endResetModel();
  }

  [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
    return parent.isValid() ? 0 : static_cast<int>(places.size());
  }
  [[nodiscard]] int columnCount(const QModelIndex& /*parent*/) const override {
    return static_cast<int>(headings_.size());
  }
  [[nodiscard]] QVariant headerData(int section, Qt::Orientation /*orientation*/, int role) const override {
    return role == Qt::DisplayRole ? headings_[section] : QVariant();
  }
  [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
    const ListedPlace& place = places.at(static_cast<std::size_t>(index.row()));
    if (role == Qt::DisplayRole && index.column() == fix_column) return place.fix_text;
    if (role == Qt::ForegroundRole && index.column() == fix_column) return colour::accent;
    if (role == Qt::DisplayRole) return place.columns.at(static_cast<std::size_t>(index.column()));
    if (role == Qt::DecorationRole && index.column() == 0 && place.severity != Severity::off)
      return icon(place.severity);
    if (role == Qt::ForegroundRole && index.column() > 0) return colour::dim;
    return role == Qt::ToolTipRole ? tooltip(place.columns[0], {place.columns[1], place.columns[2], place.hint})
                                   : QVariant();
  }

  std::vector<ListedPlace> places;

 private:
  QStringList headings_;
};

PlaceList::PlaceList(ProjectDocument& document, const QStringList& headings)
    : rows_(new Rows(this, headings + QStringList{"Fix"})) {
  setModel(rows_);
  setRootIsDecorated(false);
  // Names come at both ends of a message and of a place.
  setTextElideMode(Qt::ElideMiddle);
  setUniformRowHeights(true);
  setAlternatingRowColors(true);
  header()->setStretchLastSection(false);
  header()->setSectionResizeMode(0, QHeaderView::Stretch);
  header()->resizeSection(1, 260);
  header()->resizeSection(2, 110);
  header()->resizeSection(fix_column, 90);
  const auto go = [this, &document](const QModelIndex& index) {
    document.go_to(Address(rows_->places.at(static_cast<std::size_t>(index.row())).address));
  };
  connect(this, &QTreeView::clicked, this, [this, go](const QModelIndex& index) {
    const std::function<void()> fix = rows_->places.at(static_cast<std::size_t>(index.row())).fix;
    fix&& index.column() == fix_column ? fix() : go(index);
  });
  connect(this, &QTreeView::activated, this, go);
}

void PlaceList::show_places(std::vector<ListedPlace> places, const QString& otherwise) {
  otherwise_ = otherwise;
  rows_->replace(std::move(places));
  setColumnHidden(fix_column, std::ranges::all_of(rows_->places, &QString::isEmpty, &ListedPlace::fix_text));
  viewport()->update();
}

void PlaceList::paintEvent(QPaintEvent* event) {
  QTreeView::paintEvent(event);
  if (!rows_->places.empty()) return;
  QPainter painter(viewport());
  draw_text(painter, viewport()->rect(), otherwise_, colour::dim, Qt::AlignHCenter);
}

// It lets the keyboard reach a fix.
void PlaceList::contextMenuEvent(QContextMenuEvent* event) {
  if (!currentIndex().isValid()) return;
  const ListedPlace& place = rows_->places.at(static_cast<std::size_t>(currentIndex().row()));
  if (!place.fix) return;
  QMenu* menu = popup_menu(this);
  menu->addAction(place.fix_text, place.fix);
  menu->popup(event->globalPos());
}

PlaceList* make_problems_list(ProjectDocument& document) {
  auto* list = new PlaceList(document, {"Problem", "Where", "Code"});
  list->setObjectName("problems");
  const auto refresh = [list, &document] {
    const Compiled& compiled = *document.compiled();
    std::vector<ListedPlace> places;
    for (const Diagnostic& each : compiled.compilation.diagnostics) {
      const Address address = compiled.address_of(each);
      const QString file = qt(each.file).section('/', -1).remove(".json");
      const File* source = file_at(compiled.files, each.file);
      const QString within = source != nullptr && !source->is_editable() ? QString("line %1").arg(each.line)
                                                                         : place_text(compiled.files, address);
      places.push_back({address,
                        each.severity,
                        {capitalised(qt(each.message)), within.isEmpty() ? file : file + " › " + within,
                         qt(info_of(each.code).name)},
                        "Hint: " + qt(each.hint)});
      if (each.code == compiler::Code::outdated_path) offer_to_trace_again(list, document, places.back());
    }
    std::ranges::stable_sort(places, std::greater(), &ListedPlace::severity);
    list->show_places(std::move(places), "No problems.");
  };
  QObject::connect(&document, &ProjectDocument::recompiled, list, refresh);
  refresh();
  return list;
}

PlaceList* make_references_list(ProjectDocument& document) {
  auto* list = new PlaceList(document, {"Where", "File", "Refers to"});
  list->setObjectName("references");
  list->show_places({}, "Choose “Find references” on a file, a move or a name.");
  const auto wanted = std::make_shared<std::optional<Address>>();
  const auto refresh = [=, &document] {
    if (!*wanted) return;
    const Address declaration = wanted->value_or(Address());
    const Compiled& compiled = *document.compiled();
    const QString name = qt(declaration_at(compiled.files, declaration).value_or(Declaration()).name);
    std::vector<ListedPlace> places;
    for (const Use& use : uses_of(compiled, {declaration})) {
      if (use.address.identity() != declaration.identity() && kind_at(compiled.files, use.address.file) != Kind::layout)
        places.push_back(
            {use.address, Severity::off, {place_text(compiled.files, use.address), qt(use.address.file), name}});
    }
    list->show_places(std::move(places),
                      name.isEmpty() ? "That is no longer there." : QString("Nothing refers to “%1”.").arg(name));
  };
  QObject::connect(&document, &ProjectDocument::references_wanted, list, [=, &document](const Address& declaration) {
    *wanted = declaration;
    document.when_compiled(list, refresh);
  });
  QObject::connect(&document, &ProjectDocument::recompiled, list, refresh);
  return list;
}

}  // namespace riposte::editor
