#include <fmt/format.h>

#include "exchange/sheet.hpp"
#include "exchange/sheet_group.hpp"
#include "exchange/sheet_rows.hpp"
#include "source/canonical.hpp"

namespace riposte::compiler {
namespace {

// Where an heir's new list only adds to its parent's, it goes on inheriting what the parent gains later.
Json keeping_inherited(const Json& list, const Json* parents) {
  const bool only_adds = list.is_array() && parents != nullptr && parents->is_array() && !parents->empty() &&
                         list.size() > parents->size() && std::equal(parents->begin(), parents->end(), list.begin());
  if (!only_adds) return list;
  Json kept = Json::array({"inherited"});
  kept.insert(kept.end(), list.begin() + std::ssize(*parents), list.end());
  return kept;
}

class SheetImport {
 public:
  SheetImport(const Project& project, const SourceFile& file, const SheetOptions& options, bool puts_back)
      : project_(project),
        sheet_wins_(options.sheet_wins),
        puts_back_(puts_back),
        sheet_(read_sheet_rows(project, file, options, plan_)),
        before_(project),
        after_(project) {}

  SheetImportPlan run() {
    // An heir's row may depend on what this import gives its parent.
    std::vector<std::size_t> ranks(project_.movesets.size());
    for (std::size_t rank = 0; rank < ranks.size(); ++rank) ranks[project_.parents_first[rank]] = rank;
    std::ranges::stable_sort(sheet_.rows, {}, [&](const SheetRow& row) { return ranks[row.moveset]; });
    for (const SheetRow& row : sheet_.rows) {
      try {
        import_row(row);
      } catch (const CellFault& fault) {
        plan_.faults.push_back(sheet_.at_cell(row.text.number, fault.column, fault.cause));
      }
    }
    if (plan_.faults.empty()) make_change();
    if (plan_.faults.empty() && has_new_records_) {
      sheet_.history.unclear_cells = unclear_.empty() || puts_back_ ? "" : sheet_.cells_hash;
      plan_.history = std::move(sheet_.history);
    }
    summarise();
    return std::move(plan_);
  }

 private:
  struct EditedCell {
    std::string pointer;
    std::size_t row;
    std::size_t column;
  };

  void summarise() {
    plan_.has_own_notes = sheet_.has_own_notes;
    plan_.summary = fmt::format("{} in {}, of {} read", counted(cells_, "cell"), counted(plan_.change.size(), "file"),
                                counted(sheet_.count, "row"));
    plan_.unclear_cells = unclear_.size();
    if (!unclear_.empty() && !puts_back_)
      plan_.warnings.push_back(
          fmt::format("{}: the project keeps what another copy of this sheet gave {}: {}. If you meant to put the "
                      "older values back, import this sheet once more, with --force",
                      sheet_.file, counted(unclear_.size(), "cell"), listed(unclear_, "and")));
    if (!stale_.empty())
      plan_.report.push_back(fmt::format("The project keeps its newer value for {} that the sheet did not edit: {}",
                                         counted(stale_.size(), "cell"), listed(stale_, "and")));
  }

  void import_row(const SheetRow& row) {
    const RowRecord recorded = row.record ? *row.record : record_of(project_, before_, row.moveset, row.slot);
    // A row that has lost its record may show what was true at the export.
    if (row.record || !sheet_.has_records) check_read_only_cells(row, recorded);
    RowRecord record = recorded;
    const std::size_t cells_before = cells_;
    for (const auto& [group, cells] : read_cells(project_, sheet_.header, row.text, recorded)) {
      const MoveField field{row.moveset, row.slot, group};
      const GroupInProject now{.own = before_.own(field),
                               .inherited = before_.inherited(field),
                               .inherited_next = after_.inherited(field),
                               .is_override = move_of(row).introduced_in != row.moveset};
      GroupImport result = import_group(cells, now, {row.other_imports, puts_back_}, record);
      if (result.own && now.own == nullptr && has_items(group))
        result.own = keeping_inherited(*result.own, now.inherited_next);
      take(row, field, result);
    }
    if (!row.record && sheet_.has_records && cells_ > cells_before)
      plan_.warnings.push_back(
          fmt::format("{}: row {} has no record of an export, so every cell that differs from the project is applied",
                      sheet_.file, row.text.number));
    if (!row.record || record == recorded) return;
    ++record.imports;
    has_new_records_ = true;
    sheet_.history.rows.insert_or_assign(record.origin, record);
  }

  [[nodiscard]] const Move& move_of(const SheetRow& row) const {
    return *project_.movesets[row.moveset].moves[row.slot];
  }

  void check_read_only_cells(const SheetRow& row, const RowRecord& record) {
    for (std::size_t each = 0; each < read_only_headings.size(); ++each) {
      const std::size_t place = sheet_.header.read_only.at(each);
      const std::string_view cell = cell_at(row.text, place);
      if (cell.empty() || is_whole_number(cell, record.read_only.at(each))) continue;
      plan_.warnings.push_back(sheet_.at_cell(
          row.text.number, place,
          fmt::format("{} is not imported, since this column is worked out from the move's length and hits; edit those",
                      quote(cell))));
    }
  }

