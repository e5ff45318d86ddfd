// The moves that have been renamed since a sheet was exported, found by their values as a merge finds them.
#pragma once

#include "exchange/sheet_record.hpp"

namespace riposte::compiler {

struct RenamedRow {
  std::string new_name;  // empty where all that is known is that another move seems to have its name
  bool is_certain = false;
};

// By the records' origins.
std::map<std::string, RenamedRow> find_renamed_rows(const Project& project, std::span<const RowRecord* const> records);

}  // namespace riposte::compiler
