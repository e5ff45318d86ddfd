#pragma once

#include "document/project_document.hpp"
#include "exchange/sheet.hpp"

namespace riposte::editor {

// What has been imported so far, saved or not. The function that it gives reads the disk, and any thread may call it.
inline auto sheet_options_later(const ProjectDocument& document) {
  return
      [folder = document.folder(), unsaved = document.unsaved_sheet_histories()](const std::filesystem::path& sheet) {
        compiler::SheetOptions options{.sheet = compiler::sheet_identity(sheet),
                                       .histories = compiler::read_sheet_histories(folder)};
        for (const auto& history : unsaved) options.histories.insert_or_assign(history->sheet, *history);
        return options;
      };
}

}  // namespace riposte::editor
