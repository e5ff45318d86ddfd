#include "diagnostics/json_output.hpp"
#include "diagnostics/render.hpp"

namespace riposte::compiler {

OutputJson diagnostics_json(std::span<const Diagnostic> diagnostics) {
  OutputJson list = OutputJson::array();
  for (const Diagnostic& diagnostic : diagnostics) {
    list.push_back({{"code", info_of(diagnostic.code).name},
                    {"severity", name_of(diagnostic.severity)},
                    {"file", diagnostic.file},
                    {"line", diagnostic.line},
                    {"column", diagnostic.column},
                    {"pointer", diagnostic.pointer},
                    {"message", diagnostic.message},
                    {"hint", diagnostic.hint}});
  }
  return list;
}

std::string render_json(std::span<const Diagnostic> diagnostics) {
  return json_text({{"diagnostics", diagnostics_json(diagnostics)}}) + "\n";
}

}  // namespace riposte::compiler
