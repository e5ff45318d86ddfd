// Which column of an imported sheet is which.
#pragma once

#include "exchange/sheet_record.hpp"
#include "exchange/text_table.hpp"

namespace riposte::compiler {

struct SheetHeader {
  static constexpr std::size_t absent = SIZE_MAX;

  std::size_t moveset = absent;
  std::size_t move = absent;
  std::map<SheetColumn, std::size_t> places;
  std::array<std::size_t, read_only_headings.size()> read_only{absent, absent, absent};
  std::vector<std::size_t> own_columns;                     // the designer's
  std::vector<std::pair<std::size_t, std::string>> faults;  // by column
};

bool is_sheet_header(const Project& project, std::span<const std::string> cells);
// Costs may be in the project's resources, or in those that it had at the export.
SheetHeader read_sheet_header(const Project& project, std::span<const std::string> cells,
                              const std::set<std::string>& former_resources);

// Of the columns that hold the rows' records, from 1.
std::string record_heading(std::size_t number);

}  // namespace riposte::compiler
