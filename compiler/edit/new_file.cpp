#include "edit/new_file.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace riposte::compiler {

namespace fs = std::filesystem;

fs::path usual_place(std::span<const std::string> others, Kind kind) {
  std::map<fs::path, int> counts;
  for (const std::string& path : others) ++counts[fs::path(path).parent_path()];
  if (counts.empty()) return is_test(kind) ? fs::path(fmt::format("{}s", name_of(kind))) / "" : "";
  return std::ranges::max_element(counts, {}, [](const auto& each) { return each.second; })->first / "";
}

std::string path_beside(const fs::path& neighbour, Kind kind, const std::string& name) {
  return (neighbour.parent_path() / fmt::format("{}.{}.json", name, name_of(kind))).generic_string();
}

void add_schema_hint(Json& root, std::string_view project_hint, const fs::path& path, Kind kind) {
  fs::path hint = project_hint;
  if (hint.filename() != "project.schema.json" || project_hint.find(':') != std::string_view::npos ||
      hint.is_absolute())
    return;
  const fs::path to_top = fs::path(".").lexically_relative("." / path.parent_path());
  root["$schema"] = (to_top / hint.replace_filename(fmt::format("{}.schema.json", name_of(kind))))
                        .lexically_normal()
                        .generic_string();
}

}  // namespace riposte::compiler
