// Checks that commands share about the files that they are given.
#pragma once

#include <fmt/format.h>

#include "cli/console.hpp"
#include "diagnostics/wording.hpp"
#include "io/files.hpp"
#include "riposte/riposte.hpp"
#include "source/project_files.hpp"

namespace riposte::compiler {

// Says why where they have not.
inline bool has_loaded(const Tables& tables, std::string_view file) {
  if (tables.status() != RIPOSTE_OK)
    print(fmt::format("{}: error: {}\n", printable(file), riposte_status_text(tables.status())), stderr);
  return tables.status() == RIPOSTE_OK;
}

}  // namespace riposte::compiler