  void take(const SheetRow& row, const MoveField& field, const GroupImport& result) {
    const Move& move = move_of(row);
    const Document& document = *project_.movesets[row.moveset].document;
    const auto line = [&](const CellChange& each) {
      return fmt::format("{}, {}: {} {} -> {}", document.name, move.name, each.cell->column->heading(),
                         shown_cell(each.before), shown_cell(each.after));
    };
    for (const CellChange& each : result.stale) stale_.push_back("(" + line(each) + ")");
    for (const CellChange& each : result.unclear) unclear_.push_back("(" + line(each) + ")");
    plan_.has_undone_edits = plan_.has_undone_edits || result.has_undone_edits;
    for (const CellFault& conflict : result.conflicts) {
      (sheet_wins_ ? plan_.warnings : plan_.faults)
          .push_back(sheet_.at_cell(row.text.number, conflict.column, conflict.cause));
      ++plan_.conflicts;
    }
    if (!result.is_changed) return;

    after_.change(field, result.own);
    const std::string key(move.owner == row.moveset ? move.source.key() : move.name);
    Json& moves = roots_.try_emplace(row.moveset, *document.json()).first->second["moves"];
    moves[key][field.key] = result.own.value_or(Json());
    if (!result.own) moves[key].erase(field.key);
    if (moves[key].empty() && move.introduced_in != row.moveset) moves.erase(key);
    for (const CellChange& each : result.changes) {
      const SheetColumn& column = *each.cell->column;
      Json::json_pointer pointer = Json::json_pointer("/moves") / key / field.key;
      for (const std::string& step : column.keys()) pointer /= step;
      edited_[document.path].push_back({pointer.to_string(), row.text.number, each.cell->place});
      plan_.report.push_back(line(each));
      ++cells_;
    }
  }

  void make_change() {
    for (const auto& [moveset, root] : roots_) {
      const Document& document = *project_.movesets[moveset].document;
      plan_.change.push_back({.path = document.path,
                              .new_path = document.path,
                              .text = canonical_text(root, Kind::moveset),
                              .old_text = document.text});
    }
    if (plan_.change.empty()) return;
    for (const Diagnostic& error : errors_after(project_, plan_.change)) {
      if (stops_play(error)) blame(error);
    }
    if (!plan_.faults.empty()) plan_.change.clear();
  }

  // On the edited cell that lies nearest to the error: in its move, or in that move where another moveset has it.
  void blame(const Diagnostic& error) {
    const std::string pointer = fold_case(error.pointer) + "/";
    const std::size_t move_end = pointer.starts_with("/moves/") ? pointer.find('/', 7) : std::string::npos;
    const EditedCell* nearest = nullptr;
    std::size_t best = 0;
    for (const auto& [file, cells] : edited_) {
      for (const EditedCell& cell :
           plan_.faults.size() < max_blamed ? std::span(cells) : std::span<const EditedCell>()) {
        const std::string other = fold_case(cell.pointer) + "/";
        const auto shared = static_cast<std::size_t>(std::ranges::mismatch(pointer, other).in1 - pointer.begin());
        const std::size_t score = shared > move_end ? shared + (file == error.file ? pointer.size() : 0) : 0;
        if (score > best) nearest = &cell;
        best = std::max(best, score);
      }
    }
    const std::string cause = fmt::format("{}; {}", error.message, error.hint);
    if (nearest != nullptr) return plan_.faults.push_back(sheet_.at_cell(nearest->row, nearest->column, cause));
    plan_.faults.push_back(fmt::format("{}: it would make an error in {}, at {}: {}", sheet_.file,
                                       printable(error.file), printable(error.pointer), cause));
  }

  static constexpr std::size_t max_blamed = 200;  // each takes a look at every edit

  const Project& project_;
  bool sheet_wins_;
  bool puts_back_;
  SheetImportPlan plan_;
  SheetRows sheet_;
  MoveFields before_;
  MoveFields after_;
  std::map<Index, Json> roots_;
  bool has_new_records_ = false;
  std::map<std::string, std::vector<EditedCell>> edited_;
  std::vector<std::string> stale_;
  std::vector<std::string> unclear_;
  std::size_t cells_ = 0;
};

}  // namespace

SheetImportPlan plan_sheet_import(const Project& project, const SourceFile& sheet, const SheetOptions& options) {
  try {
    SheetImportPlan plan = SheetImport(project, sheet, options, false).run();
    // Settling one conflict in a colleague's copy must not undo all that the other copies imported.
    if (!options.puts_back || plan.unclear_cells == 0 || plan.conflicts > 0) return plan;
    return SheetImport(project, sheet, options, true).run();
  } catch (const ImportFault& fault) {
    SheetImportPlan plan;
    plan.faults.emplace_back(fault.what());
    return plan;
  }
}

std::string lost_by_replacing(const Project& project, const SheetOptions& options) {
  if (!std::filesystem::is_regular_file(options.sheet) || std::filesystem::is_empty(options.sheet)) return "";
  const SheetImportPlan plan = plan_sheet_import(project, read_source_file(options.sheet, options.sheet), options);
  if (plan.has_undone_edits) return "edits that the project no longer has";
  if (!plan.change.empty() || plan.conflicts > 0) return "edits that were not imported";
  if (!plan.faults.empty()) return "text that cannot be imported, and may be someone's work";
  return plan.has_own_notes ? "columns or rows of someone's own" : "";
}

}  // namespace riposte::compiler
