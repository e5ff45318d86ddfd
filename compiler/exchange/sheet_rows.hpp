// An imported sheet's rows: the move that each is about, and the record that it is to be read against.
#pragma once

#include "exchange/import_plan.hpp"
#include "exchange/sheet.hpp"
#include "exchange/sheet_cells.hpp"

namespace riposte::compiler {

struct SheetRow {
  TableRow text;
  Index moveset;
  Index slot;
  std::optional<RowRecord> record;
  std::vector<RowRecord> other_imports;  // of this row, from sheets that this one may continue under a new name
};

struct SheetRows {
  std::string file;
  std::vector<std::string> headings;
  SheetHeader header;
  std::vector<SheetRow> rows;
  std::size_t count = 0;  // with those that are passed over
  bool has_records = false;
  bool has_own_notes = false;  // in columns or rows of the designer's own
  SheetHistory history;
  std::string cells_hash;  // of all but the records, which an import rewrites

  // `moves.csv: row 4, column C ("length"): TEXT`.
  [[nodiscard]] std::string at_cell(std::size_t row, std::size_t column, std::string_view text) const;
};

// Adds to the plan's faults and warnings. Throws ImportFault where the file is no sheet.
SheetRows read_sheet_rows(const Project& project, const SourceFile& sheet, const SheetOptions& options,
                          SheetImportPlan& plan);

}  // namespace riposte::compiler
