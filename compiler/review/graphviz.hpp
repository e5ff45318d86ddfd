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

// The bytes of each file. There is one, except for a diagram that is too large for Mermaid.
std::vector<std::string> diagram_parts(const Diagram& diagram, std::string_view format, std::chrono::seconds patience);

// `file` for part 0, and then NAME.part2.mmd and so on.
std::filesystem::path part_path(const std::filesystem::path& file, std::size_t part);

// It removes the further parts of an earlier diagram, and throws UsageError where another file has a part's name.
void write_diagram(const std::filesystem::path& file, std::span<const std::string> parts);

}  // namespace riposte::compiler
