// Reading the cells of one row against its record.
#pragma once

#include "exchange/sheet_header.hpp"
#include "exchange/sheet_record.hpp"

namespace riposte::compiler {

struct CellFault {
  std::size_t column;
  std::string cause;
};

struct SheetCell {
  const SheetColumn* column;
  std::size_t place;
  Json recorded;  // null for a blank, as is the next
  Json value;
  bool is_edited;
};

// Empty past the row's end.
std::string_view cell_at(const TableRow& row, std::size_t place);

// Whether the text is that value, in any spelling.
bool spells(std::string_view text, const SheetColumn& column, const Json& value);

// By group. Throws CellFault for an edited cell that holds no value for its column.
std::map<std::string, std::vector<SheetCell>> read_cells(const Project& project, const SheetHeader& header,
                                                         const TableRow& row, const RowRecord& record);

}  // namespace riposte::compiler
