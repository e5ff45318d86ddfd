#include "exchange/sheet_rows.hpp"

#include <fmt/format.h>

#include "diagnostics/speller.hpp"
#include "exchange/sheet_renames.hpp"

namespace riposte::compiler {
namespace {

bool spells_name(std::string_view cell, std::string_view name) {
  return names_match(cell, name) || (cell.starts_with('\'') && names_match(cell.substr(1), name));
}

class SheetReader {
 public:
  SheetReader(const Project& project, std::string file, TextTable table, const SheetOptions& options,
              SheetImportPlan& plan)
      : project_(project), options_(options), table_(std::move(table)), plan_(plan) {
    sheet_.file = std::move(file);
    sheet_.headings = table_.header.cells;
  }

  SheetRows run() {
    read_records();
    sheet_.header = read_sheet_header(project_, sheet_.headings, recorded_resources());
    for (const auto& [column, cause] : header_.faults)
      plan_.faults.push_back(sheet_.at_cell(table_.header.number, column, cause));
    if (!plan_.faults.empty()) return std::move(sheet_);
    index_moves();
    restore_spaces(header_.moveset, project_.names.movesets, &RowRecord::moveset);
    restore_spaces(header_.move, every_move_, &RowRecord::move);
    take_rows_above_header();
    choose_history();
    find_renames_since_export();
    note_own_columns();
    sheet_.count = table_.rows.size();
    for (TableRow& row : table_.rows) {
      try {
        place_row(row);
      } catch (const CellFault& fault) {
        plan_.faults.push_back(sheet_.at_cell(row.number, fault.column, fault.cause));
      }
    }
    return std::move(sheet_);
  }

 private:
  // A record names its move, so it is found even after a sort that left its column out.
  void read_records() {
    for (const std::vector<TableRow>* rows : {&table_.above, &table_.rows}) {
      for (const TableRow& row : *rows) {
        const std::string text = record_text_in(row.cells);
        if (text.empty()) continue;
        if (std::optional<RowRecord> record = parse_record(text)) {
          const RowRecord& kept = records_.emplace(row.number, std::move(*record)).first->second;
          records_by_move_.emplace(fold_case(kept.move), &kept);
          continue;
        }
        const auto column =
            static_cast<std::size_t>(std::ranges::find_if(row.cells, is_record_cell) - row.cells.begin());
        plan_.faults.push_back(sheet_.at_cell(row.number, column,
                                              "this record of the export has been changed or cut short. Restore it, or "
                                              "clear it to import the whole row as it stands"));
      }
    }
    sheet_.has_records = !records_.empty();
  }

  // A resource may have been renamed since the export.
  [[nodiscard]] std::set<std::string> recorded_resources() const {
    std::set<std::string> names;
    for (const auto& [row, record] : records_) {
      const Json cost = record.groups.value("cost", Json());
      for (const auto& each : cost.items()) names.insert(each.key());
      for (const std::string group : {"hits", "effects", "execution"}) {
        for (const SheetColumn& column : deep_columns(group, record.groups.value(group, Json())))
          names.insert(column.resource());
      }
    }
    names.erase("");
    return names;
  }

  void index_moves() {
    for (Index index = 0; index < project_.movesets.size(); ++index) {
      for (const Move* move : project_.movesets[index].moves) {
        if (move->owner != index) continue;
        owners_.push_back(index);
        if (every_move_.add(move->name)) continue;
        owners_.pop_back();
        owners_[every_move_.find(move->name)] = no_index;
      }
    }
  }

  // Spaces about an unquoted cell are dropped, but other programs write a name that ends in one without quotes.
  void restore_spaces(std::size_t column, const NameTable& names, std::string RowRecord::* recorded) {
    std::multimap<std::string, std::string_view> by_trimmed;
    for (const std::string_view name : names.all()) {
      if (trimmed(name) != name) by_trimmed.emplace(fold_case(trimmed(name)), name);
    }
    if (by_trimmed.empty()) return;
    for (std::vector<TableRow>* rows : {&table_.above, &table_.rows}) {
      for (TableRow& row : *rows) {
        const std::string cell(cell_at(row, column));
        const std::string key = fold_case(trimmed(std::string_view(cell).substr(cell.starts_with('\'') ? 1 : 0)));
        const auto record = records_.find(row.number);
        const bool is_only_match = by_trimmed.count(key) == 1 && find_cell_name(names, cell) == no_index;
        for (auto [each, end] = by_trimmed.equal_range(key); each != end && column < row.cells.size(); ++each) {
          if (is_only_match || (record != records_.end() && record->second.*recorded == each->second))
            row.cells[column] = name_cell(each->second);
        }
      }
    }
  }

