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
  std::vector<CellFault> conflicts;
};

// Brings the record up to date. In a conflict the sheet's value is used. Throws CellFault.
GroupImport import_group(std::span<const SheetCell> cells, const GroupInProject& project, RowRecord& record);

}  // namespace riposte::compiler
