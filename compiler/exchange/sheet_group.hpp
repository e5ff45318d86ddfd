// Merges the edited cells of one field of one move, such as its hits, with what the project has there now.
#pragma once

#include "exchange/sheet_cells.hpp"

namespace riposte::compiler {

// In each, null means that there is nothing.
struct GroupInProject {
  const Json* own;
  const Json* inherited;       // before this import
  const Json* inherited_next;  // once it has changed the parents
  bool is_override;
};

// What has been imported for the same row of the same export, from sheets of other names.
struct OtherImports {
  std::span<const RowRecord> records;
  bool puts_back;  // whether a cell that has a value which they replaced is applied
};

struct CellChange {
  const SheetCell* cell;
  Json before;
  Json after;
};

struct GroupImport {
  std::optional<Json> own;          // what the moveset's file is to say
  bool is_changed = false;          // from what it says now
  std::vector<CellChange> changes;  // in the project
  std::vector<CellChange> stale;    // unedited cells, and what the project has changed them to
  std::vector<CellChange> unclear;  // the same, where another sheet made that change
  std::vector<CellFault> conflicts;
  bool has_undone_edits = false;
};

// Brings the record up to date. In a conflict the sheet's value is used. Throws CellFault.
GroupImport import_group(std::span<const SheetCell> cells, const GroupInProject& project, const OtherImports& others,
                         RowRecord& record);

}  // namespace riposte::compiler
