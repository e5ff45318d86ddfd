#include "support/content.hpp"

#include <stdexcept>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "bake/bake.hpp"
#include "diagnostics/render.hpp"

namespace riposte::testing {

Files project_with(std::string_view moveset, std::string_view settings) {
  const Files files{{"riposte.json", R"({"inputs": ["A", "B", "C", "D"], "weapon_types": ["Sword", "Axe"],
                                         "tags": ["Air.High", "Airless", "Rage"], "resources": {"mana": {"max": 100}}})"},
                    {"sword.weapon.json", R"({"type": "Sword", "moveset": "sword"})"},
                    {"sword.moveset.json", std::string(moveset)}};
  return patched(files, "riposte.json", settings);
}

Files patched(Files files, const std::string& path, std::string_view patch) {
  compiler::Json json = compiler::Json::parse(files.try_emplace(path, "{}").first->second);
  json.merge_patch(compiler::Json::parse(patch));
  files[path] = json.dump(1);
  return files;
}

Files read_files(const std::filesystem::path& folder) {
  Files files;
  for (compiler::SourceFile& file : compiler::read_project_files(folder)) files[file.path] = std::move(file.text);
  return files;
}

std::filesystem::path source_path(std::string_view relative) {
  return std::filesystem::path(RIPOSTE_SOURCE_DIR) / relative;
}

compiler::Compilation compile(const Files& files) {
  std::vector<compiler::SourceFile> sources;
  for (const auto& [path, text] : files) sources.push_back({.path = path, .text = text});
  return compiler::compile(std::move(sources));
}

std::vector<std::string> faults(const Files& files) {
  std::vector<std::string> found;
  for (const compiler::Diagnostic& each : compile(files).diagnostics) {
    found.push_back(fmt::format("{} {}", compiler::info_of(each.code).name, each.pointer));
  }
  return found;
}

compiler::Diagnostic only_fault(const Files& files) {
  const auto diagnostics = compile(files).diagnostics;
  if (diagnostics.size() == 1) return diagnostics.front();
  throw std::runtime_error("expected one diagnostic, and got:\n" + compiler::render_text(diagnostics, "", false));
}

std::string bake(const compiler::Compilation& compilation) {
  if (compilation.has_errors()) throw std::runtime_error(compiler::render_text(compilation.diagnostics, "", false));
  return compiler::bake_tables(compilation.project);
}

std::string bake(const Files& files) { return bake(compile(files)); }

}  // namespace riposte::testing
