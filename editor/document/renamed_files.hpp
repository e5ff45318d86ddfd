// Which new file on disk is one that has gone, under another name or in another folder.
#pragma once

#include "document/files.hpp"

namespace riposte::editor {

// The new paths, by the old. A file that could be either of two is left out.
std::map<std::string, std::string> find_renamed_files(const Files& gone, const Files& arrived);

}  // namespace riposte::editor
