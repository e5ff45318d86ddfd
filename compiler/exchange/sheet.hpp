// Every move's length, hits, windows and costs as a spreadsheet, and back. The project must have no errors.
#pragma once

#include "exchange/import_plan.hpp"
#include "exchange/sheet_history.hpp"

namespace riposte::compiler {

// CSV in UTF-8, with the byte-order mark that Excel needs. With no `movesets` it has them all.
// Throws UsageError where it is too large to open or to import again.
std::string sheet_text(const Project& project, std::string_view salt = {}, std::span<const Index> movesets = {});

struct SheetOptions {
  std::string sheet = {};  // see sheet_identity
  SheetHistories histories = {};
  bool sheet_wins = false;  // where both have changed a cell
  bool puts_back = false;   // the cells that may be put back or just untouched, where the import has no conflict
};

struct SheetImportPlan : ImportPlan {
  std::optional<SheetHistory> history = {};  // to save once the change is made
  std::size_t conflicts = 0;                 // each is a fault, or a warning where the sheet wins
  std::size_t unclear_cells = 0;             // those that may be put back or just untouched
  bool has_undone_edits = false;             // they were imported, and the project no longer has them
  bool has_own_notes = false;
};

// It applies the cells that differ from their rows' records. A row with no record is compared with the project.
SheetImportPlan plan_sheet_import(const Project& project, const SourceFile& sheet, const SheetOptions& options = {});

// What replacing the file of `options.sheet` would lose, such as "edits that were not imported". Empty for nothing.
std::string lost_by_replacing(const Project& project, const SheetOptions& options);

}  // namespace riposte::compiler