  [[nodiscard]] bool is_data(const TableRow& row) const {
    const auto holds_a_number = [&](const auto& column) {
      const std::string_view cell = cell_at(row, column.second);
      return !cell.empty() && cell.find_first_not_of("0123456789.,") == std::string_view::npos;
    };
    const std::string_view move = cell_at(row, header_.move);
    return records_.contains(row.number) || find_cell_name(every_move_, move) != no_index ||
           (!move.empty() && std::ranges::any_of(header_.places, holds_a_number));
  }

  // A sort with no frozen row leaves the header among the data.
  void take_rows_above_header() {
    for (TableRow& row : table_.above) {
      if (is_data(row)) {
        table_.rows.push_back(std::move(row));
      } else if (std::ranges::count(row.cells, "") + 1 < std::ssize(row.cells)) {
        sheet_.has_own_notes = true;
        plan_.warnings.push_back(
            fmt::format("{}: row {} stands above the header and names no move, so it is taken for a title", sheet_.file,
                        row.number));
      }
    }
    std::ranges::sort(table_.rows, {}, &TableRow::number);
  }

  // A new name may be the same sheet, as a browser's downloads are, or a colleague's copy. Nothing tells which.
  void choose_history() {
    SheetHistory& history = sheet_.history;
    if (const auto own = options_.histories.find(options_.sheet); own != options_.histories.end())
      history = own->second;
    history.sheet = options_.sheet;
    sheet_.cells_hash = hash_of_cells();
    const bool has_new_name =
        std::ranges::none_of(records_, [&](const auto& each) { return history.rows.contains(each.second.origin); });
    may_continue_another_ = has_new_name || history.unclear_cells == sheet_.cells_hash;
    if (!has_new_name) return refuse_a_copy_saved_over_it();
    for (const TableRow& row : table_.rows) {
      for (const RowRecord& other : other_imports(record_for(row))) {
        if (has_edits_of(row, other)) history.rows[other.origin] = RowRecord(history.latest(other));
      }
    }
  }

  // A colleague's copy has edits, but none of those that were imported under this name. It would undo them all.
  void refuse_a_copy_saved_over_it() {
    bool has_edits = false;
    bool undoes = false;
    for (const TableRow& row : table_.rows) {
      const RowRecord* own = record_for(row);
      if (own == nullptr) continue;
      const RowRecord& latest = sheet_.history.latest(*own);
      for (const auto& [column, place] : header_.places) {
        const bool is_edited = !spells(cell_at(row, place), column, own->cell(column));
        const bool was_imported = latest.imports > own->imports && latest.cell(column) != own->cell(column);
        if (is_edited && was_imported) return;
        has_edits = has_edits || is_edited;
        undoes = undoes || was_imported;
      }
    }
    if (has_edits && undoes && !options_.puts_back)
      plan_.faults.push_back(sheet_.file +
                             ": it has none of the edits that were imported under this name, so it may be another "
                             "copy, and would undo them. Import it under a new name to keep them, or with --force to "
                             "undo them");
  }

  [[nodiscard]] std::string hash_of_cells() const {
    std::string text;
    for (const TableRow& row : table_.rows) {
      for (const auto& [column, place] : header_.places) (text += cell_at(row, place)) += '\n';
    }
    return short_hash(text);
  }

  [[nodiscard]] std::vector<RowRecord> other_imports(const RowRecord* record) const {
    std::vector<RowRecord> records;
    if (record == nullptr || !may_continue_another_) return records;
    for (const auto& [path, other] : options_.histories) {
      const auto found = other.rows.find(record->origin);
      if (path != options_.sheet && found != other.rows.end()) records.push_back(found->second);
    }
    return records;
  }

  // Whichever it is, a row that has all the edits of an import can go on from that import and undo nothing.
  [[nodiscard]] bool has_edits_of(const TableRow& row, const RowRecord& other) const {
    return std::ranges::all_of(header_.places, [&](const auto& each) {
      const auto& [column, place] = each;
      return !other.replaced.contains(column.heading()) || spells(cell_at(row, place), column, other.cell(column));
    });
  }

