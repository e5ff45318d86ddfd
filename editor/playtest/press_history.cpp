#include "playtest/press_history.hpp"

#include "widgets/labels.hpp"

namespace riposte::editor {

Address branch_address(const std::string& moveset, uint32_t list, std::string_view from, uint32_t index) {
  if (list == RIPOSTE_STARTED_BY_NEXT) return move_address(moveset, from) / "next";
  if (index == RIPOSTE_NONE || list > RIPOSTE_STARTED_BY_ANYWHERE) return {moveset};
  if (list == RIPOSTE_STARTED_BY_BRANCH) return move_address(moveset, from) / "branches" / index;
  return Address{moveset} / (list == RIPOSTE_STARTED_BY_ENTRY ? "entry" : "anywhere") / index;
}

std::string moveset_path(const Baked& baked, uint32_t moveset) {
  return moveset == RIPOSTE_NONE
             ? ""
             : path_of(baked.compiled->files, Kind::moveset, baked.tables.name(RIPOSTE_KIND_MOVESET, moveset));
}

PressHistory::PressHistory(ProjectDocument& document) {
  setObjectName("presses");
  setWordWrap(true);
  setResizeMode(Adjust);
  setAlternatingRowColors(true);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  setVerticalScrollMode(ScrollPerPixel);
  setMinimumHeight(50);
  setSpacing(2);
  setIconSize({14, 14});
  connect(this, &QListWidget::itemClicked, this, [&document](const QListWidgetItem* item) {
    QStringList keys = item->data(Qt::UserRole).toStringList();
    Address address{keys.takeFirst().toStdString()};
    for (const QString& key : keys) address.keys.push_back(key.toStdString());
    document.go_to(address);
  });
}

void PressHistory::forget() {
  clear();
  entries_read_ = 0;
}

void PressHistory::show_take(const Take& take) {
  constexpr int most_rows = 100;
  const compiler::Trace& trace = take.player().trace();
  std::vector<const riposte_verdict*> verdicts;
  for (; entries_read_ < trace.entries.size(); ++entries_read_) {
    const compiler::TraceEntry& entry = trace.entries[entries_read_];
    if (const auto* each = std::get_if<compiler::Verdict>(&entry.what); each != nullptr && entry.side == 0)
      verdicts.push_back(&each->verdict);
  }
  for (const riposte_verdict* verdict : std::span(verdicts).last(std::min<std::size_t>(verdicts.size(), most_rows))) {
    const bool has_fired = verdict->verdict == RIPOSTE_VERDICT_FIRED;
    auto* item = new QListWidgetItem(has_fired ? icon("play", colour::good) : icon(Severity::warning),
                                     qt(verdict_text(*verdict)));
    item->setForeground(has_fired ? colour::text : colour::warning);
    const std::string file = moveset_path(*take.baked(), trace.at_start.front().moveset);
    Address address = branch_address(file, verdict->list, verdict->from, verdict->branch);
    if (address.keys.empty() && *verdict->from != '\0') address = move_address(file, verdict->from);
    QStringList keys{qt(file)};
    for (const std::string& key : address.keys) keys << qt(key);
    item->setData(Qt::UserRole, keys);
    insertItem(0, item);
  }
  while (count() > most_rows) delete item(most_rows);
}

}  // namespace riposte::editor
