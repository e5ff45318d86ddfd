#include "cli/console.hpp"

#include <cstdlib>

#include "diagnostics/render.hpp"
#include "io/platform.hpp"

namespace riposte::compiler {

// A failure stays in the stream's error flag, which is read once at the end.
void print(std::string_view text, std::FILE* stream) {
  static_cast<void>(std::fwrite(text.data(), 1, text.size(), stream));
}

bool wants_colour(std::FILE* stream) {
  const char* no_colour = std::getenv("NO_COLOR");
  const char* terminal = std::getenv("TERM");
  return is_terminal(stream) && (no_colour == nullptr || *no_colour == '\0') &&
         (terminal == nullptr || std::string_view(terminal) != "dumb");
}

std::string folder_prefix(const std::filesystem::path& folder) {
  // A CI service matches annotations by their path in the checkout, so a folder inside the working one is made
  // relative.
  const std::filesystem::path inside = folder.lexically_normal().lexically_relative(std::filesystem::current_path());
  const bool is_inside = folder.is_absolute() && !inside.empty() && *inside.begin() != "..";
  const std::string prefix = ((is_inside ? inside : folder) / "").lexically_normal().generic_string();
  return prefix == "." || prefix == "./" ? "" : prefix + (prefix.empty() || prefix.ends_with('/') ? "" : "/");
}

void print_diagnostics(std::span<const Diagnostic> diagnostics, const std::filesystem::path& folder,
                       std::FILE* stream) {
  if (!diagnostics.empty())
    print(render_text(diagnostics, folder_prefix(folder), wants_colour(stream)) + render_tally(diagnostics) + "\n",
          stream);
}

}  // namespace riposte::compiler