  void find_renames_since_export() {
    std::vector<const RowRecord*> latest;
    latest.reserve(records_.size());
    for (const auto& [row, record] : records_) latest.push_back(&sheet_.history.latest(record));
    renames_ = find_renamed_rows(project_, latest);
  }

  [[nodiscard]] const RenamedRow* rename_of(const RowRecord& record) const {
    const auto found = renames_.find(record.origin);
    return found == renames_.end() ? nullptr : &found->second;
  }

  void note_own_columns() {
    std::vector<std::string> headings;
    for (const std::size_t column : header_.own_columns) {
      const auto has_record = [&](const TableRow& row) { return is_record_cell(cell_at(row, column)); };
      if (std::ranges::any_of(table_.rows, has_record)) continue;
      const bool is_used =
          std::ranges::any_of(table_.rows, [&](const TableRow& row) { return !cell_at(row, column).empty(); });
      sheet_.has_own_notes = sheet_.has_own_notes || is_used;
      if (!sheet_.headings[column].empty()) {
        headings.push_back(quote(sheet_.headings[column]));
      } else if (is_used) {
        headings.push_back(column_letters(column) + ", which has no heading");
      }
    }
    if (!headings.empty()) plan_.report.push_back("Not imported: the column " + listed(headings, "and"));
  }

  [[nodiscard]] bool names_move_of(const TableRow& row, const RowRecord& record) const {
    return spells_name(cell_at(row, header_.move), record.move) &&
           (header_.moveset == SheetHeader::absent || spells_name(cell_at(row, header_.moveset), record.moveset));
  }

  [[nodiscard]] const RowRecord* record_for(const TableRow& row) const {
    const std::string_view move = cell_at(row, header_.move);
    const auto beside = records_.find(row.number);
    if (beside != records_.end() && names_move_of(row, beside->second)) return &beside->second;
    // The designer has followed a rename, to a name that another row may have had.
    const RenamedRow* rename = beside == records_.end() ? nullptr : rename_of(beside->second);
    if (rename != nullptr && !rename->new_name.empty() && spells_name(move, rename->new_name)) return &beside->second;
    for (const std::string_view name : {move, move.substr(move.starts_with('\'') ? 1 : 0)}) {
      for (auto [each, end] = records_by_move_.equal_range(fold_case(name)); each != end; ++each) {
        if (names_move_of(row, *each->second)) return each->second;
      }
    }
    // So has one who gives a row another name once its move has gone.
    return beside != records_.end() && !still_exists(beside->second) ? &beside->second : nullptr;
  }

  [[nodiscard]] bool still_exists(const RowRecord& record) const {
    const Index moveset = project_.names.movesets.find(record.moveset);
    return moveset != no_index && project_.movesets[moveset].move_names.find(record.move) != no_index;
  }

  Index find_name(const NameTable& names, const TableRow& row, std::size_t column, std::string_view scope) {
    const std::string_view cell = cell_at(row, column);
    const std::string_view noun = noun_of(names.kind());
    if (cell.empty()) throw CellFault{column, fmt::format("this row names no {}", noun)};
    if (const Index found = find_cell_name(names, cell); found != no_index) return found;
    const std::string hint = encoding_advice(cell).empty()
                                 ? speller_.hint(cell, names.all(), "a sheet adds and renames nothing")
                                 : std::string(encoding_advice(cell));
    throw CellFault{column, fmt::format("there is no {} {}{}; {}", noun, quote(cell), scope, hint)};
  }

  Index moveset_of(const TableRow& row, const RowRecord* record) {
    if (header_.moveset != SheetHeader::absent) return find_name(project_.names.movesets, row, header_.moveset, "");
    if (record != nullptr && (still_exists(*record) || rename_of(*record) != nullptr))
      return project_.names.movesets.find(record->moveset);
    const Index owner = owners_[find_name(every_move_, row, header_.move, "")];
    if (owner == no_index) throw CellFault{header_.move, R"(several movesets have this move; add a column "moveset")"};
    return owner;
  }

  [[nodiscard]] std::optional<std::size_t> first_edit(const TableRow& row, const RowRecord& record) const {
    for (const auto& [column, place] : header_.places) {
      if (!spells(cell_at(row, place), column, record.cell(column))) return place;
    }
    return std::nullopt;
  }

