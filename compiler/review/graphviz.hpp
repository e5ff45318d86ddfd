#pragma once

#include <chrono>
#include <string>
#include <string_view>

#include "review/diagram.hpp"

namespace riposte::compiler {

// Runs Graphviz's `dot` as a child process, with no shell, and gives the image. `format` is "svg", "png" or "pdf".
// Throws UsageError where `dot` is missing, fails, or is stopped for taking longer than `patience`.
std::string render_with_dot(std::string_view dot, std::string_view format, std::chrono::seconds patience);

// By its extension: "svg", "png", "pdf", "dot" or "mmd". Throws UsageError for any other.
std::string diagram_format(const std::filesystem::path& file);
std::string diagram_bytes(const Diagram& diagram, std::string_view format, std::chrono::seconds patience);

}  // namespace riposte::compiler
