// What has been imported from each sheet in this copy of a project. A spreadsheet that stays open saves its rows with
// the records that it first read, so the later ones are kept here, in the folder `.riposte`.
#pragma once

#include "exchange/sheet_record.hpp"

namespace riposte::compiler {

struct SheetHistory {
  std::string sheet;                      // its absolute path
  std::map<std::string, RowRecord> rows;  // by origin
  std::string unclear_cells;  // a hash of the sheet's cells, where its last import could not tell if some were put back

  // The later of the record and what is kept for its row.
  [[nodiscard]] const RowRecord& latest(const RowRecord& record) const;
};

// By sheet.
using SheetHistories = std::map<std::string, SheetHistory>;

std::string sheet_identity(const std::filesystem::path& sheet);

SheetHistories read_sheet_histories(const std::filesystem::path& project);

// It also brings the records in the sheet's own file up to date, where it can be written, so that they travel with it.
void save_sheet_history(const std::filesystem::path& project, const SheetHistory& history);

// It differs between copies of a project, and after each import, so that no history is taken for a new export's.
std::string export_salt(const std::filesystem::path& project, const SheetHistories& histories);

}  // namespace riposte::compiler
