#pragma once

#include <span>
#include <string_view>

namespace riposte::compiler {

// A file of this repository that is built into the tools.
struct EmbeddedFile {
  std::string_view path;
  std::string_view text;
};

// Defined in a source file that the build writes.
std::span<const EmbeddedFile> embedded_files();

inline std::string_view embedded_text(std::string_view path) {
  for (const EmbeddedFile& file : embedded_files()) {
    if (file.path == path) return file.text;
  }
  return {};
}

}  // namespace riposte::compiler