  // For a row that still has the name that it was exported with. A move that has gone, or that cannot be told from
  // another, stops the import only if its row has edits. False where the row is passed over.
  bool follow_move(TableRow& row, const RowRecord& record) {
    const RenamedRow* rename = rename_of(record);
    if (rename == nullptr && still_exists(record)) return true;
    const std::string move = fmt::format("the move {} of {}", quote(record.move), quote(record.moveset));
    const std::optional<std::size_t> edit = first_edit(row, record);
    if (rename != nullptr && rename->is_certain) {
      plan_.report.push_back(fmt::format("Row {}: {} is now {}", row.number, move, quote(rename->new_name)));
      row.cells.at(header_.move) = name_cell(rename->new_name);
      return true;
    }
    const bool has_guess = rename != nullptr && !rename->new_name.empty();
    const std::string cause =
        fmt::format("{} {} been renamed or removed since the export{}", move, still_exists(record) ? "may have" : "has",
                    has_guess ? fmt::format(", and {} has its values", quote(rename->new_name)) : "");
    if (!edit) {
      plan_.report.push_back(fmt::format("Row {} has no edits, and {}", row.number, cause));
      return false;
    }
    const std::string advice = cause + "; put its new name in this row, or delete the row";
    if (!still_exists(record)) throw CellFault{*edit, advice};
    ++plan_.conflicts;
    if (!options_.sheet_wins)
      throw CellFault{*edit, advice + ". With --force it goes to the move that has its name now"};
    plan_.warnings.push_back(
        sheet_.at_cell(row.number, *edit, cause + "; this row goes to the move that has its name now"));
    return true;
  }

  void place_row(TableRow& row) {
    for (std::size_t column = sheet_.headings.size(); column < row.cells.size(); ++column) {
      if (!row.cells[column].empty())
        throw CellFault{column, "this cell has no heading; a cell that holds the separator needs quotes"};
    }
    const RowRecord* record = record_for(row);
    if (record != nullptr) record = &sheet_.history.latest(*record);
    if (record != nullptr && names_move_of(row, *record) && !follow_move(row, *record)) return;
    const Index moveset = moveset_of(row, record);
    const Index slot =
        find_name(project_.movesets[moveset].move_names, row, header_.move, " " + project_.movesets[moveset].scope());
    if (const auto [first, is_new] = placed_.try_emplace({moveset, slot}, row.number); !is_new)
      throw CellFault{header_.move, fmt::format("row {} has this move too; remove one", first->second)};
    sheet_.rows.push_back({std::move(row), moveset, slot, record != nullptr ? std::optional(*record) : std::nullopt,
                           other_imports(record)});
  }

  const Project& project_;
  const SheetOptions& options_;
  TextTable table_;
  SheetImportPlan& plan_;
  SheetRows sheet_;
  const SheetHeader& header_ = sheet_.header;
  std::map<std::size_t, RowRecord> records_;  // by the row that each stands in
  std::multimap<std::string, const RowRecord*> records_by_move_;
  std::map<std::string, RenamedRow> renames_;
  bool may_continue_another_ = false;
  Speller speller_;
  NameTable every_move_{NameKind::move};  // with `owners_`, for a sheet that names no movesets
  std::vector<Index> owners_;
  std::map<std::pair<Index, Index>, std::size_t> placed_;
};

}  // namespace

std::string SheetRows::at_cell(std::size_t row, std::size_t column, std::string_view text) const {
  return fmt::format("{}: row {}, column {}{}: {}", file, row, column_letters(column),
                     column < headings.size() ? fmt::format(" ({})", quote(headings[column])) : "", text);
}

SheetRows read_sheet_rows(const Project& project, const SourceFile& sheet, const SheetOptions& options,
                          SheetImportPlan& plan) {
  auto table = read_table(sheet.path, decoded_text(sheet),
                          [&](std::span<const std::string> cells) { return is_sheet_header(project, cells); });
  if (table) return SheetReader(project, printable(sheet.path), std::move(*table), options, plan).run();
  throw ImportFault(fmt::format(
      R"({}: no row is a header, with "move" and another column such as "length" between commas, semicolons or tabs; `riposte export sheet` writes one)",
      printable(sheet.path)));
}

}  // namespace riposte::compiler
